"""What can be told of a call in a template, which Clang leaves open until it is instantiated."""

from __future__ import annotations

from typing import Any

from clang_units import FUNCTIONS, Cursor, kind_of, template_of

CLASSES = {"CLASS_DECL", "STRUCT_DECL", "CLASS_TEMPLATE"}
SMART_POINTERS = {"unique_ptr", "shared_ptr"}


def count_of(arguments: list[Cursor]) -> int | None:
    """Nothing if a pack leaves it open."""
    return None if "PACK_EXPANSION_EXPR" in map(kind_of, arguments) else len(arguments)


def accepts(function: Cursor, count: int | None) -> bool:
    """False only if it cannot take so many arguments."""
    if count is None or kind_of(function) not in FUNCTIONS:
        return True
    parameters = parameters_of(function)
    single = [one for one in parameters if not one.type.spelling.endswith("...")]
    # The defaults may be on its first declaration.
    needed = min(sum(not has_default(one) for one in parameters_of(declaration)[:len(single)])
                 for declaration in (function, function.canonical))
    is_open = len(single) < len(parameters) or "...)" in function.type.spelling
    return needed <= count and (is_open or count <= len(single))


def parameters_of(function: Cursor) -> list[Cursor]:
    return [child for child in function.get_children() if kind_of(child) == "PARM_DECL"]


def has_default(parameter: Cursor) -> bool:
    return any(token.spelling == "=" for token in parameter.get_tokens()) or any(
        kind_of(child).endswith(("_EXPR", "_LITERAL", "_OPERATOR"))
        for child in parameter.get_children())


def class_of(kind: Any) -> Cursor:
    declaration = template_of(kind.get_canonical().get_declaration())
    return declaration if kind_of(declaration) in CLASSES else None


def owner_of(member: Cursor) -> Cursor:
    """The class that `a.f`, `a->f` or `A<T>::f` looks in; None if that depends on `T`."""
    children = list(member.get_children())
    signs = [token.spelling for token in member.get_tokens() if token.spelling != "template"]
    if not children or len(signs) < 3:  # In a macro, or without an object.
        return None
    if signs[-2] == "::":
        named = [child.referenced for child in children if kind_of(child) == "TEMPLATE_REF"]
        is_plain = named and signs.count("<") == 1 and signs[-3] == ">"
        return named[0] if is_plain and kind_of(named[0]) in CLASSES else None
    kind = children[0].type.get_canonical()
    if signs[-2] != "->":
        return class_of(kind) if signs[-2] == "." else None
    if getattr(class_of(kind), "spelling", "") in SMART_POINTERS:
        return class_of(kind.get_template_argument_type(0))
    return class_of(kind.get_pointee())


def specialised_in(declarations: list[Cursor]) -> set[str]:
    """The class templates whose members depend on their arguments."""
    found: set[str] = set()
    for one in declarations:
        if kind_of(one).startswith(("CLASS_", "STRUCT_")) and template_of(one) != one:
            found.add(template_of(one).get_usr())
        elif kind_of(one) in (*CLASSES, "NAMESPACE"):
            found |= specialised_in(list(one.get_children()))
    return found


def methods_of(owner: Cursor, name: str) -> list[Cursor]:
    """Empty if a `using` adds those of a base class."""
    members = [child for child in (owner.get_definition() or owner).get_children()
               if child.spelling == name]
    return members if all(kind_of(member) in FUNCTIONS for member in members) else []
