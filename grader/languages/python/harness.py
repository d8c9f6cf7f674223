"""Calls a student's functions.

    harness.py DEPTH LAYOUT MAIN CLASS CPU_MILLIS WALL_MILLIS SIGNATURE...

Each call gets a forked process, and so fresh globals, its own timers and an exit of its own.
wire.hpp has the format, and launcher.py explains DEPTH and LAYOUT.
"""

import _ast
import builtins
import gc
import mmap
import os
import signal
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType

from launcher import CHANNEL, lacking, prepare

MAX_FRAMES = 5
MAX_WRAPPERS = 6
MAX_PROMPTS = 100
POSTPONED_ANNOTATIONS = 0x1000000
TOOLS = os.path.dirname(os.path.abspath(__file__))
FILES = os.path.dirname(TOOLS)

real_input = input


class Mistyped(Exception):
    """A result that is not of the declared type."""


def send(record: str) -> None:
    data = memoryview((record + "\n").encode())
    while data:
        data = data[os.write(CHANNEL, data):]


def hexed(text: str) -> str:
    return "x" + text.encode(errors="backslashreplace").hex()


def read(words: Iterator[str], kind: str) -> object:
    word = next(words)
    if kind.endswith("[]"):
        return [read(words, kind[:-2]) for _ in range(int(word))]
    if kind == "string":
        return bytes.fromhex(word[1:]).decode()
    if kind == "boolean":
        return word == "true"
    return float(word) if kind == "double" else int(word)


def write(value: object, kind: str) -> str:
    if kind.endswith("[]") and isinstance(value, (list, tuple)):
        return " ".join([str(len(value)), *(write(item, kind[:-2]) for item in value)])
    if kind == "string" and isinstance(value, str):
        return hexed(value)
    if kind == "boolean" and isinstance(value, int) and value in (0, 1):
        return "true" if value else "false"
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        if kind == "double" and (isinstance(value, float) or abs(value) < 1e308):
            return repr(float(value))
        if kind in ("int", "long") and -2**63 <= value < 2**63 and value == int(value):
            return str(int(value))
    raise Mistyped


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
        self.path = os.path.abspath(str(names["__file__"]))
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

    def answer(self, signature: str, words: Iterator[str]) -> str:
        if self.lack_is_fatal:
            return self.lack
        try:
            return self.call(signature, words)
        except NameError as error:  # The statement that failed was probably to define that name.
            return self.lack or (self.failure if self.is_unset(error) else threw(error))
        except BaseException as error:
            return threw(error)

    def is_unset(self, error: NameError) -> bool:
        if not self.failure:
            return False
        whole = compile(_ast.Module(self.statements, []), self.path, "exec")
        return getattr(error, "name", None) in whole.co_names

    def call(self, signature: str, words: Iterator[str]) -> str:
        name, result_kind, *kinds = signature.split()
        function = self.find(name)
        if function is None:
            if callable(self.names.get(name)):
                return "absent " + hexed(f"{name} = {self.names[name]!r}".partition(" at 0x")[0])
            return self.lack or self.failure or "absent x"
        if isinstance(function, FunctionType) and not takes(function, len(kinds)):
            parameters = function.__code__.co_varnames[:function.__code__.co_argcount]
            return "absent " + hexed(f"def {name}({', '.join(parameters)})")
        arguments = [read(words, kind) for kind in kinds]
        before = repr(arguments)
        result = function(*arguments)
        try:
            kind = "returned" if repr(arguments) == before else "changed"
            return f"{kind} {write(result, result_kind)}"
        except Mistyped:
            return "mistyped " + hexed(repr(result)[:200])


def takes(function: FunctionType, count: int) -> bool:
    code = function.__code__
    has_star = bool(code.co_flags & 0x04)
    required = code.co_argcount - len(function.__defaults__ or ())
    return required <= count and (has_star or count <= code.co_argcount)


def set_timers(cpu_millis: float, wall_millis: float) -> None:
    signal.setitimer(signal.ITIMER_PROF, cpu_millis / 1000)
    signal.setitimer(signal.ITIMER_REAL, wall_millis / 1000)


def serve(calls: list[str], make: Callable[[str], None], answered: mmap.mmap) -> None:
    for call in calls:
        answered[0] = 0
        child = os.fork()
        if child == 0:
            make(call)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if -code in (signal.SIGPROF, signal.SIGALRM):
            send("slow\nrestart" if -code == signal.SIGPROF else "idle\nrestart")
            break
        if not answered[0]:
            send(f"crashed {-code}" if code < 0 else f"exited {code}")
    os._exit(0)


def main(depth: str, layout: str, path: str, class_name: str, cpu_millis: str, wall_millis: str,
         *signatures: str) -> None:
    calls = sys.stdin.read().splitlines()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    del sys.modules["launcher"]  # The student may have one too.
    answered = mmap.mmap(-1, 1)
    limits = float(cpu_millis), float(wall_millis)
    wanted = [signature.split()[0] for signature in signatures]

    def unloaded() -> Solution:
        return Solution(names, class_name, wanted, limits)

    def make(solution: Solution, call: str) -> None:
        words = iter(call.split())
        set_timers(*limits)
        record = solution.answer(signatures[int(next(words))], words)
        set_timers(0, 0)
        send(record)
        answered[0] = 1
        os._exit(0)

    def load_and_make(call: str) -> None:
        solution = unloaded()
        solution.load(lambda: make(solution, call))

    def serve_from(solution: Solution) -> None:
        # A forked process has none of the threads that the top level started, such as a pool's.
        has_threads = len(sys._current_frames()) > 1
        serve(calls, load_and_make if has_threads else lambda call: make(solution, call), answered)

    names = prepare(depth, layout, os.path.abspath(path), "solution")
    send("ready")
    if len(calls) == 1:  # Forking first, so that no global is in memory twice.
        serve(calls, load_and_make, answered)
    shared = unloaded()
    shared.load(lambda: serve_from(shared))


if __name__ == "__main__":
    main(*sys.argv[1:])
