"""Finds a Python program's global variables: those that functions share and that are not constant.

A script's own variables are none, as long as no function touches them.
"""

from __future__ import annotations

import ast

from name_meanings import Foreign, Meanings, Own
from name_scopes import Binding, Import, Program, Scope

CHANGING_METHODS = """add append appendleft clear discard extend extendleft insert pop popitem
    popleft put remove reverse setdefault sort update""".split()


class GlobalState:
    def __init__(self, program: Program, meanings: Meanings) -> None:
        self.parents = program.parents
        self.meanings = meanings

    def is_used_by(self, name: ast.Name, scope: Scope) -> bool:
        bindings = scope.module.bindings.get(name.id)
        if not bindings or not scope.in_function or scope.home_of(name.id) is not scope.module:
            return False
        if not isinstance(name.ctx, ast.Load):
            return True
        if self.is_changed(name, scope):
            return not all(isinstance(one.value, Import) for one in bindings) or any(
                not isinstance(one, Foreign) for one in self.meanings.bound(bindings))
        return not name.id.isupper() and any(map(self.varies, bindings))

    def is_changed(self, node: ast.expr, scope: Scope) -> bool:
        """As `a` is by `a[i].x = 1` or by `a[i].append(1)`."""
        outer = self.parents[node]
        if not isinstance(outer, (ast.Attribute, ast.Subscript)) or outer.value is not node:
            return False
        if getattr(outer, "attr", "") in CHANGING_METHODS and isinstance(
                self.parents[outer], ast.Call):
            return not any(isinstance(one, Own) for one in self.meanings.of(node, scope))
        return not isinstance(outer.ctx, ast.Load) or self.is_changed(outer, scope)

    def varies(self, binding: Binding) -> bool:
        """Whether it is a step of a calculation, or comes from the input."""
        if isinstance(binding.statement, (ast.AugAssign, ast.For)):
            return True
        value = getattr(binding.statement, "value", None)
        return isinstance(value, ast.expr) and not isinstance(value, ast.Lambda) and any(
            isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
            and self.meanings.of(node.func, binding.scope) == {Foreign("builtins.input")}
            for node in ast.walk(value))
