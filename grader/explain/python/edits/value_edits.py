"""Changes to the value that an expression stands for: its variable, position, bound or type."""

import ast

from operator_edits import PLAIN_VALUES
from proposals import BOUND, COLLECTIONS, CONSTANT, PUNCTUATION, TYPE, VARIABLE, Proposals
from student_file import called_method, called_name, found_in
from wanted_names import closest

LAZY = {"filter", "map", "zip", "reversed", "enumerate"}


def uses_on_line(edits: Proposals, node: ast.expr) -> list[tuple[int, int]]:
    """The spans of all that is spelt like it."""
    statement = next(it for it in edits.file.around(node) if isinstance(it, ast.stmt))
    return [(it.col_offset, it.end_col_offset or 0) for it in found_in(statement, type(node))
            if it.lineno == it.end_lineno == node.lineno and edits.text(it) == edits.text(node)]


def replace_each_and_all(edits: Proposals, node: ast.expr, texts: list[str], kind: int,
                         likelihood: float) -> None:
    edits.replace(node, texts, kind, likelihood)
    if len(spans := uses_on_line(edits, node)) > 1:
        for text in texts:
            edits.splice(node.lineno, spans, text, kind, likelihood * 0.9)


def is_known(edits: Proposals, node: ast.Name) -> bool:
    return node.id in edits.defined or any(
        node.id in ([it.arg for it in outer.args.args] + edits.scope_of(outer).variables)
        for outer in edits.file.around(node) if isinstance(outer, ast.FunctionDef | ast.Lambda))


def change_name(edits: Proposals, node: ast.Name) -> None:
    scope, parent = edits.scope_at(node), edits.file.parents[node]
    is_called = isinstance(parent, ast.Call) and parent.func is node
    if not is_known(edits, node):
        meant = [closest(node.id, {*scope.variables, *edits.defined})]
        meant += [f"self.{node.id}"] * any(isinstance(it, ast.ClassDef)
                                           for it in edits.file.around(node))
        replace_each_and_all(edits, node, [it for it in meant if it], VARIABLE, 1)
        others = [it.name for it in edits.file.functions] if is_called else scope.variables
        replace_each_and_all(edits, node, [*others, f'"{node.id}"'], VARIABLE, 0.7)
    elif node.id in scope.variables and not is_called:
        is_sized = node.id in scope.collections
        alike = [it for it in scope.variables if (it in scope.collections) == is_sized]
        replace_each_and_all(edits, node, alike, VARIABLE, 0.45)
        edits.replace(node, scope.variables, VARIABLE, 0.2)
        if isinstance(node.ctx, ast.Load):
            change_item(edits, node)


def change_item(edits: Proposals, node: ast.Name) -> None:
    """A position where its item was meant, a whole for one of its parts, or the other way round."""
    name, scope = node.id, edits.scope_at(node)
    counters = [edits.text(it.target) for it in edits.file.around(node) if isinstance(it, ast.For)]
    replace_each_and_all(edits, node, [f"{name}[{it}]" for it in ("0", "1", "-1", *counters)
                                       if it != name], VARIABLE, 0.22)
    if name in scope.collections:
        if called_name(edits.file.parents[node]) != "len":  # There, `- 1` says it more plainly.
            edits.replace(node, [f"len({name})", f"{name}[1:]", f"{name}[:-1]"], BOUND, 0.2)
    else:
        replace_each_and_all(edits, node, [f"{it}[{name}]" for it in scope.collections], VARIABLE,
                             0.3)
        if name in counters:
            edits.replace(node, [f"{it}.index({name})" for it in scope.collections], VARIABLE, 0.15)


