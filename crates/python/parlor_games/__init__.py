"""Chess, Go, Sevens, Pac-Man, Beetle and 24 points: games, environments, bots and simulation.

>>> import parlor_games as parlor
>>> game = parlor.Game("chess")
>>> for move in ["f3", "e5", "g4", "Qh4"]:
...     events = game.apply(move)
>>> game.outcome["reason"]
'checkmate'
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ._native import VERSION as __version__
from ._native import (
    Batch,
    Game,
    IllegalAction,
    Layout,
    Node,
    RecordedGame,
    check,
    compare,
    deal,
    merge,
    read_pgn,
    read_sgf,
    search,
    simulate,
    solve,
)
from ._review import Review, review
from ._symmetry import Symmetry, symmetries

if TYPE_CHECKING:
    from pettingzoo import AECEnv

__all__ = [
    "Batch",
    "Game",
    "IllegalAction",
    "Layout",
    "Node",
    "RecordedGame",
    "Review",
    "Symmetry",
    "__version__",
    "check",
    "compare",
    "deal",
    "merge",
    "pettingzoo_env",
    "read_pgn",
    "read_sgf",
    "review",
    "search",
    "simulate",
    "solve",
    "symmetries",
]


def pettingzoo_env(
    name: str, *, render_mode: str | None = None, **options: Any
) -> "AECEnv[str, Any, int]":
    """A PettingZoo environment of `chess`, `go`, `sevens` or `pacman`, with the options of `Game`.

    An observation holds `observation` and `action_mask`. As in PettingZoo's own board games, an
    action outside the mask ends the game, with a reward of −1 for the agent that took it.
    """
    if find_spec("pettingzoo") is None:
        raise ImportError("pettingzoo_env needs PettingZoo: pip install pettingzoo")
    from .pettingzoo import wrapped

    return wrapped(name, render_mode=render_mode, **options)


def _register_with_gymnasium() -> None:
    import gymnasium

    for name in ("chess", "go", "pacman", "sevens"):
        gymnasium.register(
            f"{name.capitalize()}-v0",
            entry_point="parlor_games.gymnasium:GameEnv",
            vector_entry_point="parlor_games.vector:GameVectorEnv",
            kwargs={"name": name},
        )


if find_spec("gymnasium") is not None:
    _register_with_gymnasium()
