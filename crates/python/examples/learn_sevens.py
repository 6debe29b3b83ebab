"""Teaches a linear policy to beat bot:random at Sevens, by REINFORCE, with NumPy alone."""

import sys

import numpy as np
from numpy.typing import NDArray

import parlor_games as parlor

Floats = NDArray[np.float32]

GAMES = 1024
RATE = 4.0
PLIES = 52  # Every card is played or covered, so the games of a batch all end together.


def features(observations: NDArray[np.uint8]) -> Floats:
    """The hand, the covered cards, the table and the open cards, and a constant."""
    cards = observations[..., : 4 * 52]
    return np.concatenate([cards, np.ones_like(cards[..., :1])], axis=-1).astype(np.float32)


def train(rounds: int) -> Floats:
    """Plays seat 0 against three random players, and moves toward the choices that won."""
    batch, rng = parlor.Batch("sevens", GAMES, seed=1), np.random.default_rng(1)
    weights = np.zeros((4 * 52 + 1, batch.layout.actions), np.float32)
    for _ in range(rounds):
        decisions = []
        for _ in range(PLIES):
            rows = np.flatnonzero(batch.turns == 0)
            seen = features(batch.observations[rows])
            odds = batch.masks.astype(np.float32)
            odds[rows] *= np.exp(seen @ weights)
            chances = odds / odds.sum(axis=1, keepdims=True)
            sums = chances.cumsum(axis=1)
            actions = (sums > rng.random((GAMES, 1)) * sums[:, -1:]).argmax(axis=1)
            chosen = np.eye(batch.layout.actions, dtype=np.float32)[actions[rows]]
            decisions.append((rows, seen, chosen - chances[rows]))
            rewards, _, _ = batch.step(actions)
        advantages = rewards[:, :1] - rewards[:, 0].mean()
        for rows, seen, surprise in decisions:
            weights += RATE / GAMES * seen.T @ (surprise * advantages[rows])
    return weights


def main(rounds: int = 150) -> None:
    weights = train(rounds)

    def learner(game: parlor.Game) -> int:
        return int(np.where(game.mask(), features(game.observation()) @ weights, -np.inf).argmax())

    result = parlor.compare("sevens", [learner, "bot:random"], pairs=2000, seed=2)
    for player in result["players"]:
        print(f"{player['name']} wins {player['share']:.1%}")
    print("verdict:", result["verdict"])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
