"""pressgang calibrate."""

from pathlib import Path

import click

from generator.cli.options import output_option


@click.command()
@output_option
@click.option("--paper", metavar="PAPER", help="The paper that you will print cards on; a4 by default.")
@click.option(
    "--backs", type=click.Choice(["long-edge", "short-edge"]), help="The flip that the PDF asks for."
)
@click.option("--offset", metavar="X,Y", help="An offset to try out, in mm.")
def calibrate(output: Path, paper: str | None, backs: str | None, offset: str | None) -> None:
    """Write DIR/calibration.pdf, a sheet that measures a printer's scale and the drift of its backs.

    \b
    Example:
      pressgang calibrate --paper letter
      pressgang calibrate --offset 1.5,-2
    """
    from generator.pipeline.calibration import write_calibration

    click.echo(write_calibration(output, paper, backs, offset))
    click.echo("Print it two-sided on one sheet, at actual size (100%). It says how to read your --offset.")
