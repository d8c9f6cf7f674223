"""Outlines a Python solution for its rules, and runs none of it: see rules/code_reader.hpp."""

from __future__ import annotations

import ast
import builtins
import sys

from global_state import GlobalState
from name_meanings import ANYTHING, COMMON_TYPES, Foreign, Instance, Meaning, Meanings, Own
from name_scopes import COMPREHENSIONS, Program, Scope, imported_path, is_decorated
from outline import INDIRECT, POSSIBLE, SURE, Site

LOOPS = (ast.For, ast.AsyncFor, ast.While, *COMPREHENSIONS)
CALL_THEIR_ARGUMENT = ("map", "filter", "reduce", "starmap", "sorted", "sort", "min", "max")
IMPORTERS = {Foreign("builtins.__import__"), Foreign("importlib.import_module")}
BUILTIN_METHODS = {Foreign("builtins." + name): f"__{name}__"
                   for name in ("len", "str", "repr", "iter", "next", "hash", "reversed")}
OPERATOR_METHODS = {ast.Eq: "__eq__", ast.NotEq: "__eq__", ast.Lt: "__lt__", ast.Add: "__add__",
                    ast.Sub: "__sub__", ast.Mult: "__mul__", ast.Pow: "__pow__"}


class Reader:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.outline = program.outline
        self.meanings = Meanings(program)
        self.state = GlobalState(program, self.meanings)

    def read(self, node: ast.AST, scope: Scope, site: Site) -> None:
        if isinstance(node, LOOPS):
            self.outline.add_use(site, "loops")
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                self.add_import(imported_path(node, alias), site, getattr(node, "level", 0) > 0)
        elif isinstance(node, ast.Call):
            self.read_call(node, scope, site)
        elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Load):
            self.read_mention(node, scope, site)
        if isinstance(node, ast.Name) and self.state.is_used_by(node, scope):
            self.outline.add_use(site, "globals", node.id)
        for operand, method in implied_calls(node):
            self.add_implied_call(self.meanings.of(operand, scope), method, site)

    def add_import(self, path: str, site: Site, is_relative: bool = False) -> None:
        parts = path.split(".")
        names = [".".join(parts[:count + 1]) for count in range(len(parts))]
        is_own = is_relative or any(map(self.meanings.module, names))
        self.outline.add_use(site, "imports", *names, certainty=POSSIBLE if is_own else SURE)

    def read_call(self, call: ast.Call, scope: Scope, site: Site) -> None:
        callees = self.meanings.of(call.func, scope)
        self.add_calls(callees, site._replace(line=call.func.end_lineno or site.line), SURE)
        first = next(iter(call.args), None)
        if callees & IMPORTERS and isinstance(first, ast.Constant):
            self.add_import(str(first.value), site)
        for builtin, method in BUILTIN_METHODS.items():
            if first and builtin in callees:
                self.add_implied_call(self.meanings.of(first, scope), method, site)
        # A lambda has no name of its own, so it is given itself: `f(f, n - 1)`.
        if isinstance(first, ast.Name) and first.id == getattr(call.func, "id", "") and (
                callees == {ANYTHING}):
            self.outline.add_call(site, site.function, POSSIBLE)

    def read_mention(self, node: ast.Name | ast.Attribute, scope: Scope, site: Site) -> None:
        parent = self.program.parents[node]
        meaning = self.meanings.of(node, scope)
        for one in meaning:
            if isinstance(one, Foreign) and isinstance(node, ast.Attribute) and self.is_imported(
                    node, scope):
                self.outline.add_use(site, "imports", one.path)  # `os.path`, after `import os`.
        self.add_values_of(node, scope, site)
        if getattr(parent, "func", None) is node or isinstance(parent, ast.ClassDef):
            return
        if isinstance(parent, ast.Attribute) or any(
                isinstance(one, Own) and is_decorated(one.scope.node, "property")
                for one in meaning):
            self.add_calls({one for one in meaning if isinstance(one, Own)
                            and is_decorated(one.scope.node, "property")}, site, POSSIBLE)
        elif self.is_called_by(self.program.parents[parent] if isinstance(parent, ast.keyword)
                               else parent, node, scope):
            self.add_calls(meaning, site, SURE)
        else:
            self.add_calls({one for one in meaning if isinstance(one, Own)}, site, POSSIBLE)
            if isinstance(node, ast.Name) or self.is_imported(node, scope):
                self.add_calls({one for one in meaning if isinstance(one, Foreign)
                                and not is_builtin_type(one)}, site, SURE)

    def is_imported(self, node: ast.expr, scope: Scope) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        return isinstance(node, ast.Name) and all(
            isinstance(one, Foreign) and not one.is_instance and one.path[0] != "?"
            for one in self.meanings.of(node, scope))

    def is_called_by(self, call: ast.AST, node: ast.expr, scope: Scope) -> bool:
        """As `f` is by `map(f, items)` or by `max(items, key=f)`."""
        if not isinstance(call, ast.Call):
            return False
        names = {one.path.rpartition(".")[2] for one in self.meanings.of(call.func, scope)
                 if isinstance(one, Foreign)}
        if getattr(self.program.parents[node], "arg", "") == "key":
            return bool(names.intersection(CALL_THEIR_ARGUMENT))
        return call.args[:1] == [node] and bool(names.intersection(CALL_THEIR_ARGUMENT[:4]))

    def add_values_of(self, node: ast.Name | ast.Attribute, scope: Scope, site: Site) -> None:
        """Reading a variable from outside the functions brings the code of its value into play."""
        name = node.id if isinstance(node, ast.Name) else node.attr
        for home in [scope.home_of(name)] if isinstance(node, ast.Name) else self.program.classes:
            for binding in home.bindings.get(name, ()):
                if isinstance(binding.statement, (ast.Assign, ast.AnnAssign)) and (
                        binding.statement in self.program.functions):
                    self.outline.add_call(site, self.program.functions[binding.statement], POSSIBLE)

    def add_implied_call(self, objects: Meaning, method: str, site: Site) -> None:
        methods = self.meanings.member(objects, method)
        certainty = POSSIBLE if ANYTHING in objects or len(methods) > 1 else SURE
        self.add_calls({one for one in methods if isinstance(one, Own)}, site, certainty)

    def add_calls(self, callees: Meaning, site: Site, certainty: int) -> None:
        foreign = [one for one in callees if isinstance(one, Foreign) and not one.is_instance]
        own = [one for one in callees if not isinstance(one, Foreign)]
        if foreign:
            names = [name for one in foreign for name in names_of(one)]
            self.outline.add_use(site, "calls", *names, certainty=POSSIBLE if own else certainty)
        if foreign or len(own) > 1:
            certainty = min(certainty, POSSIBLE)
        for callee in own:
            if callee.scope.is_class:
                self.add_class_call(callee, site, certainty)
            elif callee.scope.node in self.program.functions:
                self.outline.add_call(site, self.program.functions[callee.scope.node], certainty)
                self.add_overrides(callee.scope, site)

    def add_class_call(self, callee: Own | Instance, site: Site, certainty: int) -> None:
        if isinstance(callee, Instance):
            self.add_implied_call({callee}, "__call__", site)
            return
        starts = self.meanings.member({callee}, "__init__")
        self.add_calls({one for one in starts if isinstance(one, Own)}, site, certainty)
        self.outline.add_use(site, "calls", callee.scope.prefix[:-1], certainty=POSSIBLE)
        family = [callee.scope]
        is_driven = False  # By a library, which may call any method.
        for member in family:
            for base in self.meanings.bases(member):
                is_driven |= isinstance(base, Foreign)
                if isinstance(base, Own) and base.scope not in family:
                    family.append(base.scope)
        for name, bindings in (item for member in family for item in member.bindings.items()):
            method = self.program.functions.get(bindings[-1].statement)
            if method is not None and (is_driven or name.startswith("__")):
                self.outline.add_call(site, method, INDIRECT)

    def add_overrides(self, method: Scope, site: Site) -> None:
        name = getattr(method.node, "name", "")
        for subclass in self.program.classes if method.parent and name != "__init__" else ():
            bases = self.meanings.bases(subclass)
            if name in subclass.bindings and bases and Own(method) in self.meanings.member(
                    bases, name):
                index = self.program.functions.get(subclass.bindings[name][-1].statement)
                if index is not None:
                    self.outline.add_call(site, index, INDIRECT)


