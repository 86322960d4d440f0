"""Advice on a position, and verdicts on deals."""

import numbers
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict, Unpack

from . import _checks, _native
from ._arguments import Query
from ._choice import GameOptions, choice_of
from ._players import Players, entries
from ._result import Result
from ._values import Square, SquareLike


class AdviceOptions(TypedDict, total=False):
    """The keywords of `advise` and `Game.advise`. The last five describe a deal to judge.

    Attributes:
        player: The name or the seat of the player to advise. Default: whoever must decide.
        seed: The seed of the imagined dice and cards.
        playouts: How many games to play out, over all the moves. Default with a seed: 3,000
            between masters, and 20,000 with none.
        seconds: How long to think. Default: 1, unless `seed` or `playouts` is given.
        give: What he hands over: deeds, or "jail-card".
        take: What he receives.
        pay: The cash that he pays.
        ask: The cash that he receives.
        partner: The other player's name or seat. Default: the owner of what is taken.
    """

    player: str | int | None
    seed: int | None
    playouts: int | None
    seconds: float | None
    give: SquareLike | Iterable[SquareLike] | None
    take: SquareLike | Iterable[SquareLike] | None
    pay: int | None
    ask: int | None
    partner: str | int | None


class _PositionAdviceOptions(AdviceOptions, GameOptions, total=False):
    pass


def query_of(options: Mapping[str, Any]) -> Query:
    seconds = options.get("seconds")
    if seconds is not None:
        seconds = _checks.real_number("seconds", seconds, least=0.001, most=10**6)
    return Query(
        player=_person("player", options.get("player")),
        seed=_checks.optional_number("seed", options.get("seed")),
        playouts=_checks.optional_number("playouts", options.get("playouts"), least=1),
        seconds=seconds,
        give=_items(options.get("give")),
        take=_items(options.get("take")),
        pay=_checks.optional_number("pay", options.get("pay"), most=2**63 - 1),
        ask=_checks.optional_number("ask", options.get("ask"), most=2**63 - 1),
        partner=_person("partner", options.get("partner")),
    )


def _person(name: str, value: object) -> str | int | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, bool | Square) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} takes a name or a seat, not {_checks.shown(value)}")
    return _checks.whole_number(name, value, most=2**63 - 1)


def _items(items: SquareLike | Iterable[SquareLike] | None) -> list[str]:
    if items is None:
        return []
    return [str(int(item) if isinstance(item, int) else item) for item in _checks.several(items)]


def advise(*, players: Players | None = None, **options: Unpack[_PositionAdviceOptions]) -> Result:
    """Ranks the moves open in a position by their win chances, or judges a deal.

        advise(position="table.toml")
        advise(position="table.toml", give="Strand", take="Pall Mall", pay=100)

    Args:
        players: The strategies that play the game out. Default: the position's, or master.
        options: See `AdviceOptions` and `GameOptions`. `position` is needed.
    """
    choice = choice_of(options, known=_PositionAdviceOptions.__annotations__)
    if choice.position is None:
        raise TypeError("advise needs a game to look at: give position=FILE, or use Game.advise")
    return Result(_native.advise(choice, entries("players", players), query_of(options)))
