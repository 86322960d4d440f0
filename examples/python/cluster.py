"""A tournament with a Python bot, on a Dask cluster.

    python cluster.py                      # starts two workers on this machine
    python cluster.py tcp://scheduler:8786

Each worker needs monopoly-engine. It does not need this file: the bot is sent to it.
"""

import argparse

from distributed import Client

import monopoly_engine as me


class Collector(me.Strategy):
    """Offers twice the price for the last deed of a set, once in a while."""

    def propose(self, view: me.View, seat: int) -> me.Offer | None:
        if view.rng.random() > 0.2:
            return None
        for deed in view.deeds(seat):
            missing = [other for other in view.whole_set(deed) if view.owner(other) != seat]
            if len(missing) == 1 and (owner := view.owner(missing[0])) is not None:
                offer = me.Offer(to=owner, take=missing, pay=2 * missing[0].price)
                if view.allows(offer):
                    return offer
        return None


def main() -> None:
    parser = argparse.ArgumentParser(description="A tournament on a Dask cluster")
    parser.add_argument("scheduler", nargs="?", help="its address [default: a local cluster]")
    parser.add_argument("--games", type=int, default=200, help="for each table")
    arguments = parser.parse_args()

    local = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with Client(arguments.scheduler) if arguments.scheduler else Client(**local) as client:
        players = [Collector, "expert", "dos", "cautious"]
        print(me.tournament(players, variant="uk", games=arguments.games, seed=1, executor=client))


if __name__ == "__main__":
    main()
