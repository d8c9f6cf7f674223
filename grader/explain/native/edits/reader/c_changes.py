"""What a proposed change is, and the ways of making one."""
from __future__ import annotations

from typing import Iterator, NamedTuple

from c_tree import BINARY, Node, Source, Token


class Patch(NamedTuple):
    start: int
    end: int
    text: str


class Change(NamedTuple):
    """`likelihood` follows how often first-year students' own corrections were of this sort."""
    kind: str
    likelihood: float
    patches: list[Patch]
    reach: Node | None = None  # What it alters the meaning of, if that is more than it touches.
    is_statement: bool = False  # A new one, among those of a block.


Changes = Iterator[Change]


def put(place: Node | Token, text: str) -> Patch:
    return Patch(place.start, place.end, text)


def insert(offset: int, text: str) -> Patch:
    return Patch(offset, offset, text)


def replace(kind: str, likelihood: float, place: Node | Token, text: str) -> Change:
    return Change(kind, likelihood, [put(place, text)])


def swap(kind: str, likelihood: float, first: Node, second: Node) -> Change:
    return Change(kind, likelihood, [put(first, second.text), put(second, first.text)])


def wrap(node: Node, before: str, after: str) -> list[Patch]:
    return [insert(node.start, before), insert(node.end, after)]


def as_operand(node: Node) -> str:
    is_loose = node.kind in BINARY or node.kind == "CONDITIONAL_OPERATOR"
    return f"({node.text})" if is_loose else node.text


def spaced(node: Node, operator: str) -> str:
    """With spaces around it, unless the student leaves them out on this line."""
    source = node.source
    start = source.line_start(node.start)
    is_tight = any(token.text in ("=", "<", "<=", "==", ">", "+", "-")
                   and source.before(token.start).end == token.start
                   for token in source.between(start, node.end))
    return operator if is_tight else f" {operator} "


def indent_at(source: Source, offset: int) -> str:
    line = source.text[source.line_start(offset):offset]
    return line[:len(line) - len(line.lstrip())]


def break_before(statement: Node) -> str:
    """What sets another statement apart from this one."""
    source = statement.source
    starts_line = source.before(statement.start).end <= source.line_start(statement.start)
    return "\n" + indent_at(source, statement.start) if starts_line else " "


def add_after(statement: Node, likelihood: float, text: str) -> Change:
    """On a line that runs whenever the new statement would."""
    block = statement.parent
    if block is None or block.kind != "COMPOUND_STMT":
        return Change("statement", likelihood,
                      [insert(statement.start, "{ "), insert(statement.stop, f" {text} }}")])
    patch = insert(statement.stop, break_before(statement) + text)
    if statement.statements:
        following = statement.source.after(statement.stop)
        patch = insert(following.start, text + break_before(statement))
        line = statement.source.line_start(following.start)
        if following.text == "}" and statement.stop <= line and (
                statement.source.text[line:following.start].strip() == ""):
            patch = insert(line, f"{indent_at(statement.source, statement.start)}{text}\n")
    return Change("statement", likelihood, [patch], is_statement=True)


def add_before(statement: Node, likelihood: float, text: str) -> Change:
    return Change("statement", likelihood,
                  [insert(statement.start, text + break_before(statement))], is_statement=True)
