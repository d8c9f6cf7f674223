"""Changes that only C++ has: to streams, containers and classes."""
from __future__ import annotations

from c_changes import Change, Changes, Patch, add_after, insert, put, replace
from c_scope import visible_at
from c_tree import Node, Source, Token
from clang_units import Unit, errors_in

OTHER_METHODS = {"length": "size", "size": "length", "add": "push_back", "append": "push_back",
                 "push": "push_back", "push_back": "push", "pop": "pop_back", "isEmpty": "empty"}
HEADERS = {"setprecision": "iomanip", "setw": "iomanip", "setfill": "iomanip",
           "accumulate": "numeric", "vector": "vector", "map": "map", "set": "set",
           "stringstream": "sstream", "istringstream": "sstream", "cout": "iostream"}


def spells(source: Source, *words: str) -> bool:
    return any(token.text in words for token in source.tokens)


def is_stream(node: Node, operator: str) -> bool:
    return node.binary == operator and "stream" in node.type_name


def stream_of(node: Node) -> str:
    return stream_of(node.children[0]) if node.binary in ("<<", ">>") else node.text


def including(source: Source, header: str) -> Patch:
    return insert(source.tokens[0].start, f"#include <{header}>\n")


def decimals(value: Node, scope: str) -> Changes:
    source = value.source
    if spells(source, "fixed"):
        return
    fixed = f"{scope}fixed << "
    if spells(source, "setprecision", "precision"):
        yield Change("type", .7, [insert(value.start, fixed)])
        return
    header = [] if spells(source, "iomanip", "stdc") else [including(source, "iomanip")]
    for digits, likelihood in ((2, .4), (1, .15), (3, .1)):
        yield Change("type", likelihood,
                     [*header, insert(value.start, f"{fixed}{scope}setprecision({digits}) << ")])


def stream_changes(node: Node) -> Changes:
    if is_stream(node, ">>") and node.role == "statement" and spells(node.source, "getline"):
        yield add_after(node, .5, f"{stream_of(node)}.ignore();")
    if node.kind == "CALL_EXPR" and node.name == "getline" and node.arguments and (
            (stream := node.arguments[0]).text.endswith("cin")):
        yield Change("statement", .7, [insert(stream.end, f" >> {stream.text[:-3]}ws")])
    if is_stream(node, "<<"):
        value = node.children[1]
        if value.sort == "real":
            yield from decimals(value, "std::" if stream_of(node).startswith("std::") else "")
        if value.binary == "+" and value.sort == "pointer":
            yield Change("operator", .9, [put(value.operator, "<<")], node)
    if node.binary == "," and is_stream(node.children[0], "<<"):
        yield replace("operator", .9, node.operator, " <<")


def vector_sizes(variable: Node) -> Changes:
    """One that is indexed though it has no elements, or added to though it has them all."""
    source, block = variable.source, variable.user().parent
    name_end = variable.cursor.location.offset + len(variable.name)
    follows = [(after.text, source.after(after.end).text) for use in variable.neighbours()
               if use.kind == "DECL_REF_EXPR" and use.name == variable.name
               for after in [source.after(use.end)]]
    grows = (".", "push_back") in follows
    if grows and source.after(name_end).text == "(":
        yield Change("type", .6, [Patch(name_end, variable.end, "")], block)
    if not grows and name_end == variable.end and any(mark == "[" for mark, _ in follows):
        for size in [one for one in visible_at(variable.user()) if one.sort == "whole"][:3]:
            yield Change("type", .6, [insert(name_end, f"({size.name})")], block)


def container_changes(node: Node) -> Changes:
    if node.kind == "VAR_DECL" and node.type_name.startswith("std::vector<"):
        yield from vector_sizes(node)
    if node.kind == "MEMBER_REF_EXPR" and node.name == "reserve":
        yield replace("variable", .6, node.source.before(node.end), "resize")
    if node.binary == "-" and node.children[0].name in ("size", "length"):
        yield Change("bound", .9, [insert(node.start, "(int)")], node.user())
    if node.kind == "DECL_STMT" and (word := node.source.after(node.start)).text == "size_t":
        yield Change("type", .3, [put(word, "int")], node.parent)


def fields_around(node: Node) -> set[str]:
    function = node.function()
    return {member.spelling for member in function.cursor.semantic_parent.type.get_fields()} if (
        function and function.kind in ("CXX_METHOD", "CONSTRUCTOR")) else set()


def member_changes(node: Node) -> Changes:
    """A member that a variable of its name hides."""
    if node.kind == "DECL_STMT" and len(node.children) == 1:
        variable = node.children[0]
        name = node.source.after(variable.cursor.location.offset)
        if node.source.after(name.end).text == "=" and variable.name in fields_around(node):
            yield Change("variable", .8, [Patch(node.start, name.start, "")], node.parent)
    if node.binary == "=" and (target := node.children[0]).kind == "DECL_REF_EXPR" and (
            target.name in fields_around(node)):
        yield Change("variable", .8, [insert(target.start, "this->")], node)


def returned_objects(body: Node) -> Changes:
    wanted = body.user().cursor.result_type.get_canonical()
    if body.children and (last := body.children[-1]).kind != "RETURN_STMT":
        for node in body.user().walk():
            if node.kind in ("VAR_DECL", "PARM_DECL") and node.sort == "other" and (
                    node.clang_type == wanted):
                yield add_after(last, .6, f"return {node.name};")


def cpp_changes(node: Node) -> Changes:
    if node.cursor.translation_unit.spelling.endswith(".c"):
        return
    yield from stream_changes(node)
    yield from container_changes(node)
    yield from member_changes(node)
    if node.role == "body" and node.user().kind != "LAMBDA_EXPR":
        yield from returned_objects(node)


def needs_other_header(source: Source, change: Change) -> bool:
    """One such change would have the whole build for rehearsals fail, and be made again."""
    return any("fabs" in patch.text for patch in change.patches) and (
        spells(source, "iostream") and not spells(source, "cmath", "math"))


def mended_line(source: Source, tokens: list[Token]) -> Changes:
    texts = [token.text for token in tokens]
    for stream, wrong, right in (("cin", "<<", ">>"), ("cout", ">>", "<<")):
        if stream in texts:
            yield Change("operator", .9, [put(one, right) for one in tokens if one.text == wrong])
    for before, token in zip(tokens, tokens[1:]):
        if before.text in (".", "->") and token.text in OTHER_METHODS:
            yield replace("variable", .92, token, OTHER_METHODS[token.text])
        if before.text == ">>" and token.text == "endl":
            yield Change("operator", .8, [Patch(source.before(before.start).end, token.end, "")])
    for header in sorted({HEADERS[text] for text in texts if text in HEADERS}):
        yield Change("statement", .5, [including(source, header)])


def cpp_mending_changes(source: Source, unit: Unit, name: str) -> Changes:
    errors = [error for error in errors_in(unit)
              if error.location.file and error.location.file.name == name]
    if not errors or unit.spelling.endswith(".c"):
        return
    at = errors[0].location.offset
    end = (source.text + "\n").index("\n", at)
    yield from mended_line(source, source.between(source.line_start(at), end))
    first = min((root.start for root in source.roots if root.kind != "MACRO_DEFINITION"), default=0)
    if "did you mean 'std::" in errors[0].spelling:
        yield Change("statement", .9, [insert(first, "using namespace std;\n")])
