"""What the three kinds of environment share."""

from typing import Any

import numpy as np
from gymnasium import spaces

from ._native import Batch, Game, Layout
from ._pictures import Frame, picture

MODES = ["ansi", "human", "rgb_array"]


def checked_mode(mode: str | None) -> str | None:
    """The render mode, if there is such a mode."""
    if mode is not None and mode not in MODES:
        raise ValueError(f"render_mode is 'ansi', 'human', 'rgb_array' or None, not {mode!r}")
    return mode


def render(game: Game, seat: int, mode: str | None) -> str | Frame | None:
    """Returns the board as text for `ansi` and as pixels for `rgb_array`. Prints it for `human`."""
    if mode == "rgb_array":
        return picture(game, seat)
    if mode == "human":
        print(game)
    return str(game) if mode == "ansi" else None


def observation_space(layout: Layout) -> spaces.Space[Any]:
    """Each plane has its true bounds, so that no library takes the planes for an image."""
    return spaces.Box(np.zeros(layout.shape, np.uint8), layout.limits, dtype=np.uint8)


def next_game(last: Game, seed: int, options: dict[str, Any]) -> Game:
    """The game of a new episode, which must fit the spaces of the last."""
    game = Game(last.name, seed=seed, **options)
    require_same_spaces(game, last)
    game._use_agent_rules()
    return game


def require_same_spaces(game: Game | Batch, last: Game | Batch) -> None:
    """Refuses options under which the observations or the seats would be different."""
    if (game.layout, game.seats) != (last.layout, last.seats):
        raise ValueError("the options of a reset cannot change the size of the board or the table")
