"""The review of a game, as the `review` command gives it."""

import html
from typing import Any

from ._native import Game, RecordedGame, _review


class Review(dict[str, Any]):
    """What `review --json` prints. `str()` is its text, and a notebook shows its page."""

    html: str | None
    """The page that `--html` writes, or `None` for a game that is too long for one."""
    annotated: str | None
    """The PGN or SGF that `--output` writes, or `None` for the other games."""
    _text: str

    def __str__(self) -> str:
        return self._text

    def _repr_html_(self) -> str | None:
        if self.html is None:
            return None
        # In a frame, the page's styles and keys leave the notebook alone.
        size = 'width="100%" height="720" style="border: 0"'
        return f'<iframe sandbox="allow-scripts" {size} srcdoc="{html.escape(self.html)}"></iframe>'


def review(
    game: Game | RecordedGame, level: int | None = None, engine: str | None = None
) -> Review:
    """Finds the mistakes in a `Game`, or in a game from `read_pgn` or `read_sgf`.

    `level` is how deeply each move is looked at, from 1 to 8. `engine`, such as `uci:stockfish`,
    judges in place of Parlor's own search.
    """
    if isinstance(game, Game):
        text, number = game.record(), 1
    elif not isinstance(game, RecordedGame):
        raise TypeError(f"review takes a Game, or a game of read_pgn or read_sgf, not {type(game)}")
    elif game.error:
        raise ValueError(game.error)
    else:
        text, number = str(game), game.number
    forms = _review(game.name, text.encode(), number, level, engine)
    result = Review(forms["fields"])
    result.html, result.annotated, result._text = forms["html"], forms["annotated"], forms["text"]
    return result
