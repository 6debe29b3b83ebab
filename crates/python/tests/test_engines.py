import shlex
import sys

import pytest

import parlor_games as parlor

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"

# It knows the one position above.
MOCK = """
import sys
for line in sys.stdin:
    word = line.split()[0]
    if word == "uci":
        print("id name Mock", "uciok", sep="\\n", flush=True)
    elif word == "isready":
        print("readyok", flush=True)
    elif word == "go":
        print("info depth 1 score mate 1 pv a1a8", "bestmove a1a8", sep="\\n", flush=True)
"""


@pytest.fixture
def engine(tmp_path):
    (tmp_path / "mock.py").write_text(MOCK)
    return "uci:" + shlex.join([sys.executable, str(tmp_path / "mock.py")])


def test_an_engine_plays_in_a_game_a_batch_and_a_comparison(engine):
    assert parlor.Game("chess", fen=MATE_IN_ONE).choose(engine, movetime=10) == "a1a8"
    players, openings = [engine, "bot:search:500"], MATE_IN_ONE.encode()
    result = parlor.compare("chess", players, pairs=1, openings=openings, movetime=10)
    assert (result["pentanomial"], result["players"][0]["forfeits"]) == ([0, 0, 1, 0, 0], 0)
    batch = parlor.Batch(
        "chess", 2, fen="7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1", seat=1, opponent=engine
    )
    rewards, _, _ = batch.step([batch.game(0).action_number("Kg8")] * 2)
    assert rewards.tolist() == [[1, -1]] * 2


def test_an_engine_that_fails_is_an_exception_and_changes_nothing(engine):
    game, batch = parlor.Game("chess"), parlor.Batch("chess", 1, opponent=engine)
    with pytest.raises(RuntimeError, match="a1a8"):
        game.play_out(engine)
    with pytest.raises(RuntimeError, match="a1a8"):
        batch.step([2426])
    with pytest.raises(RuntimeError, match="no-such-engine"):
        game.evaluate("uci:./no-such-engine")
    assert game.history == batch.game(0).history == []


def test_an_engine_for_another_game_is_refused(engine):
    with pytest.raises(ValueError, match="cannot be played by"):
        parlor.Game("go").choose(engine)


def test_an_engine_judges_a_review(engine):
    game = parlor.Game("chess", fen=MATE_IN_ONE)
    game.apply("Ra8")
    (move,) = parlor.review(game, engine=engine)["moves"]
    assert (move["best"], move["grade"]) == ("a1a8", "good")
    with pytest.raises(RuntimeError, match="a1a8"):
        parlor.review(next(parlor.read_pgn(b"1. e4 e5 *")), engine=engine)
    with pytest.raises(ValueError, match="only chess and Go"):
        parlor.review(parlor.Game("sevens"), engine=engine)
