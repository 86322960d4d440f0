"""Long calls leave Python free, show their progress, and stop on Ctrl-C."""

import multiprocessing
import os
import signal
import threading

import pytest

import monopoly_engine as me
from monopoly_engine import env

ENDLESS = 10**15


def finished_game():
    game = me.Game("dos,dos,random", seed=1, settings={"max_rounds": 30})
    game.play()
    return game


@pytest.mark.parametrize(
    "call",
    [
        lambda: me.simulate(games=ENDLESS),
        lambda: me.tournament("dos,random", games=10**9),
        lambda: me.Game("passive,passive", settings={"max_rounds": 0, "go_salary": 999}).play(),
        lambda: me.Game(["human", "dos"], preset="short", seed=1).advise(playouts=ENDLESS),
        lambda: me.review(finished_game().record(), playouts=10**9),
    ],
    ids=["batch", "tournament", "game", "advice", "review"],
)
def test_another_thread_can_run_and_press_ctrl_c(call):
    finger = threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT])
    finger.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        finger.cancel()


def test_an_interrupted_batch_keeps_the_games_so_far():
    def press(played, planned):
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt) as caught:
        me.simulate(games=ENDLESS, seed=1, progress=press)
    partial = caught.value.partial
    assert partial["partial"]
    assert partial["players"] == me.simulate(games=partial["games"], seed=1)["players"]


def test_progress_goes_to_a_function_or_a_bar_and_by_default_not_to_a_pipe(capfd):
    reports = []
    me.simulate(games=50, progress=lambda *report: reports.append(report))
    assert reports[-1] == (50, 50)
    me.simulate(games=50)
    assert capfd.readouterr().err == ""
    me.simulate(games=50, progress=True)
    assert "50 of 50 games" in capfd.readouterr().err


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_threads_work_again_after_a_fork(position):
    games = env.VectorEnv(100, seed=1, threads=2)

    def use_threads():
        games.step(games.sample_actions())
        me.simulate(games=20, threads=2)
        me.advise(position=position, playouts=10)

    use_threads()
    child = multiprocessing.get_context("fork").Process(target=use_threads)
    child.start()
    child.join(timeout=120)
    child.kill()
    assert child.exitcode == 0


@pytest.mark.parametrize("study", [me.simulate, me.tournament])
def test_ctrl_c_inside_a_bot_keeps_the_games_so_far(study):
    class Presser(me.Strategy):
        presses = 1

        def buy(self, view, seat, deed):
            while self.presses:
                self.presses -= 1
                signal.raise_signal(signal.SIGINT)
            return True

    bot = Presser()
    with pytest.raises(KeyboardInterrupt) as caught:
        study([bot, "dos"], variant="uk", games=10**9, seed=1)
    partial = caught.value.partial
    whole = study([bot, "dos"], variant="uk", games=partial["games"], seed=1)
    assert list(partial.to_frame()["wins"]) == list(whole.to_frame()["wins"])
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_second_ctrl_c_stops_a_bot_that_never_answers():
    class Stuck(me.Strategy):
        def buy(self, view, seat, deed):
            signal.raise_signal(signal.SIGINT)
            signal.raise_signal(signal.SIGINT)
            pytest.fail("it went on")

    with pytest.raises(KeyboardInterrupt):
        me.simulate([Stuck, "dos"])
