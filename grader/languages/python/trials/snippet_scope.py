"""The names that a snippet sees, and which of its own the solution sees."""

import _ast
import builtins
import os
import sys
from types import CodeType

from student_modules import StudentModules, names_set_by, statements_in
from trial_records import suggestion

MOCKED = ("input", "open", "print")


class Missing(BaseException):
    """Ends a snippet that needs what the solution lacks. Its argument is the record."""


class Scope(dict[str, object]):
    """A snippet's built-ins: what it finds beyond its own variables."""

    def __init__(self, path: str, solution: "dict[str, object]", modules: StudentModules) -> None:
        self.path = path
        self.solution = solution
        self.modules = modules
        self.records = modules.records
        self.lack = ""
        super().__init__({name: it for name, it in vars(builtins).items()
                          if name not in MOCKED and not self.defines(name)})

    def __missing__(self, name: str) -> object:
        if hasattr(builtins, name) and not self.defines(name):
            return getattr(builtins, name)
        try:
            return self.find(name)
        except Missing as missing:
            self.lack = self.lack or missing.args[0]  # The snippet may catch it.
            raise

    def defines(self, name: str) -> bool:
        """Unlike `list = [1, 2]` or `from math import *`, which must not hide a built-in."""
        found = self.solution.get(name)
        return callable(found) and getattr(found, "__module__", None) in sys.modules and (
            self.records.is_students(sys.modules[found.__module__]))

    def find(self, name: str) -> object:
        """In the main file, among the modules beside it, or in one of those."""
        if name in self.solution:
            return self.solution[name]
        if name in self.modules.unset:
            raise Missing(self.records.threw(self.modules.unset[name]))
        folder = os.path.dirname(self.path)
        others = [file[:-3] for file in sorted(os.listdir(folder)) if file.endswith(".py")]
        if name in others:
            return __import__(name)
        for other in sorted(others, key=lambda module: module not in sys.modules):
            if declares(os.path.join(folder, other + ".py"), name):
                if name in (names := vars(__import__(other))):
                    return names[name]
        hint = suggestion(name, sys.modules.get(str(self.solution["__name__"])))
        raise Missing("absent " + self.records.text(f"name '{name}' is not defined{hint}"))

    def variables_for(self, code: CodeType, own: "dict[str, object]") -> "dict[str, object]":
        """A snippet's variables leave the solution's alone, but for those that it means to set: a
        constant, one that the solution's functions change, or a mock of a built-in."""
        common = {name for name in code.co_names
                  if name in self.solution and not callable(self.solution[name])}
        changed = declared_global(statements_in(self.path)) if common else set()
        shared = {name for name in common if name in changed or (name.isupper() and len(name) > 1)}
        stores = shared or "input" in code.co_names or "open" in code.co_names
        return Variables(own, self.solution, shared) if stores else own


class Variables(dict[str, object]):
    """It stays empty, and passes each assignment on."""

    def __init__(self, own: "dict[str, object]", solution: "dict[str, object]",
                 shared: set[str]) -> None:
        self.own = own
        self.solution = solution
        self.shared = shared

    def __missing__(self, name: str) -> object:
        return self.own[name]

    def __setitem__(self, name: str, value: object) -> None:
        if name in self.shared or (name in MOCKED and callable(value)):
            self.solution[name] = value
        if name not in self.shared:
            self.own[name] = value

    def __delitem__(self, name: str) -> None:
        del (self.solution if name in self.shared else self.own)[name]


def declared_global(block: list[_ast.stmt]) -> set[str]:
    names: set[str] = set()
    for node in block:
        names.update(node.names if isinstance(node, _ast.Global) else (), *(
            declared_global(getattr(node, part, [])) for part in ("body", "orelse", "handlers")))
    return names


def declares(path: str, name: str) -> bool:
    try:
        return any(name in names_set_by(statement) for statement in statements_in(path)
                   if not isinstance(statement, (_ast.Import, _ast.ImportFrom)))
    except (SyntaxError, ValueError, OSError):
        return False
