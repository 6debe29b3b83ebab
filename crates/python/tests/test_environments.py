import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from pettingzoo.test import api_test, seed_test

import parlor_games as parlor
from parlor_games.vector import GameVectorEnv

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
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(2426)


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


def test_a_vector_environment_shows_the_last_position_and_then_starts_again():
    envs = gymnasium.make_vec("Chess-v0", 3, fen=MATE_IN_ONE, seat=0, history=1)
    assert isinstance(envs, GameVectorEnv)
    first, _ = envs.reset(seed=7)
    game = parlor.Game("chess", fen=MATE_IN_ONE)
    actions = [game.action_number("Ra8"), 0, game.action_number("Ra2")]
    seen, rewards, terminated, truncated, info = envs.step(actions)
    game.apply("Ra8")
    assert (rewards.tolist(), terminated.tolist()) == ([1, -1, 0], [True, True, False])
    assert np.array_equal(seen[:2], [game.observation(0, history=1), first[1]])
    assert seen in envs.observation_space and not truncated.any()
    assert (info["ending"][0], info["_illegal"].tolist()) == ("checkmate", [False, True, False])
    seen, rewards, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
    assert np.array_equal(seen[:2], first[:2]) and not rewards.any() and not terminated.any()


def test_gymnasiums_wrappers_count_the_episodes_of_a_vector_environment():
    maze = b"%%%%%%\n%P...%\n%%%%%%"
    envs = RecordEpisodeStatistics(gymnasium.make_vec("Pacman-v0", 2, maze=maze, max_ticks=3))
    envs.reset(seed=7)
    for _ in range(3):
        *_, terminated, truncated, info = envs.step(np.array([3, 0]))
    assert (terminated.tolist(), truncated.tolist()) == ([True, False], [False, True])
    assert info["episode"]["r"].tolist() == [30, 0] and info["illegal"][1] == "wall"


def test_a_reset_honours_its_options_for_one_episode():
    env, cycle = gymnasium.make("Chess-v0").unwrapped, parlor.pettingzoo_env("chess")
    envs, given = gymnasium.make_vec("Chess-v0", 2, seat=0), {"fen": MATE_IN_ONE}
    expected = parlor.Game("chess", **given).observation()
    cycle.reset(options=given)
    assert np.array_equal(cycle.last()[0]["observation"], expected)
    assert np.array_equal(env.reset(options=given | {"seat": 0})[0], expected)
    assert np.array_equal(envs.reset(options=given)[0][1], expected)
    assert env.reset()[0][:12].sum() == 32
    with pytest.raises(TypeError, match="colour"):
        env.reset(options={"colour": "red"})
    with pytest.raises(ValueError, match="size of the board"):
        gymnasium.make("Go-v0", size=5).reset(options={"size": 7})


@pytest.mark.parametrize("name", ["Chess", "Go", "Pacman"])
def test_planes_do_not_have_the_bounds_of_an_image(name):
    """Stable-Baselines3 divides a box of three axes by 255 if all of its bounds are 0 and 255."""
    assert (gymnasium.make(f"{name}-v0").observation_space.high[0] == 1).all()


def test_the_opponent_may_be_a_function():
    answers = iter([None, "e5"])
    env = gymnasium.make("Chess-v0", seat=0, opponent=lambda game: next(answers)).unwrapped
    env.reset(seed=7)
    with pytest.raises(TypeError):
        env.step(2426)
    env.step(2426)
    assert env.game.history == [(0, "e2e4"), (1, "e7e5")]


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_frame_shows_the_last_step(name, options):
    env = gymnasium.make(f"{name.capitalize()}-v0", render_mode="rgb_array", **options)
    _, info = env.reset(seed=7)
    before = env.render()
    env.step(info["action_mask"].argmax())
    assert (before.dtype, before.shape[2], before.shape) == (np.uint8, 3, env.render().shape)
    assert 0 < (before != env.render()).any(axis=2).mean() < 0.3


def test_a_frame_of_go_has_a1_at_the_bottom_left():
    env = parlor.pettingzoo_env("go", size=3, render_mode="rgb_array")
    env.reset()
    env.step(0)
    env.step(8)
    assert env.render()[-10, 10].max() < 50 and env.render()[10, -10].min() > 200
