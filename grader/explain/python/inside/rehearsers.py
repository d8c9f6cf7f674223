"""What each harness does for a case, less the new process: only a lead, but thirty times as quick.

A rehearser takes its harness's arguments, and uses that harness's modules, which lie in the box.
"""

import io
import os
import sys
from types import ModuleType
from typing import Any, NamedTuple

from edited_modules import EditedModules


class Outcome(NamedTuple):
    raised: list[str]  # The classes of what was, the most particular first.
    answer: str = ""
    expected: str = ""  # If a test says so.
    is_through_pytest: bool = False  # Which costs ten times as much.


class OutOfSteps(BaseException):
    pass


def classes_of(error: BaseException) -> list[str]:
    return [kind.__name__ for kind in type(error).__mro__[:-1]]


class Keyboard(io.RawIOBase):
    """Gives a line at a time, and rubs out prompts as a problem that ignores them does."""

    def __init__(self, text: str, screen: io.BytesIO) -> None:
        self.typed = io.BytesIO(text.encode())
        self.screen = screen

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        kept = self.screen.getvalue().rfind(b"\n") + 1 if self.typed.tell() else 0
        self.screen.seek(self.screen.truncate(kept))
        line = self.typed.readline(len(buffer))
        buffer[:len(line)] = line
        return len(line)


class Rehearser:
    def __init__(self, harness: ModuleType, modules: EditedModules, arguments: list[str],
                 name: str) -> None:
        depth, layout, path = arguments[:3]
        self.harness = harness
        self.modules = modules
        self.path = os.path.abspath(path)
        self.names: dict[str, Any] = harness.prepare(depth, layout, self.path, name)
        self.blank = dict(self.names)
        self.screen = io.BytesIO()
        sys.argv = [path]
        modules.serve_imports()

    def reset(self) -> None:
        self.modules.forget_imports()
        self.names.clear()
        self.names.update(self.blank)
        self.clear_screen()

    def clear_screen(self) -> None:
        self.screen = io.BytesIO()
        self.stdout = sys.stdout = io.TextIOWrapper(self.screen, "utf-8", write_through=True)

    def shown(self) -> str:
        return "" if self.screen.closed else self.screen.getvalue().decode(errors="replace")

    def load(self) -> None:
        """Goes on after a statement that fails, and keeps a function whose name is used again."""
        self.reset()
        sys.stdin = io.StringIO()
        functions: dict[str, object] = {}
        for code in self.modules.statements_of(self.path):
            try:
                exec(code, self.names)
            except (Exception, SystemExit):
                pass
            functions.update((it, self.names[it]) for it in code.co_names
                             if callable(self.names.get(it)))
        self.names.update(functions)
        self.clear_screen()


class ProgramRehearser(Rehearser):
    def __init__(self, harness: ModuleType, modules: EditedModules, arguments: list[str]) -> None:
        super().__init__(harness, modules, arguments, "__main__")
        self.ignores_prompts = os.isatty(0)
        self.typed = os.open(".", os.O_TMPFILE | os.O_RDWR)

    def run(self, text: str) -> Outcome:
        self.reset()
        self.type_in(text + "\n" * (not text.endswith("\n")))
        try:
            exec(self.modules.code_of(self.path), self.names)
        except SystemExit as error:
            return Outcome(classes_of(error) if error.code else [], self.shown())
        return Outcome([], self.shown())

    def type_in(self, text: str) -> None:
        if self.ignores_prompts:
            sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(text, self.screen)), "utf-8")
            return
        os.ftruncate(self.typed, os.pwrite(self.typed, text.encode(), 0))
        os.lseek(self.typed, 0, os.SEEK_SET)
        sys.stdin = open(os.dup2(self.typed, 0), encoding="utf-8", closefd=False)


class FunctionRehearser(Rehearser):
    """Its input is a call, and its answer a record, as wire.hpp has them."""

    def __init__(self, harness: ModuleType, modules: EditedModules, arguments: list[str]) -> None:
        super().__init__(harness, modules, arguments, "solution")
        self.class_name = arguments[3]
        self.signatures = [harness.Signature(description) for description in arguments[6:]]

    def run(self, call: str) -> Outcome:
        self.load()
        words = iter(call.split())
        signature = self.signatures[int(next(words))]
        function = self.names.get(signature.name) or getattr(self.names[self.class_name](),
                                                             signature.name)
        if not signature.prints:
            return Outcome([], self.harness.record_of(function, signature, words))
        function(*[self.harness.read(words, kind) for kind in signature.parameters])
        return Outcome([], "returned x" + self.shown().encode().hex())


class SnippetRehearser(Rehearser):
    def __init__(self, harness: ModuleType, modules: EditedModules, arguments: list[str]) -> None:
        super().__init__(harness, modules, arguments, harness.module_name(arguments[2]))
        self.students = harness.StudentModules(None, harness.Records(tuple(arguments[3:])), True)
        self.snippets: dict[str, Any] = {}

    def run(self, text: str) -> Outcome:
        if text not in self.snippets:
            self.snippets[text] = compile(text, self.harness.SNIPPET, "exec")
        self.load()
        scope = self.harness.Scope(self.path, self.names, self.students)
        names = {"__name__": "__main__", "__builtins__": scope}
        try:
            exec(self.snippets[text], names, scope.variables_for(self.snippets[text], names))
        except Exception as error:
            return Outcome(classes_of(error), self.shown())
        return Outcome([], self.shown())
