"""Keeps the server to its own page, and turns a refusal into a reply that the page can show."""

import re
import secrets
from collections.abc import Awaitable, Callable
from typing import TypeVar

from aiohttp import web

from generator import limits
from generator.diagnostics import ContentError, MachineError, UsageError
from generator.edit.change import ChangedMeanwhile, Refusal, TypedTotal
from generator.preview.asking import workshop_of
from generator.preview.workshop import NeedsFolder

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
Marked = TypeVar("Marked", bound=Handler)
ADDRESS = "127.0.0.1"
# Any other name is a web page that has pointed its own domain at this machine.
_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_KINDS: dict[type, str] = {
    ChangedMeanwhile: "changed",
    NeedsFolder: "needs-folder",
    TypedTotal: "typed-total",
}
_HARMLESS: set[Handler] = set()


def writes_nothing(handler: Marked) -> Marked:
    """Let a POST through with --read-only."""
    _HARMLESS.add(handler)
    return handler


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
    if not _LOCAL_HOST.fullmatch(host) or origin not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text=f"The preview answers only its own page, at {ADDRESS} or localhost.")
    if request.method not in ("GET", "HEAD") and request.match_info.http_exception is None:
        workshop, token = workshop_of(request), request.headers.get("X-Pressgang-Token", "")
        if origin is None or not (token.isascii() and secrets.compare_digest(token, workshop.token)):
            return _refused("This page is from an earlier preview. Load it again.", status=403)
        if workshop.site.is_read_only and request.match_info.handler not in _HARMLESS:
            return _refused("The preview was started with --read-only, so nothing is written.", status=403)
    return await handler(request)


@web.middleware
async def explaining_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except ContentError as failure:
        return _refused(failure.diagnostics[0].message)
    except (Refusal, UsageError, MachineError) as failure:
        return _refused(str(failure), _KINDS.get(type(failure), ""))
    except web.HTTPRequestEntityTooLarge:
        return _refused(f"That is over the limit of {limits.REQUEST_BYTES // 1_000_000} MB.", status=413)


def _refused(message: str, kind: str = "", status: int = 409) -> web.Response:
    return web.json_response({"message": message, "kind": kind}, status=status)
