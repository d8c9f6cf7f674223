"""Mistakes that raise nothing, among the lines that a failing case ran."""

import ast

from finding import Finding, finding
from student_file import LOOPS, Loop, StudentFile, called_method, called_name, found_in, last_line

PURE_FUNCTIONS = {"sorted", "reversed", "list", "tuple", "str", "abs", "round"}
PURE_METHODS = {"upper", "lower", "strip", "replace", "title", "capitalize", "split", "join"}
TEXT_METHODS = {"upper", "lower", "strip", *(it for it in dir(str) if it.startswith("is"))}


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


def always_among(file: StudentFile, loop: ast.For, run: set[int]) -> Finding | None:
    """As in `for x in items: if x not in items`."""
    item, items = file.text(loop.target), file.text(loop.iter)
    first = loop.body[0]
    if isinstance(first, ast.If) and first.lineno in run and file.text(first.test) in (
            f"{item} in {items}", f"{item} not in {items}"):
        return finding(file.name, first.lineno, "`{}` is taken from `{}`, so it is always in it",
                       item, items)
    return None


def unchanging_condition(file: StudentFile, loop: Loop) -> Finding | None:
    """Of a loop that never ended. A name that is only read there may still be changed by a call."""
    if not isinstance(loop, ast.While):
        return None
    names = {it.id for it in found_in(loop.test, ast.Name)} - {"len"}
    uses = [it for statement in loop.body for it in found_in(statement, ast.Name) if it.id in names]
    if not names or found_in(file.tree, ast.Global) or any(
            called_name(it) != "len" for it in found_in(loop.test, ast.Call)) or any(
            isinstance(it.ctx, ast.Store) or isinstance(file.parents[it], ast.Attribute | ast.Call)
            or not isinstance(getattr(file.parents[it], "ctx", ast.Load()), ast.Load)
            for it in uses):
        return None
    return finding(file.name, loop.lineno, "nothing in this loop changes `{}`, so it never ends",
                   file.text(loop.test))


def uncalled_method(file: StudentFile, run: set[int]) -> Finding | None:
    """As in `if letter.isupper:`."""
    if found_in(file.tree, ast.ClassDef):  # Its objects may have a `lower` of their own.
        return None
    for node in found_in(file.tree, ast.Attribute):
        if node.attr in TEXT_METHODS and node.lineno in run and isinstance(
                file.parents[node], ast.If | ast.While | ast.Compare | ast.BoolOp | ast.UnaryOp):
            return finding(file.name, node.lineno, "`{}` is not called here: that takes `()`",
                           file.text(node))
    return None


def has_no_effect(file: StudentFile, value: ast.expr) -> bool:
    method = called_method(value)
    name = method.attr if method else called_name(value)
    if name in (PURE_METHODS if method else PURE_FUNCTIONS):
        return all(function.name != name for function in file.functions)
    return isinstance(value, ast.Compare | ast.BinOp | ast.Attribute) and not found_in(value,
                                                                                       ast.Call)


def half_comparison(file: StudentFile, run: set[int]) -> Finding | None:
    """As in `if x == 1 or 2`."""
    for node in file.nodes:
        if (isinstance(node, ast.BoolOp) and node.lineno in run
                and getattr(file.parents[node], "test", None) is node
                and isinstance(node.values[0], ast.Compare)
                and isinstance(node.values[-1], ast.Constant | ast.List | ast.Tuple)
                and file.text(node.values[-1]) not in ("True", "False")):
            return finding(file.name, node.lineno, "`{}` is compared with nothing here: each side "
                           "of `and` or `or` needs a whole comparison", file.text(node.values[-1]))
    return None


def slip_finding(file: StudentFile, run: set[int]) -> Finding | None:
    for node in file.nodes:
        if not isinstance(node, ast.stmt) or node.lineno not in run:
            continue
        if isinstance(node, ast.Expr) and has_no_effect(file, node.value):
            return finding(file.name, node.lineno, "`{}` changes nothing, and its result is not "
                           "kept", file.text(node.value))
        if isinstance(node, LOOPS) and (found := single_turn(file, node)):
            return found
        if isinstance(node, ast.For) and (
                found := always_among(file, node, run) or shrinking(file, node, run)):
            return found
    return uncalled_method(file, run)
