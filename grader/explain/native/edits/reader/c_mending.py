"""Changes to a file that does not compile."""
from __future__ import annotations

from difflib import get_close_matches

from c_changes import Change, Changes, Patch, insert, put, replace
from c_tree import Source, Token
from clang_units import Unit, errors_in

OPENERS = {")": "(", "]": "[", "}": "{"}
KEYWORDS = ("int float double char long void return if else while for do switch case break "
            "continue struct include define main printf scanf").split()
LOOK_ALIKES = {":": ";", ",": ";", ".": ",", ";": ",", "=<": "<=", "=>": ">=", "elseif": "else if",
               "elif": "else if", "and": "&&", "or": "||"}
MOST_ERRORS = 4


def clangs_hints(unit: Unit, name: str) -> Changes:
    """Each error's own, and all of them at once."""
    hints = [[Patch(hint.range.start.offset, hint.range.end.offset, hint.value)
              for hint in error.fixits if hint.range.start.file
              and hint.range.start.file.name == name] for error in errors_in(unit)]
    yield Change("punctuation", .95, [patch for patches in hints for patch in patches])
    for patches in hints[:MOST_ERRORS]:
        yield Change("punctuation", .9, patches)


def unbalanced(source: Source) -> Changes:
    """Where a brace is missing or spare, the indentation first disagrees with the depth."""
    spare = sum((token.text == "{") - (token.text == "}") for token in source.tokens)
    firsts = [token for token in source.tokens
              if source.before(token.start).end <= source.line_start(token.start)]
    opened: list[int] = []
    likelihood = .8
    for token in source.tokens if spare else ():
        indent = source.after(source.line_start(token.start)).start - source.line_start(token.start)
        if token in firsts and opened and token.text not in ("{", "#", "case", "default") and (
                indent < opened[-1] + (token.text != "}")) and spare > 0:
            yield Change("punctuation", likelihood, [insert(token.start, "} ")])
            likelihood *= .8
        if token.text == "{":
            opened.append(indent)
        elif token.text == "}":
            if spare < 0:
                is_odd = not opened or opened[-1] != indent
                yield replace("punctuation", .6 if is_odd else .2, token, "")
            del opened[-1:]
    if spare > 0:
        yield Change("punctuation", .7, [insert(source.tokens[-1].end, "\n}")])
    for token in source.tokens if spare < 0 else ():
        if token.text in (")", "else") and (after := source.after(token.end)) in firsts and (
                after.text != "{"):
            yield Change("punctuation", .4, [insert(token.end, " {")])


def on_line(source: Source, tokens: list[Token], at: int) -> Changes:
    """A bracket, a quote or a mark that is missing or mistaken."""
    def near(token: Token, likelihood: float) -> float:
        return likelihood / (1 + abs(token.start - at) / 20)

    texts = [token.text for token in tokens]
    for token in tokens:
        for closer, opener in OPENERS.items():
            spare = texts.count(opener) - texts.count(closer) if closer != "}" else 0
            if token.text == (opener if spare > 0 else closer) and spare:
                yield replace("punctuation", near(token, .4), token, "")
            if spare > 0 and token.text not in ("(", ",", ";", "{"):
                yield Change("punctuation", near(token, .5), [insert(token.end, closer)])
            if spare < 0 and token.text not in (")", ",", ";", "{"):
                yield Change("punctuation", near(token, .3), [insert(token.start, opener)])
        if token.text in LOOK_ALIKES:
            yield replace("punctuation", near(token, .3), token, LOOK_ALIKES[token.text])
        if token.text == "=" and (pair := source.token(token.start, token.end + 1)).text in (
                LOOK_ALIKES):
            yield replace("operator", .8, pair, LOOK_ALIKES[pair.text])
        if token.text == "=" and texts[0] in ("if", "else", "while"):
            yield replace("operator", near(token, .5), token, "==")
        if token.text[0] == '"' and not token.text[1:].endswith('"'):
            for mark in (",", ")"):
                if mark in token.text:
                    yield Change("punctuation", .7,
                                 [insert(token.start + token.text.rindex(mark), '"')])
    for mark in (",", "*"):
        yield Change("punctuation", .3, [insert(source.before(at).end, mark)])
    yield replace("punctuation", .2, source.after(at), "")


def respelt(source: Source, word: Token) -> Changes:
    if not word.text.isidentifier():
        return
    known = sorted({token.text for token in source.tokens if token.text.isidentifier()
                    and token.start < word.start}.union(KEYWORDS) - {word.text})
    same = [token for token in source.tokens if token.text == word.text]
    close = [other for other in known if other.lower() == word.text.lower()]
    for other in close + get_close_matches(word.text, known):
        yield Change("variable", .7, [put(token, other) for token in same])
    yield Change("type", .5, [insert(word.start, "int ")])
    declarations = [node for node in source.nodes if node.kind == "DECL_STMT"
                    and node.end < word.start and node.role == "statement"]
    for declaration in {node.text.split()[0]: node for node in declarations[::-1]}.values():
        yield Change("variable", .6, [insert(declaration.end - 1, ", " + word.text)])


def mending_changes(source: Source, unit: Unit, name: str) -> Changes:
    yield from clangs_hints(unit, name)
    yield from unbalanced(source)
    places = [error.location.offset for error in errors_in(unit)
              if error.location.file and error.location.file.name == name]
    for at in places[:1]:
        start = source.line_start(at)
        end = (source.text + "\n").index("\n", at)
        yield from on_line(source, source.between(start, end), at)
        yield from respelt(source, source.after(at))
        for token in (source.before(start), source.before(end), source.before(at)):
            if token.text != ";":
                yield Change("punctuation", .6, [insert(token.end, ";")])
        if source.after(at).text == "else":
            for token in source.between(0, at)[::-1]:
                if token.text == ";" and source.before(token.start).text in (")", "}"):
                    yield replace("punctuation", .5 / (1 + (at - token.start) / 100), token, "")
