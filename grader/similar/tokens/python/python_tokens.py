"""Asks Python's own tokenizer for the tokens of Python files, even of those that do not compile."""

import keyword
import tokenize
from itertools import accumulate
from typing import Iterator

from token_output import BREAK, FIXED, NAME, TEXT, Token, read_texts, write_tokens

LAYOUT = {tokenize.COMMENT, tokenize.NL, tokenize.INDENT, tokenize.DEDENT, tokenize.ENDMARKER}
MOST_ERRORS = 100

Statement = list[Token]


def kind_of(token: tokenize.TokenInfo) -> int:
    if token.type == tokenize.NAME:
        return FIXED if keyword.iskeyword(token.string) else NAME
    return FIXED if token.type in (tokenize.OP, tokenize.NUMBER, tokenize.ERRORTOKEN) else TEXT


class Source:
    def __init__(self, text: bytes) -> None:
        self.text = text
        lines = text.splitlines(keepends=True)
        # Without indentation, none can be wrong.
        self.lines = [line.lstrip().decode(errors="replace") or "\n" for line in lines]
        ends = accumulate(map(len, lines))
        self.starts = [end - len(line.lstrip()) for end, line in zip(ends, lines)]

    def offset(self, row: int, column: int) -> int:
        line = self.lines[row]
        width = column if line.isascii() else len(line[:column].encode())
        return min(self.starts[row] + width, len(self.text))

    def statements(self) -> Iterator[Statement]:
        """After an error, it goes on from the next line."""
        first = 0
        for _ in range(MOST_ERRORS):
            statement: Statement = []
            row = first
            try:
                for token in tokenize.generate_tokens(iter(self.lines[first:]).__next__):
                    if token.type == tokenize.NEWLINE:
                        yield statement
                        statement = []
                    elif token.type not in LAYOUT and token.string.strip():
                        begin = self.offset(first + token.start[0] - 1, token.start[1])
                        row = first + token.end[0] - 1
                        statement.append((kind_of(token), begin, self.offset(row, token.end[1])))
                row = len(self.lines)
            except (tokenize.TokenError, SyntaxError):
                pass
            yield statement
            first = row + 1
            if first >= len(self.lines):
                return

    def tokens(self) -> Iterator[Token]:
        """Less docstrings, and with a break around each function and class."""
        open_definitions: list[int] = []
        for statement in self.statements():
            if all(kind == TEXT for kind, _, _ in statement):
                continue
            _, begin, end = statement[0]
            indent = begin - self.text.rfind(b"\n", 0, begin)
            while open_definitions and indent <= open_definitions[-1]:
                open_definitions.pop()
                yield BREAK, begin, begin
            if self.text[begin:end] in (b"def", b"class"):
                open_definitions.append(indent)
                yield BREAK, begin, begin
            yield from statement


for each in read_texts():
    write_tokens(Source(each).tokens())
