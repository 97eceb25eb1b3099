"""Fetches a file from Google Sheets, and from nowhere else."""

import asyncio
import os
import re
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

from generator import limits
from generator.edit.change import Refusal
from generator.model.sheets_link import HOST

# For tests: the port on 127.0.0.1 that gets every request, once its address has been checked.
STAND_IN = "PRESSGANG_SHEETS_STAND_IN"
_CONTENT_HOSTS = r"doc-[a-z0-9-]{1,30}-sheets\.googleusercontent\.com"
_PRIVATE = "Google asks for a sign-in. Share the sheet with 'Anyone with the link', or publish it to the web."
_GONE = "Google has no such sheet. Check the link."
_STATUSES = {
    400: "Google has no such tab. Copy the link again.",
    401: _PRIVATE,
    403: _PRIVATE,
    404: _GONE,
    410: _GONE,
}
_CUT_OFF = "The download was cut off. Try again."


def download(address: str) -> bytes:
    """Fetch a whole file, within the limits. It blocks, so a server calls it in a thread. Raises Refusal."""
    try:
        return asyncio.run(asyncio.wait_for(_follow(URL(address)), limits.PULL_SECONDS))
    except TimeoutError as failure:
        raise Refusal(f"Google Sheets took over {limits.PULL_SECONDS} seconds. Try again.") from failure
    except (aiohttp.ClientPayloadError, aiohttp.ServerDisconnectedError) as failure:
        raise Refusal(_CUT_OFF) from failure
    except aiohttp.ClientSSLError as failure:
        raise Refusal("No secure connection could be made. Check this machine's certificates.") from failure
    except (aiohttp.ClientError, OSError, ValueError) as failure:
        raise Refusal(
            "Google Sheets cannot be reached, or its answer makes no sense. Are you online?"
        ) from failure


async def _follow(url: URL) -> bytes:
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        for _ in range(limits.PULL_REDIRECTS + 1):
            _refuse_other_services(url)
            target, proxy = _route(url)
            headers = {"Host": str(url.raw_host), "Accept-Encoding": "identity"}
            async with session.get(target, headers=headers, proxy=proxy, allow_redirects=False) as answer:
                if answer.status not in (301, 302, 303, 307, 308):
                    return await _content(answer)
                url = url.join(URL(answer.headers.get("Location", "")))
    raise Refusal(f"Google Sheets sent the request on more than {limits.PULL_REDIRECTS} times.")


def _refuse_other_services(url: URL) -> None:
    host = url.raw_host or ""
    if host == "accounts.google.com" or "ServiceLogin" in url.path:
        raise Refusal(_PRIVATE)
    is_own = host == HOST or re.fullmatch(_CONTENT_HOSTS, host)
    if not (is_own and url.scheme == "https" and url.port == 443 and "@" not in url.raw_authority):
        raise Refusal(
            f"The answer leads to {str(url)[:60]!r}, which is not Google Sheets, so it is not followed."
        )


def _route(url: URL) -> tuple[URL, str | None]:
    """Give the address to connect to, and the proxy that this machine uses for it."""
    if port := os.environ.get(STAND_IN):
        return url.with_scheme("http").with_host("127.0.0.1").with_port(int(port)), None
    return url, None if proxy_bypass(str(url.raw_host)) else getproxies().get("https")


async def _content(answer: aiohttp.ClientResponse) -> bytes:
    if answer.status != 200:
        raise Refusal(
            _STATUSES.get(answer.status, f"Google Sheets gave the error {answer.status}. Try again later.")
        )
    content = bytearray()
    async for part in answer.content.iter_any():
        content += part
        if len(content) > limits.FILE_BYTES:
            raise Refusal(f"The download is over the file size limit of {limits.FILE_BYTES // 1_000_000} MB.")
    if answer.content_type == "text/html" or re.match(rb"(?i)\W*<(!doctype|html|\?xml)", content[:200]):
        raise Refusal(f"The answer is a web page. Most likely {_PRIVATE}")
    # Otherwise a connection that broke would look like the end of the file.
    if answer.content_length is None and "chunked" not in answer.headers.get("Transfer-Encoding", "").lower():
        raise Refusal("The download may have been cut off: it did not say where it ends. Try again.")
    return bytes(content)
