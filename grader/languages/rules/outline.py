"""Writes what outline.hpp describes, for the readers that are written in Python."""

import json
from typing import NamedTuple

INDIRECT, POSSIBLE, SURE = range(3)
TOP_LEVEL = "<top>"


class Site(NamedTuple):
    function: int
    file: int
    line: int
    is_dead: bool = False


class Outline:
    def __init__(self) -> None:
        self.functions: list[tuple[str, int, int, bool]] = []
        self.uses: list[tuple[Site, str, list[str], int]] = []
        self.calls: list[tuple[Site, int, int]] = []
        self.unread: list[tuple[Site, str]] = []

    def add_function(self, name: str, file: int, line: int, is_private: bool) -> int:
        self.functions.append((name, file, line, is_private))
        return len(self.functions) - 1

    def add_use(self, site: Site, construct: str, *names: str, certainty: int = SURE) -> None:
        self.uses.append((site, construct, list(names), certainty))

    def add_call(self, site: Site, callee: int, certainty: int) -> None:
        self.calls.append((site, callee, certainty))

    def write(self, path: str) -> None:
        with open(path, "w") as file:
            file.write(json.dumps(vars(self)))
