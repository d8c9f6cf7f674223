"""Which variables could stand at a place."""
from __future__ import annotations

import re
from functools import lru_cache

from c_tree import Node

VARIABLES = {"VAR_DECL", "PARM_DECL", "FIELD_DECL"}


@lru_cache(maxsize=None)
def declared_in(scope: Node) -> list[Node]:
    return [node for child in scope.children
            for node in (child.children if child.kind == "DECL_STMT" else [child])
            if node.kind in VARIABLES and node.name]


def visible_at(node: Node) -> list[Node]:
    """The nearest first."""
    found: dict[str, Node] = {}
    scopes = [declared_in(scope) for scope in node.ancestors()]
    for scope in (*scopes, [root for root in node.source.roots if root.kind == "VAR_DECL"]):
        for variable in reversed(scope):
            if variable.end <= node.start or variable.kind == "FIELD_DECL":
                found.setdefault(variable.name, variable)
    return list(found.values())


def family_of(node: Node) -> str:
    """The same for types that can mostly be used alike."""
    if node.sort in ("whole", "real"):
        return node.sort
    return re.sub(r"\s*(\[[^]]*\]|\*)", "*", node.type_name, count=1)


def fitting(node: Node, most: int = 12) -> list[Node]:
    """The other variables that could take the place of this expression."""
    is_written = node.is_written()
    function = node.function()
    keeps_fields = function is not None and function.cursor.is_const_method()
    return [variable for variable in visible_at(node)
            if variable.name != node.text and family_of(variable) == family_of(node)
            and not (is_written and (variable.clang_type.is_const_qualified()
                                     or keeps_fields and variable.kind == "FIELD_DECL"
                                     or variable.sort != node.sort))][:most]


def is_variable(node: Node) -> bool:
    if node.kind == "MEMBER_REF_EXPR":  # Of `this`.
        return node.text == node.name and node.user().kind != "CALL_EXPR"
    return node.kind == "DECL_REF_EXPR" and node.text == node.name and (
        "(" not in node.type_name or node.sort == "pointer")
