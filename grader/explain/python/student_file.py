"""A student's file as a tree, with the text of each node. Columns count bytes, as in `ast`."""

import ast
from collections.abc import Iterator
from typing import Any, TypeVar

Function = ast.FunctionDef
Loop = ast.For | ast.While
LOOPS = (ast.For, ast.While)
Node = TypeVar("Node")
# Methods that change their object and return nothing.
IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "clear", "add", "update"}


def called_name(node: ast.AST | None) -> str:
    """Of a function; empty for anything but its call."""
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def called_method(node: ast.AST | None) -> ast.Attribute | None:
    is_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
    return getattr(node, "func") if is_call else None


def last_line(node: Any) -> int:
    return int(node.end_lineno)


def found_in(tree: ast.AST, kind: type[Node]) -> list[Node]:
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def syntax_error_in(text: str) -> SyntaxError | None:
    try:
        compile(text, "<solution>", "exec")
    except SyntaxError as error:
        return error
    except ValueError as error:  # A null byte.
        return SyntaxError(str(error))
    return None


class StudentFile:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.source = text
        self.lines = text.encode().split(b"\n")
        self.tree = ast.parse(text)
        self.nodes = list(ast.walk(self.tree))
        self.parents = {inner: node for node in self.nodes for inner in ast.iter_child_nodes(node)}
        self.functions = [node for node in self.nodes if isinstance(node, Function)]

    def line(self, number: int) -> str:
        return self.lines[number - 1].decode()

    def text(self, node: Any) -> str:
        """On one line, even if the source is not."""
        if node.lineno != node.end_lineno:
            return ast.unparse(node)
        span = slice(node.col_offset, node.end_col_offset)
        return self.lines[int(node.lineno) - 1][span].decode(errors="replace")

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])

    def function_of(self, node: ast.AST) -> Function | None:
        return next((it for it in self.around(node) if isinstance(it, Function)), None)

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        parent = self.parents[statement]
        blocks = (getattr(parent, it, []) for it in ("body", "orelse", "finalbody"))
        return next(block for block in blocks if statement in block)

    def first_in(self, owner: Function | ast.Module) -> ast.stmt:
        """After its docstring."""
        return owner.body[len(owner.body) > 1 and ast.get_docstring(owner) is not None]

    def statement_at(self, line: int) -> ast.stmt | None:
        """The innermost."""
        return next((node for node in reversed(self.nodes) if isinstance(node, ast.stmt)
                     and node.lineno <= line <= last_line(node)), None)


def texts_in(request: dict[str, Any]) -> dict[str, str]:
    """As they are built: no-break spaces become plain in a file that does not compile with them."""
    plain = request["plain"]
    return {name: plain[name] if name in plain and syntax_error_in(text) else text
            for name, text in request["files"].items()}


def files_in(texts: dict[str, str]) -> dict[str, StudentFile]:
    """Those that compile."""
    return {name: StudentFile(name, text) for name, text in texts.items()
            if not syntax_error_in(text)}
