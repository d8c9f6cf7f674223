"""The line that raised an exception, and the lines that its values came from."""

import ast
from typing import NamedTuple

from student_file import LOOPS, Function, StudentFile, called_method, called_name, found_in

SEQUENCES = ("list", "tuple", "str")
SHRINKING = {"remove", "pop", "popleft", "popitem", "discard", "clear"}


class Raised(NamedTuple):
    file: str
    line: int
    kind: str
    message: str
    span: list[int | None]
    types: dict[str, str]  # Of the variables there.
    caller: int  # The line of that file whose call led there, or 0.


def names_read_in(node: ast.AST) -> list[ast.Name]:
    return [it for it in found_in(node, ast.Name) if isinstance(it.ctx, ast.Load)]


def names_set_by(node: ast.AST) -> set[str]:
    if not isinstance(node, ast.Assign | ast.AugAssign):
        return set()
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    return {it.id for target in targets for it in found_in(target, ast.Name)
            if isinstance(it.ctx, ast.Store)}


class FailedLine:
    """`run` holds the lines of the file that were run."""

    def __init__(self, error: Raised, file: StudentFile, run: set[int]) -> None:
        self.error = error
        self.file = file
        self.run = run
        self.statement = file.statement_at(error.line) or file.tree
        self.function = file.function_of(self.statement)
        self.node = next((it for it in file.nodes if isinstance(it, ast.expr) and error.span == [
            it.lineno, it.end_lineno, it.col_offset, it.end_col_offset]), None)
        read = (self.node and names_read_in(self.node)) or self.read_on(error.line)
        self.names = list(dict.fromkeys(it.id for it in read))

    def read_on(self, line: int) -> list[ast.Name]:
        return [it for it in names_read_in(self.file.tree) if it.lineno == line]

    def statements_run(self, function: Function | None) -> list[ast.stmt]:
        return [it for it in self.file.nodes if isinstance(it, ast.stmt) and it.lineno in self.run
                and self.file.function_of(it) is function]

    def makers_of(self, name: str) -> list[ast.Assign]:
        """The assignments to it that were run."""
        return [it for it in self.statements_run(self.function)
                if isinstance(it, ast.Assign) and name in names_set_by(it)]

    def loops_around(self, node: ast.AST) -> list[ast.For | ast.While]:
        return [it for it in self.file.around(node) if isinstance(it, LOOPS)]

    def shrunk_by(self, statement: ast.stmt) -> set[str]:
        if isinstance(statement, ast.Delete):
            return {self.file.text(getattr(it, "value", it)) for it in statement.targets}
        calls = found_in(statement.value, ast.Call) if isinstance(
            statement, ast.Expr | ast.Assign) else []
        return {self.file.text(method.value) for method in map(called_method, calls)
                if method and method.attr in SHRINKING}

    def reworked_in(self, function: Function | None) -> set[str]:
        """The variables that lose items, or that a loop sets anew."""
        names: set[str] = set()
        for statement in self.statements_run(function):
            loops = self.loops_around(statement)
            if loops or statement is not self.statement:
                names |= self.shrunk_by(statement)
            if loops and statement is not self.statement:
                names |= names_set_by(statement)
        return names

    def has_position_from_elsewhere(self) -> bool:
        """As in `last = len(items)`, and then `items[last]`."""
        return isinstance(self.node, ast.Subscript) and any(
            found_in(maker.value, ast.BinOp) or called_name(maker.value) == "len"
            for it in names_read_in(self.node.slice) for maker in self.makers_of(it.id))

    def is_past_a_check(self) -> bool:
        """An earlier condition or loop looked at the same values, and could have kept them out."""
        checks = [it.test if isinstance(it, ast.If) else it.iter
                  for it in self.statements_run(self.function) if isinstance(it, ast.If | ast.For)
                  and it.lineno < self.error.line and (
                      isinstance(it, ast.If) or it not in self.file.around(self.statement))]
        return any(it.id in self.names and self.error.types.get(it.id) in SEQUENCES
                   and not isinstance(self.file.parents[it], ast.Subscript)
                   for check in checks for it in names_read_in(check))

    def has_reworked_values(self) -> bool:
        """Then the line may be right, and have been given what another line got wrong."""
        if self.reworked_in(self.function) & set(self.names):
            return True
        parameters = {it.arg for it in self.function.args.args} if self.function else set()
        call = self.file.statement_at(self.error.caller)
        if call is None or not parameters & set(self.names):
            return False
        caller = self.file.function_of(call)
        return caller is self.function or any(
            it.id in self.reworked_in(caller) for it in self.read_on(self.error.caller))
