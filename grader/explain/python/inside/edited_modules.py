"""Loads a solution again and again in one process, each time with another line changed."""

import ast
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import NamedTuple

from own_sources import OwnSources, text_at

POSTPONED_ANNOTATIONS = 0x1000000


class Change(NamedTuple):
    file: str
    line: int
    text: str
    other_line: int  # A later one that changes with it, or 0.
    other_text: str

    def made_in(self, lines: list[str]) -> list[str]:
        new = {self.other_line: self.other_text, self.line: self.text}
        return [new.get(number, old) for number, old in enumerate(lines, 1)]


NO_CHANGE = Change("", 0, "", 0, "")


class Piece(NamedTuple):
    """A top-level statement."""
    first: int
    last: int
    code: CodeType


def pieces_of(text: str, path: str) -> list[Piece]:
    pieces: list[Piece] = []
    flags = 0
    for node in ast.parse(text).body:
        first = min(it.lineno for it in (node, *getattr(node, "decorator_list", ())))
        code = compile(ast.Module([node], []), path, "exec", flags)
        flags |= code.co_flags & POSTPONED_ANNOTATIONS
        pieces.append(Piece(first, node.end_lineno or first, code))
    return pieces


class EditedModules:
    def __init__(self, own: OwnSources) -> None:
        self.own = own
        self.change = NO_CHANGE
        self.lines: dict[str, list[str]] = {}
        self.compiled: dict[tuple[str, Change], CodeType] = {}
        self.pieces: dict[str, list[Piece]] = {}
        self.imported = set(sys.modules)

    def serve_imports(self) -> None:
        usual = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            is_library = str(loader.path).startswith(sys.base_prefix + "/")
            return usual(loader, name) if is_library else self.code_of(str(loader.path))

        setattr(SourceFileLoader, "get_code", get_code)
        self.imported = set(sys.modules)

    def forget_imports(self) -> None:
        if len(sys.modules) != len(self.imported):
            for name in sys.modules.keys() - self.imported:
                path = getattr(sys.modules[name], "__file__", None)
                if path and not path.startswith(sys.base_prefix + "/"):
                    del sys.modules[name]
            self.imported = set(sys.modules)

    def is_changed(self, path: str) -> bool:
        return bool(self.change.file) and self.own[path] == self.change.file

    def text_of(self, path: str, first: int = 1, last: int | None = None) -> str:
        if path not in self.lines:
            self.lines[path] = text_at(path).split("\n")
        change = self.change if self.is_changed(path) else NO_CHANGE
        return "\n".join(change.made_in(self.lines[path])[first - 1:last]) + "\n"

    def code_of(self, path: str) -> CodeType:
        key = path, self.change if self.is_changed(path) else NO_CHANGE
        if key not in self.compiled:
            self.compiled[key] = compile(self.text_of(path), path, "exec")
        return self.compiled[key]

    def statements_of(self, path: str) -> list[CodeType]:
        """Compiling is most of the cost, so only the statement with the change is compiled anew."""
        if path not in self.pieces:
            self.pieces[path] = pieces_of(text_at(path), path)
        pieces = self.pieces[path]
        if not self.is_changed(path):
            return [piece.code for piece in pieces]
        _, line, text, other_line, _ = self.change
        touched = [it for it in pieces if it.first <= line and max(line, other_line) <= it.last]
        if len(touched) != 1 or (line == touched[0].first and text[:1].isspace()):
            return [piece.code for piece in pieces_of(self.text_of(path), path)]
        first, last, old = touched[0]
        if (key := (f"{path}:{first}", self.change)) not in self.compiled:
            source = self.text_of(path, first, last)
            self.compiled[key] = compile(source, path, "exec", old.co_flags & POSTPONED_ANNOTATIONS)
        return [self.compiled[key] if piece.code is old else piece.code for piece in pieces]
