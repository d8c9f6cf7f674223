"""The names that a problem asks for, and what a solution has in their place."""

import ast
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from student_file import Function, StudentFile, files_in

LEAST_LIKENESS = 0.7


class Definition(NamedTuple):
    name: str
    file: StudentFile
    node: ast.stmt | ast.Attribute
    owner: str  # Its class, if it has one.


def likeness(one: str, other: str) -> float:
    one, other = (it.lower().replace("_", "") for it in (one, other))
    return SequenceMatcher(None, one, other).ratio()


def closest(name: str, others: Iterable[str]) -> str:
    best = max(sorted(others), key=lambda other: likeness(name, other), default="")
    return best if likeness(name, best) >= LEAST_LIKENESS else ""


def teachers_files(codes: list[str]) -> list[StudentFile]:
    return list(files_in({str(index): it for index, it in enumerate(codes)}).values())


def names_wanted(request: dict[str, Any]) -> set[str]:
    """The problem's `definitions`, and whatever the teacher's `code` names and does not set."""
    names = set(request["definitions"])
    for file in teachers_files(request["code"]):
        own = {it.id for it in file.nodes
               if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
        names |= {it.id for it in file.nodes if isinstance(it, ast.Name)} - own
        names |= {it.attr for it in file.nodes if isinstance(it, ast.Attribute)}
        names |= {it.name for it in file.nodes if isinstance(it, ast.alias)}
    return names


def definitions_in(file: StudentFile) -> list[Definition]:
    found = []
    for node in file.nodes:
        if isinstance(node, Function | ast.ClassDef):
            outer = file.parents[node]
            found.append(Definition(node.name, file, node, getattr(outer, "name", "")
                                    if isinstance(outer, ast.ClassDef) else ""))
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            found += [Definition(node.attr, file, node, it.name) for it in file.around(node)
                      if isinstance(it, ast.ClassDef)][:1]
    return found


def stand_in_for(name: str, definitions: list[Definition], wanted: set[str]) -> Definition | None:
    """The one that is not asked for, and is spelt most like it."""
    spare = {it.name: it for it in reversed(definitions) if it.name not in wanted | {"__init__"}}
    return spare.get(closest(name, set(spare)))
