"""Takes the comments out of rules.md, and reports one that was never closed."""

import re

from generator.books.html.source_lines import SourceLines
from generator.diagnostics import Report

# Within code and raw text, a comment is printed like anything else.
_COMMENT_OR_CODE = re.compile(
    r"""
    (?P<opener><!--)(?P<words>.*?)(?P<closer>-->|\Z)
    | (?P<jinja>\{\#)(?P<jinja_words>.*?)(?:\#\}|\Z)
    | \{%[-+ ]*raw[-+ ]*%\}.*?(?:\{%[-+ ]*endraw|\Z)
    | ^(?P<fence>```|~~~)[^`\n]*\n.*?(?:^(?P=fence)|\Z)
    | `[^`\n]*`
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
# A later paragraph's "Draw --> discard" ends a comment too.
_ENDS_AT_AN_ARROW = re.compile(r"\n\n[^\n]*\w \Z")
_WORD_FOLLOWS = re.compile(r" \w")


def without_comments(text: str, source: SourceLines, report: Report) -> str:
    """Turn each HTML comment into a Jinja comment of as many lines."""

    def warn(found: re.Match[str], opener: str, closer: str, result: str) -> None:
        span = source.span(text.count("\n", 0, found.start()) + 1, opener)
        message = f"This comment is not closed, so {result}."
        report.warning("unclosed-comment", span, message, f"End it with {closer}.")

    def lost(found: re.Match[str]) -> str:
        last_line = text.count("\n", 0, found.end()) + 1
        return f"nothing is printed from here to line {last_line}"

    def replace(found: re.Match[str]) -> str:
        if found["jinja"] and "{#" in found["jinja_words"] and found[0].endswith("#}"):
            warn(found, "{#", "#}", lost(found))
        if not found["opener"]:
            return found[0]
        words = found["words"]
        if not found["closer"]:
            warn(found, "<!--", "-->", "it is printed")
            return found[0]
        if "<!--" in words or (_ENDS_AT_AN_ARROW.search(words) and _WORD_FOLLOWS.match(text, found.end())):
            warn(found, "<!--", "-->", lost(found))
        return "{#" + "\n" * words.count("\n") + "#}"

    return _COMMENT_OR_CODE.sub(replace, text)
