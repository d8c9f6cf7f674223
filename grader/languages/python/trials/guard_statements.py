"""Rewrites a teacher's module so that what a student lacks costs only the tests that need it.

Each statement of the module and of its classes is put in a `with`; teacher_modules.py has the other
half. Imports, definitions and assignments may then fail alone. Any other statement may be a check
on the whole solution, and so fails the file as it would by hand.
"""

import ast
from typing import cast

from student_modules import DEFINITIONS, is_comment, names_set_by

IMPORTS = (ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


def guard_module(tree: ast.Module) -> None:
    tree.body = guarded_block(tree.body)
    ast.fix_missing_locations(tree)


def at_line_of(original: ast.stmt, code: str) -> ast.stmt:
    statement = ast.parse(code).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, original)
    return statement


def within(guard: str, statement: ast.stmt) -> ast.stmt:
    wrapper = at_line_of(statement, f"with __grader__.{guard}, __grader__.watch: pass")
    cast(ast.With, wrapper).body = [statement]
    return wrapper


def guarded_block(block: list[ast.stmt]) -> list[ast.stmt]:
    return [part for statement in block for part in guarded(statement)]


def guarded(statement: ast.stmt) -> list[ast.stmt]:
    if is_comment(statement) or getattr(statement, "module", "") == "__future__":
        return [statement]
    if isinstance(statement, ast.Try) and only_imports(statement.body):
        return guarded_try(statement)
    if isinstance(statement, ast.ClassDef):
        statement.body = [guarded_member(member) for member in statement.body]
    elif isinstance(statement, (ast.If, ast.With)):
        statement.body = guarded_block(statement.body)
    if isinstance(statement, (*IMPORTS, *DEFINITIONS)):
        return [within(f"defining({names_set_by(part)})", part) for part in one_by_one(statement)]
    if is_plain_assignment(statement):
        return [within(f"assigning({names_set_by(statement)})", statement)]
    return [within("checking()", statement)]


def guarded_member(member: ast.stmt) -> ast.stmt:
    if is_comment(member):
        return member
    if isinstance(member, DEFINITIONS):
        return within(f"defining_member({member.name!r})", member)
    return within("checking()", member)


def guarded_try(statement: ast.Try) -> list[ast.stmt]:
    """It runs as written. If an import fails, the names that can be had are then taken singly."""
    again = cast(ast.If, at_line_of(statement, "if not __grader__.has_imported: pass"))
    again.body += [within(f"retrying({names_set_by(part)})", part)
                   for original in statement.body for part in one_by_one(original)
                   if not isinstance(getattr(part, "value", None), ast.Constant)]
    statement.body.append(at_line_of(statement, "__grader__.has_imported = True"))
    return [within("trying()", statement), again]


def only_imports(block: list[ast.stmt]) -> bool:
    return any(isinstance(it, IMPORTS) for it in block) and all(
        isinstance(it, IMPORTS) or is_plain_assignment(it) for it in block)


def is_plain_assignment(statement: ast.stmt) -> bool:
    targets = getattr(statement, "targets", None) or [getattr(statement, "target", statement)]
    return isinstance(statement, ASSIGNMENTS) and not any(
        isinstance(node, (ast.Attribute, ast.Subscript, ast.Starred))
        for target in targets for node in ast.walk(target))


def one_by_one(statement: ast.stmt) -> list[ast.stmt]:
    parts: list[ast.stmt] = [statement]
    if isinstance(statement, ast.Import):
        parts = [ast.Import([alias]) for alias in statement.names]
    elif isinstance(statement, ast.ImportFrom):
        parts = [ast.ImportFrom(statement.module, [alias], statement.level)
                 for alias in statement.names]
    return [ast.copy_location(part, statement) for part in parts]
