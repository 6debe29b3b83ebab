import json
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import parlor_games as parlor

PLAYTHROUGHS = Path(__file__).parents[3] / "tests" / "games" / "playthroughs"


def first_legal(game):
    return game.legal_actions()[0]


def lowest_number(game):
    return game.mask().argmax()


@pytest.mark.parametrize(
    ("frozen", "name", "players"),
    [("beetle", "beetle", None), ("sevens_greedy", "sevens", ["bot:greedy"] * 4)],
)
def test_a_run_has_the_frozen_digest(frozen, name, players):
    digest = (PLAYTHROUGHS / f"{frozen}.txt").read_text().split()[-1]
    summary = parlor.simulate(name, games=50, seed=2026, players=players)
    assert summary["digest"] == json.loads(digest)


def test_the_usual_bot_takes_the_seats_that_are_left():
    def names(name, players):
        return [each["name"] for each in parlor.simulate(name, games=1, players=players)["players"]]

    assert names("sevens", "bot:greedy, bot:greedy") == ["bot:greedy"] * 2 + ["bot:random"] * 2
    assert names("sevens", first_legal)[0] == "first_legal"
    assert names("beetle", 5) == ["bot:random"] * 5


def test_a_function_may_answer_with_text_or_a_number():
    def digest(player, threads=None):
        summary = parlor.simulate("sevens", games=20, seed=7, players=[player], threads=threads)
        return summary["digest"]

    assert digest(first_legal) == digest(lowest_number) == digest(first_legal, threads=3)
    assert digest(first_legal) != digest("bot:random")


def test_a_function_that_reads_masks_can_finish_go():
    summary = parlor.simulate("go", size=3, games=3, seed=7, players=[lambda game: 9] * 2)
    assert summary["endings"] == {"counted": 3}


def test_a_function_can_race():
    def solver(game):
        return (parlor.solve(game.view()["cards"])["solutions"] or ["impossible"])[0]

    summary = parlor.simulate("point24", games=3, seed=7, players=[solver])
    assert summary["players"][0]["win_share"] == 1


def test_a_function_cannot_see_hidden_cards():
    hands = []

    def peek(game):
        hands.append(game.view((game.seat + 1) % 4)["hand"])
        return first_legal(game)

    suits = [" ".join(suit + rank for rank in "A23456789TJQK") for suit in "SHDC"]
    parlor.simulate("sevens", games=1, seed=7, players=[peek], deal="/".join(suits))
    assert {card[0] for card in hands[0]} == set("HDC")


@pytest.mark.parametrize(
    ("player", "error"),
    [
        (lambda game: 1 / 0, ZeroDivisionError),
        (lambda game: "pass", parlor.IllegalAction),
        (lambda game: None, TypeError),
        (lambda game: sys.exit(), SystemExit),
    ],
)
def test_a_fault_in_a_function_ends_the_run(player, error):
    with pytest.raises(error):
        parlor.simulate("sevens", games=10**12, players=[player], threads=2)
    with pytest.raises(error):
        parlor.compare("sevens", [player, "bot:random"], pairs=10**12)


@pytest.mark.parametrize(
    ("players", "cause"),
    [(["bot:clever"], "clever"), (["ann"], "not a bot"), (["bot:random"] * 3, "seats 2")],
)
def test_players_that_cannot_sit_are_refused(players, cause):
    with pytest.raises(ValueError, match=cause):
        parlor.simulate("chess", players=players)


def test_shards_merge_to_the_whole():
    def shard(first, games):
        return parlor.simulate("sevens", seed=7, rotate=True, first_game=first, games=games)

    assert parlor.merge([shard(30, 70), shard(0, 30)]) == shard(0, 100)
    for shards, cause in [
        ([shard(0, 30), shard(31, 9)], "missing"),
        ([shard(0, 30), shard(29, 9)], "twice"),
        ([shard(0, 30), {}], "shard 1"),
        ([], "nothing"),
    ]:
        with pytest.raises(ValueError, match=cause):
            parlor.merge(shards)


def test_compare_finds_the_better_player():
    def shard(**more):
        return parlor.compare("sevens", ["bot:greedy", "bot:random"], seed=7, **more)

    whole = shard(pairs=400)
    assert (whole["pairs"], whole["verdict"]) == (400, "first")
    assert parlor.merge([shard(pairs=100), shard(first_pair=100, pairs=300)]) == whole
    assert shard(sprt=(0, 5))["accepted"] == "high"


def test_board_games_are_compared_from_openings():
    players = [first_legal, "bot:search:1"]
    assert parlor.compare("chess", players, pairs=4, seed=7)["distinct_games"] == 8
    mate_in_one = b"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n"
    result = parlor.compare("chess", ["bot:search:500"] * 2, pairs=2, openings=mate_in_one)
    assert result["pentanomial"] == [0, 0, 2, 0, 0]


def test_other_threads_run_during_a_long_call():
    """The function answers only once this thread has run, which it could not under a held GIL."""
    asked, answered = threading.Event(), threading.Event()

    def patient(game):
        asked.set()
        assert answered.wait(60)
        return first_legal(game)

    summaries = []
    run = threading.Thread(
        target=lambda: summaries.append(parlor.simulate("sevens", games=1, players=[patient]))
    )
    run.start()
    assert asked.wait(60)
    answered.set()
    run.join()
    assert summaries[0]["games"] == 1


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer's signal")
@pytest.mark.parametrize(
    "call",
    [
        "simulate('sevens', games=10**15, threads=1)",
        "simulate('sevens', games=10**15, players=[lambda game: game.legal_actions()[0]])",
        "compare('sevens', ['bot:random'] * 2, pairs=10**15, threads=1)",
        "review(next(read_pgn(b'1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *')), level=8)",
        "Game('go').evaluate(level=8)",
        "Batch('chess', 9, opponent='bot:search:4000000000').step([2426] * 9)",
        "search(Game('go'), lambda seen, masks: (masks, [0]), simulations=10**6)",
        "Game('chess').choose('bot:search:4000000000')",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    program = f"""
import signal
from parlor_games import *
signal.signal(signal.SIGALRM, signal.default_int_handler)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    {call}
except KeyboardInterrupt:
    print("stopped")
"""
    done = subprocess.run([sys.executable, "-Ic", program], capture_output=True, timeout=300)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, b"stopped", b"")