def is_builtin_type(one: Foreign) -> bool:
    return isinstance(getattr(builtins, one.path.removeprefix("builtins."), None), type)


def names_of(callee: Foreign) -> list[str]:
    """`?.sort` is `list.sort`, since no other common type has that method."""
    owner, _, method = callee.path.rpartition(".")
    kinds = [name for name, kind in COMMON_TYPES.items()
             if hasattr(kind, method) and name not in ("bytes", "deque", "frozenset")]
    return [f"{kinds[0]}.{method}" if owner == "?" and len(kinds) == 1 else callee.path]


def implied_calls(node: ast.AST) -> list[tuple[ast.expr, str]]:
    """The special methods that syntax calls, each with its object."""
    if isinstance(node, (ast.For, ast.comprehension)):
        return [(node.iter, "__iter__")]
    if isinstance(node, ast.YieldFrom):
        return [(node.value, "__iter__")]
    if isinstance(node, ast.FormattedValue):
        return [(node.value, "__str__"), (node.value, "__repr__")]
    if isinstance(node, ast.Subscript):
        return [(node.value, "__getitem__" if isinstance(node.ctx, ast.Load) else "__setitem__")]
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        return [(node.comparators[0], "__contains__")]
    if isinstance(node, (ast.Compare, ast.BinOp)):
        operator = node.op if isinstance(node, ast.BinOp) else node.ops[0]
        return [(node.left, method) for kind, method in OPERATOR_METHODS.items()
                if isinstance(operator, kind)]
    return []


def main(report: str, _own: str, _count: str, *names: str) -> None:
    sys.setrecursionlimit(100_000)
    getattr(sys, "set_int_max_str_digits", int)(0)
    program = Program()
    for index, name in enumerate(names):
        try:
            with open(name, "rb") as file:
                program.add(index, name, ast.parse(file.read(), name))
        except (SyntaxError, ValueError):
            if index == 0:  # Any other is a draft, since the solution compiles.
                raise
    reader = Reader(program)
    for node, scope, site in program.nodes:
        reader.read(node, scope, site)
    program.outline.write(report)


main(*sys.argv[1:])
