"""Calls a student's function with the rolls: see ../callers.hpp."""
from __future__ import annotations

import ast
import functools
import os
import sys
import traceback
import types
from typing import Any, Callable, Iterator

MARK = "\x1e"


def values_in(path: str) -> list[Any]:
    """Of its bare expressions, and then of its names, the latest first."""
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    for index, statement in enumerate(tree.body):
        if isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Constant):
            statement.value = ast.NamedExpr(ast.Name(f"<{index}>", ast.Store()), statement.value)
    # Dataclasses and pickle look a class's module up by its name.
    names = vars(sys.modules.setdefault("answer", types.ModuleType("answer")))
    exec(compile(ast.fix_missing_locations(tree), path, "exec"), names)
    return [names[name] for name in sorted(reversed(names), key=lambda name: name[0] != "<")]


def call_method(owner: type, name: str, rolls: Any) -> Any:
    return getattr(owner(), name)(rolls)


def calls_to(value: Any, path: str) -> Iterator[Callable[[Any], Any]]:
    code = getattr(getattr(value, "__wrapped__", value), "__code__", None)
    if isinstance(value, functools.partial):
        yield value
    elif isinstance(value, type) and value.__module__ == "answer":
        for name, member in vars(value).items():
            if isinstance(member, (types.FunctionType, staticmethod)) and name[0] != "_":
                yield functools.partial(call_method, value, name)
    elif code is not None and code.co_filename == path:
        if code.co_argcount == 0 and code.co_flags & 0x04:  # It takes *rolls.
            yield lambda rolls: value(*rolls)
        elif code.co_argcount - len(getattr(value, "__defaults__", None) or ()) <= 1 <= (
                code.co_argcount):
            yield value


def lists_of(shape: str, text: str) -> list[Any]:
    rolls = text.split()
    dice = [list(map(int, roll)) for roll in rolls]
    return {"ints": [list(map(int, rolls))], "strings": [rolls], "text": [text],
            "lists": [dice, list(map(tuple, dice))]}[shape]  # type: ignore


def written(value: Any) -> str:
    if isinstance(value, str) or not hasattr(value, "__iter__"):
        return "" if value is None else str(value)
    return " ".join(map(written, value))


def main() -> None:
    request, text, name = sys.stdin.read().splitlines()
    index, shape = request.split()
    path = os.path.join(os.path.dirname(os.path.abspath(sys.argv[0])), name)
    try:
        calls = [(call, rolls) for value in values_in(path) for call in calls_to(value, path)
                 for rolls in lists_of(shape, text)]
        for call, rolls in calls[int(index):][:1]:
            print(end=MARK, flush=True)
            returned = written(call(rolls))
            print("", returned, written(rolls), sep=MARK)
    except (ImportError, MemoryError):
        raise
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)


main()
