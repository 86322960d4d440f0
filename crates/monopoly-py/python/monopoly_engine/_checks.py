"""Checks on arguments, so that a mistake is reported by the argument's name."""

import difflib
import math
import numbers
import operator
import os
import secrets
from collections.abc import Collection, Iterable
from typing import Any, TypeAlias

Path: TypeAlias = str | os.PathLike[str]


def whole_number(name: str, value: Any, least: int = 0, most: int = 2**64 - 1) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} takes a whole number, not {value!r}")
    number = operator.index(value)
    if number < least:
        raise ValueError(f"{name} takes {least} or more, not {number}")
    if number > most:
        raise ValueError(f"{name} takes at most {most}, not {number}")
    return number


def optional_number(name: str, value: Any, least: int = 0, most: int = 2**64 - 1) -> int | None:
    return None if value is None else whole_number(name, value, least, most)


def finite_number(name: str, value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} takes a number, not {value!r}")
    if not math.isfinite(value):
        raise ValueError(f"{name} takes a finite number, not {value}")
    return float(value)


def flag(name: str, value: Any) -> bool:
    if value not in (True, False):
        raise TypeError(f"{name} takes True or False, not {value!r}")
    return bool(value)


def seed_or_fresh(seed: Any) -> int:
    # 53 bits, which JavaScript and spreadsheets read back exactly.
    return secrets.randbits(53) if seed is None else whole_number("seed", seed)


def optional_text(name: str, value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise TypeError(f"{name} takes a name, not {value!r}")


def path(name: str, value: Any) -> str:
    if not isinstance(value, str | os.PathLike):
        raise TypeError(f"{name} takes a path, not {value!r}")
    return os.fsdecode(value)


def optional_path(name: str, value: Any) -> str | None:
    return None if value is None else path(name, value)


def one_of(name: str, value: Any, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} takes {' or '.join(map(repr, choices))}, not {value!r}")
    return value


def several(value: object) -> list[Any]:
    """The items of `value`, or `value` alone if it is text or no collection."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def known_keywords(given: Iterable[str], known: Collection[str]) -> None:
    for key in given:
        if key not in known:
            guess = difflib.get_close_matches(key, known, n=1, cutoff=0.75)
            rule = f"a house rule goes in settings={{{key!r}: ...}}"
            hint = f"did you mean {guess[0]!r}?" if guess else rule
            raise TypeError(f"unexpected keyword argument {key!r}; {hint}")
