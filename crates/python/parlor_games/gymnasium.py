"""The games as Gymnasium environments: one agent, against an opponent."""

from collections.abc import Callable
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _environment
from ._native import Game, IllegalAction

Observation = NDArray[np.uint8]
Opponent = str | Callable[[Game], SupportsIndex | str]


class GameEnv(gymnasium.Env[Observation, np.int64]):
    """One seat of a game, with `opponent` in all the others. `game` is the `Game` in play.

    The opponent is a player's name, or a function as in `simulate`. The seat is drawn at each reset
    unless it is given. The `options` of a reset are those of `Game`, and `seat`, for one episode.

    `info["action_mask"]` and `action_masks()` hold the legal actions. Any other action puts its
    reason in `info["illegal"]`: Pac-Man then waits for a tick, and any other game ends with a
    reward of −1.
    """

    metadata = {"render_modes": _environment.MODES, "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        *,
        opponent: Opponent = "bot:random",
        seat: int | None = None,
        history: int = 0,
        movetime: int = 1000,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.game = Game(name, **options)
        self.seat = self._checked(seat) or 0
        self.render_mode = _environment.checked_mode(render_mode)
        layout = self.game.layout.with_history(history)
        self.action_space = spaces.Discrete(layout.actions)
        self.observation_space = _environment.observation_space(layout)
        self._opponent, self._history, self._options = opponent, history, options | {"seat": seat}
        self._movetime, self._has_ended = movetime, False

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether the agent may take each action now."""
        return self.game.mask(self.seat)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**63))
        options = self._options | (options or {})
        seat = self._checked(options.pop("seat"))
        game = _environment.next_game(self.game, seed, options)
        if seat is None:
            seat = int(self.np_random.integers(game.seats))
        self._let_opponent_act(game, seat)
        if game.turn is None:
            raise ValueError("the game is over before the agent's first action")
        self.game, self.seat, self._has_ended = game, seat, False
        return self._observe(), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game, seat, refusal = self.game, self.seat, {}
        if self._has_ended or game.turn is None:
            raise gymnasium.error.ResetNeeded("the episode has ended, so call reset")
        before, plies = game.payoffs[seat], game._plies
        try:
            game.step(action)
        except IllegalAction as error:
            refusal = {"illegal": error.reason}
            if game.name != "pacman":
                self._has_ended = True
                return self._observe(), -1.0, True, False, self._info() | refusal
            game.step("wait")
        try:
            self._let_opponent_act(game, seat)
        except BaseException:
            game.undo(game._plies - plies)
            raise
        reward, truncated = game.payoffs[seat] - before, game.is_cut_off
        terminated = game.turn is None and not truncated
        return self._observe(), reward, terminated, truncated, self._info() | refusal

    def render(self) -> Any:
        return _environment.render(self.game, self.seat, self.render_mode)

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(self.game.seats):
            raise ValueError(f"the seats are 0 to {self.game.seats - 1}, not {seat}")
        return seat

    def _let_opponent_act(self, game: Game, seat: int) -> None:
        while game.turn not in (seat, None):
            if isinstance(self._opponent, str):
                game.step(game.choose(self._opponent, movetime=self._movetime))
            else:
                game.step(self._opponent(game.sample(seed=self.np_random.integers(2**63))))

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self.game.observation(self.seat, history=self._history)

    def _info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"action_mask": self.action_masks().view(np.int8), "seat": self.seat}
        if outcome := self.game.outcome:
            info["ending"] = outcome["reason"]
        return info
