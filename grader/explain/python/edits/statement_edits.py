"""Changes to a statement as a whole: its kind, its indentation, or its being there."""

import ast

from operator_edits import ARITHMETIC
from proposals import INDENTATION, OPERATOR, STATEMENT, VARIABLE, Proposals
from student_file import (IN_PLACE, LOOPS, Function, Loop, called_method, called_name, found_in,
                          last_line)
from value_edits import is_known
from wanted_names import closest


def in_loop(edits: Proposals, node: ast.AST) -> bool:
    outers = (it for it in edits.file.around(node) if isinstance(it, (Function, LOOPS)))
    return isinstance(next(outers, None), LOOPS)


def starts_line(edits: Proposals, node: ast.stmt) -> bool:
    return node.col_offset == len(edits.indent_of(node.lineno).encode())


def indents_within(edits: Proposals, node: ast.AST) -> list[str]:
    """Of the blocks that end with this statement, the outermost first."""
    blocks = (getattr(node, it, []) for it in ("finalbody", "orelse", "handlers", "body"))
    block = next((it for it in blocks if it and isinstance(it, list)), None)
    return [edits.indent_of(block[-1].lineno), *indents_within(edits, block[-1])] if block else []


def indent(edits: Proposals, line: int, indents: list[str], likelihood: float) -> None:
    for rank, other in enumerate(indents):
        edits.set_line(line, other + edits.file.line(line).lstrip(), INDENTATION,
                       likelihood / (1 + rank / 4))


def outer_indents(edits: Proposals, node: ast.stmt) -> list[str]:
    """Of the statements that end where it does, within its function."""
    outers = []
    for outer in edits.file.around(node):
        if not isinstance(outer, ast.stmt) or isinstance(outer, Function):
            break
        if last_line(outer) == last_line(node):
            outers.append(edits.indent_of(outer.lineno))
    return outers


def move(edits: Proposals, node: ast.stmt) -> None:
    """In, to the end of the block before it; or out, if something is left of its own block."""
    block = edits.file.block_of(node)
    if (index := block.index(node)) > 0:
        indent(edits, node.lineno, indents_within(edits, block[index - 1]), 0.5)
        indent(edits, node.lineno, outer_indents(edits, node), 0.8)
    elif len(block) == 1:
        for other in outer_indents(edits, node):
            text = f"{edits.indent_of(node.lineno)}pass\n{other}{edits.text(node)}"
            edits.set_line(node.lineno, text, INDENTATION, 0.25)


def change_else(edits: Proposals, node: ast.If | Loop) -> None:
    first = node.orelse[0]
    if isinstance(first, ast.If) and first.col_offset == node.col_offset:
        rest = edits.file.line(first.lineno).lstrip().removeprefix("el")
        edits.set_line(first.lineno, edits.indent_of(first.lineno) + rest, OPERATOR, 0.4)
        if not first.orelse and first.body[0].lineno == first.lineno + 1:
            edits.set_line(first.lineno, edits.indent_of(first.lineno) + "else:", OPERATOR, 0.4)
        return
    # Between two blocks there are only comments, and the `else`.
    for line in range(last_line(node.body[-1]) + 1, first.lineno + 1):
        if edits.file.line(line).lstrip().startswith("else"):
            # Under a loop, it runs once the loop has found nothing.
            indent(edits, line, outer_indents(edits, node), 0.9)
            indent(edits, line, indents_within(edits, node.body[-1]) and [
                edits.indent_of(node.body[-1].lineno)], 0.3)


def change_header(edits: Proposals, node: ast.If | Loop) -> None:
    if node.orelse:
        change_else(edits, node)
    span = [(node.col_offset, node.col_offset + (5 if isinstance(node, ast.While) else 2))]
    block = edits.file.block_of(node)
    if isinstance(node, ast.While):
        edits.splice(node.lineno, span, "if", OPERATOR, 0.25)
    elif isinstance(node, ast.If) and edits.file.line(node.lineno).lstrip().startswith("if"):
        edits.splice(node.lineno, span, "while", OPERATOR, 0.25)
        if block[0] is not node and isinstance(block[block.index(node) - 1], ast.If):
            edits.splice(node.lineno, span, "elif", OPERATOR, 0.45)
    elif isinstance(node, ast.For) and isinstance(node.target, ast.Tuple):
        edits.replace(node.iter, [f"enumerate({edits.text(node.iter)})",
                                  f"{edits.atom(node.iter)}.items()"], OPERATOR, 0.5)
    if node.body[0].lineno > node.lineno:
        indent(edits, node.lineno, outer_indents(edits, node) * (block[0] is not node), 0.3)


def change_expression_statement(edits: Proposals, node: ast.Expr) -> None:
    value, text = node.value, edits.text(node.value)
    others = []
    if isinstance(value, ast.Call) and called_name(value) == "print":
        others = ["return " + ", ".join(map(edits.text, value.args))]
    elif isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        edits.replace_between(value.left, value.comparators[0], ["="], OPERATOR, 0.9)
    if not others and not isinstance(value, ast.Constant) or text in ("True", "False"):
        others = [f"return {text}"]
    edits.replace(node, others * bool(edits.file.function_of(node)), STATEMENT, 0.65)
    method = called_method(value)
    if called_name(value) != "print" and not (method and method.attr in IN_PLACE):
        used = [it for it in edits.scope_at(node).variables
                if any(edits.text(part) == it for part in found_in(value, ast.expr))]
        edits.replace(node, [f"{it} = {text}" for it in used] + [f"print({text})"], STATEMENT, 0.55)


