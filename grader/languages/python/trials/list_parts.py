"""Lists the parts of a file of tests, as trials/test_parts.hpp describes them."""

import ast
import copy
import tokenize
from collections.abc import Iterator
from itertools import accumulate

from call_values import hexed
from wanted_modules import serve

# How the names start that pytest, unittest or Python itself looks for.
UNASKED_NAMES = ("setup", "teardown", "asyncsetup", "asyncteardown", "pytest", "__")


def role_and_names(node: ast.stmt) -> tuple[str, list[str]]:
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        options = {it.arg: it.value for decorator in node.decorator_list
                   for it in ast.walk(decorator) if isinstance(it, ast.keyword)}
        alias = options.get("name")  # Of a fixture.
        names = [node.name, *([str(alias.value)] if isinstance(alias, ast.Constant) else [])]
        return "set-up" if "autouse" in options else "definition", names
    if isinstance(node, ast.ImportFrom) and node.module == "__future__":
        return "set-up", []
    if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        return "include", (node.module or "").split(".")[-1:]
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return "definition", [it.asname or it.name.partition(".")[0] for it in node.names]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return "comment", []
    assigned = [it.id for it in ast.walk(node)
                if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)]
    is_assignment = isinstance(node, (ast.Assign, ast.AnnAssign, ast.AugAssign))
    return ("variable", assigned) if is_assignment and assigned else ("statement", [])


class Source:
    def __init__(self, name: str) -> None:
        with open(name, "rb") as file:
            self.encoding = tokenize.detect_encoding(file.readline)[0]
            file.seek(0)
            self.text = file.read()
        self.lines = self.text.splitlines(keepends=True)
        self.starts = [0, *accumulate(map(len, self.lines))]

    def offset(self, line: int, column: int) -> int:
        """The parser counts columns in UTF-8, whatever the file is in."""
        before = self.lines[line - 1].decode(self.encoding).encode()[:column].decode()
        return self.starts[line - 1] + len(before.encode(self.encoding))

    def parts(self, body: list[ast.stmt]) -> Iterator[str]:
        for node in body:
            role, names = role_and_names(node)
            if any(name.lower().startswith(UNASKED_NAMES) for name in names):
                role = "set-up"
            first = [*getattr(node, "decorator_list", []), node][0]
            begin = self.offset(first.lineno, first.col_offset)
            if first is not node:
                begin = self.text.rindex(b"@", 0, begin)
            end = self.offset(node.end_lineno or 0, node.end_col_offset or 0)
            own = copy.copy(node)
            if isinstance(own, ast.ClassDef):
                yield from self.parts(own.body)
                own.body = []
            yield f"{role} {begin} {end} {hexed(' '.join(names))} {hexed(ast.unparse(own))}\n"


def answer(name: str) -> tuple[object, bytes]:
    source = Source(name)
    return None, "".join(source.parts(ast.parse(source.text).body)).encode()


if __name__ == "__main__":
    serve(answer)
