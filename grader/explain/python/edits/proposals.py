"""Gathers changes to single lines of one file, and knows what they can be made of."""

import ast
import builtins
from collections.abc import Iterable
from typing import Any, NamedTuple

from student_file import Function, StudentFile, called_name

# In the order of EditKind.
OPERATOR, BOUND, CONSTANT, VARIABLE, TEXT, TYPE, INDENTATION, PUNCTUATION, STATEMENT = range(9)
MOST_VARIABLES = 10
TAKE_COLLECTIONS = {"len", "sorted", "enumerate", "sum", "list", "tuple", "set", "reversed", "zip"}
ATOMS = (ast.Name, ast.Constant, ast.Call, ast.Subscript, ast.Attribute, ast.List, ast.Dict,
         ast.ListComp, ast.JoinedStr)
COLLECTIONS = (ast.List, ast.Tuple, ast.ListComp, ast.Dict, ast.Set)


class Scope(NamedTuple):
    variables: list[str]  # Parameters first.
    parameters: list[str]
    collections: list[str]  # Those of the variables that are used as lists, strings or the like.
    kinds: dict[str, type]  # Of those that start as one that is spelt out.


def collections_used_by(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.Subscript | ast.Attribute):
        return [node.value]
    if isinstance(node, ast.For | ast.comprehension):
        return [node.iter]
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
        return node.comparators
    if isinstance(node, ast.Call) and (called_name(node) in TAKE_COLLECTIONS or (
            called_name(node) in ("max", "min") and len(node.args) == 1)):
        return node.args
    if isinstance(node, ast.Assign) and (isinstance(node.value, COLLECTIONS) or called_name(
            node.value) in ("sorted", "list", "tuple")):
        return node.targets
    return []


def kind_spelt_by(node: ast.expr) -> type | None:
    if isinstance(node, ast.Constant):
        return str if isinstance(node.value, str) else None
    return {ast.List: list, ast.Tuple: tuple, ast.Dict: dict}.get(type(node))


class Proposals:
    def __init__(self, file: StudentFile) -> None:
        self.file = file
        self.text = file.text
        self.found: dict[tuple[int, str], tuple[float, int]] = {}
        self.scopes: dict[ast.AST, Scope] = {}
        self.defined = {*dir(builtins), *self.scope_of(file.tree).variables}
        for node in file.nodes:
            if isinstance(node, Function | ast.ClassDef | ast.alias):
                self.defined.add((getattr(node, "asname", "") or node.name).partition(".")[0])

    def scope_of(self, owner: ast.AST) -> Scope:
        if owner not in self.scopes:
            nodes = [it for it in ast.walk(owner) if owner is not self.file.tree
                     or self.file.function_of(it) is None]
            parameters = [it.arg for it in owner.args.args] if isinstance(owner, Function) else []
            stored = [it.id for it in nodes
                      if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)]
            if "self" in parameters:
                parameters.remove("self")
                stored += [self.text(it) for it in ast.walk(self.file.parents[owner])
                           if isinstance(it, ast.Attribute) and isinstance(it.ctx, ast.Store)]
            variables = list(dict.fromkeys(parameters + stored))
            sized = {self.text(it) for node in nodes for it in collections_used_by(node)}
            kinds = {self.text(it.targets[0]): kind for it in reversed(nodes)
                     if isinstance(it, ast.Assign) and (kind := kind_spelt_by(it.value))}
            self.scopes[owner] = Scope(variables, parameters,
                                       [it for it in variables if it in sized], kinds)
        return self.scopes[owner]

    def scope_at(self, node: ast.AST) -> Scope:
        variables, parameters, collections, kinds = self.scope_of(
            self.file.function_of(node) or self.file.tree)
        return Scope(variables[:MOST_VARIABLES], parameters[:MOST_VARIABLES],
                     collections[:MOST_VARIABLES], kinds)

    def kind_of(self, node: ast.expr) -> type | None:
        """Of a variable that starts as a list, a tuple, a dictionary or a string."""
        return self.scope_at(node).kinds.get(self.text(node))

    def set_line(self, line: int, text: str, kind: int, likelihood: float) -> None:
        if likelihood > self.found.get((line, text), (0, 0))[0] and text != self.file.line(line):
            self.found[line, text] = likelihood, kind

    def splice(self, line: int, spans: Iterable[tuple[int, int]], text: str, kind: int,
               likelihood: float) -> None:
        """Puts the text in each span, which must not overlap."""
        new = self.file.lines[line - 1]
        for start, end in sorted(spans, reverse=True):
            new = new[:start] + text.encode() + new[end:]
        self.set_line(line, new.decode(errors="replace"), kind, likelihood)

    def replace(self, node: Any, texts: Iterable[str], kind: int, likelihood: float) -> None:
        """The earlier texts are a little likelier."""
        if node.lineno == node.end_lineno:
            for rank, text in enumerate(texts):
                self.splice(node.lineno, [(node.col_offset, node.end_col_offset)], text, kind,
                            likelihood / (1 + rank / 10))

    def replace_loosely(self, node: ast.expr, texts: Iterable[str], kind: int,
                        likelihood: float) -> None:
        """With sums, which may need brackets where the node stands."""
        parent = self.file.parents[node]
        is_tight = isinstance(parent, ast.BinOp) and not isinstance(
            parent.op, (ast.Add, ast.Sub) if parent.left is node else ast.Add)
        is_tight |= isinstance(parent, ast.Subscript | ast.Attribute) and parent.value is node
        is_tight |= isinstance(parent, ast.UnaryOp) and not isinstance(parent.op, ast.Not)
        self.replace(node, (f"({it})" if is_tight else it for it in texts), kind, likelihood)

    def replace_between(self, left: Any, right: Any, texts: Iterable[str], kind: int,
                        likelihood: float) -> None:
        """The operator that stands there, among spaces and brackets."""
        if left.end_lineno == right.lineno:
            gap = self.file.lines[right.lineno - 1][left.end_col_offset:right.col_offset]
            start = left.end_col_offset + len(gap) - len(gap.lstrip(b" \t)"))
            end = left.end_col_offset + len(gap.rstrip(b" \t("))
            for rank, text in enumerate(texts):
                spaced = f" {text} " if text[0].isalpha() and b" " not in gap else text
                self.splice(right.lineno, [(start, end)], spaced, kind,
                            likelihood / (1 + rank / 10))

    def atom(self, node: ast.expr) -> str:
        """Its text, in brackets if an operator could split it."""
        text = self.text(node)
        is_whole = isinstance(node, ATOMS) or (isinstance(node, ast.Tuple) and text[0] == "(")
        return text if is_whole else f"({text})"

    def indent_of(self, line: int) -> str:
        text = self.file.line(line)
        return text[:len(text) - len(text.lstrip())]
