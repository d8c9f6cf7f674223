"""A check that the student left out: it is added to a condition, or becomes the answer."""

import ast

from proposals import BOUND, OPERATOR, Proposals
from student_file import Function, called_method, found_in


def unused_parameters(edits: Proposals, function: Function | None) -> list[str]:
    if function is None:
        return []
    used = {it.id for it in found_in(function, ast.Name)}
    return [it for it in edits.scope_of(function).parameters if it not in used]


def items_around(edits: Proposals, node: ast.AST) -> list[str]:
    """What the loops around it take in each turn, and the parts of that."""
    names = [it.id for loop in edits.file.around(node) if isinstance(loop, ast.For)
             for it in found_in(loop.target, ast.Name)]
    return [name + part for name in names for part in ("", "[0]", "[1]")]


def add_check(edits: Proposals, node: ast.If | ast.While | ast.IfExp) -> None:
    test = node.test
    text = edits.atom(test) if isinstance(test, ast.BoolOp | ast.IfExp) else edits.text(test)
    sized = edits.scope_at(test).collections
    for name in sized:
        checked = [name] if text == "True" else [f"not {name} or {text}", f"{name} and {text}"]
        edits.replace(test, checked, OPERATOR, 0.25)
    for item in found_in(test, ast.Subscript):
        if isinstance(item.slice, ast.Name | ast.BinOp):
            inside = f"{edits.text(item.slice)} < len({edits.text(item.value)})"
            edits.replace(test, [f"{inside} and {text}"], BOUND, 0.3)
            edits.replace(test, [f"{inside.replace(' < ', ' == ')} or {text}"], BOUND, 0.2)
    for name in unused_parameters(edits, edits.file.function_of(node)):
        checks = [f"{it} == {name}" for it in items_around(edits, node)]
        checks += [f"len({it}) < {name}" for it in sized]
        edits.replace(test, (f"{it} and {text}" for it in checks), OPERATOR, 0.4)
    for call in found_in(node, ast.Call) if isinstance(node, ast.If) else ():
        if (method := called_method(call)) and method.attr in ("append", "add") and call.args:
            is_new = f"{edits.atom(call.args[0])} not in {edits.atom(method.value)}"
            edits.replace(test, [is_new, f"{text} and {is_new}"], OPERATOR, 0.25)


def answer_by_count(edits: Proposals, node: ast.Return) -> None:
    """`return True` where what was counted had yet to be looked at."""
    function = edits.file.function_of(node)
    if function and isinstance(node.value, ast.Constant) and isinstance(node.value.value, bool):
        names = dict.fromkeys(edits.text(it.target) for it in found_in(function, ast.AugAssign))
        counts = [f"len({it})" for it in edits.scope_at(node).collections]
        counts += [it for it in names if f"len({it})" not in counts]
        edits.replace(node.value, (f"{it} {test}" for test in ("== 1", "> 0", "== 0")
                                   for it in reversed(counts)), OPERATOR, 0.35)
