"""Playing a study in shards on an executor, and joining them into the result of a single run."""

import copy
import importlib
import pickle
import traceback
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import Any

from . import _native
from ._arguments import Plan, Recipe
from ._progress import Watcher


def _dumps(value: object) -> bytes:
    """Pickles `value`, with any classes that plain `pickle` could only refer to by name.

    A class from a notebook or a function has no name that a worker could import. With cloudpickle,
    which Dask and Gymnasium both install, it travels whole, and comes back as the same class.
    """
    try:
        pickled: bytes = importlib.import_module("cloudpickle").dumps(value)
    except ModuleNotFoundError:
        pickled = pickle.dumps(value)
    return pickled


@dataclass(frozen=True)
class _Parcel:
    """Carries a study to a worker: its rules and players as they were loaded here, and its bots."""

    study: str
    bots: list[Recipe]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, (self.study, _dumps(self.bots))


def _unpack(study: str, bots: bytes) -> _Parcel:
    return _Parcel(study, pickle.loads(bots))


@dataclass(frozen=True)
class _Failure:
    """Carries an exception back from a worker, with its traceback as text."""

    error: Exception

    def __reduce__(self) -> tuple[Any, ...]:
        try:
            pickled = _dumps(self.error)
            pickle.loads(pickled)
        except Exception:
            # As when its `__init__` takes other arguments than it passes on.
            stand_in = RuntimeError(f"{type(self.error).__name__}: {self.error}")
            stand_in.__notes__ = getattr(self.error, "__notes__", [])
            pickled = pickle.dumps(stand_in)
        return _unpack_failure, (pickled, "".join(traceback.format_exception(self.error)))


def _unpack_failure(pickled: bytes, story: str) -> _Failure:
    error = pickle.loads(pickled)
    error.__cause__ = RuntimeError(f"on a worker:\n{story}")
    return _Failure(error)


def _play_shard(parcel: _Parcel, number: int, count: int) -> str | _Failure:
    try:
        # An executor's threads are all handed the same bots.
        return _native.play_shard(parcel.study, copy.deepcopy(parcel.bots), number, count)
    except Exception as error:
        return _Failure(error)


def play_in_shards(
    plan: Plan, study: _native.Study, executor: Any, shards: int, watcher: Watcher
) -> "_native.Rendered":
    players = [*(plan.rivals or ()), *(plan.players or ())]
    parcel = _Parcel(study.packed(), [player for player in players if isinstance(player, Recipe)])
    executor = _as_executor(executor)
    futures: list[Future[str | _Failure]] = []
    try:
        for number in range(1, shards + 1):
            futures.append(executor.submit(_play_shard, parcel, number, shards))
        # In order, so that of all the games in which a bot raises, the first is reported.
        parts: list[str] = []
        for future in futures:
            if isinstance(part := future.result(), _Failure):
                raise part.error
            parts.append(part)
            watcher(plan.games * len(parts) // shards, plan.games)
    finally:
        for future in futures:
            future.cancel()
    return _native.merge(parts)


def _as_executor(executor: Any) -> Executor:
    if hasattr(executor, "get_executor"):
        # A Dask client. A pure task would be given an earlier call's answer.
        executor = executor.get_executor(pure=False)
    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise TypeError(f"executor takes an Executor or a Dask client, not {executor!r}")
    checked: Executor = executor
    return checked
