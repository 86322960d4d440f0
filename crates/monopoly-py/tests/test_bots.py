"""Subclasses of Strategy."""

import gc
import pickle
import traceback
import weakref

import pytest

import monopoly_engine as me
from monopoly_engine._strategy import METHODS

UK = {"variant": "uk", "games": 10, "seed": 1}


def summary(*players, **options):
    result = me.simulate(players, **{**UK, **options})
    return result["turns"], [player["wins"] for player in result["players"]]


def test_a_bot_that_buys_nothing_is_the_passive_player():
    class Idle(me.Strategy):
        def buy(self, view, me, deed):
            return False

        def leave_jail(self, view, me):
            return False

    assert summary(Idle, "dos") == summary("passive", "dos")


def test_only_what_is_overridden_is_called(monkeypatch):
    class Buyer(me.Strategy):
        def buy(self, view, me, deed):
            asked.append(deed)
            return deed.price <= 200

    asked = []
    for name in METHODS:
        monkeypatch.setattr(me.Strategy, name, lambda *_: pytest.fail("Python was called"))
    summary(Buyer, "dos")
    mayfair = next(deed for deed in asked if deed.name == "Mayfair")
    assert (mayfair, mayfair.set, mayfair.price, mayfair.rents[-1]) == (39, "dark_blue", 400, 2000)


def test_every_method_can_defer_to_super(tmp_path):
    """Each answer goes to Python and back, so the games match only if nothing is lost."""
    called = set()

    def deferring(name):
        def method(self, *arguments):
            called.add(name)
            return getattr(me.Strategy, name)(self, *arguments)

        return method

    methods = {name: deferring(name) for name in METHODS}
    rules = {"cheating": True, "houses": 5, "max_rounds": 60}
    options = {"preset": "speed-die", "settings": rules, "games": 12}
    (tmp_path / "sets.toml").write_text(
        "[[players]]\ncash = 900\nowns = [1, 3]\n[[players]]\ncash = 900\nowns = [6, 8, 9]"
    )
    scarce = {"preset": "printed", "settings": {"houses": 17}, "position": tmp_path / "sets.toml"}
    for base, rival in [(None, "dos"), ("cautious", "expert")]:
        plain = type("Bot", (me.Strategy,), {"base": base})
        deferrer = type("Bot", (me.Strategy,), {"base": base, **methods})
        tables = [[bot, "dos", bot, rival] for bot in (plain, deferrer)]
        assert summary(*tables[0], **options) == summary(*tables[1], **options)
        for other in ["expert", "cautious:reserve=750"]:
            assert summary(plain, other, **scarce) == summary(deferrer, other, **scarce)
        assert summary("expert", plain, **scarce) == summary("expert", deferrer, **scarce)
    assert called == set(METHODS)


@pytest.mark.parametrize("name", ["dos", "expert", "random"])
def test_a_base_plays_as_it_would_alone(name):
    assert summary(type("Copy", (me.Strategy,), {"base": name}), "dos") == summary(name, "dos")


def test_a_class_is_made_for_each_game_and_an_instance_plays_them_all():
    class Counter(me.Strategy):
        games = 0

        def observe(self, view, event):
            self.games += event["type"] == "game_began"
            most.append(self.games)

    most = []
    summary(Counter, "dos", games=3)
    assert max(most) == 1
    bot = Counter()
    summary(bot, "dos", games=3)
    assert bot.games == 3


def test_chance_from_the_view_repeats_on_any_number_of_threads():
    class Tosser(me.Strategy):
        def buy(self, view, me, deed):
            tosses.append(view.rng.random() < 0.5)
            return tosses[-1]

    tosses = []
    first = summary(Tosser, "dos")
    assert 0.3 < sum(tosses) / len(tosses) < 0.7
    assert summary(Tosser, "dos") == first

    class Shared(me.Strategy):
        def buy(self, view, me, deed):
            return view.rng.random() < 0.5

    assert summary(Shared, "dos", threads=3) == first


def test_a_view_can_be_kept_and_does_not_keep_its_bot_alive():
    class Keeper(me.Strategy):
        view = None

        def buy(self, view, me, deed):
            if self.view is None:
                self.view, self.seen = view, (view.cash(me), deed)
            return True

    bot = Keeper()
    summary(bot, "dos")
    assert (bot.view.cash(0), bot.view.decision.about) == bot.seen
    assert bot.view.owner(bot.seen[1]) is None
    alive = weakref.ref(bot)
    del bot
    gc.collect()
    assert alive() is None


@pytest.mark.parametrize("threads", [1, 2])
def test_an_exception_keeps_its_type_and_traceback_and_names_its_game(threads, capfd):
    class Buggy(me.Strategy):
        def buy(self, view, me, deed):
            return 1 / (deed.price - 400) < 0

    def raises(number):
        try:
            me.Game([Buggy, "dos"], seed=5, game=number).play()
        except ZeroDivisionError:
            return True
        return False

    first = next(filter(raises, range(50)))
    with pytest.raises(ZeroDivisionError) as caught:
        summary(Buggy, "dos", seed=5, games=50, threads=threads)
    assert caught.value.__notes__ == [f'Raised by "Buggy" in game {first} of seed 5']
    assert traceback.extract_tb(caught.value.__traceback__)[-1].name == "buy"
    assert capfd.readouterr().err == ""


def raise_key_error(*_):
    raise KeyError("mine")


