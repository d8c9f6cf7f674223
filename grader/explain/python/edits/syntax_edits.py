"""Changes that let a file compile, or at least take its first error further on."""

import keyword
import tokenize
from collections.abc import Iterator

from proposals import INDENTATION, OPERATOR, PUNCTUATION, STATEMENT
from student_file import syntax_error_in
from wanted_names import closest

MOST_TRIES = 1500
MOST_BYTES_COMPILED = 1_500_000
# Text that is written for other text. None of it is trusted until Python has compiled the result.
SLIPS = [("else if", "elif"), ("elseif", "elif"), ("else", "elif"), ("elif", "else"),
         ("elif", "if"), ("=>", ">="), ("=<", "<="), ("<>", "!="), ("=!", "!="), ("&&", " and "),
         ("||", " or "), ("++", " += 1"), ("--", " -= 1"), ("+ =", "+="), ("< =", "<="),
         ("> =", ">="), ("–", "-"), ("（", "("), ("）", ")"), ("：", ":"), ("，", ","), ("//", "#")]
TOKEN_SLIPS = {"=": ["==", "in"], "==": ["="], ";": [":", ","], ")": ["]"], "]": [")"],
               "!": ["not "], "(": ["["], "[": ["("], ".": [","], "then": [":"], "{": [":"],
               "'": ['"'], '"': ["'"]}
Attempt = tuple[str, int, float]


def tokens_of(line: str) -> list[tokenize.TokenInfo]:
    tokens = []
    try:
        for token in tokenize.generate_tokens(iter([line]).__next__):
            if token.string.strip() and token.type != tokenize.COMMENT:
                tokens.append(token)
    except (tokenize.TokenError, SyntaxError):
        pass  # What came before is still of use.
    return tokens


def token_attempts(line: str) -> Iterator[Attempt]:
    tokens = tokens_of(line)
    if not tokens:
        return
    first, end = tokens[0].end[1], tokens[-1].end[1]
    code, comment = line[:end], line[end:]
    for ending in (":", ")", "]", "):", "))", '"', "'", '")', "')", "}"):
        yield code + ending + comment, PUNCTUATION, 0.9
    if tokens[0].string == "print":
        yield f"{code[:first]}({code[first:].strip()}){comment}", PUNCTUATION, 1
    if tokens[0].string == "else":
        yield code[:first] + ":" + comment, STATEMENT, 0.6
    yield line.translate(str.maketrans("“”‘’", "\"\"''")), PUNCTUATION, 1
    for wrong, right in SLIPS:
        yield line.replace(wrong, right), OPERATOR, 0.85
    compared = line
    for token in reversed(tokens):
        if token.string == "=":
            compared = compared[:token.start[1]] + "==" + compared[token.end[1]:]
    yield compared, OPERATOR, 0.9
    for token in reversed(tokens):
        before, after = line[:token.start[1]], line[token.end[1]:]
        others = TOKEN_SLIPS.get(token.string, [])
        if token.type == tokenize.NAME:
            others = [*others, closest(token.string, keyword.kwlist) or token.string]
        for other in others:
            yield before + other + after, OPERATOR, 0.8
        yield before + after, PUNCTUATION, 0.5 if token.type == tokenize.OP else 0.2
        for added in (")", "]", ",", ":", " +", " *", "(", "()", '"', "'", " in", " ==", " and"):
            yield before + token.string + added + after, PUNCTUATION, 0.45


def layout_attempts(lines: list[str], number: int) -> Iterator[Attempt]:
    line = lines[number - 1]
    near = [it for it in lines[max(0, number - 30):number + 3] if it.strip()]
    indents = dict.fromkeys(it[:len(it) - len(it.lstrip())] for it in reversed(near))
    for indent in [*indents, *(it + "    " for it in indents)]:
        yield indent + line.lstrip(), INDENTATION, 0.8 if indent in indents else 0.6
    yield "", STATEMENT, 0.3
    yield f"{line}\n{line[:len(line) - len(line.lstrip())]}    pass", STATEMENT, 0.2


def syntax_candidates(text: str) -> Iterator[tuple[int, str, int, float]]:
    """The line, its new text, the kind and the likelihood."""
    error = syntax_error_in(text)
    lines = text.split("\n")
    if error is None or not error.lineno:
        return
    # Python may notice a mistake only on the next line.
    numbers = [it for it in range(min(error.lineno, len(lines)), 0, -1) if lines[it - 1].strip()]
    tried: set[tuple[int, str]] = set()
    for share, number in zip((1, 0.6), numbers):
        for new, kind, likelihood in (*layout_attempts(lines, number),
                                      *token_attempts(lines[number - 1])):
            if new == lines[number - 1] or (number, new) in tried or len(tried) > min(
                    MOST_TRIES, MOST_BYTES_COMPILED // len(text)):
                continue
            tried.add((number, new))
            left = syntax_error_in("\n".join([*lines[:number - 1], new, *lines[number:]]))
            if left is None or (left.lineno or 0) > error.lineno + new.count("\n"):
                yield number, new, kind, likelihood * share * (0.1 if left else 1)
