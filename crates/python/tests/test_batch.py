import gc
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest

import parlor_games as parlor

E2E4, E2E5 = 2426, 2427
SHORT = [("chess", {"max_steps": 9}), ("go", {"size": 3}), ("pacman", {"max_ticks": 9})]


def random_actions(batch, rng):
    return (batch.masks * (1 + rng.random(batch.masks.shape))).argmax(axis=1)


@pytest.mark.parametrize(("name", "options"), [*SHORT, ("sevens", {})])
def test_a_row_is_a_game_on_any_number_of_threads(name, options):
    one, three = (parlor.Batch(name, 5, seed=7, threads=n, **options) for n in (1, 3))
    rng, ends = np.random.default_rng(7), 0
    for _ in range(60):
        game = one.game(-1)
        assert one.turns[4] == game.turn
        assert np.array_equal(one.observations[4], game.observation())
        assert np.array_equal(one.masks[4], game.mask())
        assert np.array_equal(one.observations, three.observations)
        actions, before = random_actions(one, rng), game.payoffs
        rewards, terminated, truncated = result = one.step(actions)
        assert all(map(np.array_equal, result, three.step(actions)))
        game.step(actions[4])
        assert rewards[4] == pytest.approx(np.subtract(game.payoffs, before))
        assert terminated[4] == (game.turn is None and not game.is_cut_off)
        if terminated[4] or truncated[4]:
            ends += 1
            assert one.ended(4).view(0) == game.view(0)
        else:
            assert one.ended(4) is None
    assert ends > 0


def test_a_limit_truncates():
    batch = parlor.Batch("chess", 2, max_steps=1)
    rewards, terminated, truncated = batch.step([E2E4, E2E4])
    assert (rewards.shape, rewards.dtype) == ((2, 2), np.float32)
    assert not terminated.any() and truncated.all() and not rewards.any()


def test_an_array_outlives_steps_and_its_batch_unchanged():
    batch = parlor.Batch("chess", 3)
    observations, row = batch.observations, batch.masks[1]
    assert batch.observations is observations
    copies = observations.copy(), row.copy()
    for _ in range(2):
        batch.step([E2E4] * 3)
        assert not np.array_equal(batch.observations, observations)
        assert batch.masks.any()
    del batch
    gc.collect()
    assert np.array_equal(observations, copies[0]) and np.array_equal(row, copies[1])


def test_writing_to_a_mask_makes_nothing_legal():
    batch = parlor.Batch("chess", 1)
    batch.masks[:] = True
    with pytest.raises(parlor.IllegalAction):
        batch.step([E2E5])


@pytest.mark.parametrize("action", [E2E5, -1, 4672, 2**62])
def test_an_illegal_action_names_its_row_and_changes_no_game(action):
    batch = parlor.Batch("chess", 3)
    with pytest.raises(parlor.IllegalAction, match=f"row 1 .*{action}") as raised:
        batch.step([E2E4, action, E2E4])
    assert raised.value.row == 1
    assert (raised.value.reason == "no_such_action") == (action != E2E5)
    assert batch.turns.tolist() == [0, 0, 0]


@pytest.mark.parametrize(
    "actions",
    [
        (E2E4, E2E4),
        np.full(2, E2E4, np.int32),
        np.full(2, E2E4, ">u2"),
        np.array([E2E4, 0, E2E4, 0])[::2],
    ],
)
def test_any_row_of_integers_will_do(actions):
    batch = parlor.Batch("chess", 2)
    batch.step(actions)
    assert batch.turns.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("actions", "error"),
    [([E2E4], ValueError), ([[E2E4], [E2E4]], ValueError), ([2426.0] * 2, TypeError)],
)
def test_other_arrays_are_refused(actions, error):
    with pytest.raises(error, match="actions"):
        parlor.Batch("chess", 2).step(actions)


@pytest.mark.parametrize(
    ("name", "games", "options", "cause"),
    [
        ("beetle", 1, {}, "no action numbers"),
        ("chess", 0, {}, "65536"),
        ("chess", 10**12, {}, "65536"),
        ("chess", 1, {"threads": 0}, "threads"),
        ("chess", 1, {"max_steps": 0}, "max_steps"),
        ("chess", 1, {"fen": "k7/2Q5/8/8/8/8/8/K7 b - - 0 1"}, "no seat to act"),
        ("chess", 1, {"opponent": "bot:random", "seat": 2}, "seats are 0 to 1"),
        ("chess", 1, {"opponent": "ann"}, "not a bot"),
        ("chess", 1, {"opponent": "uci:./no-such-engine", "seat": 1}, "could not be started"),
        ("chess", 1, {"history": 65}, "at most 64"),
        ("sevens", 1, {"history": 1}, "chess and Go"),
    ],
)
def test_a_batch_that_cannot_be_is_refused(name, games, options, cause):
    with pytest.raises(ValueError, match=cause):
        parlor.Batch(name, games, **options)


def test_there_is_no_such_row():
    for row in (2, -3):
        with pytest.raises(IndexError):
            parlor.Batch("go", 2).game(row)


