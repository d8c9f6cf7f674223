"""Runs one of pytest's tests again and again, with other code put into the student's functions."""

import gc
from collections.abc import Iterator
from copy import deepcopy
from importlib import import_module
from types import CodeType, FunctionType
from typing import Any

from edited_modules import EditedModules
from rehearsers import Outcome, classes_of


def codes_in(code: CodeType, outer: str = "") -> Iterator[tuple[str, CodeType]]:
    """Each with a name that a change within a function leaves as it is."""
    names: list[str] = []
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            name = f"{outer}/{inner.co_name} {names.count(inner.co_name)}"
            names.append(inner.co_name)
            yield name, inner
            yield from codes_in(inner, name)


def arguments_of(item: Any) -> dict[str, Any]:
    return getattr(getattr(item, "callspec", None), "params", {})


def is_plain(item: Any) -> bool:
    """Whether pytest would do no more than call it."""
    return (item.cls is None and set(item.fixturenames) == set(arguments_of(item)) and all(
        it.name == "parametrize" and "indirect" not in it.kwargs for it in item.iter_markers()))


def is_data(value: object) -> bool:
    if isinstance(value, dict):
        return is_data(list(value.items()))
    if isinstance(value, (list, tuple, set)):
        return all(map(is_data, value))
    return value is None or isinstance(value, (str, int, float))


def data_of(item: Any) -> list[tuple[dict[str, Any], dict[str, Any]]]:
    """Where a test finds its data, and that data. A solution may change the lists it is given."""
    arguments, shared = arguments_of(item), vars(item.module)
    named = [it for it in item.function.__code__.co_names if it in shared]
    return [(variables, {it: variables[it] for it in names if is_data(variables[it])})
            for variables, names in ((arguments, list(arguments)), (shared, named))]


class PytestRehearser:
    def __init__(self, plugin: Any, items: list[Any], modules: EditedModules,
                 tests: list[str]) -> None:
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
        self.data = {name: data_of(self.items[name]) for name in tests if name in self.items}
        self.outcome = Outcome([])
        plugin.record_of = self.note_failure  # Wording one takes longer than most tests.
        setattr(import_module("_pytest.assertion.util"), "_reprcompare",
                plugin.assertions.pytest_assertrepr_compare)
        modules.serve_imports()

    def note_failure(self, error: BaseException) -> str:
        expected, got = self.plugin.assertions.expected_and_got(error)
        self.outcome = Outcome(classes_of(error), got, expected)
        return "failed"

    def run(self, name: str) -> Outcome:
        for path, functions in self.functions.items():
            codes = dict(codes_in(self.modules.code_of(path)))
            for key, function in functions:
                function.__code__ = codes.get(key, function.__code__)
        item = self.items[name]
        for variables, values in self.data[name]:
            variables.update(deepcopy(values))
        self.outcome = Outcome([])
        if not is_plain(item):
            return self.run_through_pytest(item)
        self.plugin.assertions.forget()
        try:
            item.obj(**arguments_of(item))
        except Exception as error:
            self.note_failure(error)
        return self.outcome

    def run_through_pytest(self, item: Any) -> Outcome:
        if hasattr(item, "_testcase"):  # Or unittest's method stays bound to its first instance.
            item._obj = None
        if self.plugin.run_test(item, None) != "passed" and not self.outcome.raised:
            self.outcome = Outcome(["AssertionError"])
        return self.outcome._replace(is_through_pytest=True)
