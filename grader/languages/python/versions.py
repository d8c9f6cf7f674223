"""The teacher's versions of a function, and a student's module with one in place of its own."""

import _ast
import contextlib
import inspect
import io
import os
import sys
from collections.abc import Callable

from call_values import Mistyped, Signature, listed, read, write
from harness import record_of
from launcher import source_of
from top_level import Solution, is_handed_in

Function = Callable[..., object]


class Items(list[object]):
    """A test may expect a tuple, if that is what the student's own function returns."""

    def __eq__(self, other: object) -> bool:
        return list(self) == (list(other) if isinstance(other, tuple) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Version:
    def __init__(self, path: str, class_name: str, signature: Signature) -> None:
        path = os.path.abspath(path)
        sys.path.insert(0, os.path.dirname(path))
        known = set(sys.modules)
        solution = Solution({"__name__": "version", "__file__": path}, class_name,
                            [signature.name], (1000, 3000))
        solution.load(lambda: None)
        del sys.path[0]
        # Another version, or the student, may have modules of the same names.
        for name in set(sys.modules) - known:
            if is_handed_in(source_of(getattr(sys.modules[name], "__dict__", {})) or "/"):
                del sys.modules[name]
        function = solution.find(signature.name)
        if function is None:
            sys.exit(f"{os.path.basename(path)} has no function {signature.name}")
        self.function = function
        self.signature = signature

    def outcome(self, words: list[str]) -> "str | None":
        """Its answer for these arguments, or None if it raises."""
        given = iter(words)
        try:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                if not self.signature.prints:
                    return record_of(self.function, self.signature, given).partition(" ")[2]
                self.function(*(read(given, kind) for kind in self.signature.parameters))
            return printed.getvalue()
        except Exception:
            return None

    def refutes(self, other: "Version", words: list[str]) -> bool:
        """Arguments on which this version raises are invalid, and show nothing."""
        outcome = self.outcome(words)
        return outcome is not None and outcome != other.outcome(words)


class Swapped(Solution):
    """A version takes the function's place as soon as that is defined."""

    def __init__(self, names: dict[str, object], class_name: str, version: Version,
                 right: Version) -> None:
        super().__init__(names, class_name, [version.signature.name], (1000, 3000))
        self.version = version
        self.right = right
        self.misled_by = ""
        self.stand_in: "Function | None" = None

    def run(self, statement: _ast.stmt) -> None:
        super().run(statement)
        name = self.version.signature.name
        own = self.own.get(name)
        if own is not self.stand_in and callable(own):
            self.own[name] = self.names[name] = self.stand_in = self.standing_for(own)
        owner = self.names.get(self.class_name)
        is_defined_here = getattr(statement, "name", None) == self.class_name
        if is_defined_here and isinstance(owner, type) and hasattr(owner, name):
            setattr(owner, name, staticmethod(self.standing_for(getattr(owner, name))))

    def standing_for(self, own: Function) -> Function:
        def stand_in(*arguments: object, **named: object) -> object:
            if named:  # By the student's names, which the version need not share.
                arguments += tuple(named[name] for name in inspect.signature(own).parameters
                                   if name in named)
            return self.call(arguments)
        return stand_in

    def call(self, arguments: tuple[object, ...]) -> object:
        signature = self.version.signature
        if not self.misled_by and self.version is not self.right:
            with contextlib.suppress(Mistyped):
                words = " ".join(map(write, arguments, signature.parameters)).split()
                if self.right.refutes(self.version, words):
                    self.misled_by = " ".join([str(len(arguments)), *words])
        return comparable(self.version.function(*arguments), signature.result)


def comparable(value: object, kind: str) -> object:
    items = listed(value, kind)
    if kind.endswith("[]") and isinstance(items, (list, tuple)):
        return Items(comparable(item, kind[:-2]) for item in items)
    return value
