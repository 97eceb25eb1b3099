"""Prints diagnostics on standard output."""

import os
import sys
from collections.abc import Sequence

import click

from generator.diagnostics import Diagnostic
from generator.diagnostics.formats import render, summary


def report(diagnostics: Sequence[Diagnostic], format: str = "text") -> None:
    color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    if text := render(diagnostics, format, color):
        click.echo(text, color=color)
    if format == "text":
        click.echo(f"\nFound {summary(diagnostics)}." if diagnostics else "Found no problems.")
