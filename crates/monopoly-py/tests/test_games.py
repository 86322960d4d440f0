"""Games step by step, with their saves and records."""

import copy
import pickle

import pytest

import monopoly_engine as me
from monopoly_engine import Action, Offer


class Moody(me.Strategy):
    base = "dos"

    def __init__(self):
        self.asked = 0

    def buy(self, view, me, deed):
        self.asked += 1
        return self.asked % 3 > 0 and view.rng.random() < 0.9


def ann_and_bo(position, **options):
    return me.Game(["human"] * 3, position=position, seed=1, **options)


def test_a_purchase_step_by_step():
    game = me.Game(["human", "human"], seed=1, dice=[(2, 3)])
    player = game.play().player
    assert game.view.legal_actions() == [Action.throw()]
    game.act(Action.throw())
    assert game.play() == me.Decision(player, "buy", 5)
    game.act(Action.buy())
    assert game.view.cash(player) == 1500 - 200
    assert [deed.name for deed in game.view.deeds(player)] == ["King's Cross Station"]
    assert game.view.rent(1 - player, "King's Cross") == 25
    assert "King's Cross Station" in "".join(event["text"] for event in game.take_events())
    assert game.take_events() == []


def test_a_view_shows_the_position(position):
    view = ann_and_bo(position).view
    assert (view.round, view.on_turn, view.players_in, view.opponents(1)) == (
        18,
        0,
        [0, 1, 2],
        [0, 2],
    )
    assert (view.square(0).name, view.is_in_jail(1), view.jail_cards(2)) == (
        "Fleet Street",
        True,
        1,
    )
    assert (view.complete_sets(0), view.level("Pentonville"), view.mortgaged) == (
        ["orange"],
        5,
        [13],
    )
    assert (view.houses_in_bank, view.hotels_in_bank) == (32 - 4 - 5 - 8, 12 - 1)
    assert view.whole_set("Mayfair") == [37, 39]
    assert view.net_worth(1) == 180 + 350 + 400 + 140 + 220 + 150 + 200 + 5 * 200
    assert view.raisable(1) == 180 + (350 + 400 + 140 + 220 + 150 + 200 + 5 * 200) // 2
    assert (view.settings["go_salary"], view.settings["auctions"]) == (200, True)
    assert view.develop(0, reserve=100) == Action.build(16)
    assert view.next_to_raise(0) == Action.mortgage(5)


def test_a_deal_with_a_counter_offer(position):
    game = ann_and_bo(position)
    offer = Offer(to=1, give="Strand", take=["Pall Mall"], pay=50)
    assert game.view.allows(offer)
    assert game.view.after_deal(offer).owner("Strand") == 1
    game.act(Action.propose(offer))

    reply = game.step().about.offer.reversed()
    assert reply == Offer(to=0, give=[11], take=[21], ask=50)
    game.act(Action.counter(Offer(to=0, give=reply.give, take=reply.take, ask=90)))
    game.act(Action.accept())
    assert (game.view.cash(0), game.view.owner("Pall Mall")) == (620 - 90, 0)


def test_an_illegal_action_says_why_and_changes_nothing(position):
    game = ann_and_bo(position)
    game.step()
    before = pickle.dumps(game)
    assert "even" in game.view.why_not(Action.build("Vine Street"))
    with pytest.raises(me.IllegalAction, match=r"Ann cannot .*Vine Street.*even"):
        game.act(Action.build("Vine Street"))
    assert pickle.dumps(game) == before


def test_asking_each_strategy_in_turn_is_playing():
    stepped, played = (me.Game(["dos", "expert"], seed=4) for _ in range(2))
    while stepped.step():
        stepped.act(stepped.ask_strategy())
    assert played.play() is None
    assert stepped.outcome == played.outcome
    assert stepped.record() == played.record()
    with pytest.raises(me.IllegalAction, match="the game is over"):
        stepped.act(Action.throw())


def test_time_can_be_called_and_a_person_can_act_between_turns():
    game = me.Game(["human", "human"], preset="timed", seed=1)
    game.ask_to_act(1)
    game.call_time()
    asked = []
    while decision := game.play():
        asked.append((decision.player, decision.question))
        game.act(game.view.default_action())
    assert (1, "between_turns") in asked
    assert (game.outcome.ending, game.outcome.rounds) == ("time_limit", 1)


