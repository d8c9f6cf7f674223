"""Imports a student's modules, whose top level may also be a program that nobody answers."""

import _ast
import io
import os
import sys
from collections.abc import Callable
from importlib import machinery
from types import CodeType, ModuleType

from launcher import lacking
from trial_records import Records
from trial_watch import Stopped, Watch

MAX_PROMPTS = 100
POSTPONED_ANNOTATIONS = 0x1000000
DEFINITIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef)

Runner = Callable[[str, "dict[str, object]"], None]
# Says whether to go on after a statement that failed, given also its code and its error.
Excuse = Callable[[_ast.stmt, CodeType, BaseException], bool]


def run_modules_with(runner_for: Callable[[str], "Runner | None"]) -> None:
    """From now on `import` asks, for each source file, what is to run it in Python's place."""

    class Loader(machinery.SourceFileLoader):
        def exec_module(self, module: ModuleType) -> None:
            runner = runner_for(os.path.realpath(self.path))
            if runner is None:
                return super().exec_module(module)
            return runner(self.path, vars(module))

    sys.path_hooks.insert(0, machinery.FileFinder.path_hook(
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (Loader, machinery.SOURCE_SUFFIXES)))
    for folder in list(sys.path_importer_cache):
        if not folder.startswith(sys.base_prefix + "/"):
            del sys.path_importer_cache[folder]


def forget_tools() -> None:
    """The student's modules may have the names of ours."""
    folder = os.path.dirname(__file__)
    for name, module in list(sys.modules.items()):
        if name != "__main__" and os.path.dirname(getattr(module, "__file__", "") or "") == folder:
            del sys.modules[name]


def statements_in(path: str) -> list[_ast.stmt]:
    with io.open_code(path) as source:
        tree: _ast.Module = compile(source.read(), path, "exec", _ast.PyCF_ONLY_AST, True)
    return tree.body


class Keyboard(io.RawIOBase):
    """An empty stdin that tells when it is read."""

    def __init__(self, on_reading: Callable[[], None]) -> None:
        self.on_reading = on_reading

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, _: object) -> int:
        self.on_reading()
        return 0


class StudentModules:
    """Runs a module statement by statement.

    It goes on after a statement that fails if it `forgives_all`, or once the module has asked for
    input: from there on it is a program, which was never meant to run without an answer. Any
    other failure needs an `excuse`.
    """

    def __init__(self, watch: Watch, records: Records, forgives_all: bool) -> None:
        self.watch = watch
        self.records = records
        self.forgives_all = forgives_all
        self.prompts: list[int] = []  # Of each module that is being run.
        self.unset: dict[str, BaseException] = {}  # Names whose statements failed.
        sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(self.count_prompt)), "utf-8")

    def count_prompt(self) -> None:
        if self.prompts:
            self.watch.note_asking()
            self.prompts[-1] += 1
            # A loop that asks until it gets an answer may catch every exception.
            if self.prompts[-1] > MAX_PROMPTS:
                os._exit(1)

    def run(self, path: str, names: "dict[str, object]", excuse: "Excuse | None" = None) -> None:
        statements = statements_in(path)
        defined: dict[str, object] = {}
        flags = 0
        self.prompts.append(0)
        try:
            for index, statement in enumerate(statements):
                if index > 0 and is_comment(statement):
                    continue
                code = compile(_ast.Module([statement], []), path, "exec", flags, True)
                flags |= code.co_flags & POSTPONED_ANNOTATIONS
                try:
                    with self.watch:
                        exec(code, names)
                except BaseException as error:
                    if not (self.forgives(error, statements[index:])
                            or (excuse and excuse(statement, code, error))):
                        raise
                    self.records.forgiven.append(error)
                    self.unset = dict.fromkeys(names_set_by(statement), error) | self.unset
                if isinstance(statement, DEFINITIONS) and callable(names.get(statement.name)):
                    defined[statement.name] = names[statement.name]
        finally:
            self.prompts.pop()
        if self.forgives_all:  # As after `area = area(3)`.
            names.update(pair for pair in defined.items() if not callable(names.get(pair[0])))

    def forgives(self, error: BaseException, rest: list[_ast.stmt]) -> bool:
        if lacking(error) and any(isinstance(statement, DEFINITIONS) for statement in rest):
            return False
        if isinstance(error, Stopped) and error.has_asked:
            self.prompts[-1] += 1
        return self.forgives_all or self.prompts[-1] > 0


def is_comment(statement: _ast.stmt) -> bool:
    """Compiled alone, a string would become the module's docstring."""
    return isinstance(statement, _ast.Expr) and isinstance(statement.value, _ast.Constant)


def names_set_by(node: _ast.AST) -> list[str]:
    """Those that it sets itself, and not in a block within it."""
    if isinstance(node, DEFINITIONS):
        return [node.name]
    if isinstance(node, (_ast.Import, _ast.ImportFrom)):
        return [alias.asname or alias.name.partition(".")[0] for alias in node.names]
    if isinstance(node, _ast.Name):
        return [node.id]
    if isinstance(node, _ast.AnnAssign):
        return names_set_by(node.target)
    inner = node.targets if isinstance(node, _ast.Assign) else getattr(node, "elts", [])
    return [name for target in inner for name in names_set_by(target)]
