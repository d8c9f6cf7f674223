"""Speaks what lexer_tool.hpp describes, for the lexers that are asked from Python."""

import sys
from array import array
from typing import Iterable

FIXED, NAME, TEXT, BREAK, END = range(5)

Token = tuple[int, int, int]


def read_texts() -> list[bytes]:
    texts = []
    while length := sys.stdin.buffer.read(4):
        texts.append(sys.stdin.buffer.read(int.from_bytes(length, sys.byteorder)))
    return texts


def write_tokens(tokens: Iterable[Token]) -> None:
    numbers = array("I")
    for token in tokens:
        numbers.extend(token)
    numbers.extend((END, 0, 0))
    sys.stdout.buffer.write(numbers.tobytes())
