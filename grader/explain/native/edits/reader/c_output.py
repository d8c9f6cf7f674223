"""Where a program's output goes, and what stands between the items that a loop prints."""
from __future__ import annotations

import re

from c_calls import conversions, format_of
from c_changes import Change, Changes, put, replace
from c_scope import is_variable
from c_statements import enclosing_loop
from c_tree import Node, Source

MAY_PRINT = re.compile(r"print|put|write|cout|stdout|stream|system|exec|open|FILE")
SEPARATOR = re.compile(r"(?:[ ,;]|\\[tn])*")
TURNS_LEFT = {"<": "{} < {} - 1", "<=": "{} < {}", ">": "{} > {} + 1", ">=": "{} > {}"}


def stream_of(node: Node) -> Node | None:
    """`stderr`, if it is a call that prints a value there."""
    is_of_value = node.kind == "CALL_EXPR" and node.name == "fprintf" and conversions(node)
    return node.arguments[0] if is_of_value and node.arguments[0].text == "stderr" else None


def silence(source: Source) -> tuple[int, bool] | None:
    """If nothing can print to `stdout`: the place to change, and whether it prints to `stderr`."""
    printers = [token for token in source.tokens if MAY_PRINT.search(token.text)
                and token.text[0] not in "\"'" and not re.search("input|iostream", token.text)]
    astray = [node for node in source.nodes if stream_of(node)]
    if len(printers) == len(astray) == 1:
        return astray[0].start, True
    body = next((node for node in source.nodes
                 if node.role == "body" and node.user().name == "main"), None)
    if printers or not body:
        return None
    returns = body.children and body.children[-1].kind == "RETURN_STMT"
    end = body.children[-1].start if returns else body.end - 1
    # The line above, which is often left empty for what was to come.
    return max(source.line_start(end) - 1, source.before(end).start), False


def goes_on(loop: Node) -> str | None:
    """A condition that holds in each turn of a counting loop but the last."""
    test = next((child.bare() for child in loop.children if child.role == "condition"), None)
    if not test or test.binary not in TURNS_LEFT or not is_variable(test.children[0]):
        return None
    return TURNS_LEFT[test.binary].format(*(side.text for side in test.children))


def separator_changes(call: Node) -> Changes:
    """A separator with every item is one too many."""
    loop, literal, found = enclosing_loop(call), format_of(call), conversions(call)
    if not loop or not literal or not found or not (condition := goes_on(loop)):
        return
    text = call.source.text
    start, end = found[0][0].start(), found[-1][0].end()
    item, own = text[start:end], text[literal.start + 1:start] + text[end:literal.end - 1]
    if not SEPARATOR.fullmatch(own):
        return
    others = [other for other in (" ", "\\t") if other != own]
    choices = [(own, .3)] if own not in ("", "\\n") else []
    for separator, likelihood in choices + [(other, .08) for other in others]:
        for ending in ("", "\\n"):
            yield replace("text", likelihood, literal,
                          f'{condition} ? "{item}{separator}" : "{item}{ending}"')


def output_changes(node: Node) -> Changes:
    if stream := stream_of(node):
        yield Change("variable", .6, [put(stream, "stdout")])
    if node.kind == "CALL_EXPR" and node.name == "printf":
        yield from separator_changes(node)
