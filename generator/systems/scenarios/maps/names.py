"""What pieces are called, and a map's constraints in words."""

from generator.systems.scenarios.maps.measures import Gap
from generator.systems.scenarios.model.table import PieceKind


def kind_name(key: str, kind: PieceKind, count: int = 1) -> str:
    name = kind.name or key.replace("_", " ")
    return name if count == 1 else kind.plural or f"{name}s"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(name: str) -> str:
    """Put "the" before a name, unless it has a capital and so is taken to be a proper one."""
    return name if name[:1].isupper() else f"the {name}"


def gap_words(gap: Gap, target: str | None) -> str:
    """Put a gap in words, as in "2L or more from wild islands". No target means from each other."""
    if gap.is_touching:
        return f"touching {target or 'each other'}"
    if gap.text.lower().startswith("within"):
        return f"{gap.text} of {target or 'each other'}"
    return f"{gap.text} {f'from {target}' if target else 'apart'}"
