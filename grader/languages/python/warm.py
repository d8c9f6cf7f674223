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


def fork_for_each_run() -> None:
    """Returns in the process of a run, with its streams, and the rest of its command in sys.argv.

    Until then no thread may be started. If the command was started whole, it returns at once.
    """
    sys.modules.pop("warm", None)  # A student may have a module of this name.
    if not stat.S_ISSOCK(os.fstat(SUPERVISOR).st_mode):
        return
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
