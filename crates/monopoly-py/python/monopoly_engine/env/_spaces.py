"""Gymnasium's spaces for the environments.

An illegal action raises, but Gymnasium's tools and many scripts step with `action_space.sample()`.
So these action spaces draw from what is legal now.
"""

import copy
import warnings
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._config import PASS, Encoding


def observation_space(encoding: Encoding) -> spaces.Space[Any]:
    return spaces.Box(0.0, 1.0, (encoding.observation_size,), np.float32)


class LegalActions(spaces.Discrete):
    """A `Discrete` space whose `sample()` keeps to the mask that its environment last gave it."""

    mask: NDArray[np.bool_] | None = None
    forgives = False

    def seed(self, seed: int | None = None) -> Any:
        # What follows a seed must depend on nothing before it. Passing is legal in any game.
        self.mask = None
        return super().seed(seed)

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is not None:
            return super().sample(mask, probability)
        mask = self.mask if mask is None else mask
        return np.int64(PASS) if mask is None else super().sample(np.asarray(mask, np.int8))


class LegalActionRows(spaces.MultiDiscrete):
    """The same as `LegalActions`, for a row of games."""

    masks: NDArray[np.bool_] | None = None

    def seed(self, seed: int | None = None) -> Any:
        self.masks = None
        return super().seed(seed)

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[np.int64]:
        if probability is not None:
            return super().sample(mask, probability)
        masks = self.masks if mask is None else np.asarray(mask, np.bool_)
        if masks is None:
            return np.full(self.shape, PASS, np.int64)
        draws = np.where(masks, self.np_random.random(masks.shape), -1.0)
        return np.asarray(draws.argmax(axis=1), np.int64)


class _UnseenRows(LegalActionRows):
    """The actions of Gymnasium's own vectors of `gym_env`, which never hand on their masks."""

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[np.int64]:
        if mask is None and probability is None:
            message = 'with no masks, sample() only passes; call sample(info["action_mask"])'
            warnings.warn(message, stacklevel=2)
        return super().sample(mask, probability)


@batch_space.register
def _batched(space: LegalActions, n: int = 1) -> spaces.MultiDiscrete:
    kind = spaces.MultiDiscrete if space.forgives else _UnseenRows
    return kind(np.full(n, space.n), seed=copy.deepcopy(space.np_random))
