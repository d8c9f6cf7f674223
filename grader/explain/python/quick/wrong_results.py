"""What a function gave back, when that cannot be the answer."""

import ast

from error_causes import in_place_finding
from finding import Finding, finding
from student_file import (IN_PLACE, Function, StudentFile, called_method, called_name, found_in,
                          last_line)

COLLECTIONS = (list, tuple, set)
LAZY_KINDS = {"filter", "map", "zip", "generator", "reversed", "list_reverseiterator", "range",
              "dict_keys", "dict_values", "builtin_function_or_method", "method", "function"}


def gives_value(function: Function) -> bool:
    return any(it.value is not None for it in found_in(function, ast.Return))


def none_finding(file: StudentFile, line: int, run: set[int]) -> Finding | None:
    """A function gave `None` after this line, where a value was expected."""
    last = file.statement_at(line)
    function = file.function_of(last) if last else None
    if function is None or last is None:
        return None
    value = getattr(last, "value", None)
    if last is file.first_in(function) is function.body[-1] and (
            isinstance(last, ast.Pass) or file.text(last) in ("return", "...")):
        return finding(file.name, line, "`{}` has not been written yet", function.name)
    if isinstance(last, ast.Return) and value is not None and file.text(value) != "None":
        if called_name(value) == "print":
            return finding(file.name, line,
                           "`print` shows a value, but what it gives back is `None`")
        made = [value, *(it.value for it in found_in(function, ast.Assign)
                         if it.lineno in run and file.text(it.targets[0]) == file.text(value))]
        return next((in_place_finding(file, method) for method in map(called_method, made)
                     if method and method.attr in IN_PLACE), None)
    if isinstance(last, ast.Return):
        return finding(file.name, line, "this `return` gives back no value")
    if isinstance(last, ast.Expr) and called_name(value) != "print" and any(
            called_name(it) == function.name for it in found_in(last, ast.Call)):
        return finding(file.name, line, "what `{}` gives back here is not returned", function.name)
    prints = [it.lineno for it in found_in(function, ast.Call)
              if called_name(it) == "print" and it.lineno in run]
    if prints and (line in prints or not gives_value(function)):
        return finding(file.name, line if line in prints else max(prints),
                       "`{}` prints its answer here, but it has to return it", function.name)
    return finding(file.name, last_line(function), "`{}` reaches its end without a `return`, and "
                   "so gives back `None`", function.name)


def items_in(answer: str) -> tuple[str, list[str]]:
    """The name of its type and its items, if it is a collection as Python writes one."""
    try:
        value = ast.literal_eval(answer.strip())
    except (SyntaxError, ValueError, TypeError):
        return "", []
    if not isinstance(value, COLLECTIONS):
        return "", []
    items = list(map(repr, value))
    return type(value).__name__, sorted(items) if isinstance(value, set) else items


def type_finding(file: str, line: int, kind: str, got: str, expected: str) -> Finding | None:
    """The case's one call gave a `kind` on that line."""
    (shown, items), (wanted, wanted_items) = items_in(got), items_in(expected)
    is_all_that_differs = shown == kind and sorted(items) == sorted(wanted_items)
    if wanted and wanted != kind and (is_all_that_differs or (kind in LAZY_KINDS and not shown)):
        return finding(file, line, "this returns a value of type `{}`, where `{}` is expected",
                       kind, wanted)
    return None


def quoted_truth(file: StudentFile, line: int, expected: str) -> Finding | None:
    """The case's one call gave a text on that line."""
    value = getattr(file.statement_at(line), "value", None)
    if (isinstance(value, ast.Constant) and expected.strip().lower() in ("true", "false")
            and str(value.value).lower() in ("true", "false")):
        return finding(file.name, line, "`{}` is a text; `True` and `False` take no quotes",
                       file.text(value))
    return None


def uncalled_function(file: StudentFile, run: set[int]) -> Finding | None:
    """Of a program that printed nothing."""
    used = {it.id for it in found_in(file.tree, ast.Name)}
    unused = [it for it in file.functions if it in file.tree.body and it.name not in used]
    if len(unused) != 1 or any(file.first_in(it).lineno in run for it in file.functions):
        return None
    return finding(file.name, last_line(file.tree.body[-1]),
                   "the program ends here, and has never called `{}`", unused[0].name)


def order_finding(file: StudentFile, run: set[int], got: str, expected: str) -> Finding | None:
    items, wanted_items = items_in(got)[1], items_in(expected)[1]
    if items == wanted_items or sorted(items) != sorted(wanted_items):
        return None
    for node in file.nodes:
        if isinstance(node, ast.Call) and called_name(node) == "set" and node.lineno in run:
            outer = file.parents[node]
            if isinstance(outer, ast.For) or called_name(outer) in ("list", "tuple"):
                return finding(file.name, node.lineno,
                               "a `set` does not keep its items in the order in which they came")
    return None
