"""Where each name of a Python program is bound, and to what."""

from __future__ import annotations

import ast
from typing import NamedTuple, Union

from outline import INDIRECT, TOP_LEVEL, Outline, Site

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
PLAIN_DECORATORS = ("cache", "lru_cache", "staticmethod", "classmethod", "dataclass")
REPLACED = "<replaced>"  # Ends the name of a definition that no rule can mean by that name.


class Import(NamedTuple):
    path: str


class Receiver(NamedTuple):
    """A method's first parameter."""
    owner: Scope


class Binding(NamedTuple):
    value: Union[ast.AST, Import, Receiver, None]  # None where only running could tell.
    scope: Scope
    statement: ast.AST


class Scope:
    def __init__(self, node: ast.AST, parent: Scope | None, prefix: str) -> None:
        self.node = node
        self.parent = parent
        self.module: Scope = parent.module if parent else self
        self.prefix = prefix  # Of the names that are defined in it.
        self.is_class = isinstance(node, ast.ClassDef)
        self.in_function: bool = isinstance(node, DEFINITIONS) or bool(
            parent and parent.in_function)
        self.bindings: dict[str, list[Binding]] = {}
        self.globals: set[str] = set()
        self.nonlocals: set[str] = set()
        self.star_imports: list[str] = []

    def home_of(self, name: str) -> Scope:
        """The scope that a use of this name refers to. The module's stands for built-ins too."""
        scope = self
        while scope.parent and name not in scope.globals:
            if name in scope.bindings and (scope is self or not scope.is_class):
                return scope
            scope = scope.parent
        return self.module

    def bind(self, name: str, binding: Binding) -> None:
        home = self.module if name in self.globals else self
        if name in self.nonlocals and self.parent:
            home = self.parent.home_of(name)
        home.bindings.setdefault(name, []).append(binding)


