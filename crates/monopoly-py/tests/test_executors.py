"""Any executor gives the result of a single run."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest
from distributed import Client

import monopoly_engine as me

UK = {"variant": "uk", "games": 12, "seed": 2**60 + 1}


def thrifty():
    """A class that no worker could import, as one from a notebook is."""

    class Thrifty(me.Strategy):
        def buy(self, view, me, deed):
            return deed.price <= 200

    return Thrifty


@pytest.mark.parametrize(
    "study",
    [
        lambda **options: me.simulate([thrifty(), "dos"], stats=True, **options),
        lambda **options: me.compare(thrifty(), "dos", ["expert"], **options),
        lambda **options: me.sweep([thrifty(), "dos"], vary="go_salary=100,200", **options),
        lambda **options: me.tournament([thrifty(), "dos", "expert"], seats=2, **options),
    ],
    ids=["batch", "comparison", "sweep", "tournament"],
)
def test_shards_join_into_the_same_result(study):
    with ThreadPoolExecutor(2) as executor:
        joined, whole = study(executor=executor, shards=5, **UK), study(**UK)
    assert (joined.to_json(), joined.to_html()) == (whole.to_json(), whole.to_html())


@pytest.mark.parametrize(
    "study",
    [
        lambda **it: me.simulate(["SHARK.AI", thrifty(), "dos"], **it),
        lambda **it: me.simulate(position="table.toml", **it),
        lambda **it: me.compare("SHARK.AI", thrifty(), [me.Strategy, "SHARK.AI"], **it),
        lambda **it: me.sweep(
            [thrifty(), "SHARK.AI", me.Strategy], vary=["preset=short", "players=2,7"], **it
        ),
        lambda **it: me.tournament(["SHARK.AI", thrifty(), "dos"], seats=2, **it),
    ],
    ids=["batch", "position", "comparison", "sweep", "tournament"],
)
def test_workers_read_no_file(study, tmp_path, monkeypatch):
    class Elsewhere(ThreadPoolExecutor):
        def submit(self, *task):
            monkeypatch.chdir(tmp_path / "worker")
            return super().submit(*task)

    (tmp_path / "worker").mkdir()
    (tmp_path / "worker" / "MONOPOLY.UK").write_text("Initial amount of cash: 5000")
    (tmp_path / "MONOPOLY.UK").write_text("Initial amount of cash: 700")
    (tmp_path / "SHARK.AI").write_text("LUCK = -50\nSTUPID = yes")
    (tmp_path / "table.toml").write_text(
        "[[players]]\ncash = 90\nowns = [1, 3]\nhouses = { 1 = 1 }\nstrategy = 'SHARK.AI'\n"
        "[[players]]\ncash = 80\nin_jail = true"
    )
    monkeypatch.chdir(tmp_path)
    whole = study(config_dir=".", **UK)
    with Elsewhere(1) as executor:
        joined = study(config_dir=".", executor=executor, shards=3, **UK)
    assert joined.to_json() == whole.to_json()


def test_other_processes_play_a_bot_and_send_back_its_exception():
    class Buggy(me.Strategy):
        def buy(self, view, me, deed):
            raise LookupError("mine")

    players = [thrifty(), "dos"]
    with ProcessPoolExecutor(2, get_context("spawn")) as executor:
        assert me.simulate(players, executor=executor, **UK) == me.simulate(players, **UK)
        with pytest.raises(LookupError, match=f"in game 0 of seed {UK['seed']}") as caught:
            me.simulate([Buggy, "dos"], executor=executor, **UK)
    assert "in buy" in str(caught.value.__cause__)


def test_a_bot_in_a_script_needs_no_cloudpickle(tmp_path):
    script = """
import sys
from concurrent.futures import ProcessPoolExecutor
import monopoly_engine as me

class Bot(me.Strategy):
    def buy(self, view, me, deed):
        return deed.price <= 200

if __name__ == "__main__":
    sys.modules["cloudpickle"] = None
    with ProcessPoolExecutor(2) as executor:
        assert me.simulate([Bot, "dos"], games=6, seed=1, executor=executor) == me.simulate(
            [Bot, "dos"], games=6, seed=1
        )
"""
    (tmp_path / "script.py").write_text(script)
    subprocess.run([sys.executable, tmp_path / "script.py"], check=True)


def test_a_dask_cluster_gives_the_same_result_though_a_worker_is_killed_midway(tmp_path):
    obituary = tmp_path / "killed"

    class Doomed(thrifty()):
        """Kills the first worker whose games reach Mayfair, in the middle of a shard."""

        def buy(self, view, me, deed):
            if deed.name == "Mayfair" and not obituary.exists():
                obituary.write_text(str(os.getpid()))
                os.kill(os.getpid(), signal.SIGKILL)
            return super().buy(view, me, deed)

    options = {**UK, "games": 60}
    cluster = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with Client(host="127.0.0.1", **cluster) as client:
        workers = set(client.run(os.getpid).values())
        result = me.simulate([Doomed, "dos"], executor=client.get_executor(), shards=12, **options)
    assert len(workers) == 2
    assert int(obituary.read_text()) in workers
    assert result == me.simulate([Doomed, "dos"], **options)


def test_an_exception_class_from_a_script_comes_back_as_itself(tmp_path):
    script = """
from concurrent.futures import ProcessPoolExecutor
import monopoly_engine as me

class Mine(Exception):
    pass

class Bot(me.Strategy):
    def buy(self, view, seat, deed):
        raise Mine("mine")

if __name__ == "__main__":
    with ProcessPoolExecutor(1) as executor:
        try:
            me.simulate([Bot, "dos"], games=2, seed=1, executor=executor)
        except Mine as error:
            print(error, *error.__notes__)
"""
    (tmp_path / "script.py").write_text(script)
    printed = subprocess.check_output([sys.executable, tmp_path / "script.py"], text=True)
    assert printed == 'mine Raised by "Bot" in game 0 of seed 1\n'


def test_an_exception_that_cannot_travel_is_described():
    class Awkward(Exception):
        def __init__(self, what, why):
            super().__init__(f"{what}, {why}")

    class Buggy(me.Strategy):
        def buy(self, view, seat, deed):
            raise Awkward("no", "never")

    with (
        ProcessPoolExecutor(1, get_context("spawn")) as executor,
        pytest.raises(RuntimeError, match=r"Awkward: no, never\n.*in game 0 of seed 1"),
    ):
        me.simulate([Buggy, "dos"], games=1, seed=1, executor=executor)


def test_each_task_on_a_thread_has_its_own_copy_of_a_bot():
    class Counter(me.Strategy):
        games = 0

        def observe(self, view, event):
            if event["type"] == "game_began":
                self.games += 1
                counts.append(self.games)

    counts, bot = [], Counter()
    with ThreadPoolExecutor(2) as executor:
        me.simulate([bot, "dos"], games=6, seed=1, executor=executor, shards=3)
    assert (sorted(counts), bot.games) == ([1, 1, 1, 2, 2, 2], 0)
