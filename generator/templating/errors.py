"""Puts whatever a template raises in a designer's terms."""

import re

from jinja2 import TemplateNotFound, TemplateSyntaxError
from jinja2.exceptions import SecurityError

from generator.diagnostics import Mistake, Span
from generator.templating.environment import template_line

_KINDS = {
    "str": "text",
    "Blank": "an empty field",
    "Items": "a list",
    "Pairs": "keys and values",
} | dict.fromkeys(("int", "float", "Whole", "Fraction"), "a number")


def as_mistake(failure: Exception) -> Mistake:
    if isinstance(failure, TemplateSyntaxError):
        message = f"This template cannot be read: {(failure.message or '').rstrip('.')}."
        hint = "Check that each {{ }}, {% %}, bracket and quote is closed, and each name spelt right."
        if re.search("chunk after expression|got '[=|]'|unexpected (char )?'[=&|!]'", message):
            hint = f"Compare with `==` or `!=`, and join with `and`, `or` and `not`. {hint}"
        elif "end of comment tag" in message:
            hint = "`{#` starts a comment, which `#}` ends. A heading needs no {#id}: its words make one."
        message = message.replace("chunk after expression", "something is left over after the expression")
        return Mistake("template-error", message, hint, Span(failure.name or "", failure.lineno))
    problem = _described(failure)
    problem.span = template_line(failure) or problem.span
    return problem


def _described(failure: Exception) -> Mistake:
    if isinstance(failure, Mistake):
        return failure
    if isinstance(failure, RecursionError | MemoryError):
        return Mistake("limit-exceeded", "This template nests too deeply, or calls itself for ever.")
    if isinstance(failure, TemplateNotFound):
        return Mistake("template-error", f"There is no template '{failure.name}' to include.")
    hint = ""
    if isinstance(failure, SecurityError):
        hint = "Templates may read the game's content, and nothing else."
    elif isinstance(failure, TypeError):
        hint = "A field may be empty, or hold words where a number is wanted. Test it with `is number`."
    said = str(failure)[:300].rstrip(".")
    for python, plain in _KINDS.items():
        said = said.replace(f"'{python}'", plain)
    return Mistake("template-error", f"This template fails: {said}.", hint)