class Program:
    """The trees of all the files, and their scopes."""

    def __init__(self) -> None:
        self.outline = Outline()
        self.modules: dict[str, Scope] = {}  # By dotted path, with a dot in front.
        self.classes: list[Scope] = []
        self.attributes: dict[str, list[Binding]] = {}  # Assigned to any object's.
        self.opened: dict[ast.AST, Scope] = {}
        self.functions: dict[ast.AST, int] = {}
        self.parents: dict[ast.AST, ast.AST] = {}
        self.replacers: dict[ast.AST, ast.stmt] = {}  # By the definition that each replaces.
        self.nodes: list[tuple[ast.AST, Scope, Site]] = []

    def add(self, file: int, name: str, tree: ast.Module) -> None:
        path = "." + name.rpartition(".")[0].replace("/", ".")
        scope = self.modules[path.removesuffix(".__init__")] = Scope(tree, None, "")
        top = self.outline.add_function(TOP_LEVEL, file, 1, True)
        self.replacers.update(replacers_in(tree.body))
        self.visit_all(tree, tree.body, scope, Site(top, file, 1), tree)

    def visit_all(self, parent: ast.AST, nodes: list[object] | list[ast.stmt], scope: Scope,
                  site: Site, statement: ast.AST) -> None:
        for node in nodes:
            if isinstance(node, ast.AST):
                self.parents[node] = parent
                self.visit(node, scope, site, node if isinstance(node, ast.stmt) else statement)
            if isinstance(node, (ast.Return, ast.Raise, ast.Break, ast.Continue)):
                site = site._replace(is_dead=True)

    def visit(self, node: ast.AST, scope: Scope, site: Site, statement: ast.AST) -> None:
        site = site._replace(line=getattr(node, "lineno", site.line))
        self.nodes.append((node, scope, site))
        self.declare(node, scope, statement)
        if isinstance(node, (ast.ClassDef, *DEFINITIONS)):
            self.replacers.update(replacers_in(node.body))
        name = self.name_of(node, scope)
        mark = REPLACED if statement in self.replacers or REPLACED in scope.prefix else ""
        inner_site = self.add_function(node, scope, site, name + mark) if name else site
        inner = self.open(node, scope, name, mark)
        for field, value in ast.iter_fields(node):
            if field in ("annotation", "returns"):
                continue
            outside = field in ("decorator_list", "bases") or (
                field == "args" and inner is not scope)
            at = site if outside else inner_site
            self.visit_all(node, value if isinstance(value, list) else [value],
                           scope if outside else inner,
                           at._replace(is_dead=at.is_dead or is_skipped(node, field)), statement)

    def name_of(self, node: ast.AST, scope: Scope) -> str:
        """Of a function, a lambda in a variable, or the value of a variable outside functions."""
        if isinstance(node, DEFINITIONS):
            return node.name
        if isinstance(node, ast.Lambda):
            node = self.parents[node]
        elif scope.in_function or isinstance(getattr(node, "value", None), ast.Lambda):
            return ""
        target = node.targets[0] if isinstance(node, ast.Assign) else (
            node.target if isinstance(node, (ast.AnnAssign, ast.NamedExpr)) else None)
        return target.id if isinstance(target, ast.Name) else ""

    def add_function(self, node: ast.AST, scope: Scope, site: Site, name: str) -> Site:
        is_value = not isinstance(node, (*DEFINITIONS, ast.Lambda))
        is_private = is_value or scope.in_function or name.endswith(REPLACED) or (
            name[0] == "_" and name[-2:] != "__")
        index = self.outline.add_function(scope.prefix + name, site.file, site.line, is_private)
        self.functions[node] = index
        if is_value and not isinstance(getattr(node, "value"), ast.Name):  # An alias runs nothing.
            self.outline.add_call(site, index, INDIRECT)
        return Site(index, site.file, site.line)

    def open(self, node: ast.AST, scope: Scope, name: str, mark: str) -> Scope:
        if not isinstance(node, (*DEFINITIONS, *COMPREHENSIONS, ast.Lambda, ast.ClassDef)):
            return scope
        name = getattr(node, "name", name)
        inner = self.opened[node] = Scope(node, scope, scope.prefix + (name and name + mark + "."))
        if inner.is_class:
            self.classes.append(inner)
        if isinstance(node, (*DEFINITIONS, ast.Lambda)):
            given = node.args
            is_method = scope.is_class and not is_decorated(node, "staticmethod")
            for index, parameter in enumerate(filter(None, (
                    *given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg,
                    given.kwarg))):
                value = Receiver(scope) if is_method and index == 0 else None
                inner.bind(parameter.arg, Binding(value, inner, node))
        return inner

    def declare(self, node: ast.AST, scope: Scope, statement: ast.AST) -> None:
        if isinstance(node, (*DEFINITIONS, ast.ClassDef)):
            scope.bind(node.name, Binding(node, scope, node))
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            (scope.globals if isinstance(node, ast.Global) else scope.nonlocals).update(node.names)
        elif isinstance(node, ast.alias):
            path = imported_path(statement, node)
            if node.name == "*":
                scope.star_imports.append(path)
            elif isinstance(statement, ast.Import) and not node.asname:
                package = path.partition(".")[0]
                scope.bind(package, Binding(Import(package), scope, statement))
            else:
                scope.bind(node.asname or node.name, Binding(Import(path), scope, statement))
        elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            binding = Binding(self.assigned_to(node), scope, statement)
            if isinstance(node, ast.Attribute):
                self.attributes.setdefault(node.attr, []).append(binding)
                return
            while isinstance(self.parents[node], ast.NamedExpr) and scope.parent and isinstance(
                    scope.node, COMPREHENSIONS):
                scope = scope.parent
            scope.bind(node.id, binding)
        elif isinstance(name := getattr(node, "name", None), str):  # `except … as`, and patterns.
            scope.bind(name, Binding(None, scope, statement))

    def assigned_to(self, target: ast.AST) -> ast.expr | None:
        parent = self.parents[target]
        if isinstance(parent, (ast.Assign, ast.AnnAssign, ast.NamedExpr)):
            return parent.value
        if isinstance(parent, ast.withitem):
            return parent.context_expr
        if isinstance(parent, ast.Tuple):
            values = self.assigned_to(parent)
            if isinstance(values, ast.Tuple) and len(values.elts) == len(parent.elts):
                return next(value for one, value in zip(parent.elts, values.elts) if one is target)
        return None


def replacers_in(block: list[ast.stmt]) -> dict[ast.AST, ast.stmt]:
    """For each definition that is sure to be replaced, the next one of its name."""
    replacers: dict[ast.AST, ast.stmt] = {}
    latest: dict[str, ast.stmt] = {}
    for statement in block:
        if name := defined_name(statement):
            # Any other decorator may keep it, as `property` and `register` do.
            if name in latest and all(
                    ast.unparse(getattr(one, "func", one)).endswith(PLAIN_DECORATORS)
                    for one in getattr(latest[name], "decorator_list", ())):
                replacers[latest[name]] = statement
            latest[name] = statement
    return replacers


def defined_name(statement: ast.stmt) -> str:
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda):
        return getattr(statement.targets[0], "id", "") if len(statement.targets) == 1 else ""
    return statement.name if isinstance(statement, (*DEFINITIONS, ast.ClassDef)) else ""


def imported_path(statement: ast.AST, alias: ast.alias) -> str:
    return f"{getattr(statement, 'module', '') or ''}.{alias.name}".strip(".*")


def is_decorated(node: ast.AST, ending: str) -> bool:
    return any(ast.unparse(one).endswith(ending) for one in getattr(node, "decorator_list", ()))


def is_skipped(node: ast.AST, field: str) -> bool:
    """Whether a constant condition keeps this part from ever running."""
    if isinstance(node, (ast.If, ast.While, ast.IfExp)) and isinstance(node.test, ast.Constant):
        return field == ("orelse" if node.test.value else "body")
    return False
