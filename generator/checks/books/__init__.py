"""Booklets and handouts."""

RAISED_ELSEWHERE = ("broken-link", "book-overflow", "handout-overflow", "book-style", "no-pango")
