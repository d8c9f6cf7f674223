"""Undoes the best-known cheat, which is to replace `assertEqual` or `pytest.approx`."""

import unittest
from collections.abc import Container

import pytest


class FrameworkGuard:
    def __init__(self, teachers_files: Container[str]) -> None:
        self.teachers_files = teachers_files
        self.originals = [(owner, name, value) for owner in (unittest.TestCase, pytest)
                          for name, value in vars(owner).items() if callable(value)]

    def restore(self) -> list[str]:
        """Returns the names of those that had been replaced, other than by the teacher."""
        replaced = []
        for owner, name, original in self.originals:
            value = vars(owner).get(name)
            if value is not original and not self.is_teachers(value):
                setattr(owner, name, original)
                replaced.append(name)
        return replaced

    def is_teachers(self, function: object) -> bool:
        code = getattr(function, "__code__", None)
        return code is not None and code.co_filename in self.teachers_files
