"""Clang's tree of one file as it was written: no implicit nodes, and nothing inside a macro."""
from __future__ import annotations

from bisect import bisect_left, bisect_right
from functools import cached_property
from typing import Any, Iterator, NamedTuple

from clang_units import FUNCTIONS, Cursor, Unit, cindex, kind_of

LOOPS = {"FOR_STMT", "WHILE_STMT", "DO_STMT", "CXX_FOR_RANGE_STMT"}
LABELS = {"CASE_STMT", "DEFAULT_STMT", "LABEL_STMT"}
BINARY = {"BINARY_OPERATOR", "COMPOUND_ASSIGNMENT_OPERATOR"}
COMPARISONS = {"<", "<=", ">", ">=", "==", "!="}
NUMBERS = {"whole", "char", "real"}
SORTS = {kind: sort for sort, kinds in {
    "whole": "SHORT USHORT INT UINT LONG ULONG LONGLONG ULONGLONG",
    "char": "CHAR_S CHAR_U SCHAR UCHAR",
    "real": "FLOAT DOUBLE LONGDOUBLE",
    "truth": "BOOL",
    "void": "VOID",
    "pointer": "POINTER",
    "array": "CONSTANTARRAY INCOMPLETEARRAY VARIABLEARRAY"}.items() for kind in kinds.split()}


def sort_of(clang_type: Any) -> str:
    try:
        return SORTS.get(clang_type.get_canonical().kind.name, "other")
    except ValueError:  # Newer than these bindings.
        return "other"


class Token(NamedTuple):
    start: int
    end: int
    text: str


class Node:
    """`role` is a statement's place, or `condition`, `start` or `step` in a statement's head."""

    def __init__(self, source: Source, cursor: Cursor, parent: Node | None) -> None:
        self.source = source
        self.cursor = cursor
        self.parent = parent
        self.kind = kind_of(cursor)
        self.start, self.end = source.extent_of(cursor)
        self.children: list[Node] = []
        self.role = ""
        self.decays = False

    @cached_property
    def clang_type(self) -> Any:
        declared = self.cursor.type.get_canonical()
        return declared.get_pointee() if declared.spelling.endswith("&") else declared

    @cached_property
    def sort(self) -> str:
        return sort_of(self.clang_type)

    @cached_property
    def type_name(self) -> str:
        return str(self.clang_type.spelling).removeprefix("const ")

    @cached_property
    def name(self) -> str:
        return str(self.cursor.spelling).encode().decode("latin-1")

    @property
    def text(self) -> str:
        return self.source.text[self.start:self.end]

    @cached_property
    def operator(self) -> Token:
        """Empty unless it is an operator that the student spelt out."""
        found = []
        if self.kind in BINARY and len(self.children) == 2:
            found = self.source.between(self.children[0].end, self.children[1].start)
        elif self.kind == "UNARY_OPERATOR" and self.children:
            found = (self.source.between(self.start, self.children[0].start)
                     + self.source.between(self.children[0].end, self.end))
        return found[0] if len(found) == 1 else Token(self.start, self.start, "")

    @property
    def binary(self) -> str:
        return self.operator.text if self.kind in BINARY else ""

    @property
    def unary(self) -> str:
        return self.operator.text if self.kind == "UNARY_OPERATOR" else ""

    @cached_property
    def stop(self) -> int:
        """The end of a statement, with its semicolon."""
        if self.children and self.children[-1].role == "statement" and (
                self.kind != "COMPOUND_STMT"):
            return self.children[-1].stop
        after = self.source.after(self.end)
        is_whole = self.kind in ("COMPOUND_STMT", "DECL_STMT", "NULL_STMT", "CXX_TRY_STMT")
        return after.end if after.text == ";" and not is_whole else self.end

    @property
    def statements(self) -> list[Node]:
        return [child for child in self.children if child.role == "statement"]

    @property
    def arguments(self) -> list[Node]:
        return self.children[1:] if self.kind == "CALL_EXPR" else []

    def bare(self) -> Node:
        return self.children[0].bare() if self.kind == "PAREN_EXPR" and self.children else self

    def outer(self) -> Node:
        """Itself, with the brackets around it."""
        return self.parent.outer() if self.parent and self.parent.kind == "PAREN_EXPR" else self

    def user(self) -> Node:
        return self.outer().parent or self

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def function(self) -> Node | None:
        return next((node for node in self.ancestors() if node.kind in FUNCTIONS), None)

    def neighbours(self) -> Iterator[Node]:
        """All of its function, or of the file if it is in none."""
        function = self.function()
        return function.walk() if function else iter(self.source.nodes)

    def is_index(self) -> bool:
        """As `i` is in `a[i]` and in `*(a + i)`."""
        user = self.user()
        return self.sort in NUMBERS and (user.kind == "ARRAY_SUBSCRIPT_EXPR"
                                         or user.binary in ("+", "-") and user.sort == "pointer")

    def is_written(self) -> bool:
        user = self.user()
        assigns = user.binary.endswith("=") and user.binary not in COMPARISONS
        return user.unary in ("++", "--", "&") or (
            (assigns or user.binary == ">>" and user.sort == "other")
            and user.children[user.binary == ">>"] is self.outer())


