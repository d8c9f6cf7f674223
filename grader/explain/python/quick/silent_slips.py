"""Mistakes that raise nothing, among the lines that a failing case ran."""

import ast

from error_sentences import in_place_finding
from finding import Finding, finding
from student_file import (IN_PLACE, Function, Loop, StudentFile, called_method, called_name,
                          found_in, last_line)

PURE_FUNCTIONS = {"sorted", "reversed", "list", "tuple", "str", "abs", "round"}
PURE_METHODS = {"upper", "lower", "strip", "replace", "title", "capitalize", "split", "join"}


def gives_value(function: Function) -> bool:
    return any(it.value is not None for it in found_in(function, ast.Return))


def none_finding(file: StudentFile, line: int, run: set[int]) -> Finding | None:
    """A function gave `None` after this line, where a value was expected."""
    last = file.statement_at(line)
    function = last and file.function_of(last)
    if function is None or last is None:
        return None
    value = getattr(last, "value", None)
    if isinstance(last, ast.Return) and value is not None:
        if called_name(value) == "print":
            return finding(file.name, line, "`print` shows a value, but what it gives back is `None`")
        made = [value, *(it.value for it in found_in(function, ast.Assign)
                         if it.lineno in run and file.text(it.targets[0]) == file.text(value))]
        return next((in_place_finding(file, method) for method in map(called_method, made)
                     if method and method.attr in IN_PLACE), None)
    if isinstance(last, ast.Return):
        return finding(file.name, line, "this `return` gives back no value")
    if isinstance(last, ast.Expr) and called_name(value) == function.name:
        return finding(file.name, line, "what `{}` gives back here is not returned", function.name)
    prints = [it.lineno for it in found_in(function, ast.Call)
              if called_name(it) == "print" and it.lineno in run]
    if prints and (line in prints or not gives_value(function)):
        return finding(file.name, line if line in prints else max(prints),
                       "`{}` prints its answer here, but it has to return it", function.name)
    return finding(file.name, last_line(function),
                   "`{}` reaches its end without a `return`, and so gives back `None`", function.name)


def always_leaves(block: list[ast.stmt]) -> bool:
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return always_leaves(last.body) and always_leaves(last.orelse)
    return isinstance(last, ast.Return | ast.Break)


def single_turn(file: StudentFile, loop: Loop) -> Finding | None:
    if not always_leaves(loop.body) or found_in(loop, ast.Continue) or (
            isinstance(loop, ast.While) and isinstance(loop.test, ast.Constant)):
        return None
    return finding(file.name, last_line(loop.body[-1]),
                   "the loop on line {} is always left in its first turn", str(loop.lineno))


def shrinking(file: StudentFile, loop: ast.For, run: set[int]) -> Finding | None:
    for statement in found_in(loop, ast.Expr):
        method = called_method(statement.value)
        if (method and method.attr in ("remove", "pop") and statement.lineno in run
                and file.text(method.value) == file.text(loop.iter)
                and not always_leaves(file.block_of(statement))):
            return finding(file.name, statement.lineno, "this takes an item out of `{}` while a "
                           "loop goes through it, so the loop skips one", file.text(loop.iter))
    return None


def has_no_effect(file: StudentFile, value: ast.expr) -> bool:
    method = called_method(value)
    name = method.attr if method else called_name(value)
    if name in (PURE_METHODS if method else PURE_FUNCTIONS):
        return all(function.name != name for function in file.functions)
    return isinstance(value, ast.Compare | ast.BinOp | ast.Attribute) and not found_in(value,
                                                                                       ast.Call)


def slip_finding(file: StudentFile, run: set[int]) -> Finding | None:
    for node in file.nodes:
        if not isinstance(node, ast.stmt) or node.lineno not in run:
            continue
        if isinstance(node, ast.Expr) and has_no_effect(file, node.value):
            return finding(file.name, node.lineno,
                           "`{}` changes nothing, and its result is not kept", file.text(node.value))
        if isinstance(node, Loop) and (found := single_turn(file, node)):
            return found
        if isinstance(node, ast.For) and (found := shrinking(file, node, run)):
            return found
    return None
