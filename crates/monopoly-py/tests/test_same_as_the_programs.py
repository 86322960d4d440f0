"""On the same seed, Python gives what the programs print."""

import pytest

import monopoly_engine as me

UK = {"variant": "uk", "games": 20, "seed": 3}
FLAGS = "--variant uk --games 20 --seed 3"


def test_a_batch_with_no_arguments_is_the_simple_game(program):
    assert me.simulate(seed=1).to_dict() == program("batch --seed 1")


def test_a_batch_with_a_preset_settings_and_statistics(program):
    settings = {"free_parking": True, "go_salary": 150}
    result = me.simulate(["expert", "dos"], preset="short", settings=settings, stats=True, **UK)
    line = f"batch --players expert,dos --preset short --stats {FLAGS}"
    line += " --set free_parking=yes --set go_salary=150"
    assert result.to_dict() == program(line)
    assert f"{result}\n" == program(line, "text")
    assert result.to_csv() == program(line, "csv")


def test_a_batch_from_a_position(program, position):
    result = me.simulate(position=position, games=20, seed=3)
    assert result.to_dict() == program(f"batch --position {position} --games 20 --seed 3")


@pytest.mark.parametrize("against", [None, "dos,random"])
def test_a_comparison(program, against):
    flag = f"--against {against}" if against else ""
    expected = program(f"batch compare expert dos {flag} {FLAGS}")
    assert me.compare("expert", "dos", against, **UK).to_dict() == expected


def test_a_sweep(program):
    result = me.sweep("dos,dos", vary={"free_parking": [True], "players": range(3, 5)}, **UK)
    line = f"batch sweep --players dos,dos --vary free_parking=yes --vary players=3,4 {FLAGS}"
    assert result.to_dict() == program(line)


def test_a_tournament(program):
    result = me.tournament(["dos", "expert", "cautious"], seats=2, **UK)
    line = f"batch tournament --players dos,expert,cautious --seats 2 {FLAGS}"
    assert result.to_dict() == program(line)


@pytest.mark.parametrize("name", ["board", "cards", "rules", "odds", "payback"])
def test_what_is_said_of_a_game(program, name):
    assert getattr(me, name)(variant="usa").to_dict() == program(f"inspect {name} --variant usa")


def test_the_other_jail_policy_and_the_strategies(program):
    assert me.odds(jail="long").to_dict() == program("inspect odds --jail long")
    assert me.strategies().to_dict() == program("inspect strategies")


def test_advice_and_a_verdict(program, position):
    line = f"inspect advise --position {position} --seed 1 --playouts 60"
    budget = {"position": position, "seed": 1, "playouts": 60}
    assert me.advise(player="Bo", **budget).to_dict() == program(f"{line} --for Bo")
    verdict = me.advise(give="Strand", take=[11], pay=100, **budget)
    assert verdict.to_dict() == program(f"{line} --give Strand --take 11 --pay 100")


def test_a_game_is_the_one_that_a_trace_shows(program):
    trace = program("inspect trace --players dos,expert --seed 7 --game 2 --turns 30")
    game = me.Game(["dos", "expert"], seed=7, game=2)
    game.play(turns=30)
    assert game.take_events() == trace["events"]
    assert me.replay(game.record()).to_dict() == trace


def test_the_files_of_a_batch_and_a_review(program, tmp_path):
    mine, theirs = tmp_path / "mine", tmp_path / "theirs"
    options = {**UK, "games": 3, "settings": {"max_rounds": 8}}
    me.simulate("dos,random", records=f"{mine}.jsonl", games_csv=f"{mine}.csv", **options)
    line = "batch --players dos,random --variant uk --games 3 --seed 3 --set max_rounds=8"
    program(f"{line} --records {theirs}.jsonl --games-csv {theirs}.csv")
    for suffix in [".jsonl", ".csv"]:
        assert mine.with_suffix(suffix).read_text() == theirs.with_suffix(suffix).read_text()

    with pytest.raises(me.FileError, match="name one with game=N"):
        me.review(f"{mine}.jsonl")
    review = me.review(f"{mine}.jsonl", game=1, playouts=50)
    assert review.to_dict() == program(f"inspect review {mine}.jsonl --game 1 --playouts 50")
