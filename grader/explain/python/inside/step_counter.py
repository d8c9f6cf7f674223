"""Counts the steps that a student's code takes, so that a hang is found without a clock."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from own_sources import OwnSources

# A value can double at every turn of a loop, so the first looks at its size come soon.
EARLY_STEPS, EARLY_STRIDE, LATE_STRIDE = 200, 10, 200
BYTES_FOR_A_STEP = {int: 256, str: 4096, list: 4096, tuple: 4096}


def weight_of(frame: FrameType) -> int:
    """How many steps it could take to go once over its variables."""
    return sum([sys.getsizeof(value) // BYTES_FOR_A_STEP[type(value)]
                for value in frame.f_locals.values() if type(value) in BYTES_FOR_A_STEP])


class StepCounter:
    """A step is a line, or a return. While variables keep growing, a step counts as many."""

    def __init__(self, own: OwnSources, on_limit: Callable[[FrameType], None]) -> None:
        self.own = own
        self.on_limit = on_limit
        self.tracer: Any = self.step
        self.reset(0)

    def reset(self, limit: int) -> None:
        self.limit = limit
        self.counted = self.weight = 0
        self.left = self.stride = EARLY_STRIDE

    def used(self) -> int:
        return self.counted + self.stride - self.left

    def is_past_limit(self) -> bool:
        return self.counted > self.limit

    def enter(self, frame: FrameType, event: str, value: Any) -> Any:
        return self.tracer if self.own[frame.f_code.co_filename] else None

    def step(self, frame: FrameType, event: str, value: Any) -> Any:
        self.left -= 1
        if not self.left:
            self.add_up(frame)
        return self.tracer

    def add_up(self, frame: FrameType) -> None:
        before, self.weight = self.weight, weight_of(frame)
        self.counted += self.stride * (self.weight if self.weight > before > 0 else 1)
        self.left = self.stride = EARLY_STRIDE if self.counted < EARLY_STEPS else LATE_STRIDE
        if self.is_past_limit():
            self.on_limit(frame)
