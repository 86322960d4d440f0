"""What can be said of a game without playing it."""

from typing import Literal, Unpack

from . import _checks, _native
from ._choice import GameOptions, choice_of
from ._result import Result


def board(**game: Unpack[GameOptions]) -> Result:
    """The board, with its prices and rents."""
    return _describe("board", game)


def cards(**game: Unpack[GameOptions]) -> Result:
    """The Chance and Community Chest cards, and what each does."""
    return _describe("cards", game)


def rules(**game: Unpack[GameOptions]) -> Result:
    """Every setting, with its value and where that came from."""
    return _describe("rules", game)


def odds(*, jail: Literal["short", "long"] = "short", **game: Unpack[GameOptions]) -> Result:
    """The exact chance that a throw ends on each square.

    Args:
        jail: "short" if prisoners pay at once, or "long" if they try for a double while they may.
    """
    return _describe("odds", game, jail)


def payback(*, jail: Literal["short", "long"] = "long", **game: Unpack[GameOptions]) -> Result:
    """Each set at each level of building, ranked by how soon it repays its cost.

    Args:
        jail: As for `odds`.
    """
    return _describe("payback", game, jail)


def strategies() -> Result:
    """The built-in strategies and their parameters."""
    return Result(_native.strategies())


def _describe(name: str, game: GameOptions, jail: str = "short") -> Result:
    stays_in_jail = _checks.one_of("jail", jail, ["short", "long"]) == "long"
    return Result(_native.describe(name, choice_of(game), stays_in_jail))
