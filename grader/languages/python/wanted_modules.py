"""Finds which of a solution's modules the teacher's code imports. See `answer`."""

import ast
import json
import os
import sys
from collections.abc import Callable
from fnmatch import fnmatchcase
from importlib.machinery import PathFinder
from typing import Any

from launcher import LIBRARIES
from warm import fork_for_each_run

TEST_NAMES = ["[tT]est*.py", "*_test.py", "*_tests.py", "*Test.py", "*Tests.py", "*-test.py",
              "*-tests.py", "unittests.py"]
MAIN_NAMES = ("main.py", "__main__.py")


class TeachersMistake(Exception):
    """Its argument has the file, the line and the cause."""


def cause_and_line(error: Exception) -> dict[str, Any]:
    return {"cause": getattr(error, "msg", str(error)), "line": getattr(error, "lineno", 0) or 0}


def is_test_name(path: str) -> bool:
    return any(fnmatchcase(os.path.basename(path), pattern) for pattern in TEST_NAMES)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def parse_all(names: list[str], is_needed: Callable[[str], bool]) -> dict[str, ast.Module]:
    trees = {}
    for name in names:
        with open(name, "rb") as file:
            source = file.read()
        try:
            compile(source, name, "exec", dont_inherit=True)
            trees[name] = ast.parse(source, name)
        except (SyntaxError, ValueError) as error:
            if is_needed(name):
                raise TeachersMistake({"file": name, **cause_and_line(error)}) from None
    return trees


class Needs:
    """The modules that some code imports, and the names that it takes from each."""

    def __init__(self, trees: list[ast.Module], own_files: list[str]) -> None:
        self.names: dict[str, set[str]] = {}
        self.texts: set[str] = set()
        self.own = {f".{module_of(path)}." for path in own_files}
        for tree in trees:
            self.read(list(ast.walk(tree)))

    def read(self, nodes: list[ast.AST]) -> None:
        modules = {}  # By the name that the code calls them.
        for node in nodes:
            if isinstance(node, ast.Import):
                modules.update({alias.asname or alias.name: alias.name for alias in node.names})
            elif isinstance(node, ast.ImportFrom) and node.module:
                self.names.setdefault(node.module, set()).update(it.name for it in node.names)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                self.texts.add(node.value)
        for module in modules.values():
            self.names.setdefault(module, set())
        for node in nodes:
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                self.names.get(modules.get(node.value.id, ""), set()).add(node.attr)

    def unknown(self) -> list[str]:
        """The modules that are neither the teacher's nor a library's."""
        def is_known(module: str) -> bool:
            top = module.partition(".")[0]
            return (top in (*sys.stdlib_module_names, *LIBRARIES.split(), "__main__")
                    or any(f".{module}." in ".tests" + own for own in self.own)
                    or PathFinder.find_spec(top, sys.path[1:]) is not None)
        return [module for module in self.names if not is_known(module)]

    def modules_at(self, place: str) -> list[str]:
        return [module for module in self.names if f".{module_of(place)}".endswith(f".{module}")]

    def reaches(self, place: str) -> bool:
        """Whether the code imports that file, or names it to run it."""
        package, _, stem = module_of(place).rpartition(".")
        return (bool(self.modules_at(place)) or stem in self.names.get(package, ())
                or any(text == module_of(place) or os.path.basename(place) in text.split("/")[-1:]
                       for text in self.texts))

    def about(self, place: str) -> dict[str, object]:
        """As place_files.py takes it."""
        names = {name for module in self.modules_at(place) for name in self.names[module]}
        return {"path": place, "names": sorted(names - {"*"}), "isReached": self.reaches(place)}


def drivers(trees: dict[str, ast.Module], unknown: list[str]) -> list[str]:
    """The provided files that could be the program: they import a solution, and are not tests."""
    needs = {name: Needs([tree], []) for name, tree in trees.items()}
    found = [name for name in trees
             if "/" not in name and needs[name].names.keys() & unknown and not is_test_name(name)
             and not needs[name].names.keys() & {"unittest", "pytest"} and is_program(trees[name])
             and not any(other.modules_at(name) for other in needs.values())]
    return [name for name in trees if name.lower() in MAIN_NAMES] or found


def is_program(tree: ast.Module) -> bool:
    return any(isinstance(node, (ast.If, ast.For, ast.While, ast.With)) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)) for node in tree.body)


def answer(request: dict[str, list[str]]) -> tuple[object, bytes]:
    """Takes the names of the `provided` sources and of any `snippets`, in the working folder."""
    provided = parse_all(request["provided"], is_needed=lambda _: True)
    snippets = parse_all(request["snippets"], is_needed=lambda _: True)
    needs = Needs([*snippets.values(), *provided.values()], request["provided"])
    unknown = needs.unknown()
    mains = drivers(provided, unknown)
    return {"main": mains[0] if len(mains) == 1 else "",
            "places": [needs.about(module.replace(".", "/") + ".py") for module in unknown]}, b""


def serve(respond: Callable[[Any], tuple[object, bytes]]) -> None:
    """The request and the reply are JSON, on stdin and stdout. Any bytes go to the file named."""
    fork_for_each_run()
    try:
        reply, product = respond(json.load(sys.stdin))
        with open(sys.argv[1], "wb") as file:
            file.write(product)
    except TeachersMistake as mistake:
        reply = {"mistake": mistake.args[0]}
    json.dump(reply, sys.stdout)


if __name__ == "__main__":
    serve(answer)
