"""The games as PettingZoo's agent-environment cycle."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from . import _environment
from ._native import Game

Observation = dict[str, Any]


class GameEnv(AECEnv[str, Observation, int]):
    """One game with an agent in each seat. `game` is the `Game` in play.

    `reset(seed=7)` starts the game of seed 7, and later resets draw their seeds from that one.
    The `options` of a reset are those of `Game`, for one episode.
    """

    def __init__(
        self, name: str, *, history: int = 0, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__()
        self.game = Game(name, **options)
        layout = self.game.layout.with_history(history)
        self.metadata = {
            "name": f"parlor_{name}_v{layout.version - 1}",
            "render_modes": _environment.MODES,
            "is_parallelizable": False,
            "render_fps": 8,
        }
        self.render_mode = _environment.checked_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.seats)]
        self.action_spaces = {a: spaces.Discrete(layout.actions) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_environment.observation_space(layout),
                action_mask=spaces.Box(0, 1, (layout.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._history, self._options = history, options
        self._seeds = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        mask = self.game.mask(seat).view(np.int8)
        observation = self.game.observation(seat, history=self._history)
        return {"observation": observation, "action_mask": mask}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            seed = int(self._seeds.integers(2**63))
        else:
            self._seeds = np.random.default_rng(seed)
        options = self._options | (options or {})
        # PettingZoo's own API test passes this key, and expects it to be ignored.
        options.pop("options", None)
        game = _environment.next_game(self.game, seed, options)
        if game.turn is None:
            raise ValueError("the game is over before its first action")
        self.game = game
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._update()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} has to act")
        before = self.game.payoffs
        self.game.step(action)
        payoffs = zip(self.agents, self.game.payoffs, before, strict=True)
        self.rewards = {each: now - then for each, now, then in payoffs}
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._update()

    def render(self) -> Any:
        return _environment.render(self.game, self.game.seat, self.render_mode)

    def close(self) -> None:
        pass

    def _update(self) -> None:
        outcome, is_cut_off = self.game.outcome, self.game.is_cut_off
        self.terminations = dict.fromkeys(self.agents, outcome is not None and not is_cut_off)
        self.truncations = dict.fromkeys(self.agents, is_cut_off)
        self.infos = {agent: {"outcome": outcome} if outcome else {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.seat]
        if self.render_mode == "human":
            self.render()


def wrapped(name: str, **options: Any) -> AECEnv[str, Any, int]:
    """The environment in the wrappers that PettingZoo gives its own board games."""
    env = wrappers.TerminateIllegalWrapper(GameEnv(name, **options), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(env))
