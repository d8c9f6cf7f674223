"""Changes to two lines, neither of which helps without the other."""

import ast
from collections.abc import Iterator
from itertools import combinations
from os.path import commonprefix

from proposals import INDENTATION, STATEMENT, Proposals
from statement_edits import indents_within, outer_indents, starts_line
from student_file import Function, last_line

LEAST_LIKELIHOOD_OF_TWINS = 0.3
# The earlier line and its text, the later line and its text, the kind and the likelihood.
Pair = tuple[int, str, int, str, int, float]


def shifted(edits: Proposals, one: int, other: int, indents: list[str],
            likelihood: float) -> Iterator[Pair]:
    """Both lines by as much, so that the first has one of the indents."""
    width = len(edits.indent_of(one))
    for indent in indents:
        yield (one, indent + edits.file.line(one)[width:], other,
               indent + edits.file.line(other)[width:], INDENTATION, likelihood)


def moved(edits: Proposals, one: ast.stmt, other: ast.stmt) -> Iterator[Pair]:
    """Two lines that belong together, into the block before them or out of their own."""
    block = edits.file.block_of(one)
    if (index := block.index(one)) > 0:
        yield from shifted(edits, one.lineno, last_line(other), outer_indents(edits, other), 0.7)
        yield from shifted(edits, one.lineno, last_line(other),
                           indents_within(edits, block[index - 1]), 0.4)


def neighbours(edits: Proposals, one: ast.stmt, other: ast.stmt) -> Iterator[Pair]:
    first, second = edits.file.line(one.lineno), edits.file.line(other.lineno)
    yield from moved(edits, one, other)
    yield one.lineno, second, other.lineno, first, STATEMENT, 0.35
    if isinstance(one, ast.Assign) and isinstance(other, ast.Assign):
        left, right = edits.text(one.targets[0]), edits.text(other.targets[0])
        if edits.text(other.value) == left:  # As in a swap with no third variable.
            both = f"{edits.indent_of(one.lineno)}{left}, {right} = {edits.text(one.value)}, {left}"
            yield one.lineno, both, other.lineno, "", STATEMENT, 0.9


def difference(before: str, after: str) -> tuple[str, str]:
    head = len(commonprefix([before, after]))
    tail = len(commonprefix([before[head:][::-1], after[head:][::-1]]))
    return before[head:len(before) - tail], after[head:len(after) - tail]


def twins(edits: Proposals) -> Iterator[Pair]:
    """The same change to two lines that are alike, as when one was copied from the other."""
    shapes = {node.lineno: tuple(type(it) for it in ast.walk(getattr(node, "test", node)))
              for node in edits.file.nodes
              if isinstance(node, ast.stmt) and not isinstance(node, Function)}
    alike: dict[object, list[tuple[int, str, int, float]]] = {}
    for (line, text), (likelihood, kind) in edits.found.items():
        if likelihood >= LEAST_LIKELIHOOD_OF_TWINS and line in shapes:
            key = shapes[line], difference(edits.file.line(line), text)
            alike.setdefault(key, []).append((line, text, kind, likelihood))
    for group in alike.values():
        for one, other in combinations(sorted(group)[:4], 2):
            if one[0] != other[0]:
                yield *one[:2], *other[:2], one[2], min(one[3], other[3]) / 3


def pairs_in(edits: Proposals) -> Iterator[Pair]:
    """`edits` already holds the changes to single lines."""
    for node in edits.file.nodes:
        if not isinstance(node, ast.stmt) or not starts_line(edits, node):
            continue
        block = edits.file.block_of(node)
        if last_line(node) == node.lineno + 1:
            yield from moved(edits, node, node)
        elif last_line(node) == node.lineno and node is not block[-1]:
            following = block[block.index(node) + 1]
            if following.lineno == last_line(following) > node.lineno:
                yield from neighbours(edits, node, following)
    yield from twins(edits)
