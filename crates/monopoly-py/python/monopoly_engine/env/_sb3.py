"""A `VectorEnv` behind Stable-Baselines3's `VecEnv`."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from ._spaces import observation_space
from ._vector import VectorEnv

Indices: TypeAlias = int | Iterable[int] | None

_SEAT = 0


class SB3VecEnv(VecEnv):  # type: ignore[misc]
    """`sb3_vec_env` makes one. Wrap it in `VecMonitor` to log returns and the share of wins.

    Attributes:
        games: The `VectorEnv` inside.
        encoding: What the indices and the numbers mean.
    """

    def __init__(self, games: VectorEnv) -> None:
        self.games, self.encoding, self.render_mode = games, games.encoding, None
        actions = spaces.Discrete(len(self.encoding.actions))
        super().__init__(games.num_envs, observation_space(self.encoding), actions)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are allowed now, with a row for each game."""
        return self._batch.masks

    def reset(self) -> NDArray[np.float32]:
        # `seed()` gives each row a seed of its own. The first one decides every game here.
        self._batch = self.games.reset(self._seeds[0])
        self._reset_seeds()
        self._reset_options()
        return self._batch.observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        self._batch = batch = self.games.step(self._actions)
        dones = batch.terminated | batch.truncated
        infos: list[dict[str, Any]] = [
            {"TimeLimit.truncated": it} for it in batch.truncated.tolist()
        ]
        for row, last in zip(np.flatnonzero(dones), batch.final_observations, strict=True):
            winner = int(batch.winners[row])
            has_won = winner == _SEAT and bool(batch.terminated[row])
            infos[row].update(terminal_observation=last, winner=winner, is_success=has_won)
        return batch.observations, batch.rewards[:, _SEAT].copy(), dones, infos

    def close(self) -> None:
        """There is nothing to release."""

    # The library expects an environment for each row. Here one object stands for them all.

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        setattr(self, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: Indices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(f"the games have no method {method_name!r}")
        return [self._batch.masks[row] for row in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
