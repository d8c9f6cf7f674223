"""What the translation units have shown, before their names are linked."""
from __future__ import annotations

import os
from typing import Any, NamedTuple

from clang_units import Cursor
from outline import Outline, Site


class Mention(NamedTuple):
    """Of a function or variable that any unit may turn out to define."""
    site: Site
    key: str
    name: str
    certainty: int
    is_function: bool = True
    virtual: Cursor = None  # The method, if an override may run in its place.
    arguments: int | None = None  # How many, if only its name is known.


class Definition(NamedTuple):
    site: Site
    name: str
    cursor: Cursor


class Findings:
    def __init__(self, names: list[str], own_files: int) -> None:
        self.outline = Outline()
        self.own_files = own_files
        self.files = {name: index for index, name in enumerate(names)}
        self.definitions: dict[str, Definition] = {}
        self.mentions: list[Mention] = []
        self.assigned: set[str] = set()
        self.paths: dict[str, int | None] = {}

    def file_of(self, place: Any) -> int | None:
        if not place.file:
            return None
        path = place.file.name
        if path not in self.paths:
            self.paths[path] = self.files.get(os.path.relpath(path))
        return self.paths[path]
