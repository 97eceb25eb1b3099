"""Puts whatever a template raises in a designer's terms. None of Python's own words are passed on."""

import re

from jinja2 import TemplateNotFound, TemplateRuntimeError, TemplateSyntaxError, UndefinedError
from jinja2.exceptions import SecurityError

from generator.diagnostics import Mistake, Span
from generator.templating.environment import template_line
from generator.templating.wrong_values import WrongValue, kind_named

# Jinja's words for the parts of a template, and ours.
_TOKENS = {
    "chunk after expression": "something is left over after the expression",
    "'integer'": "a number",
    "'float'": "a number",
    "'string'": "words in quotes",
    "'name'": "a name",
    "'end of print statement'": "'}}'",
    "'end of statement block'": "'%}'",
    "'end of template'": "the end",
    "expected token": "expected",
    "unexpected char ": "unexpected ",
}
_COMPARISON = re.compile(r"'([<>]=?)' not supported between instances of '([\w.]+)' and '([\w.]+)'")
_LOOPED_OVER = re.compile(r"'([\w.]+)'(?: object)? is not (?:iterable|a container)|non-iterable ([\w.]+)")
_CHECK_THE_FIELD = "A field may be empty, or hold words where a number is wanted. Test it with `is number`."


def as_mistake(failure: Exception) -> Mistake:
    if isinstance(failure, TemplateSyntaxError):
        return _unreadable(failure)
    problem = _described(failure)
    problem.span = template_line(failure) or problem.span
    return problem


def _unreadable(failure: TemplateSyntaxError) -> Mistake:
    said = (failure.message or "").rstrip(".")
    hint = "Check that each {{ }}, {% %}, bracket and quote is closed, and each name spelt right."
    if re.search("chunk after expression|got '[=|]'|unexpected (char )?'[=&|!]'", said):
        hint = f"Compare with `==` or `!=`, and join with `and`, `or` and `not`. {hint}"
    elif "end of comment tag" in said:
        hint = "`{#` starts a comment, which `#}` ends. A heading needs no {#id}: its words make one."
    elif "escape" in said or "Unicode" in said:
        said, hint = "a backslash in quotes starts a code that there is not", "For a backslash, type two."
    for theirs, ours in _TOKENS.items():
        said = said.replace(theirs, ours)
    message = f"This template cannot be read: {said}."
    return Mistake("template-error", message, hint, Span(failure.name or "", failure.lineno))


def _described(failure: Exception) -> Mistake:
    if isinstance(failure, Mistake):
        return failure
    if isinstance(failure, RecursionError | MemoryError):
        return Mistake("limit-exceeded", "This template nests too deeply, or calls itself for ever.")
    if isinstance(failure, TemplateNotFound):
        name = f"'{failure.name}' " if isinstance(failure.name, str) else ""
        return Mistake("template-error", f"There is no template {name}to include.")
    # A comparison does not pass through our code, so only the kinds of its values are known.
    return WrongValue(*_message_and_hint(failure), [str] if "'str'" in str(failure) else [])


def _message_and_hint(failure: Exception) -> tuple[str, str]:
    said = str(failure)
    if isinstance(failure, SecurityError):
        name = re.search(r"attribute '(\w+)'", said)
        message = f"A template cannot use {f'`{name[1]}`' if name else 'this'} here."
        return message, "Templates may read the game's content, and nothing else."
    if isinstance(failure, UndefinedError):
        if name := re.search(r"parameter '(\w+)'", said):
            return f"This macro was not given its '{name[1]}'.", ""
        if "inline if" in said:
            return "This `if` does not hold, and has no `else`.", "Add `else` and a value."
        return "There is no item to take here: the list is empty, or at its end.", "Test it with `if` first."
    if isinstance(failure, TemplateRuntimeError) and (
        name := re.match(r"No (filter|test) named '\w+'", said)
    ):
        return f"{name[0]}.", "Check its spelling."
    if found := _COMPARISON.search(said):
        return (
            f"`{found[1]}` cannot compare {kind_named(found[2])} with {kind_named(found[3])}.",
            _CHECK_THE_FIELD,
        )
    if found := _LOOPED_OVER.search(said):
        return f"A list or text is needed here, and this is {kind_named(found[1] or found[2])}.", ""
    if "'in <string>'" in said:
        return "`in` can look only for text in a text.", "Turn the value into text with `| string`."
    if "values to unpack" in said:
        return "The names before `in` or `=` are not as many as the values for them.", ""
    if "slice" in said or "subscriptable" in said:
        return "[from:to] takes part of a text or a list, between whole numbers.", _CHECK_THE_FIELD
    if "no loader" in said:
        return "This template cannot include another.", "In a layout, `use` draws another layout."
    if isinstance(failure, SyntaxError):
        return "This template cannot be read.", "Look for a name that is given twice."
    return "This template is given a value that it cannot work with.", _CHECK_THE_FIELD
