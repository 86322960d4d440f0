"""Results as dictionaries, data frames, files and notebook cells."""

import json
import pickle
from html.parser import HTMLParser

import pytest

import monopoly_engine as me

NAME = '<script>alert("&amp;")</script>'


@pytest.fixture(scope="module")
def result():
    bot = type("Bot", (me.Strategy,), {"name": NAME})
    return me.simulate([bot, "dos:name=NA"], variant="uk", games=10, seed=1, stats=True)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = {}, ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags[tag] = dict(attrs)

    def handle_data(self, data):
        self.text += data


def test_it_reads_like_its_dictionary_and_can_be_pickled(result):
    assert dict(result) == result.to_dict() == json.loads(result.to_json())
    assert pickle.loads(pickle.dumps(result)) == result


def test_every_table_is_a_data_frame(result):
    frame = result.to_frame()
    assert list(frame["name"]) == [NAME, "NA"]
    assert list(frame["share"]) == pytest.approx([player["share"] for player in result["players"]])
    assert len(result.tables) > 3
    assert all(len(result.to_frame(table).columns) > 1 for table in result.tables)
    with pytest.raises(ValueError, match="table takes 'result' or"):
        result.to_frame("wins?")


def test_a_notebook_gets_the_charts_and_a_name_stays_text(result):
    cell = Page(result._repr_html_())
    assert list(cell.tags) == ["iframe"]
    assert cell.tags["iframe"]["srcdoc"] == result.to_html()
    for page in [Page(result.to_html()), Page(me.Game([f"dos:name={NAME}", "dos"])._repr_html_())]:
        assert "script" not in page.tags
        assert NAME in page.text
    assert "svg" in Page(result.to_html()).tags
    assert "Mayfair" in Page(me.odds()._repr_html_()).text


def test_it_is_saved_in_the_form_that_the_extension_names(result, tmp_path):
    result.save(tmp_path / "result.HTML")
    assert (tmp_path / "result.HTML").read_text() == result.to_html()
    with pytest.raises(ValueError, match="extension takes 'json' or"):
        result.save(tmp_path / "result.xlsx")
    with pytest.raises(OSError, match="missing"):
        result.save(tmp_path / "missing" / "result.json")


@pytest.mark.parametrize("names", [["=1+1", "'=2"], ["007", "1e3"], ["true", "false"]])
def test_a_data_frame_keeps_names_as_they_are(names):
    bots = [type("Bot", (me.Strategy,), {"name": name}) for name in names]
    batch = me.simulate(bots, games=2, seed=1, stats=True)
    assert list(batch.to_frame()["name"]) == names
    assert list(batch.to_frame("mean-net-worth-over-time").columns[2:]) == names
    matrix = me.tournament(bots, games=2, seats=2, seed=1).to_frame("each-against-each")
    assert set(matrix["player"]) == set(matrix["against"]) == set(names)
    game = me.Game(bots, seed=1)
    game.play(turns=2)
    assert set(me.replay(game.record()).to_frame()["payee"]) >= set(names)


def test_numbers_stay_numbers_in_a_data_frame():
    assert me.odds().to_frame()["index"].sum() == sum(range(40))
    assert me.sweep(vary="go_salary=1,2", games=1).to_frame()["value"].sum() == 3


@pytest.mark.parametrize("spelling", ["light_blue", "light blue"])
def test_a_set_is_equal_to_either_spelling(spelling, tmp_path):
    (tmp_path / "table.toml").write_text(
        "[[players]]\ncash = 1\nowns = [6, 8, 9]\n[[players]]\ncash = 1"
    )
    view = me.Game(position=tmp_path / "table.toml").view
    name = pickle.loads(pickle.dumps(view.board[6])).set
    assert name == spelling == me.board()["squares"][6]["set"]
    assert (name != spelling, name != "dark blue", name == 6) == (False, True, False)
    assert spelling in view.complete_sets(0)
    assert (str(name), {"light_blue": 1}[name]) == ("light_blue", 1)
    frame = me.board().to_frame()
    assert list(frame.index[frame["set"] == spelling]) == [6, 8, 9]
    assert list(frame.index[frame["set"] == name]) == [6, 8, 9]


def test_a_frame_tells_apart_names_that_csv_guards_alike():
    names = ["=1", "'=1"]
    players = [f"dos:name={name}" for name in names]
    assert sorted(me.simulate(players, games=2, seed=1).to_frame()["name"]) == sorted(names)
    game = me.Game(players, seed=1)
    assert set(me.replay(game.record()).to_frame()["payee"].dropna()) == set(names)
