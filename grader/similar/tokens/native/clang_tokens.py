"""Asks Clang's lexer for the tokens of C or C++ files. Its arguments are Clang's flags.

Clang lexes only the files of a unit that it has parsed. So all the texts are included in one unit,
each behind enough `#if 0` that none of it is compiled and no macro is expanded.
"""

import ctypes
import struct
import sys
from typing import Any, Iterator

from token_output import FIXED, NAME, TEXT, Token, read_texts, write_tokens

try:
    from clang import cindex  # type: ignore
    INDEX = cindex.Index.create()
except Exception:
    sys.exit("install python3-clang")

IDENTIFIER, LITERAL, COMMENT = 2, 3, 4

# A CXToken starts with its kind, place and length. Asking for each would take ten times as long.
CX_TOKEN = struct.Struct("IIIIP")


def switched_off(text: bytes) -> bytes:
    return b"#if 0\n" * (text.count(b"#") + text.count(b"%:") + 1) + text


def tokens_of(unit: Any, name: str, start: int, text: bytes) -> Iterator[Token]:
    extent = unit.get_extent(name, (start, start + len(text)))
    first, count = ctypes.POINTER(cindex.Token)(), ctypes.c_uint()
    cindex.conf.lib.clang_tokenize(unit, extent, ctypes.byref(first), ctypes.byref(count))
    tokens = ctypes.string_at(first, count.value * CX_TOKEN.size)
    cindex.conf.lib.clang_disposeTokens(unit, first, count)
    origin = extent.begin_int_data
    for kind, place, length, _, _ in CX_TOKEN.iter_unpack(tokens):
        begin = place - origin
        end = begin + length
        if kind == IDENTIFIER:
            yield NAME, begin, end
        elif kind == LITERAL and text[end - 1] in b"\"'":
            yield TEXT, begin, end
        elif kind != COMMENT:
            yield FIXED, begin, end


def main() -> None:
    texts = read_texts()
    files = [(f"/texts/{index}", switched_off(text)) for index, text in enumerate(texts)]
    includes = "".join(f'#include "{name}"\n' for name, _ in files)
    unit = INDEX.parse("/all", [*sys.argv[1:], "-nostdinc", "-w", "-ferror-limit=0"],
                       [("/all", includes), *files])
    for text, (name, whole) in zip(texts, files):
        write_tokens(tokens_of(unit, name, len(whole) - len(text), text))


main()
