"""Runs one of pytest's tests again and again, with other code put into the student's functions."""

import gc
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

from edited_modules import EditedModules
from rehearsal_stages import Outcome


def codes_in(code: CodeType, outer: str = "") -> Iterator[tuple[str, CodeType]]:
    """Each with a name that a change within a function leaves as it is."""
    names: list[str] = []
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            name = f"{outer}/{inner.co_name} {names.count(inner.co_name)}"
            names.append(inner.co_name)
            yield name, inner
            yield from codes_in(inner, name)


class PytestStage:
    def __init__(self, plugin: Any, items: list[Any], modules: EditedModules) -> None:
        self.plugin = plugin
        self.items = {item.nodeid: item for item in items}
        self.modules = modules
        self.functions: dict[str, list[tuple[str, FunctionType]]] = {}  # By their files.
        made = [it for it in gc.get_objects()
                if isinstance(it, FunctionType) and modules.own[it.__code__.co_filename]]
        for path in {function.__code__.co_filename for function in made}:
            names = {(code.co_name, code.co_firstlineno): name
                     for name, code in codes_in(modules.code_of(path))}
            self.functions[path] = [
                (names[place], it) for it in made if it.__code__.co_filename == path
                and (place := (it.__code__.co_name, it.__code__.co_firstlineno)) in names]
        # Wording a failure takes longer than most tests.
        plugin.record_of = lambda error: "failed"
        modules.serve_imports()

    def play(self, name: str) -> Outcome:
        for path, functions in self.functions.items():
            codes = dict(codes_in(self.modules.code_of(path)))
            for key, function in functions:
                function.__code__ = codes.get(key, function.__code__)
        item = self.items[name]
        if hasattr(item, "_testcase"):  # Or unittest's method stays bound to its first instance.
            item._obj = None
        return [] if self.plugin.run_test(item, None) == "passed" else ["AssertionError"], ""
