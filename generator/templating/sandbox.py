"""Templates and expressions from a game's files: compiled once, and run within a budget."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from generator.templating import budget as spending

if TYPE_CHECKING:
    from jinja2 import Environment


Names = Mapping[str, Any]
_DOTTED = re.compile(r"(not +)?([a-z]\w*)(?:\.([a-z]\w*))?")
_KEYWORDS = ("true", "false", "none")


def new_environment(**options: Any) -> "Environment":
    """A sandboxed Jinja environment. Render its templates inside `budget()`."""
    from generator.templating.environment import GuardedEnvironment

    return GuardedEnvironment(**options)


@lru_cache(maxsize=1)
def _shared_environment() -> "Environment":
    return new_environment(keep_trailing_newline=True)


@contextmanager
def budget() -> Iterator[None]:
    """Start a fresh budget, and raise whatever goes wrong in a template as a Mistake."""
    spending.start()
    try:
        yield
    except Exception as failure:
        from generator.templating.errors import as_mistake

        raise as_mistake(failure) from failure


@lru_cache(maxsize=4096)
def compile_template(text: str) -> Callable[[Names], str]:
    with budget():
        template = _shared_environment().from_string(text)

    def render(names: Names) -> str:
        with budget():
            return template.render(names)

    return render


@lru_cache(maxsize=4096)
def compile_expression(text: str) -> Callable[[Names], Any]:
    dotted = _DOTTED.fullmatch(text.strip())
    if not dotted or dotted[2] in _KEYWORDS:
        return _compile_with_jinja(text)
    negated, name, attribute = dotted.groups()

    # Most of a layout is `card.name` and the like, which needs no Jinja unless it is wrong.
    def look_up(names: Names) -> Any:
        try:
            value = names[name] if attribute is None else names[name][attribute]
        except (LookupError, TypeError):
            return _compile_with_jinja(text)(names)
        return not value if negated else value

    return look_up


@lru_cache(maxsize=4096)
def _compile_with_jinja(text: str) -> Callable[[Names], Any]:
    from jinja2 import Undefined

    with budget():
        expression = _shared_environment().compile_expression(text, undefined_to_none=False)

    def evaluate(names: Names) -> Any:
        with budget():
            value = expression(names)
            if isinstance(value, Undefined):
                return str(value)  # Raises, unless it is an `if` with no `else`.
            return list(value) if isinstance(value, Iterator) else value

    return evaluate