@pytest.mark.parametrize(
    "again", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_plays_on_the_same_with_bots_of_its_own(again):
    game = me.Game([Moody, "expert", Moody], seed=2, settings={"max_rounds": 40})
    game.play(turns=20)
    twin = again(game)
    assert twin.bots[2] is not game.bots[2]
    assert twin.bots[2].asked == game.bots[2].asked > 0
    game.play()
    twin.play()
    assert twin.record() == game.record()


def test_a_save_resumes_with_its_python_bot(tmp_path):
    class Plain(me.Strategy):
        base = "dos"

    game, path = me.Game([Plain, "dos"], seed=2), tmp_path / "save.json"
    game.play(turns=20)
    game.save(path)
    with pytest.raises(
        ValueError, match=r'"Plain" is not built in; give a bot of that name in bots='
    ):
        me.Game.load(path)
    resumed = me.Game.load(path, bots=[Plain])
    game.play()
    resumed.play()
    assert resumed.record() == game.record()


def test_a_position_and_a_record_can_be_saved_and_read(tmp_path):
    game = me.Game(["dos:name=Ann", "dos:name=Bo"], seed=2)
    game.play(turns=20)
    game.save_position(tmp_path / "table.toml")
    there = me.Game(position=tmp_path / "table.toml")
    for seat, name in enumerate(there.names):
        assert there.view.deeds(seat) == game.view.deeds(game.names.index(name))

    game.record().save(tmp_path / "record.json")
    assert me.Record.load(tmp_path / "record.json") == game.record()


def test_a_game_gives_the_advice_of_its_position(position):
    budget = {"seed": 1, "playouts": 60}
    expected = me.advise(position=position, **budget)["moves"]
    assert me.Game(position=position, seed=1).advise(**budget)["moves"] == expected


def test_a_game_that_was_left_halfway_through_a_move_refuses_to_go_on():
    class Fussy(me.Strategy):
        def observe(self, view, event):
            assert event["type"] != "moved"

    game = me.Game([Fussy, "dos"], seed=1)
    with pytest.raises(AssertionError):
        game.play()
    with pytest.raises(RuntimeError, match="cannot go on"):
        game.play()


def test_the_view_always_shows_the_decision_that_act_answers(tmp_path):
    game = me.Game(["human", "dos"], seed=1, dice=None)
    game.play(turns=0)
    for _ in range(50):
        assert game.view.decision == game.copy().step() is not None
        game.act(game.view.default_action())
    game.play(turns=1)
    game.save(tmp_path / "save.json")
    assert me.Game.load(tmp_path / "save.json").view.decision == game.step()


def test_turns_are_counted_as_they_end():
    game = me.Game(["dos", "dos"], seed=1)
    for turns in (3, 6):
        game.play(turns=3)
        assert (game.view.turns, game.view.decision) == (turns, None)


def test_the_views_of_a_game_draw_from_one_stream_of_its_seed(position):
    def draws(game):
        return [game.view.rng.random() for _ in range(3)]

    game = me.Game(seed=1)
    first = draws(game)
    assert first == draws(me.Game(seed=1))
    assert len({*first, *draws(me.Game(seed=2)), *draws(me.Game(seed=1, game=1))}) == 9
    assert draws(game.copy()) == draws(game) != first
    view = ann_and_bo(position).view
    assert view.after_deal(Offer(to=1, give="Strand")).rng is view.rng


def test_a_view_counts_doubles_salaries_and_misses_in_jail():
    game = me.Game(["human", "human"], seed=1, dice=[(5, 5)] * 3 + [(4, 6), (1, 2)])
    first = game.view.on_turn
    game.act(Action.throw())
    assert (game.view.doubles, game.view.has_passed_go(first)) == (1, False)
    while game.view.turns < 4:
        game.act(game.view.default_action())
    assert (game.view.jail_misses(first), game.view.jail_misses(1 - first)) == (1, 0)


def test_a_name_matches_its_square_in_actions_and_offers(position):
    view = ann_and_bo(position).view
    assert Action.build("Bow Street") in view.legal_actions()
    assert Action.build("bow street") in set(view.legal_actions())
    assert Action.build("Vine Street") not in view.legal_actions()
    assert Offer(1, give=["Mayfair", 1]) == Offer(1, give=[view.board[1], view.board[39]])
    assert Offer(1, give=["Mayfair", 1]) != Offer(1, give=[view.board[39]])


def test_a_square_shows_its_name_cannot_change_and_is_no_seat():
    view = me.Game().view
    mayfair = pickle.loads(pickle.dumps(view.board[39]))
    assert f"{mayfair} {mayfair:>9} {mayfair:03d}" == "Mayfair   Mayfair 039"
    with pytest.raises(AttributeError, match="cannot be changed"):
        mayfair.price = 1
    with pytest.raises(TypeError, match="expected a player's number, not <Square 1"):
        view.cash(view.board[1])


def test_advice_takes_seats_as_well_as_names(position):
    deal = {"position": position, "seed": 1, "playouts": 20, "give": "jail-card", "take": None}
    assert me.advise(player=2, partner=0, **deal) == me.advise(player="Cy", partner="Ann", **deal)
    twins = me.Game(["dos"] * 3, preset="short", seed=1)
    deed = twins.view.deeds(2)[0]
    assert twins.advise(player=1, partner=2, take=deed, playouts=5, seed=1) == twins.advise(
        player=1, take=deed, playouts=5, seed=1
    )


def test_a_position_of_players_with_one_name_can_be_played(tmp_path):
    me.Game(["dos"] * 4, seed=1).save_position(tmp_path / "table.toml")
    assert me.Game(position=tmp_path / "table.toml").names == [f"dos #{n}" for n in (1, 2, 3, 4)]
