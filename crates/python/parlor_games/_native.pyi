from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import ArrayLike, NDArray

__all__ = [
    "VERSION",
    "Batch",
    "Game",
    "IllegalAction",
    "Layout",
    "check",
    "compare",
    "deal",
    "merge",
    "simulate",
    "solve",
]

_Seed: TypeAlias = SupportsIndex | str
_Action: TypeAlias = SupportsIndex | str
_Player: TypeAlias = str | Callable[[Game], _Action]
_Json: TypeAlias = dict[str, Any]

VERSION: str

@type_check_only
class _Outcome(TypedDict):
    winners: list[int]
    scores: list[float]
    reason: str

class IllegalAction(ValueError):
    """An action was refused, and nothing changed."""

    reason: str
    """A stable word for the rule at fault, such as `must_play`."""
    kind: Literal["unreadable", "illegal", "game_over", "too_long"]
    row: int | None
    """The game's row, in a batch."""

@final
class Layout:
    """The sizes of a game's action numbers and observations."""

    @property
    def version(self) -> int:
        """Which of the game's layouts this is. Under one version no number or byte changes its
        meaning.
        """
    @property
    def actions(self) -> int:
        """How many action numbers there are."""
    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of one observation."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Game:
    """One game of `beetle`, `pacman`, `sevens`, `chess`, `go` or `point24`.

    The options are the flags of the game's program, and `players` is how many play where that can
    vary. A seed gives the game that it gives there. Where a method takes a seat, it is `seat`
    unless given.
    """

    def __new__(
        cls, name: str, *, seed: _Seed | None = None, players: int | None = None, **options: Any
    ) -> Game: ...
    @classmethod
    def from_record(cls, text: str) -> Game:
        """The game that a record holds, from `record()` or from one of the programs."""
    @property
    def name(self) -> str:
        """The game's name, such as `chess`."""
    @property
    def seed(self) -> int:
        """The seed of the dice, the shuffles and the bots."""
    @property
    def config(self) -> _Json:
        """The rules and the setup, as a record has them."""
    @property
    def seats(self) -> int:
        """How many seats there are. They count from 0."""
    @property
    def turn(self) -> int | Literal["any"] | None:
        """The seat to act, `"any"` in a race, or `None` once the game is over."""
    @property
    def seat(self) -> int:
        """The seat to act, or in a race one that may. At the end: 0, or a sample's own seat."""
    @property
    def outcome(self) -> _Outcome | None:
        """The `winners`, the `scores` and the `reason`, or `None` until the game is over."""
    @property
    def history(self) -> list[tuple[int, str]]:
        """Each action so far with its seat, secret ones included. A sample's begins where it was
        taken.
        """
    def view(self, seat: int | None = None) -> _Json:
        """What a seat may know, as in the JSON protocol."""
    def legal_actions(self, seat: int | None = None) -> list[str] | Any:
        """A seat's legal actions, or `None` in 24 points, where they cannot be listed."""
    def apply(self, action: str, seat: int | None = None) -> list[_Json]:
        """Takes an action in any notation and returns its events, or raises `IllegalAction`."""
    def undo(self, actions: int = 1) -> None:
        """Takes back the last actions."""
    def sample(self, seat: int | None = None, seed: _Seed | None = None) -> Game:
        """A game that the seat cannot tell from this one: hidden cards dealt afresh, and fresh
        chance.
        """
    def choose(self, bot: str = "bot:search", seat: int | None = None) -> str:
        """The action that a bot would take. The game's seed decides its luck."""
    def play_out(self, bot: str = "bot:random") -> _Outcome:
        """Lets a bot play every seat to the end, and returns the outcome."""
    def record(self, players: Sequence[str] | None = None) -> str:
        """The game as the JSON Lines that the programs save, replay and review."""
    @property
    def layout(self) -> Layout:
        """The sizes of action numbers and observations. Beetle and 24 points have neither."""
    def observation(self, seat: int | None = None) -> NDArray[np.uint8]:
        """What a seat sees, as a new array."""
    def mask(self, seat: int | None = None) -> NDArray[np.bool_]:
        """Whether a seat may take each action number, as a new array."""
    def step(self, action: _Action) -> None:
        """Takes an action by its number or its text, as a batch would: a draw is then claimed if it
        can be, and Go is counted as it stands after two passes.
        """
    def action_number(self, action: str) -> int | None:
        """The number of a legal action, or `None` for one that has none, such as `resign`."""
    def action_text(self, number: SupportsIndex) -> str:
        """The action that a number stands for here."""
    @property
    def payoffs(self) -> list[float]:
        """What each seat has earned so far. The reward of a step is the change in it."""
    @property
    def is_cut_off(self) -> bool:
        """Whether a limit ended the game, and not its rules."""
    def _repr_svg_(self) -> str | None: ...
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object, /) -> Game: ...

