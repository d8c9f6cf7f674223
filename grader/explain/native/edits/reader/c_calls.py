"""Changes to calls: their arguments, their formats, and which function is called."""
from __future__ import annotations

import re
from itertools import combinations

from c_changes import Change, Changes, Patch, insert, put, replace, swap
from c_scope import family_of
from c_tree import NUMBERS, Node, sort_of

FORMAT_AT = {"printf": 0, "scanf": 0, "fprintf": 1, "fscanf": 1, "sprintf": 1, "sscanf": 1,
             "snprintf": 2}
CONVERSION = re.compile(r"%(?P<flags>[-+ #0]*\d*)(?P<precision>\.\d*)?"
                        r"(?P<letters>(?:hh?|ll?|[Lzjt])?[a-zA-Z]|\[[^]]*\]|%|\*)")
LETTERS = {"int": "d", "unsigned int": "u", "long": "ld", "unsigned long": "lu", "short": "hd",
           "long long": "lld", "unsigned long long": "llu", "float": "f", "double": "lf",
           "long double": "Lf", "char": "c"}
RIVALS = {"abs": {"fabs": .7}, "floor": {"ceil": .3, "round": .3}, "min": {"max": .4},
          "ceil": {"floor": .3, "round": .3}, "round": {"floor": .3, "ceil": .3},
          "max": {"min": .4}, "toupper": {"tolower": .4}, "tolower": {"toupper": .4},
          "isupper": {"islower": .3}, "islower": {"isupper": .3}, "isalpha": {"isalnum": .3},
          "isalnum": {"isalpha": .3}, "sin": {"cos": .3}, "cos": {"sin": .3},
          "log": {"log10": .3}, "strcpy": {"strcat": .2}, "strcat": {"strcpy": .2},
          "puts": {"printf": .3}, "front": {"back": .3}, "back": {"front": .3}}


def format_of(call: Node) -> Node | None:
    index = FORMAT_AT.get(call.name, len(call.arguments))
    found = call.arguments[index:index + 1]
    return found[0] if found and found[0].kind == "STRING_LITERAL" else None


def conversions(call: Node) -> list[tuple[re.Match[str], Node]]:
    """Each conversion of its format, placed in the source, with its argument."""
    literal = format_of(call)
    if literal is None or "%*" in literal.text:
        return []
    found = CONVERSION.finditer(call.source.text, literal.start, literal.end)
    return list(zip((match for match in found if match["letters"] != "%"),
                    call.arguments[FORMAT_AT[call.name] + 1:]))


def value_in(argument: Node) -> Node:
    argument = argument.bare()
    return argument.children[0].bare() if argument.unary == "&" else argument


def with_letters(match: re.Match[str], letters: str) -> Patch:
    return Patch(*match.span("letters"), letters)


def misfits(call: Node) -> list[Patch]:
    """What makes each conversion and its argument agree."""
    reads = "scanf" in call.name
    patches = []
    for match, argument in conversions(call):
        value = value_in(argument)
        if value.sort not in NUMBERS:
            continue
        if reads and argument.sort in NUMBERS and not value.binary:
            patches.append(insert(argument.start, "&"))
        if not reads and argument.unary == "&":
            patches.append(put(argument.operator, ""))
        letters = LETTERS.get(value.type_name, match["letters"])
        if match["letters"] != letters and (
                reads or (value.sort == "real") != (match["letters"][-1] in "feg")
                or "long" in value.type_name or match["letters"] == "s"):
            patches.append(with_letters(match, letters))
    return patches


def reading_changes(call: Node, literal: Node) -> Changes:
    found = [match for match, _ in conversions(call)]
    inside = Patch(literal.start + 1, literal.end - 1, "")
    if found:
        plain = "".join((" " if match["letters"] == "c" else "") + "%" + match["letters"]
                        for match in found)
        if plain != literal.text[1:-1].replace(" ", ""):
            yield Change("text", .6, [inside._replace(text=plain)])
        if any("c" in one.text or "[" in one.text or one.text in ("getchar", "gets", "fgets")
               for one in call.source.nodes if one.kind in ("STRING_LITERAL", "DECL_REF_EXPR")):
            yield Change("text", .15, [insert(inside.end, "\\n")])
    for match in found:
        if match["letters"] == "s":
            yield Change("text", .15, [Patch(*match.span(), " %[^\\n]")])


def printing_changes(call: Node, literal: Node) -> Changes:
    found = conversions(call)
    reals = [match for match, _ in found if match["letters"][-1] in "feg"]
    for digits in range(7) if reals else ():
        yield Change("type", .15, [Patch(match.end("flags"), match.start("letters"), f".{digits}")
                                   for match in reals])
    zeros = [Patch(match.start() - 1, match.start() + 1, "%02") for match, _ in found
             if match[0] == "%d" and call.source.text[match.start() - 1] == "0"]
    yield Change("text", .3, zeros)
    for match, argument in found:
        if match["letters"] in ("c", "d") and (argument.sort == "char" or match["letters"] == "c"):
            yield Change("type", .15, [with_letters(match, "d" if match[0][-1] == "c" else "c")])
    end = literal.end - 1
    if literal.text.endswith('\\n"'):
        for text in ("", " "):
            yield Change("text", .15, [Patch(end - 2, end, text)])
    else:
        for text in ("\\n", " "):
            yield Change("text", .2, [insert(end, text)])


def argument_changes(call: Node) -> Changes:
    arguments = [node for node in call.arguments if node is not format_of(call)][:6]
    pairs = [(first, second) for first, second in combinations(arguments, 2)
             if family_of(first) == family_of(second)]
    # Reading two values the other way round mostly makes up for a mistake in how they are used.
    most = .15 if "scanf" in call.name else .4
    for first, second in pairs:
        yield swap("variable", min(most, .4 / len(pairs) ** .5), first, second)
    called = call.cursor.referenced
    for parameter, argument in zip(called.get_arguments() if called else (), call.arguments):
        if sort_of(parameter.type) in ("pointer", "array") and argument.sort in NUMBERS and (
                not argument.binary and not argument.kind.endswith("LITERAL")):
            if argument.unary == "*" or argument.kind == "ARRAY_SUBSCRIPT_EXPR":
                yield replace("variable", .9, argument, argument.children[0].text)
            if argument.kind != "CALL_EXPR":
                yield Change("punctuation", .8, [insert(argument.start, "&")])


def callee_changes(call: Node) -> Changes:
    name = call.source.before(call.children[0].end)
    called = call.cursor.referenced
    is_own = called is not None and any(root.name == name.text for root in call.source.roots)
    for rival, likelihood in ({} if is_own else RIVALS.get(name.text, {})).items():
        yield replace("variable", likelihood, name, rival)
    if name.text == "abs":
        alike = [put(node.children[0], "fabs") for node in call.user().walk()
                 if node.kind == "CALL_EXPR" and node.name == "abs" and node.children]
        yield Change("variable", .75, alike)
    for root in call.source.roots if called else ():
        if root.kind == "FUNCTION_DECL" and root.start < call.start and root.name != "main" and (
                root.cursor.type == called.type):
            yield replace("variable", .2, name, root.name)


def call_changes(call: Node) -> Changes:
    if call.kind != "CALL_EXPR" or not call.children:
        return
    yield from argument_changes(call)
    yield from callee_changes(call)
    if literal := format_of(call):
        patches = misfits(call)
        yield Change("type", .95, patches)
        for patch in patches:
            yield Change("type", .5, [patch])
        yield from (reading_changes if "scanf" in call.name else printing_changes)(call, literal)
