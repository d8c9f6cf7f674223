"""Loads a solution for its functions, whatever else its top level does."""

import _ast
import builtins
import gc
import os
import signal
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType

from call_values import hexed
from launcher import lacking, source_of

MAX_FRAMES = 5
MAX_WRAPPERS = 6
MAX_PROMPTS = 100
POSTPONED_ANNOTATIONS = 0x1000000
TOOLS = os.path.dirname(os.path.abspath(__file__))
FILES = os.path.dirname(TOOLS)

real_input = input


def is_handed_in(path: str) -> bool:
    path = os.path.abspath(path)
    return path.startswith(FILES + "/") and not path.startswith(TOOLS + "/")


def is_own_work(function: object) -> bool:
    """Whether it is the student's code or wraps some, unlike what `from math import gcd` gives."""
    level: list[object] = [function] if callable(function) else []
    for _ in range(MAX_WRAPPERS):
        inner: list[object] = []
        for item in level:
            if isinstance(item, FunctionType):
                if is_handed_in(item.__code__.co_filename):
                    return True
                inner += [item.__closure__, vars(item)]
            elif not isinstance(item, (ModuleType, CodeType)):
                inner += gc.get_referents(item)
        level = list({id(item): item for item in inner}.values())
    return False


def threw(error: BaseException) -> str:
    if record := lacking(error):
        return record
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, SystemExit):
        return f"exited {error.code if isinstance(error.code, int) else int(bool(error.code))}"
    frames = []
    trace = error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if is_handed_in(code.co_filename):
            frames.append(f"at {code.co_name} ({os.path.basename(code.co_filename)}:"
                          f"{trace.tb_lineno})")
        trace = trace.tb_next
    headline = f"{type(error).__name__}: {error}".replace("\n", " ")
    return "threw " + hexed("\n".join([headline, *frames[::-1][:MAX_FRAMES]]))


def set_timers(cpu_millis: float, wall_millis: float) -> None:
    signal.setitimer(signal.ITIMER_PROF, cpu_millis / 1000)
    signal.setitimer(signal.ITIMER_REAL, wall_millis / 1000)


class Solution:
    """The student's module. Its top level may be a program too, which finds no input to read."""

    def __init__(self, names: dict[str, object], class_name: str, wanted: list[str],
                 limits: tuple[float, float]) -> None:
        self.names = names
        self.class_name = class_name
        self.wanted = wanted
        self.limits = limits
        self.own: dict[str, object] = {}
        self.failure = ""
        self.lack = ""
        self.lack_is_fatal = False
        self.path = os.path.abspath(source_of(names))
        with open(self.path, "rb") as source:
            self.statements = compile(source.read(), self.path, "exec", _ast.PyCF_ONLY_AST).body
        self.flags = 0
        self.next = 0

    def load(self, then: Callable[[], None]) -> None:
        """Runs the statements that are left, going on after any that fail. `then` must not return.

        A loop that asks until it gets an answer may catch every exception. So it is left where it
        stands, and the rest is run from within it.
        """
        prompts = 0

        def abandon(*_: object) -> None:
            self.fail(EOFError("EOF when reading a line"))
            self.load(then)

        def ask(prompt: object = "") -> str:
            nonlocal prompts
            prompts += 1
            if prompts > MAX_PROMPTS and self.next <= len(self.statements):
                abandon()
            return str(real_input(prompt))

        setattr(builtins, "input", ask)
        for timer in (signal.SIGPROF, signal.SIGALRM):
            signal.signal(timer, abandon)
        while self.next < len(self.statements):
            self.next += 1
            # What follows a failure was not written to run without it, and may never end.
            set_timers(*(self.limits if self.failure else (0, 0)))
            self.run(self.statements[self.next - 1])
        set_timers(0, 0)
        for timer in (signal.SIGPROF, signal.SIGALRM):
            signal.signal(timer, signal.SIG_DFL)
        self.next += 1
        # The program may have given a function's name to its result, or to a library's function.
        self.names.update(self.own)
        then()

    def run(self, statement: _ast.stmt) -> None:
        if self.lack and isinstance(statement, (_ast.FunctionDef, _ast.ClassDef)):
            self.lack_is_fatal = True
        try:
            code = compile(_ast.Module([statement], []), self.path, "exec", self.flags)
            self.flags |= code.co_flags & POSTPONED_ANNOTATIONS
            exec(code, self.names)
        except BaseException as error:
            self.fail(error)
        for name in self.wanted:
            found = self.names.get(name)
            if found is not self.own.get(name) and is_own_work(found):
                self.own[name] = found

    def fail(self, error: BaseException) -> None:
        self.failure = self.failure or threw(error)
        self.lack = self.lack or lacking(error)

    def find(self, name: str) -> Callable[..., object] | None:
        owner = self.names.get(self.class_name)
        found = self.own.get(name)
        if found is None and isinstance(owner, type) and is_own_work(getattr(owner, name, None)):
            found = getattr(owner(), name)
        return found if callable(found) else None

    def is_unset(self, error: NameError) -> bool:
        if not self.failure:
            return False
        whole = compile(_ast.Module(self.statements, []), self.path, "exec")
        return getattr(error, "name", None) in whole.co_names
