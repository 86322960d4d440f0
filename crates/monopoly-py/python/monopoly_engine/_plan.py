"""A study's arguments once they are checked: all that a worker needs to play a part of it."""

from dataclasses import dataclass

from ._choice import Choice
from ._players import Entry


@dataclass(frozen=True)
class Plan:
    kind: str
    choice: Choice
    players: list[Entry] | None
    """The players, or in a comparison the opponents."""
    rivals: tuple[Entry, Entry] | None
    vary: list[str]
    seats: int | None
    games: int
    seed: int
    threads: int
    stats: bool
    games_csv: str | None
    records: str | None
    call: str
    """The call that plays the games again, up to where their number goes."""
