"""The rotations and reflections of a board, for whole arrays at once."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Layout


class Symmetry:
    """A rotation or a reflection of the board. Its methods take any number of leading axes."""

    def __init__(self, targets: NDArray[np.int64], shape: tuple[int, ...]) -> None:
        self._targets, self._sources, self._shape = targets, np.argsort(targets), shape

    @property
    def inverse(self) -> "Symmetry":
        """The symmetry that moves the board back."""
        return Symmetry(self._sources, self._shape)

    def observations(self, observations: ArrayLike) -> NDArray[Any]:
        """What would be seen on the moved board, with or without the planes of history."""
        array = np.asarray(observations)
        if np.array_equal(self._targets, np.arange(len(self._targets))):
            return array.copy()
        height, width = self._shape[-2:]
        if array.shape[-2:] != (height, width):
            raise ValueError(f"an array of shape {array.shape} has no planes of {height} × {width}")
        points = array.reshape(*array.shape[:-2], height * width)
        return points.take(self._sources[: height * width], axis=-1).reshape(array.shape)

    def policies(self, values: ArrayLike) -> NDArray[Any]:
        """Masks, logits or visits for the moved board. The last axis is the actions."""
        array = np.asarray(values)
        if array.shape[-1:] != self._targets.shape:
            raise ValueError(f"the last axis of {array.shape} is not {len(self._targets)} actions")
        return array.take(self._sources, axis=-1)

    def actions(self, numbers: ArrayLike) -> NDArray[np.int64]:
        """The numbers that these actions have on the moved board."""
        array = np.asarray(numbers)
        if ((array < 0) | (array >= len(self._targets))).any():
            raise ValueError(f"the actions are numbered from 0 to {len(self._targets) - 1}")
        return self._targets.take(array)


def symmetries(layout: Layout) -> list[Symmetry]:
    """The symmetries that keep a game's rules, with the identity first.

    A square Go board has eight and another has four. The other games have only the identity.
    """
    return [Symmetry(np.array(targets), layout.shape) for targets in layout._moved_actions()]
