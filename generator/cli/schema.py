"""pressgang schema."""

import json

import click

from generator.model import bundled_systems

_KINDS = list(dict.fromkeys(file.schema for file in bundled_systems.FILES if file.schema))


@click.command()
@click.argument("kind", required=False, type=click.Choice(_KINDS))
def schema(kind: str | None) -> None:
    """Print a JSON Schema of the content, for completion in editors.

    It fits any file of a game or, given a kind, only that kind of file.

    \b
    Example:
      pressgang schema game > game.schema.json
    """
    from generator.pipeline.schema import content_schema

    click.echo(json.dumps(content_schema(kind), indent=2))
