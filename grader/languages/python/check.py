"""Checks a solution's syntax and follows its imports: check.py REPORT MAIN

It runs in the folder of the sources, and runs none of them. The report's first line is the layout
that launcher.py takes. Each other line is `used FILE`, or `stray FILE` for one that would hide a
module of Python's own although the solution never imports it.
"""

import _ast
import os
import sys

OWN_MODULES = getattr(sys, "stdlib_module_names", sys.builtin_module_names)


def imports(node: _ast.AST) -> "list[_ast.Import | _ast.ImportFrom]":
    if isinstance(node, (_ast.Import, _ast.ImportFrom)):
        return [node]
    blocks = ("body", "orelse", "finalbody", "handlers", "cases")
    return [found for block in blocks for inner in getattr(node, block, ())
            for found in imports(inner)]


def parent(path: str, levels: int = 1) -> str:
    return "/".join(path.split("/")[:-levels])


def module_at(path: str) -> str:
    """The file that importing this path runs, if there is one."""
    names = (os.path.join(path, "__init__.py"), path + ".py")
    return next((name for name in names if os.path.isfile(name)), "")


class Project:
    def __init__(self, main: str) -> None:
        self.home = parent(main)
        self.folders = [self.home] + sorted(
            (folder[2:] for folder, _, _ in os.walk(".") if folder[2:] != self.home),
            key=self.distance)
        self.roots: list[str] = []
        self.package_levels = 0
        self.used: dict[str, bool] = {}
        self.read(main, True)

    def distance(self, folder: str) -> tuple[int, int, str]:
        return -len(os.path.commonpath([folder, self.home])), folder.count("/"), folder

    def read(self, name: str, always_runs: bool) -> None:
        if not name or (name in self.used and self.used[name] >= always_runs):
            return
        is_main = not self.used
        self.used[name] = always_runs
        try:
            with open(name, "rb") as file:
                source = file.read()
            compile(source, name, "exec")
        except (SyntaxError, ValueError) as error:
            if not always_runs:
                return
            if isinstance(error, SyntaxError) and is_newer_syntax(error):
                print("lacks Python 3.12", file=sys.stderr)
            raise
        tree = compile(source, name, "exec", _ast.PyCF_ONLY_AST)
        for node in imports(tree):
            if isinstance(node, _ast.Import):
                level, modules = 0, [alias.name for alias in node.names]
            else:
                level = node.level
                modules = [f"{node.module or ''}.{alias.name}".strip(".") for alias in node.names]
            if is_main:
                self.package_levels = max(self.package_levels, level)
            for module in modules:
                self.follow(module.split("."), parent(name, level) if level else None,
                            always_runs and node in tree.body)

    def follow(self, parts: list[str], folder: "str | None", always_runs: bool) -> None:
        if folder is None:
            folder = self.root_of(parts[0])
            if folder is None:
                return
            always_runs = always_runs and folder == self.home  # Elsewhere, a library comes first.
            if folder != self.home and folder not in self.roots:
                self.roots.append(folder)
        else:
            self.read(module_at(folder), False)
        for part in parts:
            folder = os.path.join(folder, part)
            self.read(module_at(folder), always_runs)

    def root_of(self, name: str) -> "str | None":
        """An IDE finds modules in the project's root, and in any folder marked as sources."""
        if name in OWN_MODULES:
            return self.home if module_at(os.path.join(self.home, name)) else None
        for exists in (module_at, os.path.isdir):
            for folder in self.folders:
                if exists(os.path.join(folder, name)):
                    return folder
        return None

    def package(self) -> list[str]:
        """The name of the main file's package, and the folder of its outermost part."""
        if not self.package_levels:
            return ["", ""]
        top = "/".join(self.home.split("/")[:-self.package_levels + 1 or None])
        while top and os.path.isfile(os.path.join(parent(top), "__init__.py")):
            top = parent(top)
        name = os.path.basename(top)
        name = name if name.isidentifier() and name not in OWN_MODULES else "project"
        return [".".join([name, *filter(None, self.home[len(top):].split("/"))]), top]

    def strays(self) -> list[str]:
        names = (os.path.splitext(name)[0] for name in os.listdir(self.home or "."))
        files = (module_at(os.path.join(self.home, name)) for name in names if name in OWN_MODULES)
        return [name for name in files if name and name not in self.used]


def is_newer_syntax(error: SyntaxError) -> bool:
    """Since 3.12, the braces of an f-string may hold backslashes and its own kind of quotes."""
    line = error.text or ""
    return sys.version_info < (3, 12) and line.count("{") == line.count("}") and any(
        complaint in error.msg for complaint in (
            "f-string: unmatched '['", "f-string: unmatched '('", "f-string: expecting '}'",
            "f-string expression part cannot include a backslash"))


def main(report: str, path: str) -> None:
    sys.tracebacklimit = 0
    sys.setrecursionlimit(100_000)
    getattr(sys, "set_int_max_str_digits", int)(0)
    project = Project(os.path.relpath(path))
    with open(report, "w") as file:
        print(*project.package(), *project.roots, sep="\t", file=file)
        file.writelines(f"used {name}\n" for name in project.used)
        file.writelines(f"stray {name}\n" for name in project.strays())


main(*sys.argv[1:])
