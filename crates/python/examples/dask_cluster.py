"""Spreads a simulation over a Dask cluster. The shards merge to the result of one machine.

It starts a local cluster. For a real one, install parlor-games on the workers and give `Client`
the scheduler's address.
"""

import sys
from typing import Any

from distributed import Client

import parlor_games as parlor

SHARDS = 8


def play(first_game: int, games: int) -> dict[str, Any]:
    players = ["bot:greedy", "bot:random"]
    return parlor.simulate(
        "sevens",
        seed=7,
        players=players,
        rotate=True,
        first_game=first_game,
        games=games,
        threads=1,
    )


def main(each: int = 100_000) -> None:
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        shards = client.map(play, range(0, SHARDS * each, each), games=each)
        whole = parlor.merge(client.gather(shards))
    print(f"bot:greedy wins {whole['players'][0]['win_share']:.2%} of {whole['games']:,} games")
    print("the same as on one machine:", whole == play(0, SHARDS * each))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
