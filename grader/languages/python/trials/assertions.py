"""Finds what a failed assertion of pytest's or unittest's expected, and what it got."""

import re
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any

from trial_records import frames_of, shown

EQUALITIES = re.compile(r"assert(Is|Equals?|(Almost|Count|Dict|List|MultiLine|Sequence|Set|Tuple)"
                        r"Equals?)")

# By its path, a module's code and what compile_tests.comparisons says of it.
Modules = dict[str, tuple[CodeType, dict[int, bool]]]


class Assertions:
    """A plugin for pytest."""

    def __init__(self, modules: Modules) -> None:
        self.modules = modules
        self.compared: tuple[str, str] | None = None
        self.subtest = ""
        self.name_subtests()

    def forget(self) -> None:
        self.compared, self.subtest = None, ""

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self.compared = (shown(left), shown(right)) if op in ("==", "is") else None

    def name_subtests(self) -> None:
        """A subtest that fails ends its test, and pytest 7 would not say which one it was."""
        @contextmanager
        def subtest(_: unittest.TestCase, msg: object = None, **values: Any) -> Iterator[None]:
            try:
                yield
            except BaseException:
                parts = [f"{name}={shown(value)}" for name, value in values.items()]
                label = ", ".join([shown(msg, str)] * (msg is not None) + parts)
                self.subtest = f"[{label}] " * bool(label) + self.subtest
                raise

        setattr(unittest.TestCase, "subTest", subtest)

    def explain(self, error: BaseException) -> tuple[str, str, str]:
        """Its message, and the expected value and the student's if they are known."""
        return (self.subtest + shown(error, str), *self.expected_and_got(error))

    def expected_and_got(self, error: BaseException) -> tuple[str, str]:
        frames = frames_of(error)
        own = [i for i, (frame, _) in enumerate(frames) if frame.f_code.co_filename in self.modules]
        if not own:
            return "", ""
        (frame, line), *inner = frames[own[-1]:]
        sides = sides_in(inner[0][0]) if inner else self.compared
        is_expected_first = self.modules[frame.f_code.co_filename][1].get(line)
        if sides is None or is_expected_first is None:
            return "", ""
        return sides if is_expected_first else (sides[1], sides[0])


def sides_in(frame: FrameType) -> tuple[str, str] | None:
    """What a method of unittest's compared."""
    code = frame.f_code
    if not EQUALITIES.fullmatch(code.co_name) or code.co_argcount < 3:
        return None
    return shown(frame.f_locals[code.co_varnames[1]]), shown(frame.f_locals[code.co_varnames[2]])
