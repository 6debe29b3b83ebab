"""Teaches a small network 7×7 Go by self-play, as AlphaZero does, with NumPy alone."""

import sys
from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import parlor_games as parlor

Floats = NDArray[np.float32]
Planes = NDArray[np.uint8]

SIZE, GAMES, SIMULATIONS, HIDDEN = 7, 128, 32, 192
INPUTS, ACTIONS = 2 * SIZE * SIZE + 3, SIZE * SIZE + 1
PASS, FEWEST_STONES_TO_PASS = ACTIONS - 1, 30
rng = np.random.default_rng(7)


class Network:
    """One hidden layer. The outputs are a logit for each action, and then the value."""

    def __init__(self) -> None:
        shapes = (INPUTS, HIDDEN), (HIDDEN, ACTIONS + 1)
        self.weights = [rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.momenta = [np.zeros_like(weights) for weights in self.weights]

    def forward(self, seen: Planes) -> tuple[Floats, Floats, Floats]:
        """The inputs are the stones, and three planes: is White, is to act, a pass ends play."""
        inputs = np.hstack([seen[:, :2].reshape(len(seen), -1), seen[:, 4:7, 0, 0]], dtype="f4")
        hidden = np.maximum(inputs @ self.weights[0], 0)
        return inputs, hidden, hidden @ self.weights[1]

    def evaluate(self, seen: Planes, _masks: NDArray[np.bool_]) -> tuple[Floats, Floats]:
        outputs = self.forward(seen)[2]
        # If the loser may give up at once, the games shrink to a few moves and teach nothing.
        outputs[seen[:, :2].sum(axis=(1, 2, 3)) < FEWEST_STONES_TO_PASS, PASS] -= 20
        return outputs[:, :-1], np.tanh(outputs[:, -1])

    def learn(self, seen: Planes, policies: Floats, results: Floats) -> None:
        """One step down the cross-entropy of the policy and of the result."""
        inputs, hidden, outputs = self.forward(seen)
        odds = np.exp(outputs[:, :-1] - outputs[:, :-1].max(axis=1, keepdims=True))
        errors = [
            odds / odds.sum(axis=1, keepdims=True) - policies,
            np.tanh(outputs[:, -1]) - results,
        ]
        error = np.column_stack(errors) / len(seen)
        slopes = inputs.T @ (error @ self.weights[1].T * (hidden > 0)), hidden.T @ error
        for weights, momentum, slope in zip(self.weights, self.momenta, slopes, strict=True):
            momentum[:] = 0.9 * momentum + slope + 1e-4 * weights
            weights -= 0.02 * momentum


def train(network: Network, steps: int) -> None:
    batch = parlor.Batch("go", GAMES, size=SIZE, seed=7, opening_plies=4, max_steps=150)
    symmetries = parlor.symmetries(batch.layout)
    # The moves of the game in each row, and then those of finished games with their results.
    playing: list[list[tuple[Planes, Floats, int]]] = [[] for _ in range(GAMES)]
    finished: deque[tuple[Planes, Floats, np.float32]] = deque(maxlen=50_000)
    for step in range(steps):
        visits = parlor.search(
            batch, network.evaluate, simulations=SIMULATIONS, seed=step, noise=0.25
        )
        policies = visits.astype(np.float32) / SIMULATIONS
        for row, move in enumerate(zip(batch.observations, policies, batch.turns, strict=True)):
            playing[row].append(move)
        drawn = (visits.cumsum(axis=1) > rng.integers(SIMULATIONS, size=(GAMES, 1))).argmax(axis=1)
        is_early = np.array([len(moves) < 10 for moves in playing])
        rewards, terminated, truncated = batch.step(
            np.where(is_early, drawn, visits.argmax(axis=1))
        )
        for row in np.flatnonzero(terminated | truncated).tolist():
            finished.extend(
                (seen, policy, rewards[row, seat]) for seen, policy, seat in playing[row]
            )
            playing[row] = []
        for symmetry in symmetries[step % 2 :: 2] if len(finished) > 2000 else []:
            sample = (finished[index] for index in rng.integers(len(finished), size=128))
            seen, targets, results = map(np.array, zip(*sample, strict=True))
            network.learn(symmetry.observations(seen), symmetry.policies(targets), results)


def player(name: str, network: Network) -> Callable[[parlor.Game], int]:
    def choose(game: parlor.Game) -> int:
        visits = parlor.search(game, network.evaluate, simulations=SIMULATIONS, seed=game.seed)
        return int(visits.argmax())

    choose.__name__ = name
    return choose


def main(steps: int = 2000, pairs: int = 50) -> None:
    network = Network()
    train(network, steps)
    players = [player("trained", network), player("untrained", Network())]
    result = parlor.compare("go", players, size=SIZE, pairs=pairs, seed=7)
    for each in result["players"]:
        low, high = each["share_95"]
        print(f"{each['name']} wins {each['share']:.1%} (95% interval {low:.1%} to {high:.1%})")
    print("verdict:", result["verdict"])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
