"""A stand-in for Google Sheets on 127.0.0.1.

`pull` sends it every request, whatever the host: in this process, and in those started while it runs.
"""

import os
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest import mock
from urllib.parse import parse_qs, urlsplit

from generator.edit.download import STAND_IN

KEY = "1aBcDeFgHiJkLmNoPqRsTuVwXyZ"
LINK = f"https://docs.google.com/spreadsheets/d/{KEY}/edit?usp=sharing"
CONTENT_HOST = "doc-0g-4s-sheets.googleusercontent.com"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.server.requests.append(f"https://{self.headers['Host']}{self.path}")
        self.close_connection = True
        with suppress(ConnectionError):
            (self.server.answer or _Handler.as_the_service)(self)

    def as_the_service(self):
        """Send the request on to a host for content, which gives the file."""
        query = urlsplit(self.path).query
        if self.headers["Host"] != CONTENT_HOST:
            return self.reply(307, Location=f"https://{CONTENT_HOST}/export/x?{query}")
        asked = parse_qs(query)
        content = self.server.files.get((asked.get("format") or asked["output"])[0])
        return self.reply(404) if content is None else self.reply(200, content)

    def reply(self, status, content=b"", **headers):
        """A header that is None is left out."""
        content = content.encode() if isinstance(content, str) else content
        self.send_response(status)
        for name, value in ({"Content_Length": len(content), "Connection": "close"} | headers).items():
            if value is not None:
                self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def sheets_stand_in(**files):
    """Serve `files`, such as csv="name\\nWolf".

    They can be changed in `.files`. `.answer`, if set, is given each request, to `reply` to.
    `.requests` lists them.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.files, server.answer, server.requests = files, None, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            with mock.patch.dict(os.environ, {STAND_IN: str(server.server_port)}):
                yield server
        finally:
            server.shutdown()
