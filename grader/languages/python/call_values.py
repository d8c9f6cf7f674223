"""The values of calls, as words; wire.hpp has the format."""

from collections.abc import Iterator
from itertools import islice

MAX_YIELDED = 2_000_000


class Mistyped(Exception):
    """A value that is not of the declared type."""


class Endless(Exception):
    """A range or a generator with too many items."""


class Signature:
    """A function that the problem asks for."""

    def __init__(self, description: str) -> None:
        self.name, self.result, *parameters = description.split()
        self.parameters = [kind.lstrip("&") for kind in parameters]
        self.inout = [i for i, kind in enumerate(parameters) if kind.startswith("&")]
        self.prints = self.result == "void" and not self.inout


def hexed(text: str) -> str:
    return "x" + text.encode(errors="backslashreplace").hex()


def read(words: Iterator[str], kind: str) -> object:
    word = next(words)
    if kind.endswith("[]"):
        return [read(words, kind[:-2]) for _ in range(int(word))]
    if kind in ("string", "char"):
        return bytes.fromhex(word[1:]).decode()
    if kind == "boolean":
        return word == "true"
    return float(word) if kind in ("double", "float") else int(word)


def listed(value: object, kind: str) -> object:
    """With lists for whatever may stand for an array. A generator's code runs now."""
    if not kind.endswith("[]"):
        return value
    if isinstance(value, (range, Iterator)):
        value = list(islice(value, MAX_YIELDED + 1))
        if len(value) > MAX_YIELDED:
            raise Endless
    elif kind == "char[]" and isinstance(value, str):
        return list(value)
    if kind.endswith("[][]") and isinstance(value, (list, tuple)):
        return [listed(item, kind[:-2]) for item in value]
    return value


def write(value: object, kind: str) -> str:
    if kind.endswith("[]") and isinstance(value, (list, tuple)):
        return " ".join([str(len(value)), *(write(item, kind[:-2]) for item in value)])
    if isinstance(value, str) and (kind == "string" or (kind == "char" and len(value) == 1)):
        return hexed(value)
    if kind == "boolean" and isinstance(value, int) and value in (0, 1):
        return "true" if value else "false"
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        if kind in ("double", "float") and (isinstance(value, float) or abs(value) < 1e308):
            return repr(float(value))
        if kind in ("int", "long") and -2**63 <= value < 2**63 and value == int(value):
            return str(int(value))
    raise Mistyped
