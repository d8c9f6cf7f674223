"""Changes to constants and variables, and to values that are one out."""
from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from math import sqrt

from c_changes import Change, Changes, as_operand, put, replace, spaced, swap, wrap
from c_scope import family_of, fitting, is_variable, visible_at
from c_tree import COMPARISONS, NUMBERS, Node, Source, Token
from clang_units import kind_of

CHARACTERS = {"'\\n'": ("'\\0'", "' '"), "'\\0'": ("'\\n'", "'0'"), "'0'": ("'\\0'", "0"),
              "' '": ("'\\0'", "'\\n'")}


def is_given(node: Node) -> bool:
    """Whether it is what a variable starts with or is set to."""
    user = node.user()
    return (user.kind == "VAR_DECL" and node.source.before(node.outer().start).text == "="
            or user.binary == "=" and user.children[1] is node.outer())


def starts_loop(node: Node) -> bool:
    return is_given(node) and any(one.role == "start" for one in node.ancestors())


def other_numbers(token: Node | Token, scale: float = 1) -> Changes:
    if not token.text.isdigit() or len(token.text) > 18:
        return
    value = int(token.text)
    others = {value + 1: .45, value - 1: .45 if value else .15}
    if value > 1:
        others = {0: .06, 1: .06, value * 10: .06, value + 2: .04, value - 2: .04, **others}
    if value >= 100 and value % 10 == 0:
        others[value // 10] = .06
    for other, likelihood in others.items():
        yield replace("constant", likelihood * scale, token, str(other) if other >= 0 or (
            isinstance(token, Node) and is_given(token)) else f"({other})")


@lru_cache(maxsize=None)
def numbers_in(source: Source) -> list[str]:
    return list(dict.fromkeys(node.text for node in source.nodes
                              if node.kind == "INTEGER_LITERAL" and node.text not in ("0", "1")))


def whole_changes(node: Node) -> Changes:
    user = node.user()
    if user.kind.endswith("_DECL") and node.source.before(node.start).text == "[":
        if node.text.isdigit() and user.kind != "PARM_DECL":  # An array's size.
            yield replace("constant", .1, node, str(int(node.text) * 10 + 10))
        return
    function = node.function()
    if user.kind == "RETURN_STMT" and function and function.name == "main":
        yield replace("constant", .7, node, "0")
        if node.text == "0" and user.parent is not function.children[-1]:
            yield replace("constant", .03, node, "1")  # A case may ask for an error's code.
        return
    yield from other_numbers(node)
    if user.kind == "CASE_STMT":
        return
    for text in numbers_in(node.source)[:5]:
        yield replace("constant", .04 if node.text in ("0", "1") else .1, node, text)
    variables = fitting(node, 8) if function else []
    weight = .5 if starts_loop(node) else .3 if node.text not in ("0", "1") else .08
    for variable in variables:
        yield replace("variable", weight / sqrt(len(variables)), node, variable.name)
    if user.binary and any(child.sort == "char" for child in user.children) and len(node.text) == 1:
        yield replace("constant", .3, node, f"'{node.text}'")


def other_extremes(node: Node) -> Changes:
    """Where a search for the largest or the least starts."""
    user = node.user()
    name = user.name if user.kind == "VAR_DECL" else user.children[0].text
    rivals = [child for one in node.neighbours()
              if one.binary in ("<", "<=", ">", ">=") and one.user().kind == "IF_STMT"
              and name in (child.text for child in one.children) for child in one.children]
    for text in ("-2147483647", "2147483647") if rivals else ():
        yield replace("constant", .3, node, text)
    visible = {variable.name for variable in visible_at(node)}
    for rival in rivals:
        if rival.kind == "ARRAY_SUBSCRIPT_EXPR" and rival.children[0].text in visible:
            yield replace("constant", .5, node, f"{rival.children[0].text}[0]")


def character_changes(node: Node) -> Changes:
    for text in CHARACTERS.get(node.text, ()):
        yield replace("constant", .3, node, text)
    letter = node.text[1:-1]
    if len(letter) == 1 and letter.isalnum():
        for other in (letter.swapcase(), chr(ord(letter) + 1), chr(ord(letter) - 1)):
            if other.isalnum() and other.isascii():
                yield replace("constant", .15, node, f"'{other}'")
        if letter.isdigit() or any(variable.name == letter for variable in visible_at(node)):
            yield replace("variable", .4, node, letter)


def variable_changes(node: Node) -> Changes:
    # Nobody means `a < a` or `a = a`, though either may happen to pass.
    beside = [child.text for child in node.user().children
              if node.user().binary in (*COMPARISONS, "=", "-", "/", "%")]
    others = [other for other in fitting(node) if other.name not in beside]
    in_head = any(one.role in ("start", "condition", "step") for one in (node, *node.ancestors()))
    in_subscript = node.user().kind == "ARRAY_SUBSCRIPT_EXPR" or node.is_index()
    weight = .35 if in_head or in_subscript else .25
    if node.is_written() and not in_head:
        weight = .12
    for other in others:
        is_akin = other.name[0] == node.name[0] or other.name[1:] == node.name[1:] != ""
        yield replace("variable", weight * (1.5 if is_akin else 1) / sqrt(len(others)), node,
                      other.name)
    if node.sort in NUMBERS and not node.is_written() and node.user().kind != "CALL_EXPR":
        for text in ("0", "1"):
            yield replace("constant", .1 if is_given(node) else .02, node, text)
        if node.sort == "real" and node.user().binary:
            yield replace("operator", .03, node, f"{node.text}{spaced(node, '*')}{node.text}")


def member_changes(node: Node) -> Changes:
    field = node.cursor.referenced
    if field is None or kind_of(field) != "FIELD_DECL" or not node.text.endswith(node.name):
        return
    others = [other.spelling for other in field.semantic_parent.get_children()
              if kind_of(other) == "FIELD_DECL" and other.type == field.type and other != field]
    for other in others[:6]:
        yield replace("variable", .3 / sqrt(len(others)), node.source.before(node.end), other)


def renamed_throughout(whole: Node) -> Changes:
    """Two variables exchanged, or one put for another, in a statement or a loop's head."""
    parts = [child for child in whole.children if child.role != "statement"]
    uses: dict[str, list[Node]] = {}
    for node in (node for part in parts for node in part.walk() if is_variable(node)):
        uses.setdefault(node.name, []).append(node)
    for first, second in combinations(list(uses.values())[:7], 2):
        if family_of(first[0]) == family_of(second[0]) and not any(
                node.is_written() for node in first + second):
            yield Change("variable", .1, [put(node, second[0].name) for node in first]
                         + [put(node, first[0].name) for node in second])
    for nodes in uses.values():
        others = fitting(max(nodes, key=Node.is_written), 6) if len(nodes) > 1 else []
        for other in others:
            yield Change("variable", .15 / sqrt(len(others)),
                         [put(node, other.name) for node in nodes])


def weight_of_step(node: Node) -> float:
    """How likely it is that this value is one out."""
    user = node.user()
    if node.kind == "PAREN_EXPR" or node.kind.endswith("LITERAL") or node.is_written() or (
            node.binary and node.binary not in ("+", "-", "*", "/", "%")):
        return 0
    if node.binary in ("+", "-") and node.children[1].kind == "INTEGER_LITERAL":
        return 0  # Its constant is changed instead.
    if user.binary in COMPARISONS:
        return .3 if user.children[1] is node.outer() else .03
    if node.is_index() or starts_loop(node):
        return .3
    if user.kind == "VAR_DECL" and node.source.before(node.start).text == "[":
        return .1
    if is_given(node) or user.kind == "RETURN_STMT" or node.outer() in user.arguments:
        return .18
    return .06 if user.binary in ("*", "/", "%", "+=", "<<") else 0


def one_out(node: Node) -> Changes:
    if likelihood := weight_of_step(node):
        is_tight = node.outer() is node and node.user().binary in ("*", "/", "%")
        for sign in "+-":
            text = f"{as_operand(node) if node.kind == 'CONDITIONAL_OPERATOR' else node.text}" \
                   f"{spaced(node, sign)}1"
            yield replace("bound", likelihood, node, f"({text})" if is_tight else text)


def other_sign(node: Node) -> Changes:
    user = node.user()
    is_result = is_given(node) or user.kind == "RETURN_STMT" or node.outer() in user.arguments
    if node.kind == "PAREN_EXPR" or node.kind.endswith("LITERAL") or not is_result:
        return
    if node.sort == "real":
        yield replace("operator", .1, node, "-" + as_operand(node))
        yield Change("operator", .15, wrap(node, "fabs(", ")"))
    elif node.sort == "whole" and node.binary == "-":
        yield Change("operator", .08, wrap(node, "abs(", ")"))


def value_changes(node: Node) -> Changes:
    if node.kind == "INTEGER_LITERAL":
        yield from whole_changes(node)
    elif node.kind == "CHARACTER_LITERAL":
        yield from character_changes(node)
    elif node.kind == "FLOATING_LITERAL" and node.text.startswith("3.14"):
        for text in ("3.14", "3.14159", "3.141592653589793"):
            yield replace("constant", .4, node, text)
    elif node.text in ("true", "false"):
        yield replace("constant", .4, node, "false" if node.text == "true" else "true")
    elif node.kind == "MACRO_DEFINITION" and len(
            tokens := node.source.between(node.start, node.end)) == 2:
        yield from other_numbers(tokens[1], scale=.5)
    elif is_variable(node):
        yield from variable_changes(node)
    elif node.kind == "MEMBER_REF_EXPR":
        yield from member_changes(node)
    elif node.kind == "ARRAY_SUBSCRIPT_EXPR" and len(node.children) == 2 and (
            (row := node.children[0]).kind == node.kind and len(row.children) == 2):
        yield swap("variable", .25, row.children[1], node.children[1])
    number = node.children[0] if node.unary == "-" else node
    if number.kind in ("INTEGER_LITERAL", "FLOATING_LITERAL") and is_given(node) and (
            not starts_loop(node)):
        yield from other_extremes(node)
    if node.role == "statement" and node.kind != "COMPOUND_STMT":
        yield from renamed_throughout(node)
    if not node.role and node.cursor.kind.is_expression():
        if node.sort in ("whole", "char"):
            yield from one_out(node)
        yield from other_sign(node)