@final
class Batch:
    """Many games of `chess`, `go`, `sevens` or `pacman`, stepped together, a row each.

    A game that ends is replaced within the same step. The options are those of `Game`, and
    `max_steps` cuts long games off. A seed gives the same games on any number of threads. No array
    that a batch has handed out is ever changed by it.
    """

    def __new__(
        cls,
        name: str,
        games: int,
        *,
        seed: _Seed | None = None,
        players: int | None = None,
        threads: int = 1,
        max_steps: int | None = None,
        **options: Any,
    ) -> Batch: ...
    @property
    def seed(self) -> int:
        """The seed that every game's own is derived from."""
    @property
    def seats(self) -> int:
        """How many seats each game has."""
    @property
    def layout(self) -> Layout:
        """The sizes of one row's mask and observation."""
    @property
    def turns(self) -> NDArray[np.int64]:
        """The seat to act in each row."""
    @property
    def observations(self) -> NDArray[np.uint8]:
        """What the seat to act sees in each row."""
    @property
    def masks(self) -> NDArray[np.bool_]:
        """Whether the seat to act may take each action number, in each row."""
    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]:
        """Takes an action number in each row, and returns `rewards, terminated, truncated`.

        The rewards have a column for each seat. A row is terminated if the rules ended its game,
        and truncated if a limit did. An illegal action raises `IllegalAction`, and no game changes.
        """
    def game(self, row: int) -> Game:
        """A copy of the game in play in a row, with nothing hidden and no record."""
    def ended(self, row: int) -> Game | None:
        """A copy of the game that the last step ended in a row, for its outcome or its last
        observation, or `None` if the row's game goes on.
        """
    def __len__(self) -> int: ...

def simulate(
    name: str,
    *,
    games: int = 1000,
    seed: _Seed | None = None,
    players: Sequence[_Player] | _Player | int | None = None,
    rotate: bool = False,
    first_game: int = 0,
    openings: str | PathLike[str] | bytes | None = None,
    opening_plies: int | None = None,
    threads: int | None = None,
    **options: Any,
) -> _Json:
    """Plays seeded games and returns their summary, as `simulate --json` prints it.

    `players` lists bots by name and functions, in seat order, and the game's usual bot takes the
    seats that are left; or it is how many play. A function is given a sample of the game from its
    own seat, and returns an action's text or number. The games start at `first_game`, so that a run
    can be played in shards. All cores are used unless a player is a function.
    """

def compare(
    name: str,
    players: Sequence[_Player] | str,
    *,
    others: _Player | None = None,
    pairs: int | None = None,
    sprt: tuple[float, float] | None = None,
    openings: str | PathLike[str] | bytes | None = None,
    opening_plies: int | None = None,
    seed: _Seed | None = None,
    first_pair: int = 0,
    threads: int | None = None,
    **options: Any,
) -> _Json:
    """Plays pairs of games from the same seeds, and returns which player is better and by how much,
    as `compare --json` prints it.

    Players are as in `simulate`, and `others` takes the other seats at a larger table. `sprt` is
    the low and high bound of a sequential test. In chess and Go each pair starts with a few seeded
    moves, `opening_plies` of them if that is given, or from `openings`, a file of FEN, EPD, PGN or
    SGF.
    """

def merge(shards: Iterable[_Json]) -> _Json:
    """Adds up the shards of one run of `simulate` or `compare`, in any order, to exactly the
    summary that one machine gives. Shards that overlap, leave a gap or differ in a setting are
    refused.
    """

def solve(
    cards: Iterable[int | str] | str, *, target: int = 24, rules: str = "classic", all: bool = False
) -> _Json:
    """Solves a hand, as `point24 solve --json` does: the simplest solution, or `all`."""

def check(
    cards: Iterable[int | str] | str,
    answer: str,
    *,
    target: int = 24,
    rules: str = "classic",
    extract: bool = False,
) -> _Json:
    """Judges an answer, as `point24 check --json` does. `extract` finds it in a longer response."""

def deal(
    count: int = 20,
    *,
    seed: _Seed | None = None,
    numbers: int | None = None,
    max_card: int | None = None,
    target: int | tuple[int, int] | None = None,
    rules: str = "classic",
    difficulty: str | None = None,
    school: bool = False,
) -> list[_Json]:
    """Deals tasks with their answers, as `point24 deal --json` does.

    `target` is a number, or the lowest and the highest to draw from. No task comes twice unless there
    are too few, which raises a warning.
    """
