"""Lines that count as run although Python does not stop on them."""

import ast
from collections.abc import Iterator

from student_file import Function, StudentFile, last_line


def lines_implied(file: StudentFile) -> Iterator[tuple[int, int]]:
    """A line that is run, and one whose change could then matter."""
    for node in file.nodes:
        if isinstance(node, ast.stmt) and not isinstance(node, Function | ast.ClassDef):
            # A statement that is added after a block is a change to the block's last line.
            yield node.lineno, last_line(node)
        if isinstance(node, ast.If | ast.For | ast.While) and node.orelse:
            for line in range(last_line(node.body[-1]) + 1, node.orelse[0].lineno):
                yield node.lineno, line
