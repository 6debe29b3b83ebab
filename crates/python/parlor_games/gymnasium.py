"""The games as Gymnasium environments: one agent, against bots."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _rendering
from ._native import Game, IllegalAction

Observation = NDArray[np.uint8]


class GameEnv(gymnasium.Env[Observation, np.int64]):
    """One seat of a game, with `opponent` in all the others. `game` is the `Game` in play.

    The seat is drawn at each reset unless it is given. `info["action_mask"]` and `action_masks()`
    hold the legal actions. Any other action puts its reason in `info["illegal"]`: Pac-Man then
    waits for a tick, and any other game ends with a reward of −1.
    """

    metadata = {"render_modes": _rendering.MODES, "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        *,
        opponent: str = "bot:random",
        seat: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.game = Game(name, **options)
        if seat is not None and seat not in range(self.game.seats):
            raise ValueError(f"the seats are 0 to {self.game.seats - 1}, not {seat}")
        self.seat = seat or 0
        self.render_mode = _rendering.checked(render_mode)
        self.action_space = spaces.Discrete(self.game.layout.actions)
        self.observation_space = spaces.Box(0, 255, self.game.layout.shape, np.uint8)
        self._opponent, self._draws_seat, self._options = opponent, seat is None, options

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether the agent may take each action now."""
        return self.game.mask(self.seat)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**63))
        self.game = Game(self.game.name, seed=seed, **self._options)
        if self._draws_seat:
            self.seat = int(self.np_random.integers(self.game.seats))
        self._let_opponents_act()
        if self.game.turn is None:
            raise ValueError("the game is over before the agent's first action")
        return self.game.observation(self.seat), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self.game.turn is None:
            raise gymnasium.error.ResetNeeded("the game is over")
        before, refusal = self.game.payoffs[self.seat], {}
        try:
            self.game.step(action)
        except IllegalAction as error:
            refusal = {"illegal": error.reason}
            if self.game.name != "pacman":
                return self.game.observation(self.seat), -1.0, True, False, self._info() | refusal
            self.game.step("wait")
        self._let_opponents_act()
        reward, truncated = self.game.payoffs[self.seat] - before, self.game.is_cut_off
        terminated = self.game.turn is None and not truncated
        info = self._info() | refusal
        return self.game.observation(self.seat), reward, terminated, truncated, info

    def render(self) -> Any:
        return _rendering.render(self.game, self.render_mode)

    def _let_opponents_act(self) -> None:
        while self.game.turn not in (self.seat, None):
            self.game.step(self.game.choose(self._opponent))
        if self.render_mode == "human":
            self.render()

    def _info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"action_mask": self.action_masks().view(np.int8), "seat": self.seat}
        if outcome := self.game.outcome:
            info["ending"] = outcome["reason"]
        return info
