"""Calls a student's functions.

    harness.py DEPTH LAYOUT MAIN CLASS CPU_MILLIS WALL_MILLIS SIGNATURE...

Each call gets a forked process, and so fresh globals, its own timers and an exit of its own.
wire.hpp has the format, and launcher.py explains DEPTH and LAYOUT.
"""

import mmap
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from types import FunctionType

from call_values import MAX_YIELDED, Endless, Mistyped, Signature, hexed, listed, read, write
from launcher import CHANNEL, prepare
from top_level import Solution, set_timers, threw

SCRATCH = os.getcwd()


def send(record: str) -> None:
    data = memoryview((record + "\n").encode())
    while data:
        data = data[os.write(CHANNEL, data):]


def forget_our_modules() -> None:
    """The student may have some of the same names."""
    for name in ("call_values", "harness", "launcher", "top_level"):
        sys.modules.pop(name, None)


def flush_stdout() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", True):
            stream.flush()


def printed_by(action: Callable[[], object], limit: int) -> bytes:
    """Past the limit, SIGXFSZ ends the process."""
    import resource
    flush_stdout()
    with open(os.open(SCRATCH, os.O_TMPFILE | os.O_RDWR), "rb") as prints:
        os.dup2(prints.fileno(), 1)
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        ceiling = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        resource.setrlimit(resource.RLIMIT_FSIZE, (min(limit, ceiling), ceiling))
        action()
        flush_stdout()
        prints.seek(0)
        return prints.read()


def parts_of(signature: Signature, result: object, arguments: list[object]) -> Sequence[object]:
    """Python cannot change a number or a string, so a reference returns such an answer whole."""
    parts = [result] * (signature.result != "void") + [arguments[i] for i in signature.inout]
    if all(signature.parameters[i].endswith("[]") for i in signature.inout):
        return parts
    if len(parts) > 1 and isinstance(result, (list, tuple)) and len(result) == len(parts):
        return result
    return [result] * len(parts)


def record_of(function: Callable[..., object], signature: Signature, words: Iterator[str]) -> str:
    """Makes the call. What the function raises is raised."""
    arguments = [read(words, kind) for kind in signature.parameters]
    if signature.prints:
        return "returned x" + printed_by(lambda: function(*arguments), int(next(words))).hex()
    others = [value for i, value in enumerate(arguments) if i not in signature.inout]
    before = repr(others)
    parts = parts_of(signature, function(*arguments), arguments)
    kinds = [signature.result] * (signature.result != "void")
    kinds += [signature.parameters[i] for i in signature.inout]
    values = []
    for index, (part, kind) in enumerate(zip(parts, kinds)):
        try:
            part = listed(part, kind)
            values.append(write(part, kind))
        except Mistyped:
            return f"mistyped {index} {hexed(repr(part)[:200])}"
        except Endless:
            return f"endless {MAX_YIELDED}"
    return " ".join(["returned" if repr(others) == before else "changed", *values])


def answer(solution: Solution, signature: Signature, words: Iterator[str]) -> str:
    if solution.lack_is_fatal:
        return solution.lack
    try:
        return find_and_call(solution, signature, words)
    except NameError as error:  # The statement that failed was probably to define that name.
        return solution.lack or (solution.failure if solution.is_unset(error) else threw(error))
    except BaseException as error:
        return threw(error)


def find_and_call(solution: Solution, signature: Signature, words: Iterator[str]) -> str:
    name = signature.name
    function = solution.find(name)
    if function is None:
        if callable(solution.names.get(name)):
            return "absent " + hexed(f"{name} = {solution.names[name]!r}".partition(" at 0x")[0])
        return solution.lack or solution.failure or "absent x"
    if isinstance(function, FunctionType) and not takes(function, len(signature.parameters)):
        parameters = function.__code__.co_varnames[:function.__code__.co_argcount]
        return "absent " + hexed(f"def {name}({', '.join(parameters)})")
    return record_of(function, signature, words)


def takes(function: FunctionType, count: int) -> bool:
    code = function.__code__
    has_star = bool(code.co_flags & 0x04)
    required = code.co_argcount - len(function.__defaults__ or ())
    return required <= count and (has_star or count <= code.co_argcount)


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
         *descriptions: str) -> None:
    calls = sys.stdin.read().splitlines()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    forget_our_modules()
    answered = mmap.mmap(-1, 1)
    limits = float(cpu_millis), float(wall_millis)
    signatures = [Signature(description) for description in descriptions]
    wanted = [signature.name for signature in signatures]

    def unloaded() -> Solution:
        return Solution(names, class_name, wanted, limits)

    def make(solution: Solution, call: str) -> None:
        words = iter(call.split())
        set_timers(*limits)
        record = answer(solution, signatures[int(next(words))], words)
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
