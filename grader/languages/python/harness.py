"""Calls a student's functions: harness.py MAIN CLASS CPU_MILLIS WALL_MILLIS SIGNATURE...

Each call gets a forked process, and so fresh globals, its own timers and an exit of its own.
wire.hpp has the format.
"""

import mmap
import os
import signal
import sys
from collections.abc import Callable, Iterator
from types import FunctionType, ModuleType

CHANNEL = 3
MAX_FRAMES = 5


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


def threw(error: BaseException, folder: str) -> str:
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, SystemExit):
        return f"exited {error.code if isinstance(error.code, int) else int(bool(error.code))}"
    frames = []
    trace = error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if code.co_filename.startswith(folder) and code.co_filename != __file__:
            frames.append(f"at {code.co_name} ({os.path.basename(code.co_filename)}:"
                          f"{trace.tb_lineno})")
        trace = trace.tb_next
    headline = f"{type(error).__name__}: {error}".replace("\n", " ")
    return "threw " + hexed("\n".join([headline, *frames[::-1][:MAX_FRAMES]]))


class Solution:
    """The student's module. Code at its top level may fail after the functions are defined."""

    def __init__(self, path: str, class_name: str) -> None:
        self.folder = os.path.dirname(path)
        self.class_name = class_name
        self.module = sys.modules["solution"] = ModuleType("solution")
        self.module.__file__ = path
        self.failure = ""
        sys.path[0] = self.folder
        try:
            with open(path, "rb") as source:
                exec(compile(source.read(), path, "exec"), vars(self.module))
        except BaseException as error:
            self.failure = threw(error, self.folder)

    def find(self, name: str) -> Callable[..., object] | None:
        owner = getattr(self.module, self.class_name, None)
        found = getattr(self.module, name, None)
        if found is None and isinstance(owner, type) and hasattr(owner, name):
            found = getattr(owner(), name)
        return found if callable(found) else None

    def call(self, signature: str, words: Iterator[str]) -> str:
        name, result_kind, *kinds = signature.split()
        function = self.find(name)
        if function is None:
            return self.failure or "absent x"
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


def main(path: str, class_name: str, cpu_millis: str, wall_millis: str, *signatures: str) -> None:
    calls = sys.stdin.read().splitlines()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.setrecursionlimit(20_000)
    answered = mmap.mmap(-1, 1)
    send("ready")
    solution = Solution(os.path.abspath(path), class_name)

    for call in calls:
        answered[0] = 0
        child = os.fork()
        if child == 0:
            words = iter(call.split())
            set_timers(float(cpu_millis), float(wall_millis))
            try:
                record = solution.call(signatures[int(next(words))], words)
            except BaseException as error:
                record = threw(error, solution.folder)
            set_timers(0, 0)
            send(record)
            answered[0] = 1
            os._exit(0)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if -code in (signal.SIGPROF, signal.SIGALRM):
            send("slow\nrestart" if -code == signal.SIGPROF else "idle\nrestart")
            break
        if not answered[0]:
            send(f"crashed {-code}" if code < 0 else f"exited {code}")
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
