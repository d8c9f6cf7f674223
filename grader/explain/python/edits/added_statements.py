"""One small statement more. It is a change to the line next to it, with a line end in the text."""

import ast
import sys

from operator_edits import PLAIN_VALUES
from proposals import STATEMENT, Proposals, Scope
from statement_edits import in_loop, starts_line
from student_file import LOOPS, Function, Loop, called_method, found_in, last_line
from value_edits import is_known

OFTEN_IMPORTED = {"math": "sqrt pi floor ceil gcd factorial log sin cos inf",
                  "collections": "Counter OrderedDict defaultdict deque", "functools": "reduce",
                  "operator": "itemgetter", "copy": "deepcopy"}


def add_before(edits: Proposals, node: ast.stmt, statements: list[str], likelihood: float) -> None:
    line = edits.file.line(node.lineno)
    if starts_line(edits, node) and not line.lstrip().startswith("elif"):
        indent = edits.indent_of(node.lineno)
        for rank, text in enumerate(statements):
            edits.set_line(node.lineno, f"{indent}{text}\n{line}", STATEMENT,
                           likelihood / (1 + rank / 20))


def add_after(edits: Proposals, node: ast.stmt, statements: list[str], likelihood: float) -> None:
    if starts_line(edits, node):
        line, indent = edits.file.line(last_line(node)), edits.indent_of(node.lineno)
        for rank, text in enumerate(statements):
            edits.set_line(last_line(node), f"{line}\n{indent}{text}", STATEMENT,
                           likelihood / (1 + rank / 20))


def results_in(scope: Scope) -> list[str]:
    made = [it for it in scope.variables if it not in scope.parameters]
    return [*made, *(f"len({it})" for it in scope.collections), *scope.parameters, *PLAIN_VALUES]


def add_to_function(edits: Proposals, function: Function) -> None:
    first = edits.file.first_in(function)
    last, scope = function.body[-1], edits.scope_at(first)
    if not isinstance(last, ast.Return):
        add_after(edits, last, [f"return {it}" for it in results_in(scope)], 0.6)
    for name in scope.parameters:
        tests = [f"not {name}"] if name in scope.collections else [f"{name} == 0", f"{name} < 2"]
        add_before(edits, first, [f"if {test}: return {it}" for it in (*PLAIN_VALUES, name)
                                  for test in tests], 0.33 if name in scope.collections else 0.12)
        if name in scope.collections:
            add_before(edits, first, [f"{name} = list({name})"], 0.25)
    shared = edits.scope_of(edits.file.tree).variables
    add_before(edits, first, [f"global {it}" for it in scope.variables
                              if it in shared and it not in scope.parameters], 0.4)
    updated = [it.target for it in found_in(function, ast.AugAssign)]
    updated += [it for it in found_in(function, ast.Name) if not is_known(edits, it)]
    unset = [it for it in dict.fromkeys(map(edits.text, updated)) if it not in scope.parameters]
    add_before(edits, first, [f"{name} = {start}" for name in unset
                              for start in ("0", "[]", "()", '""', "1")], 0.3)
    for loop in found_in(function, ast.For):  # It sets nothing if there is nothing to go through.
        add_before(edits, loop, [f"{it.id} = {start}" for it in found_in(loop.target, ast.Name)
                                 for start in ("0", "-1")], 0.1)


def adds_to_result(node: ast.stmt) -> bool:
    if isinstance(node, ast.AugAssign):
        return not isinstance(node.value, ast.Constant)
    return isinstance(node, ast.Expr) and getattr(called_method(node.value), "attr", "") == "append"


def add_to_loop(edits: Proposals, loop: Loop) -> None:
    if isinstance(loop, ast.While):
        names = [it.id for it in found_in(loop.test, ast.Name)
                 if it.id in edits.scope_at(loop).variables]
        steps = [f"{it} {step}" for it in names for step in ("+= 1", "-= 1", "//= 10")]
        add_after(edits, loop.body[-1], steps, 0.45)
        for branch in found_in(loop, ast.If):
            for block in filter(None, (branch.body, branch.orelse)):
                add = add_before if isinstance(block[-1], ast.Continue) else add_after
                add(edits, block[-1], steps, 0.2)
    # What was set once before the loops, and should start anew in each turn.
    if any(isinstance(it, LOOPS) for it in loop.body):
        outside = [it for it in edits.file.block_of(loop)
                   if isinstance(it, ast.Assign) and it.lineno < loop.lineno]
        add_before(edits, loop.body[0], [edits.text(it) for it in outside], 0.3)
    add_after(edits, loop, ["print()"], 0.08)
    # What is put away when a group ends, and so is still to be done for the last group.
    add_after(edits, loop, [edits.text(it) for branch in found_in(loop, ast.If)
                            for it in (*branch.body, *branch.orelse) if adds_to_result(it)], 0.3)
    if isinstance(loop, ast.For) and not in_loop(edits, loop):
        repeat(edits, loop)


def repeat(edits: Proposals, loop: ast.For) -> None:
    """One pass of a sort that needs many. The body stays, so the loop goes in by half a step."""
    outer, inner = edits.indent_of(loop.lineno), edits.indent_of(loop.body[0].lineno)
    between = inner[:(len(outer) + len(inner)) // 2]
    changed = [it.value for it in found_in(loop, ast.Subscript) if isinstance(it.ctx, ast.Store)]
    if changed and between != outer and not loop.orelse:
        header = f"{outer}for _ in range(len({edits.text(changed[0])})):"
        edits.set_line(loop.lineno, f"{header}\n{between}{edits.file.line(loop.lineno).lstrip()}",
                       STATEMENT, 0.2)


def add_to_statement(edits: Proposals, node: ast.stmt) -> None:
    block, scope = edits.file.block_of(node), edits.scope_at(node)
    parent = edits.file.parents[node]
    is_jump = isinstance(node, ast.Return | ast.Break | ast.Continue)
    if node is block[-1] and not is_jump and isinstance(parent, ast.If):
        if in_loop(edits, node):
            add_after(edits, node, ["break", "continue"], 0.3)
        if edits.file.function_of(node):
            add_after(edits, node, [f"return {it}" for it in results_in(scope)], 0.12)
    if isinstance(node, ast.Break | ast.Pass | ast.Continue) or (
            isinstance(node, ast.Return) and node.value is None):
        edits.replace(node, (f"return {it}" for it in results_in(scope)), STATEMENT, 0.25)
    if (method := called_method(getattr(node, "value", None))) and method.attr == "append" and (
            in_loop(edits, node) and len(given := getattr(node, "value").args) == 1):
        item, owner = edits.text(given[0]), edits.text(method.value)
        add_after(edits, node, [f"{it}.remove({item})" for it in scope.collections if it != owner],
                  0.15)
    if node is edits.file.tree.body[-1]:
        add_after(edits, node, [f"print({it})" for it in scope.variables] + [
            f"{it.name}()" for it in edits.file.functions if not it.args.args], 0.2)


def add_imports(edits: Proposals) -> None:
    names = dict.fromkeys(it.id for it in found_in(edits.file.tree, ast.Name)
                          if not is_known(edits, it))
    imports = [f"import {it}" for it in names if it in sys.stdlib_module_names]
    imports += [f"from {module} import {it}" for it in names
                for module, members in OFTEN_IMPORTED.items() if it in members.split()]
    for statement in edits.file.tree.body[:1]:
        add_before(edits, statement, imports, 1)
