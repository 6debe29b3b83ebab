"""Random steps a second from Python, each with an observation and a mask, beside OpenSpiel.

It needs parlor-games and open_spiel. Each figure is the best of five runs, taken in turn.
"""

import random
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

import parlor_games as parlor

Run = Callable[[], int]
Clock = Callable[[], float]

GAMES: list[tuple[str, dict[str, Any], str]] = [
    ("chess", {}, "chess"),
    ("go", {"size": 9}, "go(board_size=9)"),
]


def open_spiel(name: str) -> Run:
    """Its fastest way: the observer's own buffer, and a mask filled from the list of actions."""
    game = pyspiel.load_game(name)
    observer, width = make_observation(game), game.num_distinct_actions()

    def run() -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            observer.set_from(state, state.current_player())
            legal = state.legal_actions()
            np.zeros(width, bool)[legal] = True
            state.apply_action(random.choice(legal))
        return len(state.history())

    return run


def single(name: str, options: dict[str, Any]) -> Run:
    def run() -> int:
        game, steps = parlor.Game(name, seed=7, **options), 0
        while game.turn is not None:
            game.observation()
            legal = game.mask().nonzero()[0]
            game.step(legal[int(random.random() * len(legal))])
            steps += 1
        return steps

    return run


def chosen_in_numpy(batch: parlor.Batch) -> Run:
    """Picks among each row's legal actions with NumPy, which in chess is most of the time."""
    rng, rows, width = np.random.default_rng(7), len(batch), batch.layout.actions

    def run() -> int:
        legal = np.flatnonzero(batch.masks)
        edges = np.searchsorted(legal, np.arange(rows + 1) * width)
        picks = edges[:-1] + (rng.random(rows) * np.diff(edges)).astype(int)
        observed = len(batch.observations)
        batch.step(legal[picks] % width)
        return observed

    return run


def chosen_before(make: Callable[[], parlor.Batch]) -> Run:
    """The batch alone: it repeats random games whose actions were picked beforehand."""
    batch, rng, script = make(), np.random.default_rng(7), []
    for _ in range(300):
        rows, legal = np.divmod(np.flatnonzero(batch.masks), batch.layout.actions)
        counts = np.bincount(rows)
        script.append(legal[counts.cumsum() - 1 - rng.integers(counts)])
        batch.step(script[-1])

    def run() -> int:
        batch, steps = make(), 0
        for actions in script:
            steps += min(len(batch.observations), len(batch.masks))
            batch.step(actions)
        return steps

    return run


def rate(run: Run, clock: Clock) -> float:
    start, steps = clock(), 0
    while clock() - start < 0.25:
        steps += run()
    return steps / (clock() - start)


def measure(name: str, options: dict[str, Any], theirs: str) -> None:
    def batch(rows: int, threads: int = 1) -> Callable[[], parlor.Batch]:
        return lambda: parlor.Batch(name, rows, seed=7, threads=threads, **options)

    cpu, wall = time.process_time, time.perf_counter
    runs: dict[str, tuple[Run, Clock]] = {
        "OpenSpiel": (open_spiel(theirs), cpu),
        "one Game": (single(name, options), cpu),
        "Batch of 256, actions picked in NumPy": (chosen_in_numpy(batch(256)()), cpu),
        "Batch of 256 alone": (chosen_before(batch(256)), cpu),
        "Batch of 1024 alone, by the wall clock": (chosen_before(batch(1024)), wall),
        "the same on two threads": (chosen_before(batch(1024, 2)), wall),
    }
    rounds = [[rate(*run) for run in runs.values()] for _ in range(5)]
    best = [max(rates) for rates in zip(*rounds, strict=True)]
    for label, steps in zip(runs, best, strict=True):
        print(f"{name:6}{label:40}{steps:12,.0f}{steps / best[0]:7.1f}×")


if __name__ == "__main__":
    for game in GAMES:
        measure(*game)
