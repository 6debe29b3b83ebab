import copy
import json
import pickle
import random
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import parlor_games as parlor

FROZEN = Path(__file__).parents[3] / "tests" / "games"
LISTED = ["beetle", "pacman", "sevens", "chess", "go"]
ALL = [*LISTED, "point24"]


def after(name, actions, **options):
    game = parlor.Game(name, seed=7, **options)
    for action in actions.split():
        game.apply(action)
    return game


def sight(game):
    return game.turn, game.outcome, [game.view(seat) for seat in range(game.seats)]


def frozen(name, label):
    lines = (FROZEN / "playthroughs" / f"{name}.txt").read_text().splitlines()
    return [json.loads(line[len(label) :]) for line in lines if line.startswith(f"{label} ")]


def keeps(now, then):
    """Whether `now` has all that `then` had."""
    if isinstance(then, dict):
        return all(keeps(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(keeps, now, then))
    return now == then


@pytest.mark.parametrize("name", ALL)
def test_a_seed_gives_the_frozen_playthrough(name):
    game = parlor.Game(name, seed=2026, **({"size": 9} if name == "go" else {}))
    assert keeps(game.view(0), frozen(name, "view")[0])
    for seat, action, events in frozen(name, "action"):
        assert keeps(game.apply(action, seat), events)


@pytest.mark.parametrize("name", ALL)
def test_a_record_of_the_first_release_opens(name):
    game = parlor.Game.from_record((FROZEN / "records" / f"{name}.jsonl").read_text())
    assert (game.name, game.turn, game.seed) == (name, None, 2026)
    assert keeps(game.outcome, frozen(name, "outcome")[0])


@pytest.mark.parametrize("name", LISTED)
@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_duplicate_has_the_same_future_and_its_own_life(name, duplicate):
    game, rng = parlor.Game(name, seed=7), random.Random(7)
    for _ in range(12):
        other, before = duplicate(game), sight(game)
        action = rng.choice(game.legal_actions())
        other.apply(action)
        assert sight(game) == before
        game.apply(action)
        assert sight(game) == sight(other)


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize("command", ["undo", "quit", "save x", "", "\0", "x" * 100_000])
def test_a_command_is_no_action(name, command):
    game = parlor.Game(name, seed=7)
    before = sight(game)
    with pytest.raises(parlor.IllegalAction) as raised:
        game.apply(command)
    assert len(str(raised.value)) < 300
    assert sight(game) == before


def test_a_refusal_carries_its_reason_even_through_a_pickle():
    with pytest.raises(ValueError, match="E5") as raised:
        after("go", "E5 E5", size=9)
    error = pickle.loads(pickle.dumps(raised.value))
    assert type(error) is parlor.IllegalAction
    assert (error.reason, error.kind, error.row) == ("occupied", "illegal", None)


def test_the_end_of_a_game():
    game = after("chess", "f3 e7e5 g4 Qh4#")
    assert keeps(game.outcome, {"winners": [1], "scores": [0, 1], "reason": "checkmate"})
    assert (game.turn, game.legal_actions(), game.payoffs) == (None, [], [-1, 1])
    with pytest.raises(parlor.IllegalAction) as raised:
        game.apply("a3")
    assert raised.value.kind == "game_over"
    game.undo(2)
    assert game.history == [(0, "f2f3"), (1, "e7e5")]


def test_a_race_is_open_to_every_seat():
    game = parlor.Game("point24", players=2, cards=[3, 3, 8, 8], rounds=1)
    assert (game.turn, game.legal_actions()) == ("any", None)
    game.apply("8/(3-8/3)", seat=1)
    assert game.outcome["winners"] == [1]


def test_flags_are_keywords():
    assert parlor.Game("beetle", own_dice=True, players=5).seats == 5
    assert parlor.Game("sevens", rules="fan-tan", seats=6).seats == 6
    assert parlor.Game("chess", chess960=518).view()["fen"].startswith("rnbqkbnr/")
    view = parlor.Game("go", size="5x3", rules="Japanese", komi=0.5).view()
    assert (len(view["rows"]), view["rules"], view["komi"]) == (3, "japanese", 0.5)
    assert parlor.Game("go", size=np.int64(5), seed=np.uint8(3), handicap=None).seed == 3
    assert parlor.Game("beetle").seed != parlor.Game("beetle").seed


def test_a_file_is_a_path_or_its_bytes(tmp_path):
    maze = tmp_path / "maze.lay"
    maze.write_text("%%%%%\n%P..%\n%%%%%", encoding="utf-16")
    assert parlor.Game("pacman", maze=maze).view()["pellets"] == 2
    assert parlor.Game("pacman", maze=[str(maze), maze.read_bytes()]).view()["levels"] == 2
    assert parlor.Game("chess", pgn=b"1. e4 e5 *").history == [(0, "e2e4"), (1, "e7e5")]
    go = parlor.Game("go", sgf=b"(;SZ[5]RU[Japanese]KM[2];B[cc])")
    assert (go.turn, go.view()["komi"], len(go.legal_actions())) == (1, 2, 25)
    with pytest.raises(FileNotFoundError, match=r"missing\.pgn"):
        parlor.Game("chess", pgn=tmp_path / "missing.pgn")


@pytest.mark.parametrize(
    ("name", "options", "error", "cause"),
    [
        ("draughts", {}, ValueError, "draughts"),
        ("go", {"sise": 9}, TypeError, "sise"),
        ("go", {"size": 99}, ValueError, "size"),
        ("go", {"komi": float("nan")}, ValueError, "komi"),
        ("go", {"size": 9, "handicap": 99}, ValueError, "handicap"),
        ("go", {"sgf": b"no game"}, ValueError, "sgf"),
        ("chess", {"fen": "8/8/8/8/8/8/8/8 w - - 0 1"}, ValueError, "king"),
        ("chess", {"pgn": b"1. e5 *"}, ValueError, "e5"),
        ("chess", {"pgn": b"1. e4 *", "chess960": 3}, ValueError, "leave out"),
        ("chess", {"players": 3}, ValueError, "seats 2"),
        ("chess", {"seed": -1}, ValueError, "seed"),
        ("chess", {"seed": 1.5}, TypeError, "integer"),
        ("pacman", {"damage": 101}, ValueError, "damage"),
        ("pacman", {"maze": b"%%%"}, ValueError, "maze"),
        ("beetle", {"players": 0}, ValueError, "player"),
    ],
)
def test_a_bad_option_is_named(name, options, error, cause):
    with pytest.raises(error, match=cause):
        parlor.Game(name, **options)


@pytest.mark.parametrize("seat", [-1, 2, 256])
def test_there_is_no_such_seat(seat):
    with pytest.raises(ValueError, match="0 to 1"):
        parlor.Game("chess").view(seat)


@pytest.mark.parametrize("text", ["", "{}", '{"game": "chess"}', '{"game": "ludo"}'])
def test_a_damaged_record_is_refused(text):
    with pytest.raises(ValueError, match=r"record|line|ludo"):
        parlor.Game.from_record(text)


def test_a_sample_keeps_the_view_and_deals_the_rest_afresh():
    game = parlor.Game("sevens", seed=7)
    seat, other = game.turn, (game.turn + 1) % 4
    samples = [game.sample(seed=seed) for seed in (1, 1, 2)]
    assert all(sample.view(seat) == game.view(seat) for sample in samples)
    assert all((sample.observation() == game.observation()).all() for sample in samples)
    hands = [each.view(other)["hand"] for each in (*samples, game)]
    assert hands[0] == hands[1] != hands[2] != hands[3]
    assert copy.copy(samples[0]).play_out() == samples[1].play_out()
    for needs_a_record in (pickle.dumps, parlor.Game.record, parlor.Game.undo):
        with pytest.raises(TypeError, match="no record"):
            needs_a_record(samples[0])


def test_bots_choose_without_acting():
    game = after("chess", "f3 e5 g4")
    assert game.choose("bot:search:2000") == "d8h4"
    assert game.sample().choose("bot:search:2000") == "d8h4"
    assert len(game.history) == 3
    for bot, seat in (("bot:greedy", 1), ("exec:true", 1), ("bot:random", 0)):
        with pytest.raises(ValueError, match=r"greedy|not a bot|may not act"):
            game.choose(bot, seat)


def test_a_random_playout_is_the_frozen_one():
    assert keeps(parlor.Game("sevens", seed=2026).play_out(), frozen("sevens", "outcome")[0])


@pytest.mark.parametrize("name", ["chess", "go", "pacman", "sevens"])
def test_numbers_and_texts_are_the_same_actions(name):
    game, rng = parlor.Game(name, seed=7), random.Random(7)
    for _ in range(20):
        numbers = [game.action_number(action) for action in game.legal_actions()]
        assert sorted(numbers) == list(np.flatnonzero(game.mask()))
        assert [game.action_text(number) for number in numbers] == game.legal_actions()
        assert game.observation().shape == game.layout.shape
        game.step(rng.choice(numbers))


def test_numbers_are_refused_with_reasons():
    game = parlor.Game("chess")
    assert (game.action_number("Nf3"), game.action_number("resign")) == (3572, None)
    for number in (-1, 4672, 2**70, 2427):
        with pytest.raises(parlor.IllegalAction):
            game.step(number)
    with pytest.raises(parlor.IllegalAction):
        game.action_number("e2e5")
    with pytest.raises(TypeError, match="float"):
        game.step(2426.0)
    with pytest.raises(ValueError, match="no action numbers"):
        parlor.Game("beetle").mask()


def test_a_step_counts_go_where_apply_goes_on_to_marking():
    assert after("go", "C3 pass pass", size=5).view()["phase"] == "counting"
    game = after("go", "C3 pass", size=5)
    game.step("pass")
    assert (game.outcome["reason"], game.payoffs, game.is_cut_off) == ("counted", [1, -1], False)


def test_games_are_drawn():
    assert "r n b q k b n r" in str(parlor.Game("chess"))
    assert str(after("go", "C3", size=5)).count("X") >= 1
    for name in ALL:
        game = parlor.Game(name, seed=7)
        assert str(game).strip() and name in repr(game)
        image = game._repr_svg_()
        if name in ("chess", "go"):
            assert ElementTree.fromstring(image).tag.endswith("svg")
        else:
            assert image is None


@pytest.mark.parametrize(
    ("name", "options", "steps"),
    [("go", {"size": 9}, "pass pass"), ("chess", {}, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")],
)
def test_undo_takes_back_a_whole_step(name, options, steps):
    game = parlor.Game(name, **options)
    for action in steps.split():
        before = game.observation()
        game.step(action)
    assert game.outcome
    for each in (pickle.loads(pickle.dumps(game)), game):
        each.undo()
        assert (each.observation() == before).all() and each.mask().any()


def test_a_refused_first_step_changes_nothing():
    game = parlor.Game("go", size=9)
    record = game.record()
    with pytest.raises(parlor.IllegalAction):
        game.step(82)
    assert game.record() == record


def test_go_observes_the_komi():
    low, high = (parlor.Game("go", size=9, komi=komi) for komi in (0.5, 7.5))
    assert low.layout.version == 2 and (low.observation()[:9] == high.observation()[:9]).all()
    assert [game.observation()[10, 0, 0] for game in (low, high)] == [1, 15]


def test_a_bad_value_is_named_whatever_its_type():
    with pytest.raises(ValueError, match=r"size: .*25"):
        parlor.Game("go", size=26)


@pytest.mark.parametrize("judge", ["bot:search", "bot:search:level1", "bot:mcts:400"])
def test_every_action_gets_a_value(judge):
    game = parlor.Game("chess", seed=7, fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    values = game.evaluate(judge, level=2)
    assert sorted(each["action"] for each in values) == sorted(game.legal_actions())
    assert (values[0]["action"], values[0]["value"]) == ("a1a8", 1)


@pytest.mark.parametrize(
    ("name", "judge", "cause"),
    [("chess", "bot:random", "a judge is"), ("beetle", "bot:search", "does not judge beetle")],
)
def test_what_cannot_judge_is_refused(name, judge, cause):
    with pytest.raises(ValueError, match=cause):
        parlor.Game(name).evaluate(judge)
