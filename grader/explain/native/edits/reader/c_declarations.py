"""Changes to declarations: another type, with the formats that go with it, or a first value."""
from __future__ import annotations

from functools import lru_cache

from c_calls import LETTERS, conversions, value_in, with_letters
from c_changes import Change, Changes, Patch, insert, spaced
from c_tree import NUMBERS, Node, Source, Token

TYPE_WORDS = {"int", "long", "short", "unsigned", "char", "float", "double"}
CHANGING_METHODS = {"push_back", "pop_back", "push", "pop", "insert", "erase", "clear", "append"}
OTHER_TYPES = {"int": {"double": .15, "float": .05, "long long": .15},
               "long": {"double": .05}, "short": {"int": .4}, "char": {"int": .05},
               "unsigned": {"int": .3}, "unsigned int": {"int": .3},
               "float": {"double": .3, "int": .05}, "double": {"float": .1, "int": .04}}


def type_tokens(declaration: Node) -> list[Token]:
    tokens = []
    for token in declaration.source.between(declaration.start, declaration.end):
        if token.text in TYPE_WORDS:
            tokens.append(token)
        elif tokens or token.text not in ("const", "static"):
            break
    return tokens


def variable_in(node: Node) -> str:
    while node.kind == "ARRAY_SUBSCRIPT_EXPR" and node.children:
        node = node.children[0]
    return node.text


def uses_of(names: set[str], scope: list[Node]) -> list[Node]:
    return [node for node in scope if node.kind == "DECL_REF_EXPR" and node.name in names]


def must_be_whole(use: Node) -> bool:
    for node in (use, *use.ancestors()):
        user = node.parent
        if user is None or node.role or node.kind == "CALL_EXPR":
            break
        if user.binary in ("%", "%=", "&", "|", "^") or user.kind == "SWITCH_STMT" or (
                user.binary in ("+", "-", "+=", "-=") and user.sort == "pointer") or (
                user.kind == "ARRAY_SUBSCRIPT_EXPR" and node is user.children[-1]) or (
                user.kind == "VAR_DECL" and user.sort == "array"):
            return True
    return False


@lru_cache(maxsize=None)
def has_fractions(source: Source) -> bool:
    return any(token.text in ("/", "/=", "float", "double") for token in source.tokens) or any(
        match["letters"][-1] in "feg" for call in source.nodes if call.kind == "CALL_EXPR"
        for match, _ in conversions(call))


def declared_again(declaration: Node) -> list[Node]:
    """The same result or parameter, in the function's prototypes."""
    function = declaration.user() if declaration.kind == "PARM_DECL" else declaration
    others = [root for root in declaration.source.roots if root is not function
              and root.kind == function.kind == "FUNCTION_DECL"
              and root.cursor.canonical == function.cursor.canonical]
    if function is declaration or not others:
        return others
    index = parameters_of(function).index(declaration)
    return [node for other in others for node in parameters_of(other)[index:index + 1]]


def parameters_of(function: Node) -> list[Node]:
    return [child for child in function.children if child.kind == "PARM_DECL"]


def other_types(declaration: Node) -> Changes:
    tokens = type_tokens(declaration)
    block = declaration.parent if declaration.kind == "DECL_STMT" else None
    scope = list(block.walk() if block else declaration.neighbours())
    names = {node.name for node in (declaration.children if block else [declaration])}
    formats = [match for call in scope if call.kind == "CALL_EXPR"
               for match, argument in conversions(call) if variable_in(value_in(argument)) in names]
    stays_whole = not has_fractions(declaration.source) or any(
        must_be_whole(use) for use in uses_of(names, scope))
    for other, likelihood in OTHER_TYPES.get(" ".join(token.text for token in tokens), {}).items():
        if not (stays_whole and other in ("float", "double")):
            retyped = [Patch(words[0].start, words[-1].end, other)
                       for words in (tokens, *map(type_tokens, declared_again(declaration)))
                       if words]
            agreeing = [with_letters(match, LETTERS[other]) for match in formats
                        if match["letters"] != LETTERS[other] and match["letters"] != "c"
                        and not (other == "double" and match["letters"] == "f" and "scanf" not in
                                 match.string[declaration.source.line_start(match.start()):
                                              match.start()])]
            yield Change("type", likelihood * (1 if block else .3), retyped + agreeing, block)


def first_values(variable: Node) -> Changes:
    """Our builds clear a variable, so 0 helps only a problem that checks memory."""
    source = variable.source
    block = variable.user().parent
    if variable.sort not in NUMBERS or source.before(variable.end).text != variable.name:
        return
    uses = uses_of({variable.name}, list(block.walk()) if block else source.nodes)
    if uses and (uses[0].user().unary == "&" or uses[0].user().binary == "=" and not any(
            use.start < uses[0].user().end for use in uses[1:]) and not any(
            outer.kind == "IF_STMT" for outer in uses[0].ancestors())):
        return
    for value in "" if not uses else "01" if block else "1":
        yield Change("constant", .5 if block else .1,
                     [insert(variable.end, spaced(variable, "=") + value)], block)


def is_changed(use: Node) -> bool:
    user = use.user()
    if user.kind in ("ARRAY_SUBSCRIPT_EXPR", "MEMBER_REF_EXPR") and user.children[0] is use.outer():
        return user.name in CHANGING_METHODS or is_changed(user)
    return use.is_written()


def by_reference(copy: Node) -> Changes:
    """A parameter or a loop's variable of C++ that is changed, though it is only a copy."""
    if (copy.cursor.translation_unit.spelling.endswith(".c") or copy.sort in ("pointer", "array")
            or copy.cursor.type.spelling.endswith("&")
            or not any(map(is_changed, uses_of({copy.name}, list(copy.user().walk()))))):
        return
    heads = [copy, *declared_again(copy)] if copy.kind == "PARM_DECL" else [copy]
    names = [(head, head.cursor.location.offset) for head in heads]
    yield Change("type", .3, [insert(head.source.before(at).end if head.name else head.end, "&")
                              for head, at in names], copy.user())


def declaration_changes(node: Node) -> Changes:
    if node.kind == "PARM_DECL" or (
            node.kind == "VAR_DECL" and node.user().kind == "CXX_FOR_RANGE_STMT"):
        yield from by_reference(node)
    is_local = node.parent is not None and node.parent.kind == "DECL_STMT"
    if node.kind == "DECL_STMT" and node.role == "statement" or (
            node.kind in ("VAR_DECL", "PARM_DECL", "FIELD_DECL", "FUNCTION_DECL")
            and not is_local and "main" not in (node.name, node.user().name)
            and not (node.kind == "PARM_DECL" and node.sort not in NUMBERS)):
        yield from other_types(node)
    if node.kind == "VAR_DECL":
        yield from first_values(node)
