"""What the two kinds of environment show."""

from ._native import Game

MODES = ["ansi", "human"]


def checked(mode: str | None) -> str | None:
    """The render mode, if there is such a mode."""
    if mode is not None and mode not in MODES:
        raise ValueError(f"render_mode is 'ansi', 'human' or None, not {mode!r}")
    return mode


def render(game: Game, mode: str | None) -> str | None:
    """Returns the board for `ansi`, and prints it for `human`."""
    if mode == "human":
        print(game)
    return str(game) if mode == "ansi" else None
