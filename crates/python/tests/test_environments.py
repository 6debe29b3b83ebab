import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import parlor_games as parlor

GAMES = [("chess", {}), ("go", {"size": 5}), ("pacman", {}), ("sevens", {})]
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("name", "options"), GAMES)
def test_pettingzoo_accepts_it(name, options):
    api_test(parlor.pettingzoo_env(name, **options), num_cycles=100)
    seed_test(lambda: parlor.pettingzoo_env(name, **options), num_cycles=50)


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_gymnasium_accepts_it(name, options):
    check_env(gymnasium.make(f"parlor_games:{name.capitalize()}-v0", **options).unwrapped)


def test_agents_hear_their_rewards_at_the_end():
    env = parlor.pettingzoo_env("chess", fen=MATE_IN_ONE, render_mode="ansi")
    env.reset(seed=7)
    assert not env.observe("player_1")["action_mask"].any()
    env.step(env.unwrapped.game.action_number("Ra8"))
    assert env.render() == str(env.unwrapped.game)
    heard = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, info = env.last()
        heard[agent] = reward, terminated, truncated, info["outcome"]["reason"]
        env.step(None)
    assert heard == {
        "player_0": (1, True, False, "checkmate"),
        "player_1": (-1, True, False, "checkmate"),
    }


def test_a_seed_starts_the_game_of_that_seed():
    env = parlor.pettingzoo_env("sevens")
    env.reset(seed=7)
    assert np.array_equal(env.last()[0]["observation"], parlor.Game("sevens", seed=7).observation())


def test_the_agent_is_asked_on_its_own_turns_only():
    env = gymnasium.make("Sevens-v0", opponent="bot:greedy", seat=2)
    (_, info), rewards, terminated = env.reset(seed=7), [], False
    while not terminated:
        assert env.unwrapped.game.turn == 2
        _, reward, terminated, _, info = env.step(info["action_mask"].argmax())
        rewards.append(reward)
    assert rewards == [0] * 12 + [env.unwrapped.game.payoffs[2]]
    assert info["ending"] == "lowest_total"


def test_an_illegal_action_loses():
    env = gymnasium.make("Chess-v0", seat=0)
    env.reset(seed=7)
    _, reward, terminated, _, info = env.step(2427)
    assert (reward, terminated, bool(info["illegal"])) == (-1, True, True)


def test_pacman_waits_at_a_wall_until_his_time_is_up():
    env = gymnasium.make("Pacman-v0", maze=b"%%%%%%\n%P...%\n%%%%%%", max_ticks=2)
    env.reset(seed=7)
    _, reward, terminated, truncated, info = env.step(0)
    assert (reward, terminated, truncated, info["illegal"]) == (0, False, False, "wall")
    assert env.step(3)[1:4] == (10, False, True)


def test_an_environment_can_be_copied_and_sent():
    env = gymnasium.make("Go-v0", size=5).unwrapped
    env.reset(seed=7)
    twins = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    observation = env.step(25)[0]
    assert all(np.array_equal(twin.step(25)[0], observation) for twin in twins)


def test_environments_can_be_vectorised():
    envs = gymnasium.make_vec("Sevens-v0", 3)
    _, info = envs.reset(seed=7)
    for _ in range(13):
        observations, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
    assert observations.shape == (3, 638) and terminated.all()