class Source:
    """Its text has a character for each byte, so that Clang's offsets are indices."""

    def __init__(self, unit: Unit, file: Any, cursors: list[Cursor]) -> None:
        with open(file.name, encoding="latin-1", newline="") as stream:
            self.text = stream.read()
        ends = [cindex.SourceLocation.from_offset(unit, file, at) for at in (0, len(self.text))]
        extents = [token.extent
                   for token in unit.get_tokens(extent=cindex.SourceRange.from_locations(*ends))]
        tokens = [self.token(extent.start.offset, extent.end.offset) for extent in extents]
        self.tokens = [token for token in tokens if not token.text.startswith(("//", "/*"))]
        self.comments = [token for token in tokens if token.text.startswith(("//", "/*"))]
        self.starts = [token.start for token in self.tokens]
        self.macros = sorted((cursor.extent.start.offset, cursor.extent.end.offset)
                             for cursor in cursors if kind_of(cursor) == "MACRO_INSTANTIATION")
        self.roots = [self.read(cursor, None) for cursor in cursors
                      if kind_of(cursor) not in ("MACRO_INSTANTIATION", "INCLUSION_DIRECTIVE")]
        # A type that is defined inside a declaration is met twice.
        self.nodes = list({(node.start, node.end, node.kind): node
                           for root in self.roots for node in root.walk()}.values())

    def token(self, start: int, end: int) -> Token:
        return Token(start, end, self.text[start:end])

    def between(self, start: int, end: int) -> list[Token]:
        return self.tokens[bisect_left(self.starts, start):bisect_left(self.starts, end)]

    def after(self, offset: int) -> Token:
        index = bisect_left(self.starts, offset)
        return self.tokens[index] if index < len(self.tokens) else Token(offset, offset, "")

    def before(self, offset: int) -> Token:
        index = bisect_left(self.starts, offset)
        return self.tokens[index - 1] if index > 0 else Token(0, 0, "")

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def macro_at(self, offset: int) -> tuple[int, int] | None:
        index = bisect_right(self.macros, (offset, len(self.text))) - 1
        return self.macros[index] if index >= 0 and offset < self.macros[index][1] else None

    def extent_of(self, cursor: Cursor) -> tuple[int, int]:
        start, end = cursor.extent.start.offset, cursor.extent.end.offset
        macro = self.macro_at(max(start, end - 1))
        return start, macro[1] if macro else end

    def read(self, cursor: Cursor, parent: Node | None) -> Node:
        node = Node(self, cursor, parent)
        if self.macro_at(node.start) == (node.start, node.end):
            node.kind = "MACRO"
            return node
        children = [self.read(child, node) for child in cursor.get_children()]
        node.children = [child for child in children
                         if node.start <= child.start < child.end <= node.end]
        if node.kind in ("UNEXPOSED_EXPR", "CALL_EXPR") and len(node.children) == 1 and (
                (only := node.children[0]).start, only.end) == (node.start, node.end):
            only.parent = parent
            only.decays |= only.kind == "STRING_LITERAL" and node.sort == "pointer"
            return only
        if node.kind == "CALL_EXPR" and node.name.startswith("operator"):
            self.read_as_operator(node)
        self.give_roles(node)
        return node

    def read_as_operator(self, call: Node) -> None:
        operands = [child for child in call.children
                    if child.name != call.name or child.kind != "DECL_REF_EXPR"]
        if len(operands) == 2 and call.name != "operator()":
            call.kind = "ARRAY_SUBSCRIPT_EXPR" if call.name == "operator[]" else "BINARY_OPERATOR"
        else:
            call.kind = "OVERLOADED"
        call.children = operands

    def give_roles(self, node: Node) -> None:
        if not node.children:
            return
        if node.kind == "COMPOUND_STMT":
            for child in node.children:
                child.role = "statement"
        elif node.kind in LABELS:
            node.children[-1].role = "statement"
        elif node.kind == "DO_STMT" and len(node.children) == 2:
            node.children[0].role, node.children[1].role = "statement", "condition"
        elif node.kind in LOOPS or node.kind in ("IF_STMT", "SWITCH_STMT"):
            marks = self.head_of(node)
            roles = ["start", "condition", "step"] if node.kind == "FOR_STMT" else [
                "condition" if node.kind in ("IF_STMT", "WHILE_STMT") and len(marks) == 1 else ""]
            for child in node.children:
                part = bisect_right(marks, child.start)
                child.role = "statement" if part == len(marks) else (roles + ["", ""])[part]
        elif node.kind in FUNCTIONS or node.kind == "LAMBDA_EXPR":
            if node.children[-1].kind == "COMPOUND_STMT":
                node.children[-1].role = "body"

    def head_of(self, statement: Node) -> list[int]:
        """The ends of the semicolons in its brackets, and of the closing bracket."""
        if macro := self.macro_at(statement.start):
            return [macro[1]]
        marks = []
        depth = 0
        for token in self.between(statement.start, statement.end):
            depth += (token.text == "(") - (token.text == ")")
            if (token.text, depth) in ((";", 1), (")", 0)):
                marks.append(token.end)
                if depth == 0:
                    break
        return marks