def change_subscript(edits: Proposals, node: ast.Subscript) -> None:
    whole, part = edits.atom(node.value), node.slice
    edits.replace(node, [whole], VARIABLE, 0.3)
    if isinstance(part, ast.Slice):
        lower, upper, step = (edits.text(it) if it else "" for it in (part.lower, part.upper,
                                                                      part.step))
        if step:
            shapes = [f"{lower}:{upper}", f"::{step}"]
        else:
            shapes = [f"{upper}:{lower}", f":{upper}", f"{lower}:", f"{lower or 1}:{upper}",
                      f"{lower}:{upper or -1}", f"-{lower or upper or 1}:", "::-1", lower or upper]
        edits.replace(node, (f"{whole}[{it}]" for it in shapes if it), BOUND, 0.35)
        return
    index = edits.text(part)
    edits.replace(node, [index, f"{whole}({index})"], VARIABLE, 0.25)
    edits.replace(node, [f"{whole}[{index}:]", f"{whole}[:{index}]"], BOUND, 0.2)
    edits.replace(part, ["0", "-1"], CONSTANT, 0.2)
    if isinstance(part, ast.Constant) and part.value in (0, 1):
        others = [it.slice for it in found_in(edits.file.parents[node], ast.Subscript)
                  if it.lineno == it.end_lineno == node.lineno and edits.text(it.slice) == index]
        edits.splice(node.lineno, [(it.col_offset, it.end_col_offset or 0) for it in others],
                     str(1 - part.value), CONSTANT, 0.5)


def change_collection(edits: Proposals, node: ast.List | ast.Tuple) -> None:
    items = [edits.text(it) for it in node.elts]
    inner = ", ".join(items)
    edits.replace(node, [f"[{inner}]", f"({inner}{',' * (len(items) == 1)})"], TYPE, 0.4)
    if len(items) == 1:
        edits.replace(node, [edits.atom(node.elts[0]), "[]", "()"], TYPE, 0.35)
    elif len(items) == 2:
        swapped = ", ".join(reversed(items))
        edits.replace(node, [edits.text(node).replace(inner, swapped), *items], VARIABLE, 0.3)
    elif not items:
        edits.replace(node, ["{}", '""', "0"], TYPE, 0.3)


def shift_by_one(edits: Proposals, node: ast.expr) -> None:
    parent, text = edits.file.parents[node], edits.text(node)
    is_bound = (isinstance(parent, ast.Slice) or called_name(parent) == "range"
                or getattr(parent, "slice", None) is node or called_name(node) == "len")
    if isinstance(parent, ast.Compare | ast.BinOp) and any(
            isinstance(it, ast.Constant) for it in ast.iter_child_nodes(parent)) and (
            isinstance(parent, ast.Compare) or isinstance(parent.op, ast.Add | ast.Sub)):
        return  # Changing the constant says the same more plainly.
    if text not in edits.scope_at(node).collections and (is_bound or not isinstance(
            parent, ast.Subscript | ast.Attribute | ast.Expr | ast.For | ast.If | ast.While
            | ast.BoolOp)):
        edits.replace_loosely(node, [f"{text} + 1", f"{text} - 1"], BOUND, 0.7 if is_bound else 0.3)


