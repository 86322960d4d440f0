"""Many games in a call, and the two ways of starting them again."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import monopoly_engine as me
from monopoly_engine import env

SHORT = {"settings": {"max_rounds": 3}}


def same(first, second):
    return data_equivalence(vars(first), vars(second), exact=True)


def test_the_arrays_have_a_row_for_each_game_and_are_the_callers_to_keep():
    games = env.VectorEnv(40, variant="uk", players=4, seed=1)
    first = games.reset()
    kept = first.observations.copy()
    batch = games.step(games.sample_actions())
    assert np.array_equal(first.observations, kept)
    assert (batch.observations.shape, batch.observations.dtype) == ((40, 537), np.float32)
    assert (batch.masks.shape, batch.masks.dtype) == ((40, 276), np.bool_)
    assert batch.rewards.shape == (40, 4)
    assert batch.players.shape == batch.terminated.shape == batch.truncated.shape == (40,)
    assert batch.players[7] == games.view(7).decision.player


def test_threads_pickling_and_reseeding_change_nothing():
    one, many = (env.VectorEnv(70, seed=1, threads=threads, **SHORT) for threads in (1, 3))
    start = one.reset()
    assert same(start, many.reset())
    for step in range(100):
        if step == 50:
            many = pickle.loads(pickle.dumps(many))
        assert same(one.step(one.sample_actions()), many.step(many.sample_actions()))
    assert not same(one.reset(), start)
    assert same(one.reset(seed=1), start)


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([0, 0, 275], me.IllegalAction, r"in row 2, action 275 \(advance 39\) is not allowed"),
        ([0, -1, 0], me.IllegalAction, "in row 1, there is no action -1"),
        ([0, 276, 0], me.IllegalAction, "in row 1, there is no action 276"),
        ([0, 0], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[0], [0], [0]], ValueError, r"shape \(3,\), not \(3, 1\)"),
        ([0.0, 0.0, 0.0], TypeError, "integers, not float64"),
        ([False] * 3, TypeError, "integers, not bool"),
    ],
)
def test_bad_actions_move_no_game(actions, error, message):
    games = env.VectorEnv(3, seed=1)
    games.reset()
    before = pickle.dumps(games)
    with pytest.raises(error, match=message):
        games.step(actions)
    assert pickle.dumps(games) == before


def test_any_integers_will_do_and_masked_ones_can_count_as_passing():
    strict, lenient = env.VectorEnv(3, seed=1), env.VectorEnv(3, seed=1, on_illegal="pass")
    every_other = np.zeros(6, np.int64)[::2]
    assert same(strict.step(every_other), lenient.step(np.array([275, 0, 275], ">u2")))


def test_gymnasiums_interface_agrees_with_its_own_vector_of_one_game():
    mine = gymnasium.make_vec("Monopoly-v0", 1, opponents=["dos"], shaping=1, **SHORT)
    theirs = gymnasium.vector.SyncVectorEnv([lambda: env.gym_env(["dos"], shaping=1, **SHORT)])
    assert mine.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    assert (mine.observation_space, mine.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert data_equivalence(mine.reset(seed=1), theirs.reset(seed=1), exact=True)
    ends = 0
    for _ in range(100):
        actions = mine.action_space.sample()
        step = mine.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        ends += step[3].sum()
    assert ends > 1


def test_starting_again_in_the_same_step_gives_the_last_observation_apart():
    games, alone = (
        env.VectorEnv(1, opponents=["dos"], seed=1, **SHORT),
        env.gym_env(["dos"], **SHORT),
    )
    alone.reset(seed=1)
    ends = 0
    for _ in range(60):
        actions = games.sample_actions()
        batch = games.step(actions)
        observation, _, terminated, truncated, info = alone.step(actions[0])
        assert (batch.terminated[0], batch.truncated[0]) == (terminated, truncated)
        if terminated or truncated:
            assert np.array_equal(batch.final_observations, [observation])
            assert batch.winners[0] == info["winner"]
            (observation, _), ends = alone.reset(), ends + 1
        assert np.array_equal(batch.observations[0], observation)
        assert np.array_equal(batch.masks[0], alone.action_masks())
    assert ends > 1


def test_stable_baselines_interface_agrees_with_its_own_vector_of_one_game():
    vec_env = pytest.importorskip("stable_baselines3.common.vec_env", reason="it needs torch")
    mine = env.sb3_vec_env(1, ["dos"], shaping=1, **SHORT)
    theirs = vec_env.DummyVecEnv([lambda: env.gym_env(["dos"], shaping=1, **SHORT)])
    assert mine.seed(1) == theirs.seed(1)
    assert np.array_equal(mine.reset(), theirs.reset())
    ends = 0
    for _ in range(60):
        masks = mine.env_method("action_masks")
        assert np.array_equal(masks, theirs.env_method("action_masks"))
        actions = np.array([np.flatnonzero(masks[0])[-1]])
        step, expected = mine.step(actions), theirs.step(actions)
        del expected[3][0]["action_mask"]
        assert data_equivalence(step, expected, exact=True)
        ends += step[2].sum()
    assert ends > 1


def test_gymnasiums_own_vector_samples_what_is_allowed():
    games = gymnasium.make_vec("Monopoly-v0", 3, vectorization_mode="sync")
    _, info = games.reset(seed=1)
    games.action_space.seed(1)
    taken = set()
    for _ in range(20):
        taken.update(actions := games.action_space.sample(info["action_mask"]))
        *_, info = games.step(actions)
    assert len(taken) > 3
    assert len({*np.ravel([games.action_space.sample() for _ in range(2000)])}) == 276


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_seed_given_to_make_vec_plays_another_game_in_each_row(mode):
    expected = [env.gym_env(seed=seed).reset()[0] for seed in (1, 2, 3)]
    assert len(np.unique(expected, axis=0)) == 3
    for _ in range(2):
        games = gymnasium.make_vec("Monopoly-v0", 3, vectorization_mode=mode, seed=1)
        assert np.array_equal(games.reset()[0], expected)
        games.close()


def test_no_row_has_success_at_the_round_limit():
    games = env.gym_vector_env(16, ["passive"], seed=1, **SHORT)
    games.reset()
    winners = set()
    for _ in range(30):
        *_, infos = games.step([0] * 16)
        winners.update(infos.get("winner", ()))
        assert not np.any(infos.get("is_success"))
    assert 0 in winners


def test_stable_baselines_makes_it_by_name_and_explores_in_other_processes(tmp_path):
    sb3 = pytest.importorskip("stable_baselines3", reason="it needs torch")
    contrib = pytest.importorskip("sb3_contrib")
    contrib.MaskablePPO("MlpPolicy", "Monopoly-v0", n_steps=32, batch_size=32).learn(32)
    games = sb3.common.env_util.make_vec_env(
        "monopoly_engine.env:Monopoly-v0",
        2,
        seed=1,
        env_kwargs={"on_illegal": "pass"},
        vec_env_cls=sb3.common.vec_env.SubprocVecEnv,
        vec_env_kwargs={"start_method": "fork"},
    )
    alone = env.gym_env(on_illegal="pass")
    options = {"learning_starts": 200, "buffer_size": 400, "seed": 1}
    sb3.DQN("MlpPolicy", alone, **options).learn(10).save(tmp_path / "dqn")
    for model in (sb3.DQN("MlpPolicy", games, **options), sb3.DQN.load(tmp_path / "dqn", alone)):
        assert len(np.unique(model.learn(100).replay_buffer.actions)) > 50
    games.close()


def test_gymnasiums_interface_takes_a_seed_for_each_row_and_samples_for_any():
    games = gymnasium.make_vec("Monopoly-v0", 3, render_mode=None, max_episode_steps=None)
    observations, _ = games.reset(seed=[1, 2, 7])
    assert np.array_equal(observations, [env.gym_env().reset(seed=it)[0] for it in (1, 2, 7)])
    taken = set()
    for _ in range(20):
        taken.update(actions := [games.single_action_space.sample() for _ in range(3)])
        games.step(actions)
    assert len(taken) > 5
    twin = pickle.loads(pickle.dumps(games))
    assert data_equivalence(twin.step([0] * 3), games.step([0] * 3), exact=True)
    with pytest.raises(ValueError, match="3 games, but 2 seeds"):
        games.reset(seed=[1, 2])
    with pytest.raises(ValueError, match=r"need make_vec.*sync"):
        gymnasium.make_vec("Monopoly-v0", 3, max_episode_steps=10)
