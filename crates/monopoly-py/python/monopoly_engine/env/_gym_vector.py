"""A `VectorEnv` behind Gymnasium's vector interface."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .. import _checks
from ._spaces import LegalActionRows, LegalActions, observation_space
from ._vector import Batch, VectorEnv

_SEAT = 0


class GymVectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """`gym_vector_env` makes one. Its infos are those of `gym_env`, gathered into arrays.

    Attributes:
        games: The `VectorEnv` inside.
        encoding: What the indices and the numbers mean.
    """

    action_space: LegalActionRows
    single_action_space: LegalActions

    def __init__(self, games: VectorEnv) -> None:
        self.games, self.encoding, self.num_envs = games, games.encoding, games.num_envs
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        actions = len(self.encoding.actions)
        self.single_observation_space = observation_space(self.encoding)
        self.single_action_space = LegalActions(actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = LegalActionRows(np.full(self.num_envs, actions))
        self._masks: NDArray[np.bool_] | None = None

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are allowed now, with a row for each game."""
        if self._masks is None:
            raise RuntimeError("call reset() first")
        return self._masks

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Starts the first games of `seed`, or of a seed for each row, or else the next games."""
        if options and "reset_mask" in options:
            raise ValueError("games start again by themselves, so there is no reset_mask")
        batch = self.games.reset(seed)
        super().reset(seed=_checks.optional_number("seed", _checks.several(seed)[0]))
        return batch.observations, self._infos(batch)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """Takes an action in each game."""
        batch = self.games.step(actions)
        rewards = batch.rewards[:, _SEAT].astype(np.float64)
        return batch.observations, rewards, batch.terminated, batch.truncated, self._infos(batch)

    def _infos(self, batch: Batch) -> dict[str, Any]:
        self._follow(batch.masks)
        # Under each key with an underscore, Gymnasium expects the rows for which the key is set.
        infos: dict[str, Any] = {
            "action_mask": batch.masks.astype(np.int8),
            "_action_mask": np.ones(self.num_envs, np.bool_),
        }
        ended = batch.terminated | batch.truncated
        if ended.any():
            infos.update(winner=batch.winners, _winner=ended)
            has_won = batch.terminated & (batch.winners == _SEAT)
            infos.update(is_success=has_won, _is_success=ended.copy())
        return infos

    def _follow(self, masks: NDArray[np.bool_]) -> None:
        self._masks = masks
        self.action_space.follow(masks)
        self.single_action_space.follow(masks)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if self._masks is not None:
            self._follow(self._masks)
