"""Finds the games that a PATH on the command line stands for."""

from pathlib import Path

from generator.diagnostics import UsageError, listed
from generator.model.content_files import DECK_SUFFIXES, GAME_FILE, YAML_SUFFIXES
from generator.read.folder import entries, has_content


def is_game(folder: Path) -> bool:
    return has_content(folder, GAME_FILE)


def find_games(path: Path | None) -> list[Path]:
    """List the game folders at `path`, or the one lone cards file that it is."""
    if path is None:
        if not is_game(Path()) and not Path("content").is_dir():
            raise UsageError(
                "There is no game.yaml or content/ here. "
                "Name a game's folder or a cards file, or start a game with `pressgang init DIR`."
            )
        path = Path() if is_game(Path()) else Path("content")
    try:
        if path.is_dir():
            return _games_in(path)
        if not path.exists():
            raise UsageError(f"{path} does not exist.")
    except OSError as failure:
        raise UsageError(f"{path} cannot be opened: {failure.strerror}.") from failure
    if path.stem.lower() == GAME_FILE.stem and path.suffix.lower() in YAML_SUFFIXES:
        return [path.parent]
    if path.suffix.lower() not in (*DECK_SUFFIXES, ".txt"):
        raise UsageError(f"{path} is not a cards file. Save it as {listed(DECK_SUFFIXES, 'or')}.")
    return [path]


def _games_in(folder: Path) -> list[Path]:
    if is_game(folder):
        return [folder]
    if games := [child for child in entries(folder) if is_game(child)]:
        return games
    decks = [child for child in entries(folder) if child.suffix.lower() in DECK_SUFFIXES]
    advice = f"Add one with a `title:`, or name a cards file, such as {decks[0]}." if decks else ""
    raise UsageError(f"There is no game.yaml in {folder} or in the folders it holds. {advice}".strip())