def test_a_rows_game_has_its_seed_history_and_record():
    batch, rng = parlor.Batch("sevens", 2, seed=7), np.random.default_rng(7)
    for _ in range(55):
        batch.step(random_actions(batch, rng))
    game = batch.game(1)
    again = parlor.Game("sevens", seed=game.seed)
    for _, action in game.history:
        again.apply(action)
    assert len(game.history) == 3 and game.seed != batch.game(0).seed
    assert again.view(0) == game.view(0) == parlor.Game.from_record(game.record()).view(0)


def last_legal(game):
    return game.legal_actions()[-1]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("sevens", {"opponent": "bot:greedy", "seat": None}),
        ("sevens", {"opponent": last_legal, "seat": 3, "threads": 2}),
        ("chess", {"opponent": "bot:search:20", "opening_plies": 4, "history": 2, "max_steps": 7}),
        ("chess", {"pgn": b"1. e4 e5 *", "max_steps": 3}),
        ("go", {"size": 3, "history": 3}),
        ("pacman", {"max_ticks": 9}),
    ],
)
def test_a_pickled_batch_goes_on_as_the_original_does(name, options):
    batch, rng = parlor.Batch(name, 3, seed=7, **options), np.random.default_rng(7)
    for _ in range(16):
        batch.step(random_actions(batch, rng))
    twin = pickle.loads(pickle.dumps(batch))
    for _ in range(16):
        assert np.array_equal(batch.observations, twin.observations)
        actions = random_actions(batch, rng)
        assert all(map(np.array_equal, batch.step(actions), twin.step(actions)))
    assert batch.game(2).record() == twin.game(2).record()


def test_an_opponent_replies_within_the_step():
    batch = parlor.Batch(
        "chess", 2, fen="8/8/8/8/8/1k6/7r/K7 w - - 0 1", opponent="bot:search:2000"
    )
    rewards, terminated, _ = batch.step(batch.masks.argmax(axis=1))
    assert terminated.all() and rewards.tolist() == [[-1, 1]] * 2
    assert batch.ended(0).history == [(0, "a1b1"), (1, "h2h1")]


def test_an_exception_from_the_opponent_changes_no_game():
    answers = iter(["e5", "Ke5", "e5", "d5"])
    batch = parlor.Batch("chess", 2, opponent=lambda game: next(answers))
    with pytest.raises(parlor.IllegalAction, match="Ke5"):
        batch.step([E2E4] * 2)
    assert batch.game(0).history == []
    batch.step([E2E4] * 2)
    assert batch.game(1).history == [(0, "e2e4"), (1, "d7d5")]


def test_seeded_openings_differ_by_row_and_by_game():
    batch = parlor.Batch("go", 4, seed=7, size=9, opening_plies=4)
    starts = [batch.game(row).history for row in range(4)]
    batch.reset()
    starts += [batch.game(row).history for row in range(4)]
    assert {len(start) for start in starts} == {4} and len(set(map(tuple, starts))) == 8


@pytest.mark.parametrize("rows", [[0, -1], (0, 2), np.array([True, False, True])])
def test_chosen_rows_can_be_stepped_and_reset(rows):
    batch = parlor.Batch("chess", 3)
    batch.step([E2E4, -1, E2E4], rows=rows)
    assert batch.turns.tolist() == [1, 0, 1]
    batch.step([E2E4] * 3)
    batch.reset(rows)
    assert [len(batch.game(row).history) for row in range(3)] == [0, 1, 0]
    assert np.array_equal(batch.observations[0], parlor.Game("chess").observation())
    with pytest.raises(IndexError):
        batch.reset([3])


def test_history_shows_the_positions_before():
    batch = parlor.Batch("go", 1, size=5, history=2)
    for action in (0, 6, 12):
        batch.step([action])
    seen = batch.observations[0]
    assert seen.shape == (15, 5, 5) == batch.layout.shape == batch.layout.limits.shape
    assert [np.flatnonzero(plane).tolist() for plane in seen[11:]] == [[6], [0], [], [0]]
    assert np.array_equal(seen, batch.game(0).observation(history=2))


def test_a_symmetry_moves_observations_masks_and_actions_alike():
    batch, rng = parlor.Batch("go", 2, size=5, history=1), np.random.default_rng(7)
    symmetries = parlor.symmetries(batch.layout)
    moved = [parlor.Batch("go", 2, size=5, history=1) for _ in symmetries]
    for _ in range(12):
        actions = random_actions(batch, rng)
        batch.step(actions)
        for symmetry, twin in zip(symmetries, moved, strict=True):
            twin.step(symmetry.actions(actions))
            assert np.array_equal(twin.observations, symmetry.observations(batch.observations))
            assert np.array_equal(symmetry.inverse.policies(twin.masks), batch.masks)
    assert len({twin.observations.tobytes() for twin in moved}) == 8
    assert len(parlor.symmetries(parlor.Game("chess").layout)) == 1


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_threaded_batch_works_after_a_fork():
    program = """
import os, signal, parlor_games as parlor
batch = parlor.Batch("chess", 4, threads=2)
batch.step([2426] * 4)
if os.fork() == 0:
    signal.alarm(60)
    batch.step([2426] * 4)
    print(len(batch.game(3).history), flush=True)
    del batch
    os._exit(0)
assert os.wait()[1] == 0
"""
    done = subprocess.run([sys.executable, "-Ic", program], capture_output=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, b"2\n")
