"""Changes to operators, conditions and constants."""

import ast

from proposals import BOUND, CONSTANT, OPERATOR, TYPE, VARIABLE, Proposals, kind_spelt_by
from student_file import called_name

# What each comparison is mistaken for: often, and less often.
COMPARISONS: dict[type[ast.cmpop], tuple[list[str], list[str]]] = {
    ast.Lt: (["<="], [">", ">=", "==", "!="]), ast.LtE: (["<"], [">=", ">", "==", "!="]),
    ast.Gt: ([">="], ["<", "<=", "==", "!="]), ast.GtE: ([">"], ["<=", "<", "==", "!="]),
    ast.Eq: ([], ["!=", "<=", ">=", "<", ">", "in"]), ast.NotEq: ([], ["==", "<", ">", "not in"]),
    ast.Is: ([], ["==", "is not", "in"]), ast.IsNot: ([], ["!=", "is", "not in"]),
    ast.In: ([], ["not in", "=="]), ast.NotIn: ([], ["in", "!="]),
}
ARITHMETIC: dict[type[ast.operator], list[str]] = {
    ast.Add: ["-", "*"], ast.Sub: ["+"], ast.Mult: ["+", "**", "/", "//"],
    ast.Div: ["//", "%", "*"], ast.FloorDiv: ["/", "%", "*"], ast.Mod: ["//", "/"],
    ast.Pow: ["*"], ast.BitXor: ["**", "&", "|"], ast.BitAnd: ["and", "|"],
    ast.BitOr: ["or", "&"], ast.LShift: [">>"], ast.RShift: ["<<"],
}
PLAIN_VALUES = ["0", "True", "False", "None", "[]", "()", '""', "1", "-1"]


def is_empty(node: ast.expr) -> bool:
    if isinstance(node, ast.Constant):
        return node.value in (None, "", False)
    return isinstance(node, ast.List | ast.Tuple) and not node.elts


def is_sized(edits: Proposals, node: ast.expr) -> bool:
    return bool(edits.kind_of(node) or kind_spelt_by(node)) or (
        edits.text(node) in edits.scope_at(node).collections)


def change_comparison(edits: Proposals, node: ast.Compare) -> None:
    for one, operator, other in zip([node.left, *node.comparators], node.ops, node.comparators):
        near, far = COMPARISONS[type(operator)]
        if isinstance(operator, ast.Eq | ast.NotEq) and (
                is_sized(edits, one) or is_sized(edits, other)):
            far = [it for it in far if it[0] not in "<>"]  # Their order fits only by chance.
        edits.replace_between(one, other, near, BOUND, 0.9)
        edits.replace_between(one, other, far, OPERATOR, 0.6)
    left, right = edits.atom(node.left), edits.atom(node.comparators[0])
    if len(node.ops) > 1:
        return
    if isinstance(node.ops[0], ast.In | ast.NotIn):
        sign = "in" if isinstance(node.ops[0], ast.In) else "not in"
        edits.replace(node, [f"{right} {sign} {left}"], VARIABLE, 0.3)
    elif called_name(node.left) == "len" and isinstance(node.ops[0], ast.Eq) and right == "0":
        edits.replace(node, [f"{left} < 2"], BOUND, 0.5)
    elif is_empty(node.comparators[0]):
        is_equal = isinstance(node.ops[0], ast.Eq | ast.Is)
        edits.replace(node, [f"len({left}) == 0" if is_equal else f"len({left}) > 0"], TYPE, 0.8)
    else:
        compare_parts(edits, node)


def compare_parts(edits: Proposals, node: ast.Compare) -> None:
    """Of two records, where the wholes were compared. Equal parts often fit by chance."""
    sides = [node.left, node.comparators[0]]
    if all(isinstance(it, ast.Name | ast.Subscript) for it in sides):
        edits.replace(node, (ast.unparse(ast.Compare(left, node.ops, [right])) for left, right in (
            [ast.Name(f"{edits.text(it)}[{part}]") for it in sides] for part in "10")),
            VARIABLE, 0.08 if isinstance(node.ops[0], ast.Eq | ast.NotEq) else 0.45)


