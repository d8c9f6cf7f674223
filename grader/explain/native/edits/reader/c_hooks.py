"""Where a build for rehearsals can choose among changes, and count its steps: see ../survey.hpp."""
from __future__ import annotations

from typing import NamedTuple

from c_changes import Change
from c_tree import LABELS, LOOPS, NUMBERS, Node, Source
from clang_units import FUNCTIONS

STEPS_OF_CALL = 25  # To the library, which cannot count its own.
NODES_IN_STEP = 8


class Site(NamedTuple):
    start: int
    end: int
    form: str
    type_name: str = ""


def runs_late(node: Node) -> bool:
    """Whether it is in a function, and need not be known to the compiler."""
    source = node.source
    in_body = False
    for outer in (node, *node.ancestors()):
        in_body |= outer.role == "body"
        if outer.kind in FUNCTIONS or outer.kind == "VAR_DECL":
            words = {token.text for token in source.between(outer.start,
                                                            outer.cursor.location.offset)}
            if words & {"constexpr", "consteval"} or "static" in words and not in_body:
                return False
    return in_body


def can_be_copied(node: Node) -> bool:
    """Not with a label that something outside it could jump to."""
    return not any(
        inner.kind == "LABEL_STMT" or inner.kind in LABELS and not any(
            outer.kind == "SWITCH_STMT" and outer.start >= node.start
            for outer in inner.ancestors()) for inner in node.walk())


def site_of(node: Node) -> Site | None:
    if node.kind == "VAR_DECL" and node.sort in (*NUMBERS, "truth") and (
            node.user().kind == "DECL_STMT" and not node.cursor.type.is_const_qualified()
            and not node.cursor.type.spelling.endswith("&")):
        name = node.source.after(node.cursor.location.offset)
        sign = node.source.after(name.end)
        if sign.text == "=" and (first := node.source.after(sign.end)).text != "{":
            return Site(first.start, node.end, "value", node.type_name)
    if node.kind in ("DECL_STMT", "VAR_DECL", *LABELS) or not node.role or any(
            child.kind == "VAR_DECL" for child in node.user().children if node.role == "condition"):
        return None
    if node.role in ("statement", "body"):
        return Site(node.start, node.stop, node.role)
    if node.kind == "MACRO" and node.start == node.user().start:
        return None
    return Site(node.start, node.end, "condition" if node.role == "condition" else "effect")


def steps_in(node: Node, own: set[str]) -> float:
    """Without the bodies of its loops, which count for themselves."""
    steps = STEPS_OF_CALL if (node.kind == "CALL_EXPR" and node.name not in own
                              or node.binary in ("<<", ">>") and node.sort == "other") else 0
    return steps + 1 / NODES_IN_STEP + sum(
        steps_in(child, own) for child in node.children
        if not (node.kind in LOOPS and child.role == "statement"))


class Hooks:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.sites: list[Site] = []
        self.copyable: list[int] = []
        for node in source.nodes:
            if (site := site_of(node)) and runs_late(node):
                if can_be_copied(node):
                    self.copyable.append(len(self.sites))
                self.sites.append(site)
        self.copyable.sort(key=lambda index: self.sites[index].end - self.sites[index].start)

    def site_for(self, change: Change) -> int:
        """The smallest that holds it, or -1."""
        start, end = change.patches[0].start, change.patches[-1].end
        if change.is_statement:
            return self.gap_at(start)
        if change.reach:
            start, end = min(start, change.reach.start), max(end, change.reach.stop)
        return next((index for index in self.copyable
                     if self.sites[index].start <= start and end <= self.sites[index].end), -1)

    def gap_at(self, offset: int) -> int:
        if not any(site.form == "body" and site.start < offset < site.end for site in self.sites):
            return -1
        if (gap := Site(offset, offset, "gap")) not in self.sites:
            self.sites.append(gap)
        return self.sites.index(gap)

    def counters(self) -> list[tuple[int, int, bool]]:
        """Each with its place, its steps, and whether a block starts there."""
        own = {node.name for node in self.source.nodes if node.kind in FUNCTIONS}
        found = []
        for node in self.source.nodes:
            repeats = node.role == "statement" and (node.user().kind in LOOPS
                                                    or node.kind == "GOTO_STMT")
            if (repeats or node.role == "body" and node.text[0] == "{") and runs_late(node):
                steps = steps_in(node, own) + (steps_in(node.user(), own) if repeats else 2)
                found.append((node.start + (not repeats), 1 + int(steps), not repeats))
        return found

    def literals(self) -> list[tuple[int, int, bool, bool]]:
        """The inside of each, whether a run can give it other text, and whether it is read by."""
        pointers = {(node.start, node.end) for node in self.source.nodes
                    if node.decays and "%I" not in node.text and runs_late(node)}
        return [(token.start + 1, token.end - 1, (token.start, token.end) in pointers,
                 self.source.before(self.source.before(token.start).start).text == "scanf")
                for token in self.source.tokens
                if token.text[0] in "\"'" and token.text[1:].endswith(token.text[0])
                and "\n" not in token.text
                and self.source.before(token.start).text not in ("include", "extern")]
