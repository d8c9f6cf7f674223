"""Changes to a file that Clang can read, but that is refused under the problem's own flags."""
from __future__ import annotations

from c_changes import Change, Changes, Patch, add_after, insert, replace
from c_declarations import uses_of
from c_tree import Node, Source

LEAST_LIKELIHOOD = .45


def without_unused(declaration: Node) -> Changes:
    source = declaration.source
    scope = list(declaration.user().walk())
    variables = [node for node in declaration.children if node.kind == "VAR_DECL"]
    used = [node for node in variables if uses_of({node.name}, scope)]
    if not used:
        yield replace("statement", .9, declaration, "")
    elif len(used) < len(variables):
        first = variables[0].cursor.location.offset
        while source.before(first).text == "*":
            first = source.before(first).start
        starts = [first] + [source.after(source.after(node.end).end).start for node in variables]
        kept = [source.text[start:node.end] for start, node in zip(starts, variables)
                if node in used]
        yield Change("variable", .9, [Patch(first, variables[-1].end, ", ".join(kept))])


def standard_main(main: Node) -> Changes:
    source, body = main.source, main.children[-1]
    first = source.after(main.start)
    typed = [Patch(first.start, first.end, "int")] if first.text == "void" else (
        [insert(first.start, "int ")] if first.text == "main" else [])
    yield Change("type", .8, typed)
    if body.children and body.children[-1].kind != "RETURN_STMT":
        ending = add_after(body.children[-1], .7, "return 0;")
        yield ending
        yield Change("type", .6, typed + ending.patches)


def warning_changes(source: Source, line: int, usual: Changes) -> Changes:
    start = sum(len(text) + 1 for text in source.text.split("\n")[:max(line - 1, 0)])
    end = (source.text + "\n\n").index("\n", min(start, len(source.text)))
    for node in source.nodes:
        if node.kind == "DECL_STMT" and node.role == "statement" and (
                node.start <= end and start < node.end):
            yield from without_unused(node)
        elif node.role == "body" and node.user().name == "main":
            yield from standard_main(node.user())
    for comment in source.comments:
        if start <= comment.start < end and comment.text.startswith("//"):
            yield replace("punctuation", .95, comment, f"/*{comment.text[2:]} */")
    for change in usual:
        is_here = any(start <= patch.start <= end for patch in change.patches)
        gives_value = change.kind == "constant" and change.reach is not None
        if change.likelihood >= LEAST_LIKELIHOOD and (is_here or gives_value):
            yield change