def orders_by_hand(edits: Proposals, node: ast.expr) -> bool:
    """Then `sorted` would replace the student's work, and not mend it."""
    owner = edits.file.function_of(node) or edits.file.tree
    return any(isinstance(it, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for it in ast.walk(owner))


def add_comma(edits: Proposals, node: ast.expr) -> None:
    """`(x)` where the tuple `(x,)` was meant."""
    line = edits.file.lines[node.lineno - 1]
    if (isinstance(edits.file.parents[node], ast.AugAssign | ast.Assign | ast.BinOp | ast.Return)
            and line[:node.col_offset].endswith(b"(") and line[node.end_col_offset:][:1] == b")"):
        edits.replace(node, [edits.text(node) + ","], PUNCTUATION, 0.8)


def may_be_sized(edits: Proposals, node: ast.expr) -> bool:
    """`list(x)` does for `[x]` only as long as each `x` is a single letter."""
    loops = [it for it in edits.file.around(node) if isinstance(it, ast.For)]
    return all(edits.text(it.target) != edits.text(node) for it in loops)


def tidy_text(edits: Proposals, node: ast.expr) -> None:
    """Of a text that is about to be split, compared or gone through."""
    parent, atom = edits.file.parents[node], edits.atom(node)
    if getattr(parent, "attr", "") in ("split", "count", "replace", "lower") or (
            isinstance(parent, ast.For) or called_name(node) == "input"):
        edits.replace(node, [f"{atom}.lower()", f"{atom}.strip()", f'{atom}.replace(" ", "")',
                             f"{atom}.split()"], TYPE, 0.2)


def convert(edits: Proposals, node: ast.expr) -> None:
    parent, text, atom = edits.file.parents[node], edits.text(node), edits.atom(node)
    is_result = isinstance(parent, ast.Return | ast.Assign | ast.AugAssign) or called_name(
        parent) == "print"
    if called_name(node) == "input":
        edits.replace(node, [f"int({text})", f"float({text})"], TYPE, 0.7)
    if is_result or isinstance(parent, ast.BinOp | ast.Compare | ast.Call):
        edits.replace(node, (f"{it}({text})" for it in ("int", "str", "float", "abs")), TYPE, 0.17)
        edits.replace(node, [f"{atom}.lower()"], TYPE, 0.12)
    if is_result or isinstance(parent, ast.BinOp) or called_method(parent):
        edits.replace(node, [f"[{text}]", f"({text},)"], TYPE, 0.25)
    if is_result or isinstance(parent, ast.For):
        edits.replace(node, [f"list({text})", f"tuple({text})"], TYPE,
                      0.35 if may_be_sized(edits, node) else 0.08)
        edits.replace(node, [f"{atom}[::-1]", f"len({text})"], TYPE, 0.22)
        if not orders_by_hand(edits, node):
            edits.replace(node, [f"sorted({text})", f"sorted({text}, reverse=True)"], TYPE, 0.2)
    if isinstance(parent, ast.For | ast.comprehension):
        edits.replace(node, [f"range(len({text}))", f"range({text})", f"{atom}[:]"], TYPE, 0.35)
    if called_name(node) in LAZY or isinstance(node, ast.GeneratorExp):
        edits.replace(node, [f"list({text})", f"tuple({text})"], TYPE, 0.6)
    if isinstance(parent, ast.AugAssign) and (kind := edits.kind_of(parent.target)):
        fitting: dict[type, str] = {list: f"[{text}]", tuple: f"({text},)", str: f"str({text})"}
        edits.replace(node, [fitting.get(kind, text)], TYPE, 0.7)
    if called_name(parent) == "print" and '"' not in text and "'" not in text:
        edits.replace(node, (f'f"{{{text}:.{it}f}}"' for it in (2, 1, 3)), TYPE, 0.15)
    if is_result:
        edits.replace(node, [f"round({text}, 2)", f"round({text})", f'"".join({text})', f"-{atom}",
                             f"{atom}.strip()", f"{atom}[0]"], TYPE, 0.1)


def change_result(edits: Proposals, node: ast.expr) -> None:
    """The whole of what is returned or assigned."""
    scope = edits.scope_at(node)
    is_returned = isinstance(edits.file.parents[node], ast.Return)
    # Throwing away a long expression is a rewrite, and no small change.
    share = 1 if isinstance(node, (ast.Constant, ast.Name, *COLLECTIONS)) else 0.4
    edits.replace(node, [*scope.variables, *(f"len({it})" for it in scope.collections)], VARIABLE,
                  share * (0.35 if is_returned else 0.15))
    edits.replace(node, PLAIN_VALUES, CONSTANT, share * (0.3 if is_returned else 0.12))
    if is_returned and not isinstance(node, ast.Constant):
        edits.replace(node, (f"{edits.atom(node)}[:{it}]" for it in scope.parameters
                             if it not in scope.collections), BOUND, 0.25)
        edits.replace(node, [f"not {edits.atom(node)}", f"bool({edits.text(node)})"], TYPE, 0.15)


def change_value(edits: Proposals, node: ast.expr) -> None:
    parent = edits.file.parents[node]
    if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load) or isinstance(
            parent, ast.Expr | ast.JoinedStr) or getattr(parent, "func", None) is node:
        return
    if isinstance(parent, ast.Return | ast.Assign):
        change_result(edits, node)
    if isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.BinOp | ast.Attribute):
        shift_by_one(edits, node)
    if isinstance(node, ast.Constant):
        scope = edits.scope_at(node)
        if isinstance(node.value, int):
            edits.replace(node, [*scope.variables, *(f"len({it})" for it in scope.collections)],
                          VARIABLE, 0.15)
    elif not isinstance(node, ast.Slice | ast.Starred | ast.Lambda | ast.Compare | ast.BoolOp):
        convert(edits, node)
        add_comma(edits, node)
        tidy_text(edits, node)
