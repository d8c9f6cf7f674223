"""Follows an exception back to the line that has to change, where the run shows which that is."""

import ast
import builtins
import re
import sys

from failed_line import FailedLine, names_read_in, names_set_by
from finding import Finding, finding
from student_file import IN_PLACE, StudentFile, called_method, called_name, found_in
from wanted_names import closest

TEXT_FOR_NUMBER = (r"'str' and '(int|float|str)'|'(int|float)' and 'str'|multiply sequence|"
                   r"concatenate str \(not \"(int|float)|not all arguments converted|"
                   r"'str' object cannot be interpreted|indices must be integers.* not '?str")
HAS_NO_POSITIONS = r"attribute '(sort|reverse|index|count)'|not subscriptable|has no len"
# What is asked of a value that should have been made as another kind, and that kind.
OTHER_KINDS = {
    "tuple": (r"attribute '(append|extend|insert|remove|pop|sort|reverse)'|support item", "list"),
    "list": (r"indices must be integers.* not str|attribute '(get|keys|values|items)'", "dict"),
    **dict.fromkeys(("set", "map", "filter", "zip", "reversed"), (HAS_NO_POSITIONS, "list"))}
UNFIT_START = r"'NoneType' object has no attribute '(append|add)'|'int'.*(no len|not subscriptable)"
TOO_SHORT = r"IndexError|ValueError: .*(empty|to unpack)"
# These come from a value, which may be an earlier line's fault.
OF_VALUES = (r"IndexError|KeyError|ValueError: .*(not in list|not found|empty|to unpack)|"
             r"TypeError: .*(not subscriptable|not iterable|has no len|non-iterable)|.*NoneType")


def in_place_finding(file: StudentFile, method: ast.Attribute) -> Finding:
    return finding(file.name, method.lineno, "`{}` changes `{}` in place, and gives back `None`",
                   method.attr, file.text(method.value))


def source_of_none(failed: FailedLine) -> Finding | None:
    """As in `items = items.append(x)`."""
    used = {it.id for it in failed.read_on(failed.error.line)}
    for name in sorted(used) if "NoneType" in failed.error.message else ():
        for maker in failed.makers_of(name):
            if (method := called_method(maker.value)) and method.attr in IN_PLACE:
                return in_place_finding(failed.file, method)
    return None


def is_typed_in(node: ast.expr) -> bool:
    """`input()`, or a method of it such as `split`."""
    method = called_method(node)
    return is_typed_in(method.value) if method else called_name(node) == "input"


def unconverted_input(failed: FailedLine) -> Finding | None:
    node, file = failed.node or failed.statement, failed.file
    if not re.search(TEXT_FOR_NUMBER, failed.error.message) or any(
            isinstance(it.value, str) for it in found_in(node, ast.Constant)):
        return None
    # A student who converts a variable where it is used will do so here too.
    converted = {it.id for call in found_in(file.tree, ast.Call)
                 if called_name(call) in ("int", "float") for it in names_read_in(call)}
    names = {it for it in failed.names if it not in converted and (
        failed.error.types.get(it) == "str" or called_name(node) == "sum")}
    for statement in failed.statements_run(failed.function):
        value = getattr(statement, "value", None)
        filled = names_set_by(statement)
        if isinstance(value, ast.Call) and (method := called_method(value)) and (
                method.attr == "append" and value.args):
            filled, value = {file.text(method.value)}, value.args[0]
        if value and filled & names and is_typed_in(value):
            return finding(file.name, statement.lineno, "`input` gives a text, and line {} needs "
                           "a number: `int` or `float` makes one", str(failed.error.line))
    return None


def wrongly_made(failed: FailedLine, name: str, maker: ast.Assign) -> Finding | None:
    file, error, value = failed.file, failed.error, maker.value
    kind, line = error.types.get(name, ""), str(error.line)
    if not kind or kind not in error.message or maker.lineno == error.line:
        return None
    if "not callable" in error.message and called_name(failed.node) == name and (
            hasattr(builtins, name) or name in (it.name for it in file.functions)):
        return finding(file.name, maker.lineno, "`{}` becomes a variable here, so line {} cannot "
                       "call the function of that name", name, line)
    if kind.endswith("method") and isinstance(value, ast.Attribute):
        return finding(file.name, maker.lineno, "`{}` is not called here: that takes `()`",
                       file.text(value))
    if isinstance(value, ast.Constant) and len(failed.makers_of(name)) == 1 and re.search(
            UNFIT_START, error.message):
        return finding(file.name, maker.lineno, "`{}` starts as `{}` here, which line {} cannot "
                       "work with", name, file.text(value), line)
    asked, wanted = OTHER_KINDS.get(kind, ("", ""))
    if wanted and re.search(asked, error.message) and (
            called_name(value) == kind or file.text(value) in ("()", "[]")):
        return finding(file.name, maker.lineno, "`{}` is made a `{}` here, but line {} uses it as "
                       "a `{}`", name, kind, line, wanted)
    return None


