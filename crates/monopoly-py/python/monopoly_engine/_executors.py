"""Playing a study in shards on an executor, and joining them into the result of a single run."""

import importlib
import pickle
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import Any

from . import _native
from ._plan import Plan
from ._progress import Watcher


@dataclass(frozen=True)
class _Parcel:
    """Carries a plan to a worker, with any bots that plain `pickle` could only refer to by name.

    A class from a notebook or a function has no name that a worker could import. With cloudpickle,
    which Dask and Gymnasium both install, it travels whole.
    """

    plan: Plan

    def __reduce__(self) -> tuple[Any, ...]:
        try:
            dumps = importlib.import_module("cloudpickle").dumps
        except ModuleNotFoundError:
            dumps = pickle.dumps
        return _unpack, (dumps(self.plan),)


def _unpack(pickled: bytes) -> _Parcel:
    return _Parcel(pickle.loads(pickled))


def _play_shard(parcel: _Parcel, number: int, count: int) -> str:
    return _native.Study(parcel.plan).play_shard(number, count)


def play_in_shards(plan: Plan, executor: Any, shards: int, watcher: Watcher) -> "_native.Rendered":
    executor, parcel = _as_executor(executor), _Parcel(plan)
    futures: list[Future[str]] = []
    try:
        for number in range(1, shards + 1):
            futures.append(executor.submit(_play_shard, parcel, number, shards))
        # In order, so that of all the games in which a bot raises, the first is reported.
        parts: list[str] = []
        for future in futures:
            parts.append(future.result())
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
