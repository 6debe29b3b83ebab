"""Games read for each CPU second, with a player's name and the moves, beside two other readers.

    python crates/bench/python_records.py GAMES.pgn GAMES.sgf

It needs parlor-games, chess and sgfmill. sgfmill only parses, while Parlor also plays the moves.
"""

import sys
import time
from pathlib import Path

import chess.pgn
from python_steps import rate
from sgfmill import sgf, sgf_grammar

import parlor_games as parlor


def python_chess(path: Path) -> int:
    with path.open(errors="replace") as file:
        games = iter(lambda: chess.pgn.read_game(file), None)
        return len([(it.headers["White"], [m.uci() for m in it.mainline_moves()]) for it in games])


def sgfmill(path: Path) -> int:
    trees = sgf_grammar.parse_sgf_collection(path.read_bytes())
    games = map(sgf.Sgf_game.from_coarse_game_tree, trees)
    read = [
        (it.get_player_name("b"), [n.get_move() for n in it.main_sequence_iter()]) for it in games
    ]
    return len(read)


def main(chess_games: Path, go_games: Path) -> None:
    pairs = {
        "python-chess": (
            lambda: python_chess(chess_games),
            lambda: len([(it.tags.get("White"), it.moves) for it in parlor.read_pgn(chess_games)]),
        ),
        "sgfmill": (
            lambda: sgfmill(go_games),
            lambda: len([(it.tags.get("PB"), it.moves) for it in parlor.read_sgf(go_games)]),
        ),
    }
    for peer, runs in pairs.items():
        rounds = [[rate(run, time.process_time) for run in runs] for _ in range(3)]
        theirs, ours = (max(rates) for rates in zip(*rounds, strict=True))
        print(f"{peer:14}{theirs:10,.0f}   Parlor {ours:10,.0f}{ours / theirs:7.1f}×")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
