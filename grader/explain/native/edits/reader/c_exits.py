"""Where a program's exit code comes from."""
from __future__ import annotations

from c_tree import Node, Source

SUCCESS = ("0", "EXIT_SUCCESS")


def code_given_by(node: Node) -> Node | None:
    if node.kind == "CALL_EXPR" and node.name == "exit" and node.arguments:
        return node.arguments[0]
    function = node.function() if node.kind == "RETURN_STMT" and node.children else None
    return node.children[0] if function and function.name == "main" else None


def failing_exit(source: Source) -> int | None:
    """The last statement of `main`, if it alone can end the program with a code other than 0."""
    exits = [node for node in source.nodes
             if (code := code_given_by(node)) and code.text.strip("() ") not in SUCCESS]
    body = exits[0].parent if len(exits) == 1 else None
    if body and body.role == "body" and body.user().name == "main" and (
            body.children[-1] is exits[0]):
        return exits[0].start
    return None
