import gc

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
        ("chess", 1, {"pgn": b"1. e4 *"}, "fen"),
    ],
)
def test_a_batch_that_cannot_be_is_refused(name, games, options, cause):
    with pytest.raises(ValueError, match=cause):
        parlor.Batch(name, games, **options)


def test_there_is_no_such_row():
    for row in (2, -3):
        with pytest.raises(IndexError):
            parlor.Batch("go", 2).game(row)
