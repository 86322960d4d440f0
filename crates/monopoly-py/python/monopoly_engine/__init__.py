"""A fast, exact Monopoly engine: bots, simulations and learning environments.

    import monopoly_engine as me

    class Thrifty(me.Strategy):
        def buy(self, view, seat, deed):
            return deed.price <= 200

    print(me.simulate(["expert", Thrifty, "dos"], variant="uk", games=1000, seed=1))

The learning environments are in `monopoly_engine.env`.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ._advice import AdviceOptions, advise
from ._choice import GameOptions
from ._errors import FileError, FileWarning, IllegalAction
from ._game import Game
from ._native import VERSION as _VERSION
from ._native import View
from ._players import Player
from ._record import Record, replay, review
from ._reference import board, cards, odds, payback, rules, strategies
from ._result import Result
from ._strategy import Strategy
from ._studies import StudyOptions, compare, simulate, sweep, tournament
from ._values import (
    Action,
    Bill,
    BuildingLot,
    Decision,
    Lot,
    Negotiation,
    Offer,
    Outcome,
    Shortage,
    Square,
)

__version__: str = _VERSION

__all__ = [
    "Action",
    "AdviceOptions",
    "Bill",
    "BuildingLot",
    "Decision",
    "FileError",
    "FileWarning",
    "Game",
    "GameOptions",
    "IllegalAction",
    "Lot",
    "Negotiation",
    "Offer",
    "Outcome",
    "Player",
    "Record",
    "Result",
    "Shortage",
    "Square",
    "Strategy",
    "StudyOptions",
    "View",
    "advise",
    "board",
    "cards",
    "compare",
    "odds",
    "payback",
    "replay",
    "review",
    "rules",
    "simulate",
    "strategies",
    "sweep",
    "tournament",
]

if TYPE_CHECKING:
    from . import env as env
else:

    def __getattr__(name: str) -> ModuleType:
        # Imported when first used, since it brings in Gymnasium and PettingZoo if they are there.
        if name == "env":
            return importlib.import_module(".env", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
