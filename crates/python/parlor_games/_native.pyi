from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from typing import IO, Any, Literal, SupportsIndex, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import ArrayLike, NDArray

__all__ = [
    "VERSION",
    "Batch",
    "Game",
    "IllegalAction",
    "Layout",
    "Node",
    "Reader",
    "RecordedGame",
    "_review",
    "check",
    "compare",
    "deal",
    "merge",
    "read_pgn",
    "read_sgf",
    "search",
    "simulate",
    "solve",
]

_Seed: TypeAlias = SupportsIndex | str
_Action: TypeAlias = SupportsIndex | str
_Player: TypeAlias = str | Callable[[Game], _Action]
_File: TypeAlias = str | PathLike[str] | bytes | IO[bytes] | IO[str]
_Json: TypeAlias = dict[str, Any]

VERSION: str

@type_check_only
class _Outcome(TypedDict):
    winners: list[int]
    scores: list[float]
    reason: str

@type_check_only
class _ActionValue(TypedDict):
    action: str
    value: float
    error: float
    score: float | None
    line: list[str]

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
    @property
    def limits(self) -> NDArray[np.uint8]:
        """The largest value that each byte of an observation can have, as a new array."""
    def with_history(self, positions: int) -> Layout:
        """The layout of chess or Go with the planes of this many earlier positions."""
    def _moved_actions(self) -> list[list[int]]: ...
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
        """Takes back the last actions. What `step` added by itself, such as a claim, is not
        counted.
        """
    def sample(self, seat: int | None = None, seed: _Seed | None = None) -> Game:
        """A game that the seat cannot tell from this one: hidden cards dealt afresh, and fresh
        chance.
        """
    def choose(
        self, bot: str = "bot:search", seat: int | None = None, *, movetime: int = 1000
    ) -> str:
        """The action that a bot or an engine would take. The game's seed decides a bot's luck, and
        an engine thinks for `movetime` milliseconds.
        """
    def evaluate(
        self, judge: str = "bot:search", seat: int | None = None, *, level: int | None = None
    ) -> list[_ActionValue]:
        """The value of every action, the best first: its `action`, the chance of winning as `value`
        with its standard `error`, a `score` in the game's own unit, and the expected `line`.

        The judge is `bot:search`, `bot:mcts` or an engine, and `level` is as in `review`.
        """
    def play_out(self, bot: str = "bot:random", *, movetime: int = 1000) -> _Outcome:
        """Lets a bot or an engine play every seat to the end, and returns the outcome."""
    def record(self, players: Sequence[str] | None = None) -> str:
        """The game as the JSON Lines that the programs save, replay and review."""
    @property
    def layout(self) -> Layout:
        """The sizes of action numbers and observations. Beetle and 24 points have neither."""
    def observation(self, seat: int | None = None, *, history: int = 0) -> NDArray[np.uint8]:
        """What a seat sees, as a new array. In chess and Go, `history` adds earlier positions."""
    def mask(self, seat: int | None = None) -> NDArray[np.bool_]:
        """Whether a seat may take each action number, as a new array."""
    def step(self, action: _Action) -> None:
        """Takes an action by its number or its text, as a batch would: a draw is then claimed if it
        can be. From the first step on, Go is counted as it stands after two passes, and bots know
        it.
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
    @property
    def _plies(self) -> int: ...
    def _use_agent_rules(self) -> None: ...
    def _repr_svg_(self) -> str | None: ...
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object, /) -> Game: ...

@final
class Batch:
    """Many games of `chess`, `go`, `sevens` or `pacman`, stepped together, a row each.

    A game that ends is replaced within the same step. The options are those of `Game`, and
    `max_steps` cuts long games off. A seed gives the same games on any number of threads. No array
    that a batch has handed out is ever changed by it.

    An `opponent`, which is a player as in `simulate`, plays every seat but `seat` within each step.
    With `seat=None` the agent's seat is drawn for each game. Each game starts with `opening_plies`
    seeded moves, and observations show `history` earlier positions.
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
        opponent: _Player | None = None,
        seat: int | None = 0,
        opening_plies: int = 0,
        history: int = 0,
        movetime: int = 1000,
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
        self, actions: ArrayLike, rows: ArrayLike | None = None
    ) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]:
        """Takes an action number in each row, and returns `rewards, terminated, truncated`.

        The rewards have a column for each seat. A row is terminated if the rules ended its game,
        and truncated if a limit did. An illegal action raises `IllegalAction`, and no game changes.
        If `rows` is given, as in `reset`, the other rows stay as they are.
        """
    def game(self, row: int) -> Game:
        """A copy of the game in play in a row, with nothing hidden."""
    def ended(self, row: int) -> Game | None:
        """A copy of the game that the last step ended in a row, for its outcome or its last
        observation, or `None` if the row's game goes on.
        """
    def reset(self, rows: ArrayLike | None = None) -> None:
        """Abandons the games in `rows`, or in all rows, and starts the next game in each. `rows`
        holds the numbers of rows, or a flag for each row.
        """
    def __len__(self) -> int: ...