def wrong_kind(failed: FailedLine) -> Finding | None:
    if failed.error.kind not in ("TypeError", "AttributeError"):
        return None
    found = (wrongly_made(failed, name, maker) for name in failed.names
             for maker in failed.makers_of(name)[:1])
    return next(filter(None, found), None) or unconverted_input(failed)


def includes_end(file: StudentFile, loop: ast.For | ast.While, index: str) -> bool:
    if isinstance(loop, ast.While):
        return any(file.text(it.left) == index and isinstance(it.ops[0], ast.LtE)
                   and not isinstance(it.comparators[0], ast.BinOp)
                   for it in found_in(loop.test, ast.Compare))
    if file.text(loop.target) != index or called_name(loop.iter) != "range":
        return False
    return any(isinstance(it, ast.BinOp) and isinstance(it.op, ast.Add)
               for it in getattr(loop.iter, "args")[:2][-1:])


def loop_too_long(failed: FailedLine) -> Finding | None:
    node, file = failed.node, failed.file
    if failed.error.kind != "IndexError" or not isinstance(node, ast.Subscript) or (
            file.text(node.value) in failed.reworked_in(failed.function)
            or isinstance(node.ctx, ast.Store)):
        return None
    for loop in failed.loops_around(failed.statement):
        if includes_end(file, loop, file.text(node.slice)):
            return finding(file.name, loop.lineno, "this loop goes too far: on line {}, `{}` asks "
                           "for a position that `{}` does not have", str(node.lineno),
                           file.text(node), file.text(node.value))
    return None


def loop_from_zero(failed: FailedLine) -> Finding | None:
    node, file = failed.node, failed.file
    if failed.error.kind != "ZeroDivisionError" or not isinstance(node, ast.BinOp):
        return None
    for loop in failed.loops_around(failed.statement):
        if isinstance(loop, ast.For) and called_name(loop.iter) == "range" and (
                file.text(loop.target) == file.text(node.right)):
            return finding(file.name, loop.lineno, "this loop sets `{}` to 0, and line {} divides "
                           "by it", file.text(node.right), str(node.lineno))
    return None


def unset_name(failed: FailedLine) -> str:
    is_unset = failed.error.kind in ("NameError", "UnboundLocalError")
    match = re.search(r"'(\w+)'", failed.error.message)
    return match[1] if is_unset and match else ""


def is_filled(failed: FailedLine, name: str) -> bool:
    """By the loop, though nothing sets it or a name that it could be a slip for."""
    known = {it.id for it in found_in(failed.file.tree, ast.Name) if isinstance(it.ctx, ast.Store)}
    known |= {it.arg for it in found_in(failed.file.tree, ast.arg)}
    return not closest(name, known) and len(
        [it for it in names_read_in(failed.file.tree) if it.id == name]) > 1 and any(
        it.attr in IN_PLACE and failed.file.text(it.value) == name
        for loop in failed.loops_around(failed.statement) for it in found_in(loop, ast.Attribute))


def missing_line(failed: FailedLine) -> Finding | None:
    """An import, a `global` or a first value, at the line that it would go before."""
    name, file, line = unset_name(failed), failed.file, str(failed.error.line)
    if failed.error.kind == "NameError" and name in sys.stdlib_module_names and any(
            file.text(it.value) == name for it in found_in(failed.statement, ast.Attribute)):
        return finding(file.name, file.first_in(file.tree).lineno,
                       "line {} uses `{}`, so it has to be imported here", line, name)
    if name not in names_set_by(failed.statement) and not is_filled(failed, name):
        return None
    if failed.function and any(name in names_set_by(it) for it in file.tree.body):
        return finding(file.name, file.first_in(failed.function).lineno, "line {} sets `{}`, so "
                       "it is not the variable outside this function", line, name)
    loops = failed.loops_around(failed.statement)
    starts = [maker for maker in found_in(failed.function or file.tree, ast.Assign)
              if name in names_set_by(maker) - {it.id for it in names_read_in(maker)}]
    if len(loops) == 1 and not starts:
        return finding(file.name, loops[0].lineno,
                       "`{}` needs a first value before this loop, for line {}", name, line)
    return None


def cause_of(failed: FailedLine) -> Finding | None:
    return (wrong_kind(failed) or loop_too_long(failed) or loop_from_zero(failed)
            or missing_line(failed))


def may_be_innocent(failed: FailedLine) -> bool:
    """Whether the line that failed is as likely to stay as to change."""
    error, statement = failed.error, failed.statement
    if error.kind == "UnboundLocalError":
        return not failed.function or statement is not failed.file.first_in(failed.function)
    if error.kind == "EOFError":
        return bool(failed.loops_around(statement))
    # A loop's condition is where a bound is checked, and `+=` is where a new key is met.
    if isinstance(statement, ast.While) or (
            error.kind == "KeyError" and isinstance(statement, ast.AugAssign)):
        return False
    said = f"{error.kind}: {error.message}"
    if re.match(TOO_SHORT, said) and (
            failed.has_position_from_elsewhere() or failed.is_past_a_check()):
        return True
    return bool(re.match(OF_VALUES, said)) and failed.has_reworked_values()
