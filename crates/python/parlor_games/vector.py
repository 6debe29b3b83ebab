"""A Gymnasium vector environment whose games are stepped together in Rust."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _environment
from ._native import Batch, Game, IllegalAction
from .gymnasium import Observation, Opponent

Flags = NDArray[np.bool_]


class GameVectorEnv(VectorEnv[Observation, NDArray[Any], NDArray[Any]]):
    """`num_envs` games with the keywords, rewards and infos of `GameEnv`. `batch` holds them.

    It also takes the other keywords of `Batch`, such as `threads`. As in Gymnasium's own vector
    environments, the step after an episode's last ignores that row's action and starts the next.
    """

    metadata = {  # noqa: RUF012
        "render_modes": ["ansi", "rgb_array"],
        "render_fps": 8,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int,
        name: str,
        *,
        opponent: Opponent = "bot:random",
        seat: int | None = None,
        history: int = 0,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.num_envs, self.render_mode = num_envs, _environment.checked_mode(render_mode)
        self._name, self._opponent, self._history = name, opponent, history
        self._options: dict[str, Any] = {"max_steps": max_episode_steps, "seat": seat} | options
        self._options["history"] = history
        # The opponent, which may be slow, is first asked to move at a reset.
        self.batch = Batch(name, num_envs, **self._options)
        self.single_action_space = spaces.Discrete(self.batch.layout.actions)
        self.single_observation_space = _environment.observation_space(self.batch.layout)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._seats = self.batch.turns
        self._masks = self.batch.masks
        self._was_reset = False
        # The games that the last step ended, by row. The batch has already begun the next ones.
        self._ended: dict[int, Game] = {}

    def action_masks(self) -> Flags:
        """Whether the agent may take each action now, in each row."""
        return self._masks

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**63))
        options = self._options | (options or {})
        batch = Batch(self._name, self.num_envs, seed=seed, opponent=self._opponent, **options)
        _environment.require_same_spaces(batch, self.batch)
        self.batch, self._ended, self._was_reset = batch, {}, True
        return self._observe({})

    def step(
        self, actions: NDArray[Any]
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        if not self._was_reset:
            raise gymnasium.error.ResetNeeded("call reset before step")
        batch, rows, actions = self.batch, np.arange(self.num_envs), np.array(actions)
        if actions.shape != rows.shape or actions.dtype.kind not in "iu":
            raise ValueError(f"give {self.num_envs} integers, not {actions.dtype}{actions.shape}")
        acting = np.ones(self.num_envs, np.bool_)
        acting[list(self._ended)] = False
        is_number = (actions >= 0) & (actions < batch.layout.actions)
        illegal = acting & ~(is_number & batch.masks[rows, np.where(is_number, actions, 0)])
        refused = {row: batch.game(row) for row in np.flatnonzero(illegal).tolist()}
        infos = {row: {"illegal": _reason(game, actions[row])} for row, game in refused.items()}
        if self._name == "pacman":
            actions[illegal], illegal[:], refused = batch.layout.actions - 1, False, {}

        seats = batch.turns
        rewards, terminated, truncated = batch.step(actions, rows=acting & ~illegal)
        self._ended, self._seats = refused, seats
        for row in np.flatnonzero(terminated | truncated).tolist():
            self._ended[row] = game = batch.ended(row) or batch.game(row)
            if outcome := game.outcome:
                infos.setdefault(row, {})["ending"] = outcome["reason"]
        if illegal.any():
            batch.reset(illegal)
        observations, info = self._observe(infos)
        earned = np.where(illegal, -1.0, rewards[rows, seats].astype(np.float64))
        return observations, earned, terminated | illegal, truncated, info

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        games = [self._ended.get(row) or self.batch.game(row) for row in range(self.num_envs)]
        shown = zip(games, self._seats.tolist(), strict=True)
        return tuple(_environment.render(game, seat, self.render_mode) for game, seat in shown)

    def _observe(self, infos: dict[int, dict[str, str]]) -> tuple[Observation, dict[str, Any]]:
        """What the agent sees in each row, which in a row that has just ended is its last game."""
        observations, masks = self.batch.observations, self.batch.masks.copy()
        seats = self.batch.turns
        if self._ended:
            observations = observations.copy()
        for row, game in self._ended.items():
            seats[row] = seat = int(self._seats[row])
            observations[row] = game.observation(seat, history=self._history)
            masks[row] = game.mask(seat)
        self._seats, self._masks, everywhere = seats, masks, np.ones(self.num_envs, np.bool_)
        info = {"action_mask": masks.view(np.int8), "seat": seats.copy()}
        merged: dict[str, Any] = info | {f"_{key}": everywhere for key in info}
        for row, extra in infos.items():
            merged = self._add_info(merged, extra, row)
        return observations, merged


def _reason(game: Game, action: int) -> str:
    """Why the game refuses an action that is not in its mask."""
    try:
        game.step(action)
    except IllegalAction as error:
        return error.reason
    raise AssertionError("an action outside the mask was accepted")
