"""What an expression of a Python program may stand for, as far as its text tells."""

from __future__ import annotations

import ast
import builtins
import collections
import io
from typing import NamedTuple

from name_scopes import DEFINITIONS, Binding, Import, Program, Receiver, Scope, defined_name

COMMON_TYPES = {kind.__name__: kind for kind in (
    list, str, dict, set, tuple, frozenset, bytes, int, float, collections.deque, io.TextIOWrapper)}
RESULT_TYPES = {"sorted": "list", "split": "list", "input": "str", "strip": "str", "join": "str",
                "open": "TextIOWrapper", "defaultdict": "dict", "range": "range"}
LITERAL_TYPES: dict[type, str] = {
    ast.List: "list", ast.ListComp: "list", ast.Dict: "dict", ast.DictComp: "dict",
    ast.Set: "set", ast.SetComp: "set", ast.Tuple: "tuple", ast.JoinedStr: "str"}


class Own(NamedTuple):
    """A function, class or module among the files."""
    scope: Scope


class Instance(NamedTuple):
    scope: Scope
    is_instance: bool = True  # Or it would equal the class.


class Foreign(NamedTuple):
    """Something of Python's or of a library's, by its dotted path; `?` is any object."""
    path: str
    is_instance: bool = False


Meaning = set["Own | Instance | Foreign"]
ANYTHING = Foreign("?", True)


class Meanings:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.known: dict[ast.AST, Meaning] = {}

    def of(self, node: ast.AST, scope: Scope) -> Meaning:
        if node not in self.known:
            self.known[node] = set()  # For a value that is defined by itself.
            self.known[node] = self.work_out(node, scope)
        return self.known[node]

    def work_out(self, node: ast.AST, scope: Scope) -> Meaning:
        if isinstance(node, (*DEFINITIONS, ast.Lambda, ast.ClassDef)):
            return {Own(self.program.opened[node])}
        if isinstance(node, ast.Name):
            return self.of_name(node, scope)
        if isinstance(node, ast.Attribute):
            return self.member(self.of(node.value, scope), node.attr)
        if isinstance(node, ast.Call):
            return self.result(node, scope)
        if isinstance(node, ast.IfExp):
            return self.of(node.body, scope) | self.of(node.orelse, scope)
        if isinstance(node, ast.BoolOp):
            return {one for value in node.values for one in self.of(value, scope)}
        if isinstance(node, ast.NamedExpr):
            return self.of(node.value, scope)
        if isinstance(node, ast.Constant):
            return set() if node.value is None else {Foreign(type(node.value).__name__, True)}
        return {Foreign(LITERAL_TYPES.get(type(node), "?"), True)}

    def of_name(self, node: ast.Name, scope: Scope) -> Meaning:
        home = scope.home_of(node.id)
        bindings = home.bindings.get(node.id, [])
        # In `sum = sum(numbers)`, the built-in is not hidden yet.
        if home is scope and not scope.in_function and hasattr(builtins, node.id) and all(
                one.scope is scope and comes_before(node, one.statement) for one in bindings):
            bindings = []
        if bindings:
            return self.bound(bindings).union(*(
                self.of(one.value, one.scope) for one in bindings
                if isinstance(one.value, ast.AST) and self.may_see_replaced(node, scope, one)))
        found = {one for module in home.star_imports for one in self.imported(module, node.id)}
        if any(not isinstance(one, Foreign) for one in found):
            return {one for one in found if not isinstance(one, Foreign)}
        return {Foreign("builtins." + node.id)} if hasattr(builtins, node.id) else found

    def may_see_replaced(self, node: ast.Name, scope: Scope, binding: Binding) -> bool:
        """Whether the name may be read while a definition that is later replaced still stands."""
        replacer = self.program.replacers.get(binding.statement)
        if replacer is None or binding.scope.node is binding.statement:  # Or it is a parameter.
            return False
        if scope is binding.scope:
            return node.lineno <= replacer.lineno
        block = getattr(binding.scope.node, "body")
        between = block[block.index(binding.statement) + 1:block.index(replacer)]
        return node.lineno < replacer.lineno and any(
            isinstance(inner, ast.Call) for statement in between if not defined_name(statement)
            for inner in ast.walk(statement))

    def bound(self, bindings: list[Binding]) -> Meaning:
        """What they come to in the end."""
        found: Meaning = set()
        for value, scope, statement in bindings:
            if statement in self.program.replacers and scope.node is not statement:
                continue
            if isinstance(value, Import):
                found |= self.imported(*value.path.rpartition(".")[::2])
            elif isinstance(value, Receiver):
                found.add(Instance(value.owner))
            else:
                found |= self.of(value, scope) if value else {ANYTHING}
        return found

    def module(self, path: str) -> Scope | None:
        return next((scope for name, scope in self.program.modules.items()
                     if path and name.endswith("." + path)), None)

    def imported(self, package: str, name: str) -> Meaning:
        path = f"{package}.{name}".lstrip(".")
        if module := self.module(path):
            return {Own(module)}
        if module := self.module(package):
            return self.bound([one for one in module.bindings.get(name, ())
                               if one.value != Import(path)])
        return {Foreign(path)}

    def bases(self, owner: Scope) -> Meaning:
        return {base for node in getattr(owner.node, "bases", ())
                for base in self.of(node, owner.parent or owner) if base != Own(owner)}

    def member(self, objects: Meaning, name: str) -> Meaning:
        found: Meaning = set()
        assigned = self.program.attributes.get(name, [])
        for one in objects or {ANYTHING}:
            if one == ANYTHING:
                own = self.bound(assigned + [binding for owner in self.program.classes
                                             for binding in owner.bindings.get(name, ())])
                is_common = any(hasattr(kind, name) for kind in COMMON_TYPES.values())
                found |= own | ({Foreign("?." + name)} if is_common or not own else set())
            elif isinstance(one, Foreign):
                found |= self.imported(one.path, name)
            elif name in one.scope.bindings:
                found |= self.bound(one.scope.bindings[name])
            elif assigned:
                found |= self.bound(assigned)
            elif bases := self.bases(one.scope):
                found |= self.member(bases, name)
        return found

    def result(self, call: ast.Call, scope: Scope) -> Meaning:
        found: Meaning = set()
        for callee in self.of(call.func, scope):
            if callee == Foreign("builtins.super"):
                while scope.parent and not scope.is_class:
                    scope = scope.parent
                found |= self.bases(scope) or {Foreign("object", True)}
            elif isinstance(callee, Foreign):
                name = callee.path.rpartition(".")[2]
                is_type = name in COMMON_TYPES or name[:1].isupper()
                found.add(Foreign(callee.path if is_type else RESULT_TYPES.get(name, "?"), True))
            else:
                is_class = isinstance(callee, Own) and callee.scope.is_class
                found.add(Instance(callee.scope) if is_class else ANYTHING)
        return found


def comes_before(node: ast.expr, statement: ast.AST) -> bool:
    """Whether `node` is evaluated before the statement binds its names."""
    has_body = hasattr(statement, "body")
    return node.lineno <= getattr(statement, "lineno" if has_body else "end_lineno", 0)
