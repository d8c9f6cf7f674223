"""Lets one interpreter serve many runs: it stays untouched, and each run gets a fork of it.

sandbox/supervisor/warm_interpreter.hpp has the other side, and says what the two exchange.
"""

import _socket
import gc
import io
import os
import stat
import sys

SUPERVISOR = 0
STREAMS = 4
FILE_TYPES = (io.FileIO, io.BufferedReader, io.BufferedWriter, io.TextIOWrapper)
# With these a program can leave work for the very end, or hide objects from us.
LATE_WORKERS = {"atexit", "threading", "weakref", "gc"}
FEW_OBJECTS = 200_000


def fork_for_each_run() -> None:
    """Returns in the process of a run, with its streams, and the rest of its command in sys.argv.

    Until then no thread may be started. If the command was started whole, it returns at once.
    """
    sys.modules.pop("warm", None)  # A student may have a module of this name.
    sys.modules.pop("gc", None)  # To see who else imports it.
    if not stat.S_ISSOCK(os.fstat(SUPERVISOR).st_mode):
        return
    compile("", "", "exec")  # The first call sets up a hundred classes.
    gc.freeze()  # Or each fork would copy every page that holds an object, by collecting.
    *streams, orders = serve()
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    with open(orders, "rb", buffering=0) as file:
        *arguments, rest = file.read().split(b"\0")
    if rest != b"go":
        os._exit(1)
    sys.argv += map(os.fsdecode, arguments)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        vars(sys)[name] = vars(sys)[f"__{name}__"] = reopened(vars(sys)[name], number)


def exit_if_nothing_is_left() -> None:
    """Exits with 0, unless taking the interpreter apart could still do something that shows.

    In a fork that copies every page, which costs three times what a small program does.
    """
    try:
        if has_nothing_left():
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)
    except Exception:
        pass  # Python reports it in its own way, as it exits.


def has_nothing_left() -> bool:
    if sys.getallocatedblocks() > FEW_OBJECTS or not LATE_WORKERS.isdisjoint(sys.modules):
        return False
    flushed = {id(layer) for text in (sys.stdout, sys.stderr)
               for layer in (text, text.buffer, getattr(text.buffer, "raw", None))}
    for made in gc.get_objects():  # Only those made since the fork.
        kind = type(made)
        if kind in FILE_TYPES:
            if not (id(made) in flushed or made.closed or not made.writable()):
                return False
        elif kind is type(sys):
            if str(vars(made).get("__file__")).endswith(".so"):  # It may have used C's own stdout.
                return False
        elif hasattr(kind, "__del__"):
            return False
    return True


def serve() -> "list[int]":
    """Returns only in a grandchild, which the supervisor adopts, with the descriptors for it."""
    supervisor = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM, 0, SUPERVISOR)
    while parts := supervisor.recvmsg(1, _socket.CMSG_SPACE(4 * (STREAMS + 1)))[1]:
        descriptors = list(memoryview(parts[0][2]).cast("i"))
        if not (child := os.fork()):
            if not (grandchild := os.fork()):
                supervisor.detach()
                return descriptors
            os.write(SUPERVISOR, b"%d" % grandchild)
            os._exit(0)
        for descriptor in descriptors:
            os.close(descriptor)
        os.waitpid(child, 0)
        os.write(SUPERVISOR, b"\n")
    os._exit(0)


def reopened(old: io.TextIOWrapper, number: int) -> io.TextIOWrapper:
    """As Python makes them when it starts: what they buffer depends on what they lead to."""
    mode = "w" if number else "r"
    binary = open(number, mode + "b", 0 if number and old.write_through else -1, closefd=False)
    setattr(getattr(binary, "raw", binary), "name", old.name)
    by_line = not old.write_through and (number == 2 or binary.isatty())
    new = io.TextIOWrapper(binary, old.encoding, old.errors, "\n", by_line, old.write_through)
    setattr(new, "mode", mode)
    return new
