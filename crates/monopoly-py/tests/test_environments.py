"""PettingZoo and Gymnasium, one game at a time."""

import copy
import pickle

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import monopoly_engine as me
from monopoly_engine import env

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

SHORT = {"settings": {"max_rounds": 10}}


@pytest.mark.parametrize(
    "options",
    [
        {"variant": "uk", "players": 4},
        {"variant": "simple", "players": 2},
        {"preset": "speed-die", "players": 8, "shaping": 1, **SHORT},
        {"players": ["dos", "agent", "agent", "agent"], "settings": {"initial_cash": 300}},
    ],
)
def test_pettingzoos_own_tests_pass(options):
    api_test(env.aec_env(**options), num_cycles=500)
    seed_test(lambda: env.aec_env(**options), num_cycles=100)


@pytest.mark.parametrize(
    "options", [{}, {"opponents": ["expert"], "preset": "printed", "deals": False}]
)
def test_gymnasiums_own_check_passes(options):
    for seed in range(5):
        check_env(env.gym_env(seed=seed, **options))


def test_both_are_registered_with_their_version():
    game = gymnasium.make("monopoly_engine.env:Monopoly-v0", opponents=["dos"])
    observation, _ = game.reset(seed=1)
    assert observation.shape == (537,)
    assert game.action_masks().shape == (276,)
    assert pettingzoo.make("aec", "monopoly_v0", players=3).max_num_agents == 3
    assert str(env.aec_env()) == f"monopoly_v{env.VERSION}"
    render_test(env.aec_env)


def test_a_bankrupt_agent_leaves_while_the_rest_play_on_and_rewards_sum_to_nothing():
    game = env.aec_env(players=3, settings={"initial_cash": 200, "go_salary": 0})
    game.reset(seed=1)
    returns, leaving = dict.fromkeys(game.agents, 0.0), []
    for agent in game.agent_iter():
        _, reward, terminated, truncated, _ = game.last()
        returns[agent] += reward
        assert not truncated
        if terminated:
            leaving.append(game.view.outcome is None)
        game.step(None if terminated else 0)
    assert leaving == [True, False, False]
    assert sorted(returns.values()) == [-0.5, -0.5, 1.0]


def test_an_agent_that_only_passes_plays_the_games_of_a_batch_as_passive_does():
    game = env.gym_env(["dos", "dos"], seed=9, deals=False)
    for number in range(3):
        game.reset()
        is_over = False
        while not is_over:
            _, reward, terminated, truncated, info = game.step(0)
            is_over = terminated or truncated
        expected = me.Game(["passive", "dos", "dos"], seed=9, game=number)
        expected.play()
        assert game.view.outcome == expected.outcome
        assert (reward, info["winner"], info["is_success"]) == (
            -0.5,
            expected.outcome.winner,
            False,
        )
    with pytest.raises(RuntimeError, match="the game is over"):
        game.step(0)


def test_the_richest_at_the_round_limit_has_no_success_but_the_last_player_in_has():
    def last_info(settings):
        game = env.gym_env(["passive"], settings=settings, deals=False)
        for seed in range(40):
            game.reset(seed=seed)
            while not any((step := game.step(0))[2:4]):
                pass
            if step[4]["winner"] == 0:
                return step[1], step[4]["is_success"]

    assert last_info({"max_rounds": 3}) == (0.0, False)
    poor = {"initial_cash": 200, "go_salary": 0}
    assert last_info(poor) == (1.0, True)