def change_arithmetic(edits: Proposals, node: ast.BinOp) -> None:
    edits.replace_between(node.left, node.right, ARITHMETIC.get(type(node.op), []), OPERATOR, 0.5)
    left, right = edits.atom(node.left), edits.atom(node.right)
    is_by_one = right == "1" and isinstance(node.op, ast.Add | ast.Sub)
    edits.replace(node, [edits.text(node.left)], BOUND if is_by_one else OPERATOR,
                  0.75 if is_by_one else 0.2)
    edits.replace(node, [right], OPERATOR, 0.15)
    if not isinstance(node.op, ast.Mult):
        swapped = ast.BinOp(ast.Name(right), node.op, ast.Name(left))
        edits.replace(node, [ast.unparse(swapped)], VARIABLE, 0.3)
    # Brackets left out: `a + b / 2`, or `a / b * c`.
    if isinstance(inner := node.right, ast.BinOp):
        regrouped = ast.BinOp(ast.BinOp(node.left, node.op, inner.left), inner.op, inner.right)
        edits.replace(node, [ast.unparse(regrouped)], OPERATOR, 0.4)
    if isinstance(inner := node.left, ast.BinOp):
        regrouped = ast.BinOp(inner.left, inner.op, ast.BinOp(inner.right, node.op, node.right))
        edits.replace(node, [ast.unparse(regrouped)], OPERATOR, 0.3)


def change_logic(edits: Proposals, node: ast.BoolOp) -> None:
    word, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
    parts = [edits.atom(it) if isinstance(it, ast.BoolOp) else edits.text(it) for it in node.values]
    for left, right in zip(node.values, node.values[1:]):
        edits.replace_between(left, right, [other], OPERATOR, 0.6)
    edits.replace(node, [f" {other} ".join(parts), f" {word} ".join(parts[::-1])], OPERATOR, 0.4)
    edits.replace(node, (f" {word} ".join(parts[:i] + parts[i + 1:]) for i in range(len(parts))),
                  OPERATOR, 0.3)
    first = node.values[0]  # `x == 1 or 2`
    if isinstance(first, ast.Compare) and not isinstance(node.values[-1], ast.Compare):
        whole = [ast.unparse(it if isinstance(it, ast.Compare) else ast.Compare(
            first.left, first.ops[:1], [it])) for it in node.values]
        edits.replace(node, [f" {word} ".join(whole), f" {other} ".join(whole)], OPERATOR, 0.8)


def negate(edits: Proposals, node: ast.If | ast.While | ast.IfExp) -> None:
    if not isinstance(node.test, ast.Compare | ast.UnaryOp):
        edits.replace(node.test, [f"not {edits.atom(node.test)}"], OPERATOR, 0.4)


def drop_sign(edits: Proposals, node: ast.UnaryOp) -> None:
    edits.replace(node, [edits.atom(node.operand)], OPERATOR, 0.5)


def change_constant(edits: Proposals, node: ast.Constant) -> None:
    value, parent = node.value, edits.file.parents[node]
    if isinstance(value, bool):
        edits.replace(node, [str(not value)], CONSTANT, 0.6)
    elif isinstance(value, int):
        edits.replace(node, [str(value + 1), str(value - 1)], BOUND, 0.65)
        edits.replace(node, map(str, (0, 1, -1, 2, -value, value * 10, value // 10)), CONSTANT, 0.3)
        if isinstance(parent, ast.Assign) and value in (0, 1):  # Where a largest or least starts.
            firsts = [f"{name}[0]" for name in edits.scope_at(node).collections]
            edits.replace(node, [*firsts, 'float("-inf")', 'float("inf")'], CONSTANT, 0.35)
    elif isinstance(value, float) and not isinstance(getattr(parent, "op", None), ast.Pow):
        edits.replace(node, map(repr, (value * 10, value / 10, value + 1, value - 1, -value)),
                      CONSTANT, 0.25)
    elif isinstance(value, str) and not isinstance(parent, ast.Expr | ast.JoinedStr):
        if value.capitalize() in ("True", "False", "None") or value.isdecimal():
            edits.replace(node, [value.capitalize()], TYPE, 0.7)
        if value in edits.scope_at(node).variables:
            edits.replace(node, [value], VARIABLE, 0.5)
        if len(value) < 12:
            others = (value.lower(), value.upper(), value.capitalize(), value + value.upper(), "",
                      " ")
            edits.replace(node, (repr(it) for it in others if it != value), CONSTANT, 0.2)
    if isinstance(value, int) and not isinstance(value, bool) and isinstance(parent, ast.Compare):
        edits.replace(node, [f'"{value}"'], TYPE, 0.2)
