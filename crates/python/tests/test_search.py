import numpy as np
import pytest

import parlor_games as parlor

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def uniform(observations, masks):
    return np.zeros(masks.shape), np.zeros(len(masks))


@pytest.mark.parametrize("name", ["chess", "go", "pacman", "sevens"])
def test_every_game_can_be_searched_and_is_left_as_it_was(name):
    batch, calls = parlor.Batch(name, 3, seed=7), []

    def evaluate(observations, masks):
        calls.append((observations.shape, masks.shape))
        return uniform(observations, masks)

    visits = parlor.search(batch, evaluate, simulations=30, seed=7)
    assert calls == [(batch.observations.shape, batch.masks.shape)] * 31
    assert visits.sum(axis=1).tolist() == [30] * 3 and not visits[~batch.masks].any()
    assert np.array_equal(visits, parlor.search(batch, uniform, simulations=30, seed=7))
    assert batch.game(0).history == []


def test_one_game_gives_one_row():
    game = parlor.Game("chess", fen=MATE_IN_ONE)
    assert game.action_text(parlor.search(game, uniform, seed=7, history=2).argmax()) == "a1a8"


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64, ">f4"])
def test_visits_follow_the_priors_when_the_values_are_equal(dtype):
    priors = np.array([0.5, 0.3, 0.1, 0.1] + [1e-4] * 78)

    def evaluate(observations, masks):
        return np.broadcast_to(np.log(priors).astype(dtype), masks.shape), [[0]] * len(masks)

    visits = parlor.search(parlor.Batch("go", 2, size=9), evaluate, simulations=100, seed=7)
    assert visits[:, :4] == pytest.approx(np.array([[50, 30, 10, 10]] * 2), abs=2)


def test_a_value_is_for_the_seat_to_act():
    def likes_the_centre(observations, masks):
        own, others = observations[:, :2, 2, 2].astype(float).T
        return np.zeros(masks.shape), own - others

    assert parlor.search(parlor.Game("go", size=5), likes_the_centre, seed=7).argmax() == 12


def test_noise_spreads_the_visits_by_the_seed():
    def sure(observations, masks):
        return 20.0 * (np.arange(masks.shape[1]) == 0) * masks, np.zeros(len(masks))

    batch = parlor.Batch("go", 8, size=5)
    assert (parlor.search(batch, sure, simulations=100)[:, 0] == 100).all()
    noisy = parlor.search(batch, sure, simulations=100, seed=7, noise=0.5)
    assert 45 < noisy[:, 0].mean() < 75 and len(np.unique(noisy, axis=0)) == 8


def test_the_search_sees_no_hidden_card():
    def leaves(order):
        suits = [" ".join(suit + rank for rank in "A23456789TJQK") for suit in order]
        seen = []

        def evaluate(observations, masks):
            seen.append(observations)
            return uniform(observations, masks)

        parlor.search(parlor.Game("sevens", deal="/".join(suits)), evaluate, simulations=20, seed=7)
        return np.array(seen)

    assert np.array_equal(leaves("SHDC"), leaves("SCHD"))


@pytest.mark.parametrize(
    ("answer", "error", "cause"),
    [
        (lambda masks: 1 / 0, ZeroDivisionError, "zero"),
        (lambda masks: None, TypeError, "two arrays"),
        (lambda masks: (masks[:, 1:], [0, 0]), ValueError, "logits of shape"),
        (lambda masks: (masks, [0]), ValueError, "values of shape"),
        (lambda masks: (masks * np.nan, [0, 0]), ValueError, "NaN"),
        (lambda masks: (masks, [0, 7]), ValueError, "row 1 is 7"),
    ],
)
def test_a_bad_answer_is_named(answer, error, cause):
    with pytest.raises(error, match=cause):
        parlor.search(parlor.Batch("go", 2, size=5), lambda seen, masks: answer(masks))


@pytest.mark.parametrize("setting", ["simulations", "noise", "exploration", "concentration"])
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=setting):
        parlor.search(parlor.Game("chess"), uniform, **{setting: -1})


def test_a_game_that_is_over_cannot_be_searched():
    game = parlor.Game("chess", fen=MATE_IN_ONE)
    game.apply("Ra8")
    with pytest.raises(ValueError, match="no action"):
        parlor.search(game, uniform)
