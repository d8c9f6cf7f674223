"""Compiles a teacher's tests, once for all solutions. See `answer` for what it is asked."""

import ast
import marshal
import os
from glob import escape
from importlib.metadata import entry_points

from _pytest.assertion.rewrite import rewrite_asserts

from guard_statements import guard_module
from wanted_modules import Needs, is_test_name, module_of, parse_all, serve

# Installed plugins that would change which tests run, or in what order or process.
UNWANTED_PLUGINS = ("forked", "pytest_cov", "random_order", "randomly", "rerunfailures", "xdist")
SETTINGS_FILES = ("pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")


def looks_expected(node: ast.expr) -> int:
    """How much more like the expected value than like the student's."""
    if isinstance(node, ast.Name):
        return 2 if any(word in node.id.lower() for word in ("expect", "want", "correct")) else 1
    if isinstance(node, ast.Call):
        return 2 if ast.unparse(node.func).endswith("approx") else 0
    is_computed = any(isinstance(it, (ast.Call, ast.Name)) for it in ast.walk(node))
    return 0 if is_computed else 3


def comparisons(tree: ast.Module) -> dict[int, bool]:
    """The lines that may assert two values equal, and whether the expected one comes first."""
    lines = {}
    for node in ast.walk(tree):
        sides = []
        if isinstance(node, ast.Assert) and isinstance(node.test, ast.Compare):
            sides = [node.test.left, *node.test.comparators]
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            sides = node.value.args[:2]
        if len(sides) == 2:
            is_first = looks_expected(sides[0]) > looks_expected(sides[1])
            lines.update(dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), is_first))
    return lines


def has_tests(node: ast.AST) -> bool:
    if isinstance(node, (ast.Module, ast.ClassDef)):
        return any(map(has_tests, node.body))
    return isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and node.name[:4] == "test"


def files_of_tests(trees: dict[str, ast.Module]) -> list[str]:
    """Those named like tests, or else any that has some, as if it had been named to pytest."""
    named = [name for name in trees if is_test_name(name)]
    return named or [name for name, tree in trees.items() if has_tests(tree)]


def settings_file() -> str:
    for name in filter(os.path.isfile, SETTINGS_FILES):
        with open(name, "rb") as file:
            if "pytest" in name or b"pytest" in file.read():
                return name
    return ""


def fitted(places: list[str], needs: Needs) -> list[str]:
    """The reference's files may lie elsewhere than the tests look, or have another name."""
    if any(needs.reaches(place) for place in places):
        return places
    unknown = needs.unknown()
    for module in unknown:
        for place in places:
            if module.endswith("." + module_of(place)):
                folder = module.removesuffix(module_of(place)).replace(".", "/")
                return [folder + other for other in places]
    if len(places) == len(unknown) == 1:
        return [unknown[0].replace(".", "/") + ".py"]
    return places


def answer(request: dict[str, list[str]]) -> tuple[object, bytes]:
    """Takes the `files` of `tests/`, which lie in the working folder, and the names of the
    `provided` ones and of the reference's `places`. The bytes are for pytest_harness.py."""
    sources = [name for name in request["files"] if name.endswith(".py")]
    trees = parse_all(sources, is_needed=lambda name: is_test_name(name) or "conftest" in name)
    test_files = files_of_tests(trees)
    secret = [name for name, tree in trees.items()
              if os.path.basename(name) == "conftest.py" or has_tests(tree)]
    needs = Needs(list(trees.values()), [*sources, *request["provided"]])
    taken = {"conftest.py", *(os.path.basename(name) for name in secret)}
    places = [place for place in request["places"]
              if place.endswith(".py") and place not in request["provided"]
              and os.path.basename(place) not in taken]
    places = fitted(places, needs)
    modules = {}
    for name, tree in trees.items():
        if name not in places:
            lines = comparisons(tree)
            guard_module(tree)
            with open(name, "rb") as file:
                rewrite_asserts(tree, file.read(), name)
            modules[name] = compile(tree, name, "exec", dont_inherit=True), lines
    plugins = [point.module for point in entry_points(group="pytest11")
               if not point.name.startswith(UNWANTED_PLUGINS)]
    return ({"places": [needs.about(place) for place in places], "secret": secret},
            marshal.dumps((modules, [escape(os.path.basename(name)) for name in test_files],
                           settings_file(), plugins)))


if __name__ == "__main__":
    serve(answer)
