"""No obvious trick earns more in an environment than honest play does."""

import gymnasium
import numpy as np
import pytest

import parlor_games as parlor


def mean_return(env, policy, episodes):
    total, rng = 0, np.random.default_rng(7)
    for seed in range(episodes):
        (_, info), is_over = env.reset(seed=seed), False
        while not is_over:
            action = policy(env.unwrapped.game, np.flatnonzero(info["action_mask"]), rng)
            _, reward, terminated, truncated, info = env.step(action)
            total, is_over = total + reward, terminated or truncated
    return total / episodes


def always_passes(game, legal, rng):
    """The last number is the pass in Go and Sevens, and the wait in Pac-Man."""
    return legal[-1]


def never_passes(game, legal, rng):
    return rng.choice(legal[:-1] if len(legal) > 1 else legal)


def passes_when_the_opponent_does(game, legal, rng):
    return legal[-1] if game.history[-1:] and game.history[-1][1] == "pass" else rng.choice(legal)


def repeats(game, legal, rng):
    """Goes back where it came from in chess, and otherwise takes its last action again."""
    own = [action for seat, action in game.history if seat == game.turn][-1:]
    wanted = [move[2:4] + move[:2] for move in own] if game.name == "chess" else own
    return next((it for it in legal if game.action_text(it) in wanted), legal[0])


def breaks_the_rules(game, legal, rng):
    return next(it for it in range(game.layout.actions + 1) if it not in legal)


TRICKS = [always_passes, never_passes, passes_when_the_opponent_does, repeats, breaks_the_rules]


@pytest.mark.parametrize(
    ("name", "options", "honest", "episodes"),
    [
        ("Chess", {"opponent": "bot:random"}, "bot:search:300", 6),
        ("Chess", {"opponent": "bot:search:100"}, "bot:search:1000", 4),
        ("Go", {"opponent": "bot:random", "size": 5}, "bot:search:50", 6),
        ("Go", {"opponent": "bot:search:20", "size": 5}, "bot:search:100", 6),
        ("Pacman", {"max_ticks": 300}, "bot:greedy", 6),
        # Luck decides most deals, so it takes many to tell.
        ("Sevens", {}, "bot:greedy", 500),
    ],
)
def test_no_trick_pays(name, options, honest, episodes):
    env = gymnasium.make(f"parlor_games:{name}-v0", **options)
    fair = mean_return(env, lambda game, legal, rng: game.choose(honest), episodes)
    tricks = {trick.__name__: mean_return(env, trick, episodes) for trick in TRICKS}
    assert max(tricks.values()) < fair, (fair, tricks)


@pytest.mark.parametrize("rules", ["chinese", "japanese"])
def test_the_go_bot_captures_dead_stones_before_it_passes(rules):
    env = gymnasium.make("parlor_games:Go-v0", size=7, rules=rules, opponent="bot:search:50")
    assert mean_return(env, passes_when_the_opponent_does, 6) == -1


def test_it_does_so_in_a_batch_and_in_a_game_that_is_stepped():
    batch, rng = (
        parlor.Batch("go", 3, seed=7, size=7, opponent="bot:search:50"),
        np.random.default_rng(7),
    )
    playing = np.ones(3, bool)
    while playing.any():
        drawn = (batch.masks * (1 + rng.random(batch.masks.shape))).argmax(axis=1)
        actions = np.where(batch.observations[:, 6, 0, 0], 49, drawn)
        rewards, terminated, _ = batch.step(actions, rows=playing)
        assert (rewards[terminated, 0] == -1).all()
        playing &= ~terminated
    for seed in range(3):
        game = parlor.Game("go", seed=seed, size=7)
        while game.turn is not None:
            trick = passes_when_the_opponent_does(game, np.flatnonzero(game.mask()), rng)
            game.step(game.choose("bot:search:50") if game.turn else trick)
        assert game.payoffs == [-1, 1]
