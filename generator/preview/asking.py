"""Reads a request from the page: whose workshop it is for, and what it holds."""

from collections.abc import Callable
from typing import Any, TypeVar

from aiohttp import web

from generator.edit.change import Refusal
from generator.preview.workshop import Workshop

Value = TypeVar("Value")
GAME = "/games/{game:[0-9]{1,4}}"
WORKSHOPS = web.AppKey[Callable[[int], Workshop]]("workshops")


def workshop_of(request: web.Request) -> Workshop:
    return request.app[WORKSHOPS](int(request.match_info["game"]))


class Asked:
    """The JSON of a request. What is missing, or of another type, is refused."""

    def __init__(self, body: object) -> None:
        if not isinstance(body, dict):
            raise Refusal("The request is not a JSON object.")
        self._body: dict[str, Any] = body

    def get(self, name: str, kind: type[Value], default: Value | None = None) -> Value:
        value = self._body.get(name, default)
        if not isinstance(value, kind):
            raise Refusal(f"The request has no usable '{name}'.")
        return value

    def texts(self, name: str) -> dict[str, str]:
        values = self.get(name, dict)
        if not all(isinstance(value, str) for value in values.values()):
            raise Refusal(f"The request's '{name}' must hold only text.")
        return values


async def asked_in(request: web.Request) -> Asked:
    try:
        return Asked(await request.json())
    except (ValueError, RecursionError) as failure:
        raise Refusal("The request is not JSON.") from failure
