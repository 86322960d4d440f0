"""A mistake raises an ordinary exception that says what is wrong."""

import inspect
import itertools

import numpy as np
import pytest

import monopoly_engine as me
from monopoly_engine import env


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"players": ["exprt", "dos"]}, ValueError, 'no strategy "exprt".*expert'),
        ({"players": ["dos:sel=0", "dos"]}, ValueError, 'no parameter "sel"'),
        ({"players": ["dos"]}, ValueError, "2 to 8"),
        ({"players": ["dos"] * 9}, ValueError, "2 to 8"),
        ({"players": ["dos,dos", "dos"]}, ValueError, "is a list"),
        ({"players": ["human", "dos"]}, ValueError, "`human` plays only in a Game"),
        ({"shards": 3}, ValueError, "give executor= too"),
        ({"report": "a.html"}, TypeError, "unexpected keyword argument 'report'$"),
        ({"players": [len, "dos"]}, TypeError, "a player is the name of a strategy"),
        ({"players": 4}, TypeError, "players takes a list"),
        ({"variant": "ukk"}, ValueError, "ukk"),
        ({"variant": "uk", "preset": "shrt"}, ValueError, "short"),
        ({"variant": "uk", "settings": {"free_parkin": True}}, ValueError, "free_parking"),
        ({"settings": {"go_salary": -1}}, ValueError, "go_salary"),
        ({"settings": {"max_rounds": 0}}, ValueError, "needs a round limit"),
        ({"settings": ["go_salary=1"]}, TypeError, "settings takes a dictionary"),
        ({"games": 0}, ValueError, "games takes 1 or more, not 0"),
        ({"games": 1e6}, TypeError, "games takes a whole number"),
        ({"seed": -1}, ValueError, "seed takes 0 or more"),
        ({"seed": 2**64}, ValueError, "seed takes at most"),
        ({"threads": 10**6}, ValueError, "threads takes 1 to 4096"),
        ({"gaems": 5}, TypeError, "did you mean 'games'"),
        ({"free_parking": True}, TypeError, "goes in settings="),
        ({"board": "no such file"}, me.FileError, "no such file"),
        ({"executor": 4}, TypeError, "executor takes an Executor"),
        ({"progress": "yes"}, TypeError, "progress takes"),
    ],
)
def test_a_mistake_in_a_batch_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        me.simulate(**arguments)


def test_a_bad_file_gives_its_line_and_a_doubtful_one_warns(tmp_path):
    (tmp_path / "board.txt").write_text("60 20\n80 twenty\n")
    with pytest.raises(me.FileError, match=r"board\.txt:2:4: error: expected a rent"):
        me.simulate(board=tmp_path / "board.txt")
    with pytest.warns(me.FileWarning, match="the built-in player of that name") as warned:
        me.simulate(["SHARK.AI", "dos"], games=1)
    assert warned[0].filename == __file__


ODD = [None, -1, 0, 7, 63, 64, 2**70, 1.5, float("inf"), "", "Go", "\ud800", b"x", [], np.zeros(2)]


def call_with_odd_values(function, *fixed, count=1):
    """A panic is no `Exception`, so it would fail the test."""
    for values in itertools.product(ODD, repeat=count):
        try:
            function(*fixed, *values)
        except (TypeError, ValueError):
            continue


def test_no_argument_of_a_view_panics(position):
    for game in [me.Game(position=position), me.Game(variant="simple")]:
        game.step()
        view = game.view
        for name, method in inspect.getmembers(view, callable):
            if not name.startswith("_"):
                call_with_odd_values(
                    method, count=min(len(inspect.signature(method).parameters), 2)
                )
        for kind, make in inspect.getmembers(me.Action, inspect.ismethod):
            count = len(inspect.signature(make).parameters)
            call_with_odd_values(
                lambda *it, g=game, k=kind: g.copy().act(me.Action(k, *it)), count=count
            )
        call_with_odd_values(lambda to, pay, v=view: v.allows(me.Offer(to, [1], pay=pay)), count=2)


@pytest.mark.parametrize("keyword", [*env.EnvOptions.__annotations__, "players", "threads"])
def test_no_option_of_an_environment_panics(keyword):
    call_with_odd_values(lambda value: env.VectorEnv(2, **{keyword: value}).reset())


@pytest.mark.parametrize("keyword", ["players", "seed", "game", "dice"])
def test_no_option_of_a_game_panics(keyword):
    call_with_odd_values(lambda value: me.Game(**{keyword: value}).play(turns=1))


@pytest.mark.parametrize("keyword", ["player", "give", "take", "pay", "ask", "partner"])
def test_no_option_of_advice_panics(keyword, position):
    call_with_odd_values(lambda value: me.advise(position=position, playouts=1, **{keyword: value}))


def test_no_table_size_or_variation_panics():
    call_with_odd_values(lambda seats: me.tournament("dos,random", seats=seats, games=1))
    call_with_odd_values(lambda vary: me.sweep(vary=vary, games=1))
    call_with_odd_values(lambda values: me.sweep(vary={"go_salary": values}, games=1))


def ended():
    game = me.Game(seed=1, settings={"max_rounds": 1})
    game.play()
    return game


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: env.aec_env(opponents=["dos"]), TypeError, "argument 'opponents'$"),
        (lambda: env.aec_env(players=2).last(), RuntimeError, r"call reset\(\)"),
        (lambda: env.gym_env(shaping=1e300), ValueError, "from -1,000,000 to 1,000,000"),
        (lambda: env.gym_env(["human"]), ValueError, 'in an environment "agent"'),
        (lambda: me.Game().view.find(""), ValueError, "name cannot be empty"),
        (lambda: me.Game().advise(take="Mayfair"), ValueError, "the bank owns Mayfair"),
        (lambda: me.Game().advise(pay=1), ValueError, "^partner must name one of"),
        (lambda: me.Game().advise(player="Di"), ValueError, "^player must name one of"),
        (lambda: me.Game().advise(player=4), ValueError, "players go from 0 to 3, not 4"),
        (lambda: me.Game().advise(seconds=1e300), ValueError, "seconds takes a number from"),
        (lambda: me.replay(ended()), TypeError, r"such as game.record\(\), not a Game$"),
        (lambda: me.replay(ended().record(), game=77), ValueError, "one game already"),
        (lambda: ended().save_position("never.toml"), ValueError, "over has no position"),
    ],
)
def test_any_other_mistake_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