@pytest.mark.parametrize("again", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_space_without_its_game_samples_every_action(again):
    game = env.gym_env(on_illegal="pass")
    before = again(game.action_space)
    game.reset(seed=1)
    for space in (before, again(game.action_space)):
        space.seed(1)
        assert len({space.sample() for _ in range(5000)}) == 276


def test_a_space_keeps_to_the_mask_after_it_is_seeded():
    game = env.gym_env()
    game.reset(seed=1)
    while game.action_masks().sum() < 2:
        game.step(0)
    game.action_space.seed(1)
    taken = {game.action_space.sample() for _ in range(200)}
    assert taken == set(np.flatnonzero(game.action_masks()))


def test_a_render_mode_is_refused_in_the_way_that_stable_baselines_catches():
    for error in (TypeError, ValueError):
        with pytest.raises(error, match="render_mode takes 'ansi' or 'human', not 'rgb_array'"):
            gymnasium.make("Monopoly-v0", render_mode="rgb_array")


def test_the_round_limit_is_truncation():
    game = env.gym_env(["passive"], settings={"max_rounds": 3})
    game.reset(seed=1)
    while not any((step := game.step(game.action_space.sample()))[2:4]):
        pass
    assert step[1:4] == (0.0, False, True)


@pytest.mark.parametrize("make", [env.gym_env, env.aec_env])
@pytest.mark.parametrize("action", [None, 1.5, True, np.True_])
def test_what_is_no_index_does_not_count_as_passing(make, action):
    game = make(on_illegal="pass")
    game.reset(seed=1)
    with pytest.raises(TypeError, match="an action is an integer from 0 to 275"):
        game.step(action)


@pytest.mark.parametrize("make", [env.gym_env, env.aec_env])
def test_an_illegal_index_raises_and_changes_nothing(make):
    game = make()
    with pytest.raises(RuntimeError, match="reset"):
        game.step(0)
    game.reset(seed=1)
    before = pickle.dumps(game)
    for action, error, message in [
        (275, me.IllegalAction, r"action 275 \(advance 39\) is not allowed"),
        (276, me.IllegalAction, "no action 276; they go from 0 to 275"),
        (-1, me.IllegalAction, "no action -1"),
        (1.0, TypeError, "an action is an integer"),
        (None, TypeError, "an action is an integer"),
    ]:
        with pytest.raises(error, match=message):
            game.step(action)
    assert pickle.dumps(game) == before


def test_an_illegal_index_can_count_as_passing():
    strict, lenient = env.gym_env(), env.gym_env(on_illegal="pass")
    strict.reset(seed=1)
    lenient.reset(seed=1)
    assert data_equivalence(lenient.step(275), strict.step(0), exact=True)


@pytest.mark.parametrize("again", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_the_same(again):
    game = env.gym_env(["random", "dos"], shaping=1)
    game.reset(seed=1)
    game.action_space.seed(1)
    for _ in range(30):
        game.step(game.action_space.sample())
    twin = again(game)
    for _ in range(30):
        steps = [each.step(each.action_space.sample()) for each in (game, twin)]
        assert data_equivalence(*steps, exact=True)
    assert data_equivalence(game.reset(), twin.reset(), exact=True)


def test_the_encoding_names_the_numbers():
    game = env.gym_env(["passive"], variant="usa")
    observation, _ = game.reset(seed=1)
    features, cash = game.encoding.features, game.view.cash(0)
    assert observation[features["cash"]][0] == np.float32(cash / (cash + 2 * 400))
    assert env.QUESTIONS[observation[features["question"]].argmax()] == game.view.decision.question
    assert "mortgage Boardwalk" in game.encoding.actions


def last_allowed(observation, mask):
    return np.flatnonzero(mask)[int(observation.sum() * 100) % mask.sum()]


def test_a_policy_plays_as_it_would_in_the_environment_and_can_enter_a_tournament():
    game = env.gym_env(["dos"], **SHORT)
    observation, _ = game.reset(seed=4)
    while game.view.outcome is None:
        observation, *_ = game.step(last_allowed(observation, game.action_masks()))
    policy = env.Policy(last_allowed, name="mine", deals=True)
    same = me.Game([policy, "dos"], seed=4, **SHORT)
    same.play()
    assert [same.view.net_worth(it) for it in (0, 1)] == [game.view.net_worth(it) for it in (0, 1)]

    result = me.tournament([policy, "dos"], variant="uk", games=2, seed=1, **SHORT)
    assert {rating["name"] for rating in result["ratings"]} == {"mine", "dos"}
    with pytest.raises(me.IllegalAction, match=r"(?s)advance 39.*in game 0 of seed 1"):
        me.simulate([env.Policy(lambda *_: 275), "dos"], variant="uk", seed=1)


@pytest.mark.parametrize("again", [copy.deepcopy, pickle.dumps])
def test_a_game_against_a_python_bot_refuses_to_be_copied(again):
    game = env.gym_env([me.Strategy()])
    again(game)
    game.reset(seed=1)
    for each in (game, env.VectorEnv(1, opponents=[me.Strategy])):
        with pytest.raises(TypeError, match="against Python bots cannot be copied"):
            again(each)


def test_a_copy_from_before_the_first_game_has_bots_of_its_own():
    class Listener(me.Strategy):
        heard = 0

        def observe(self, view, event):
            self.heard += 1

    bot = Listener()
    copy.deepcopy(env.gym_env([bot])).reset(seed=1)
    assert bot.heard == 0


@pytest.mark.parametrize("make", [env.gym_env, env.aec_env, lambda: env.VectorEnv(1)])
def test_views_draw_from_one_stream_of_the_seed(make):
    def draws(seed):
        game.reset(seed=seed)
        views = [game.view(0) if callable(game.view) else game.view for _ in range(2)]
        return [view.rng.random() for view in views]

    game = make()
    assert draws(1) == draws(1)
    assert len({*draws(1), *draws(2)}) == 4


def test_a_policy_never_deals_unless_it_says_that_it_was_trained_to():
    def play(act, **deals):
        game = me.Game([env.Policy(act, **deals), "dos"], seed=4, **SHORT)
        game.play()
        return game.take_events()

    with pytest.raises(ValueError, match="deals=True or deals=False"):
        play(last_allowed)
    assert play(last_allowed, deals=False) != play(last_allowed, deals=True)
    assert play(lambda _, mask: int(mask[1])) == play(lambda _, mask: int(mask[1]), deals=False)


def test_a_pickled_environment_reads_no_file_again(tmp_path):
    (tmp_path / "MONOPOLY.CFG").write_text("Initial amount of cash: 700")
    (tmp_path / "SHARK.AI").write_text("LUCK = -50")
    game = env.gym_env(["SHARK.AI", me.Strategy], config_dir=tmp_path, seed=1)
    pickled = pickle.dumps(game)
    for file in tmp_path.iterdir():
        file.unlink()
    twin = pickle.loads(pickled)
    assert data_equivalence(game.reset(), twin.reset(), exact=True)
    for _ in range(5):
        assert data_equivalence(game.step(0), twin.step(0), exact=True)
