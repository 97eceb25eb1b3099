"""pressgang explain."""

from itertools import groupby
from textwrap import indent

import click


@click.command()
@click.argument("code", required=False)
def explain(code: str | None) -> None:
    """Say what a check means and how to mend it, or list the checks.

    \b
    Example:
      pressgang explain text-cut-short
    """
    from generator.checks.manual import manuals
    from generator.checks.registry import check_packages
    from generator.diagnostics import UsageError, did_you_mean
    from generator.pipeline.systems import all_systems

    codes = manuals(check_packages(all_systems()))
    if code is None:
        width = max(map(len, codes))
        for heading, group in groupby(codes.values(), lambda manual: manual.heading):
            rows = (f"  {manual.code:{width}}  {manual.summary}" for manual in group)
            click.echo("\n".join([heading, *rows, ""]))
        click.echo("For one in full, with an example: pressgang explain CODE")
        return
    code = code.strip("[]").lower().replace("_", "-")
    if code not in codes:
        hint = did_you_mean(code, codes, "`pressgang explain` lists them.")
        raise UsageError(f"No check is called '{code}'. {hint}")
    manual = codes[code]
    parts = [f"{code}: {manual.summary}", manual.explanation, "Fails:", indent(manual.fails, "    ")]
    click.echo("\n\n".join(filter(None, [*parts, "Passes:", indent(manual.passes, "    ")])))
