"""Bots that refer to their games, and bots that play games of their own."""

import gc
import subprocess
import sys
import weakref

import pytest

import monopoly_engine as me
from monopoly_engine import env


def begun(game):
    game.reset(seed=1)
    return game


@pytest.mark.parametrize(
    "start",
    [
        lambda bot: me.Game([bot, "dos"], seed=1),
        lambda bot: me.Game.imagine(me.Game(["dos"] * 2).view, [bot, "dos"]),
        lambda bot: begun(env.gym_env([bot])),
        lambda bot: begun(env.VectorEnv(3, opponents=[bot])),
    ],
    ids=["game", "imagined", "environment", "vector"],
)
@pytest.mark.parametrize("kind", ["class", "instance", "policy"])
def test_a_bot_that_refers_to_its_game_lives_as_long_as_the_game_and_no_longer(start, kind):
    def make():
        class Clingy(me.Strategy):
            def buy(self, view, seat, deed):
                return game is not None

        policy = env.Policy(lambda *_: int(game is Clingy))
        game = None
        game = start({"class": Clingy, "instance": Clingy(), "policy": policy}[kind])
        return game

    game = make()
    gc.collect()
    if isinstance(game, me.Game):
        game.play(turns=20)
    else:
        game.step([0] * 3 if isinstance(game, env.VectorEnv) else 0)
    watcher = weakref.ref(game)
    del game
    gc.collect()
    assert watcher() is None


@pytest.mark.parametrize(
    ("method", "call"),
    [
        ("buy", "play()"),
        ("buy", "play(threads=2)"),
        ("buy", "me.Game([Bot, 'dos'], seed=1).play()"),
        ("buy", "me.Strategy.choose(self, arguments[0], None)"),
        ("observe", "play()"),
        ("__init__", "play()"),
    ],
)
def test_a_bot_that_plays_itself_for_ever_gets_a_recursion_error(method, call):
    script = f"""
import monopoly_engine as me

def play(**options):
    return me.simulate([Bot, "dos"], variant="uk", games=1, seed=1, **options)

class Bot(me.Strategy):
    def {method}(self, *arguments):
        return {call}

try:
    play(threads=2)
except RecursionError as error:
    print(error)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "at most 32 deep" in printed


def test_a_bot_may_look_ahead_with_a_few_games_within_games():
    def nested(depth):
        class Bot(me.Strategy):
            def __init__(self):
                if depth not in depths:
                    depths.append(depth)
                    if depth < 10:
                        nested(depth + 1)

        me.simulate([Bot, "dos"], games=1, seed=1)

    depths = []
    nested(1)
    assert depths == list(range(1, 11))