@pytest.mark.parametrize("method", ["__init__", "observe", "choose"])
def test_an_exception_comes_through_from_anywhere(method):
    bot = type("Bot", (me.Strategy,), {method: raise_key_error})
    with pytest.raises(KeyError, match="in game 0 of seed 1"):
        summary(bot, "dos")
    with pytest.raises(KeyError, match="in game 0 of seed 1"):
        me.Game([bot, "dos"], seed=1).play()

    def play_against_it():
        games = me.env.VectorEnv(1, opponents=[bot], seed=1)
        for _ in range(20):
            games.step([0])

    with pytest.raises(KeyError, match="in game 0 of seed 1"):
        play_against_it()


def test_an_exception_on_hearing_an_agent_names_its_game():
    class Touchy(me.Strategy):
        def observe(self, view, event):
            assert event["type"] != "mortgaged" or event["player"] != 0

    games = me.env.VectorEnv(3, opponents=[Touchy], preset="short", seed=1)
    mortgage = next(
        index
        for index, allowed in enumerate(games.reset().masks[2])
        if allowed and games.encoding.actions[index].startswith("mortgage")
    )
    with pytest.raises(AssertionError, match="in game 2 of seed 1"):
        games.step([0, 0, mortgage])
    assert games.reset().masks.any(axis=1).all()


@pytest.mark.parametrize(
    ("method", "answer", "error", "message"),
    [
        ("buy", None, TypeError, r"(?s)expected True or False, not None.*answer of buy\(\)"),
        ("manage", "throw", TypeError, "expected an Action, not 'throw'"),
        ("manage", me.Action.build("Mayfiar"), ValueError, "did you mean `Mayfair`"),
        ("manage", me.Action.build(63), ValueError, "squares go from 0 to 39, not 63"),
        ("manage", me.Action.build(39), me.IllegalAction, "game 0 of seed 1: it chose to build on"),
        ("top_bid", float("nan"), TypeError, "expected an amount, not nan"),
        ("top_bid", True, TypeError, "expected an amount, not True"),
        ("top_bid", me.Game().view.board[39], TypeError, "an amount, not <Square 39: Mayfair>"),
        ("propose", me.Offer(to=1, pay=1.5), TypeError, "expected a whole amount, not 1.5"),
        ("propose", me.Offer(to=7, pay=1), ValueError, "players go from 0 to 1, not 7"),
        ("propose", me.Offer(to=1, pay=-(10**30)), me.IllegalAction, "cannot be negative"),
    ],
)
def test_a_bad_answer_is_explained(method, answer, error, message):
    with pytest.raises(error, match=message):
        summary(type("Bot", (me.Strategy,), {method: lambda *_: answer}), "passive")


def test_a_bot_can_look_ahead():
    class Dreamer(me.Strategy):
        def buy(self, view, seat, deed):
            dream = me.Game.imagine(view, ["passive", "passive"], seed=1)
            dream.act(me.Action.buy())
            assert (dream.view.owner(deed), view.owner(deed)) == (seat, None)
            return True

    game = me.Game([Dreamer, "passive"], seed=1, dice=[(1, 2)] * 2, settings={"auctions": False})
    game.play(turns=2)
    assert game.view.owner("Whitechapel") == 0


@pytest.mark.parametrize("preset", ["dos", "printed"])
def test_the_view_of_any_decision_can_be_pickled_with_its_game(preset):
    class Keeper(me.Strategy):
        base = "expert"

        def choose(self, view, decision):
            views[decision.question] = view
            return super().choose(view, decision)

    def facts(view):
        holdings = [(view.cash(it), view.square(it), view.deeds(it)) for it in view.players]
        return holdings, view.decision, view.outcome, view.settings, view.rng.random()

    views = {}
    for seed in range(3):
        me.Game([Keeper, "dos", "expert"], preset=preset, seed=seed).play()
        game = me.Game([me.Strategy, "dos"])
        game.bots[0].views = views
        twins = pickle.loads(pickle.dumps(game)).bots[0].views
        assert list(map(facts, twins.values())) == list(map(facts, views.values()))


@pytest.mark.parametrize("take_up", [pickle.dumps, me.Game.imagine])
def test_the_view_of_an_event_cannot_be_taken_up(take_up):
    class Listener(me.Strategy):
        def observe(self, view, event):
            take_up(view)

    with pytest.raises(ValueError, match="halfway through a move"):
        me.Game([Listener, "dos"])


def test_an_exception_in_observe_names_the_bot():
    with pytest.raises(KeyError, match=r'observe\(\) of "Nosy"'):
        me.Game([type("Nosy", (me.Strategy,), {"observe": raise_key_error}), "dos"])


def test_an_exception_in_a_sweep_gives_the_call_that_raises_it_again():
    bot = type("Bot", (me.Strategy,), {"buy": raise_key_error})
    with pytest.raises(KeyError) as caught:
        me.sweep([bot, "dos"], vary={"go_salary": [1, 2]}, games=3, seed=1)
    call = "monopoly_engine.sweep([Bot, 'dos'], vary=['go_salary=1,2'], games=3, seed=1)"
    assert caught.value.__notes__[-1] == f"To raise it again: {call}"


def test_a_bot_that_looks_at_its_game_is_sent_to_its_view():
    class Peeker(me.Strategy):
        def buy(self, view, seat, deed):
            return game.view.cash(seat) > 0

    game = me.Game([Peeker, "dos"], seed=1)
    with pytest.raises(RuntimeError, match="must use the view that it is given"):
        game.play()
