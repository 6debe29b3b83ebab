"""Simulations of a tree search for each CPU second, with the leaves valued in Python.

It needs parlor-games and open_spiel. Both evaluators give even priors and a value of 0.
"""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray
from open_spiel.python.algorithms import mcts
from python_steps import GAMES, rate

import parlor_games as parlor

SIMULATIONS = 200


class Even(mcts.Evaluator):
    def evaluate(self, state: Any) -> NDArray[np.float64]:
        return np.zeros(2)

    def prior(self, state: Any) -> list[tuple[int, float]]:
        legal = state.legal_actions()
        return [(action, 1 / len(legal)) for action in legal]


def even(_: NDArray[np.uint8], masks: NDArray[np.bool_]) -> tuple[NDArray[Any], NDArray[Any]]:
    return np.zeros(masks.shape, np.float32), np.zeros(len(masks))


def open_spiel(name: str) -> Callable[[], int]:
    game, puct = pyspiel.load_game(name), mcts.SearchNode.puct_value
    bot = mcts.MCTSBot(game, 1.5, SIMULATIONS, Even(), solve=False, child_selection_fn=puct)
    return lambda: int(bot.mcts_search(game.new_initial_state()).explore_count)


def ours(batch: parlor.Batch) -> Callable[[], int]:
    return lambda: int(parlor.search(batch, even, simulations=SIMULATIONS, seed=7).sum())


if __name__ == "__main__":
    for name, options, theirs in GAMES:
        runs = {"OpenSpiel's MCTSBot": open_spiel(theirs)}
        for rows in (1, 64):
            runs[f"search, {rows} rows"] = ours(parlor.Batch(name, rows, seed=7, **options))
        rounds = [[rate(run, time.process_time) for run in runs.values()] for _ in range(5)]
        best = [max(rates) for rates in zip(*rounds, strict=True)]
        for label, simulations in zip(runs, best, strict=True):
            print(f"{name:6}{label:24}{simulations:12,.0f}{simulations / best[0]:7.1f}×")