@final
class Node:
    """A place in the tree of a `RecordedGame`: the root, a move, or in SGF a node with no move."""

    @property
    def move(self) -> str | None:
        """The move that leads here, in canonical text, or `None`. A null move is `0000`."""
    @property
    def seat(self) -> int | None:
        """The seat that made the move, or `None`. Seat 0 is White in chess and Black in Go."""
    @property
    def comment(self) -> str:
        """The comment, which is empty if there is none. It can be set."""
    @comment.setter
    def comment(self, comment: str) -> None: ...
    @property
    def properties(self) -> dict[str, list[str]]:
        """A copy of the values of each property. In PGN the only one is `NAG`, where 1 is `!`."""
    def set_property(self, name: str, values: Sequence[str]) -> None:
        """Replaces the values of a property. An empty list removes it."""
    @property
    def parent(self) -> Node | None:
        """The node before this one, or `None` at the root."""
    @property
    def children(self) -> list[Node]:
        """The nodes that may come next: the main line first, and then the variations."""
    def add(self, action: str, comment: str = "") -> Node:
        """Adds a move in any notation as the last child, and returns its node, or raises
        `IllegalAction`.
        """
    def promote(self) -> None:
        """Makes the line through this node the main line."""
    def remove(self) -> None:
        """Removes this node and all that follows it."""
    def game(self) -> Game:
        """A `Game` at this node, with the moves that lead here as its history."""
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _repr_svg_(self) -> str | None: ...

@final
class RecordedGame:
    """One game of a PGN or an SGF file. `str(game)` writes it, with any edits."""

    @property
    def name(self) -> str:
        """`chess` or `go`."""
    @property
    def number(self) -> int:
        """Its number in the file, from 1."""
    @property
    def error(self) -> str | None:
        """What stopped the reading of this game, or `None`. The moves before that are kept."""
    @property
    def warnings(self) -> list[str]:
        """What was skipped or repaired, each with its line in the file."""
    @property
    def tags(self) -> dict[str, str]:
        """The tags of PGN, or the root's properties in SGF, such as `PB`. They can be edited."""
    @property
    def result(self) -> str | None:
        """The result as the format writes it, such as `1-0`, `*` or `B+R`, or `None` if an SGF game
        has none. It can be set.
        """
    @result.setter
    def result(self, result: str) -> None: ...
    @property
    def moves(self) -> list[str]:
        """The moves of the main line, in canonical text such as `e2e4` or `Q16`."""
    @property
    def root(self) -> Node:
        """The node before the first move."""
    @property
    def end(self) -> Node:
        """The last node of the main line."""
    def game(self) -> Game:
        """A `Game` at the end of the main line, with its moves as the history."""
    def _repr_svg_(self) -> str | None: ...

@final
class Reader:
    """The games of a file, each read when it is asked for."""

    def __iter__(self) -> Reader: ...
    def __next__(self) -> RecordedGame: ...

def read_pgn(source: _File, *, encoding: str | None = None, pieces: str | None = None) -> Reader:
    """Reads the games of a PGN file one at a time, as `board chess pgn` does.

    `source` is a path, `bytes` or an open file, and may be compressed. A bad game has an `error`,
    and does not end the loop. `encoding` and `pieces` are the flags of those names.
    """

def read_sgf(source: _File, *, encoding: str | None = None) -> Reader:
    """Reads the games of an SGF file one at a time, as `board go sgf` does. See `read_pgn`."""

def _review(
    name: str, file: bytes, number: int, level: int | None, engine: str | None
) -> _Json: ...
def simulate(
    name: str,
    *,
    games: int = 1000,
    seed: _Seed | None = None,
    players: Sequence[_Player] | _Player | int | None = None,
    rotate: bool = False,
    first_game: int = 0,
    openings: _File | None = None,
    opening_plies: int | None = None,
    threads: int | None = None,
    movetime: int = 1000,
    timeout: float | None = None,
    **options: Any,
) -> _Json:
    """Plays seeded games and returns their summary, as `simulate --json` prints it.

    `players` lists bots and engines by name, and functions, in seat order, and the game's usual bot
    takes the seats that are left; or it is how many play. A function is given a sample of the game
    from its own seat, and returns an action's text or number. The games start at `first_game`, so
    that a run can be played in shards. All cores are used unless a player is a function. An engine
    thinks for `movetime` milliseconds, and may answer `timeout` seconds late.
    """

def compare(
    name: str,
    players: Sequence[_Player] | str,
    *,
    others: _Player | None = None,
    pairs: int | None = None,
    sprt: tuple[float, float] | None = None,
    openings: _File | None = None,
    opening_plies: int | None = None,
    seed: _Seed | None = None,
    first_pair: int = 0,
    threads: int | None = None,
    movetime: int = 1000,
    timeout: float | None = None,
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

def search(
    games: Batch | Game,
    evaluate: Callable[[NDArray[np.uint8], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]],
    *,
    simulations: int = 200,
    seed: _Seed | None = None,
    exploration: float = 1.5,
    noise: float = 0.0,
    concentration: float | None = None,
    history: int = 0,
) -> NDArray[np.int64]:
    """Runs a PUCT search for each row of a batch, and returns its visits as rows by actions. Given
    one `Game`, it returns one row, and `history` is that of the observations.

    `evaluate(observations, masks)` is called `simulations + 1` times, with a leaf for each row. It
    returns the logits of all the actions, and each leaf's value from -1 to 1 for the seat to act.
    `noise` is the fraction of the root's priors that is Dirichlet noise, whose alpha is
    `concentration`, or else 10 over the number of legal actions. Hidden cards are sampled.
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

    `target` is a number, or the lowest and the highest to draw from. No task comes twice unless
    there are too few, which raises a warning.
    """