def change_assignment(edits: Proposals, node: ast.Assign) -> None:
    target, value = node.targets[-1], node.value
    edits.replace_between(target, value, ["+=", "-=", "*="], OPERATOR, 0.4)
    if (method := called_method(value)) and method.attr in IN_PLACE:
        edits.replace(node, [edits.text(value)], STATEMENT, 0.95)
    if isinstance(value, ast.Name | ast.Subscript | ast.Attribute):
        left, right = edits.text(target), edits.text(value)
        edits.replace(node, [f"{right} = {left}", f"{left}, {right} = {right}, {left}"], VARIABLE,
                      0.25)
    if edits.text(target) in edits.scope_at(node).parameters:  # The caller's list stays as it was.
        edits.replace(target, [f"{edits.text(target)}[:]"], VARIABLE, 0.25)
    if isinstance(target, ast.Subscript) or in_loop(edits, node):
        owner = edits.text(getattr(target, "value", target))
        edits.replace(node, [f"{owner}.append({edits.text(value)})"], STATEMENT, 0.25)
    if isinstance(target, ast.Name) and f"self.{target.id}" not in edits.text(target) and any(
            isinstance(it, ast.ClassDef) for it in edits.file.around(node)):
        edits.replace(target, [f"self.{target.id}"], VARIABLE, 0.6)


def change_update(edits: Proposals, node: ast.AugAssign) -> None:
    signs = [it + "=" for it in ARITHMETIC.get(type(node.op), []) if not it.isalpha()]
    edits.replace_between(node.target, node.value, [*signs, "="], OPERATOR, 0.45)
    target, value = edits.text(node.target), edits.atom(node.value)
    if isinstance(node.target, ast.Subscript) and isinstance(node.op, ast.Add):  # A new key.
        lookup = f"{edits.atom(node.target.value)}.get({edits.text(node.target.slice)}"
        edits.replace(node, (f"{target} = {lookup}, {it}) + {value}" for it in ("0", "[]")),
                      OPERATOR, 0.5)
    if isinstance(node.op, ast.Add):
        edits.replace(node, [f"{target} = {value} + {target}", f"{target}.append({value})"],
                      OPERATOR, 0.3)


def change_return(edits: Proposals, node: ast.Return) -> None:
    value = node.value
    if value is None:
        return
    edits.replace(node, [f"print({edits.text(value)})"], STATEMENT, 0.3)
    if (method := called_method(value)) and method.attr in IN_PLACE and starts_line(edits, node):
        indent = edits.indent_of(node.lineno)
        both = f"{edits.text(value)}\n{indent}return {edits.text(method.value)}"
        edits.replace(node, [both, edits.text(value)], STATEMENT, 0.8)


def change_parameters(edits: Proposals, node: Function) -> None:
    names = [it.arg for it in node.args.args]
    unknown = list(dict.fromkeys(it.id for it in found_in(node, ast.Name)
                                 if not is_known(edits, it)))[:4]
    for parameter in node.args.args:
        edits.replace(parameter, unknown, VARIABLE, 1 if closest(parameter.arg, unknown) else 0.8)
    line = edits.file.line(node.lineno)
    head, _, rest = line.partition("(")
    if names[:1] != ["self"] and isinstance(edits.file.parents[node], ast.ClassDef):
        edits.set_line(node.lineno, f"{head}(self{', ' * bool(names)}{rest}", VARIABLE, 0.9)
    for name in unknown:
        if names:
            last = node.args.args[-1]
            edits.replace(last, [f"{edits.text(last)}, {name}"], VARIABLE, 0.6)
        else:
            edits.set_line(node.lineno, f"{head}({name}{rest}", VARIABLE, 0.6)
    for one, other in zip(node.args.args, node.args.args[1:]):
        if one.lineno == other.end_lineno:
            edits.splice(one.lineno, [(one.col_offset, other.end_col_offset or 0)],
                         f"{edits.text(other)}, {edits.text(one)}", VARIABLE, 0.3)


def change_simple_statement(edits: Proposals, node: ast.stmt) -> None:
    if node.lineno != node.end_lineno or isinstance(getattr(node, "value", None), ast.Constant) \
            and isinstance(node, ast.Expr) and edits.text(node) not in ("True", "False"):
        return
    is_jump = isinstance(node, ast.Return | ast.Break | ast.Continue | ast.Pass)
    if starts_line(edits, node):
        move(edits, node)
    is_whole_line = edits.file.line(node.lineno).strip() == edits.text(node)
    if is_whole_line and len(edits.file.block_of(node)) > 1:
        edits.set_line(node.lineno, "", STATEMENT, 0.4)
    else:
        edits.replace(node, ["pass"], STATEMENT, 0.4)
    if in_loop(edits, node):
        edits.replace(node, ["continue", "break"], STATEMENT, 0.38 if is_jump else 0.08)
