"""Chooses which of a student's files goes where the teacher's code looks. See `answer`."""

import ast
import os
import re
import sys
from typing import Any

from wanted_modules import is_test_name, module_of, serve

# Python or pytest would run these for the teacher's tests too.
FORBIDDEN = ("conftest", "pytest", "_pytest", "unittest", "sitecustomize", "usercustomize")


def plain(name: str) -> str:
    """Alike for `Stack (1)`, `stack-2` and `stack`."""
    return re.sub(r"[\W_]", "", re.sub(r"(\s*\(\d+\)|[- ]\d+|[- ]+copy)+$", "", name.casefold()))


class Source:
    def __init__(self, index: int, name: str) -> None:
        self.index = index
        self.name = name
        self.parts = module_of(os.path.splitext(name)[0]).split(".")
        self.is_package = os.path.basename(name) == "__init__.py"
        self.imports: list[ast.Import | ast.ImportFrom] = []
        self.declared: set[str] = set()
        self.is_read = self.is_broken = False

    def read(self) -> "Source":
        if not self.is_read:
            self.is_read = True
            with open(str(self.index), "rb") as file:
                text = file.read()
            try:
                self.look_in(ast.parse(text), True)
                compile(text, self.name, "exec", dont_inherit=True)
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                self.is_broken = True
        return self

    def look_in(self, node: ast.AST, is_top: bool) -> None:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            self.imports.append(node)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            self.declared.update([node.name] * is_top)
            is_top = False
        elif is_top and isinstance(node, (ast.Assign, ast.AnnAssign)):
            self.declared.update(it.id for it in ast.walk(node)
                                 if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store))
        for block in ("body", "orelse", "finalbody", "handlers", "cases"):
            for inner in getattr(node, block, ()):
                self.look_in(inner, is_top)

    def likeness(self, path: str) -> int:
        """How many of the last parts of its path are the same."""
        if self.is_package != path.endswith("__init__.py"):
            return 0
        pairs = list(zip(reversed(self.parts), reversed(module_of(path).split("."))))
        return next((i for i, (a, b) in enumerate(pairs) if plain(a) != plain(b)), len(pairs))

    def may_have(self, names: set[str]) -> bool:
        imported = {alias.asname or alias.name for it in self.imports for alias in it.names}
        return not names or self.is_broken or bool((names | {"*"}) & (self.declared | imported))


def chosen_for(path: str, names: set[str], sources: list[Source]) -> Source | None:
    """Sources come best first: the matcher has already chosen between versions."""
    named = sorted((it for it in sources if it.likeness(path)), key=lambda it: -it.likeness(path))
    for source in named:
        if source.read().may_have(names):
            return source
    declaring = [it for it in sources if names and names & it.read().declared]
    declaring.sort(key=lambda it: (is_test_name(it.name), -len(names & it.declared)))
    return next(iter(declaring + named), None)


class Layout:
    def __init__(self, sources: list[Source], provided: list[str]) -> None:
        self.sources = sources
        self.provided = provided
        self.copies: dict[str, Source] = {}
        self.aliases: dict[str, str] = {}  # Another name for a file that lies elsewhere.

    def path_of(self, source: Source) -> str:
        return next((path for path, it in self.copies.items() if it is source), "")

    def is_free(self, path: str) -> bool:
        return path not in (*self.provided, *self.copies, *self.aliases)

    def put(self, source: Source, path: str) -> None:
        if not self.is_free(path):
            return
        if first := self.path_of(source):
            self.aliases[path] = module_of(first)
        else:
            self.copies[path] = source

    def add_imported(self) -> None:
        followed = 0
        while followed < len(self.copies):
            path, source = list(self.copies.items())[followed]
            followed += 1
            for node in source.read().imports:
                level, start = getattr(node, "level", 0), getattr(node, "module", None)
                for alias in node.names:
                    parts = [*(start.split(".") if start else []), *alias.name.split(".")]
                    folder = path.split("/")[:-level] if level else []
                    for count in range(1, len(parts) + 1):
                        self.add_module(parts[:count], folder, source)

    def add_module(self, parts: list[str], folder: list[str], user: Source) -> None:
        def distance(source: Source) -> int:
            return -len(os.path.commonpath([os.path.dirname(user.name), source.name]))

        found = [it for it in self.sources if it.parts[-len(parts):] == parts]
        if not folder and parts[0] in sys.stdlib_module_names:
            found = [it for it in found if it.parts[:-len(parts)] == user.parts[:-1]
                     and it is not user]
        if found and parts[0] not in FORBIDDEN and parts[-1] != "conftest":
            source = min(found, key=distance)
            self.put(source, "/".join(folder + parts) + "/__init__" * source.is_package + ".py")

    def add_neighbours(self) -> None:
        """Those that lie with the first file, as they lie, in case they are used too."""
        path, first = next(iter(self.copies.items()))
        depth = max(first.likeness(path), 1)
        home = "".join(part + "/" for part in first.name.split("/")[:-depth])
        for source in self.sources:
            if source.name.startswith(home) and not self.path_of(source):
                self.put(source, source.name[len(home):])


def answer(request: dict[str, Any]) -> tuple[object, bytes]:
    """Takes the names of the student's `sources`, which lie in the working folder by their indexes,
    the `places` to fill, and the names of the `provided` files.

    The first source is used in any case: in an empty place if `mustFill`, or else by its own name.
    """
    everything = [Source(index, name) for index, name in enumerate(request["sources"])]
    main = everything[0]
    sources = [it for it in everything if it is main or not any(
        f"/{it.name}".endswith(f"/{name}") for name in request["provided"])]
    layout = Layout(sources, request["provided"])
    folders = {part for source in sources for part in source.parts[:len(source.parts) - 1]}
    empty = []
    for place in sorted(request["places"], key=lambda it: not it["isReached"]):
        if source := chosen_for(place["path"], set(place["names"]), sources):
            layout.put(source, place["path"])
        elif module_of(place["path"]) in folders and request["wantsNeighbours"]:
            for source in sources:  # It is a package, and not a file.
                if module_of(place["path"]) in source.parts[:-1] + source.parts * source.is_package:
                    start = f"/{source.name}".index(f"/{module_of(place['path'])}/")
                    layout.put(source, source.name[start:])
        else:
            empty.append(place)
    if not layout.copies and empty and request["mustFill"]:
        layout.put(main, empty[0]["path"])
    reached = [layout.copies[it["path"]].index for it in request["places"]
               if it["isReached"] and it["path"] in layout.copies]
    if request["wantsNeighbours"] and not layout.path_of(main):
        layout.put(main, os.path.basename(main.name))
    layout.add_imported()
    used = list(layout.copies.values())
    if request["wantsNeighbours"] and layout.copies:
        layout.add_neighbours()
    return {"copies": [{"path": path, "source": source.index, "isUsed": source in used}
                       for path, source in layout.copies.items()],
            "aliases": layout.aliases,
            "reached": reached or [source.index for source in used[:1]],
            "hasBroken": any(source.is_broken for source in used)}, b""


if __name__ == "__main__":
    serve(answer)
