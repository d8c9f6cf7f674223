"""Changes to statements: one dropped, added or moved, and how they hang together."""
from __future__ import annotations

from c_changes import (Change, Changes, Patch, add_after, add_before, break_before, indent_at,
                       insert, put, replace)
from c_scope import is_variable, visible_at
from c_tree import LABELS, LOOPS, NUMBERS, Node, Source, sort_of

PRINTERS = {"printf", "puts", "putchar"}
JUMPS = {"BREAK_STMT", "CONTINUE_STMT", "RETURN_STMT", "GOTO_STMT"}


def prints(node: Node) -> bool:
    return (node.kind == "CALL_EXPR" and node.name in PRINTERS
            or node.binary == "<<" and node.sort == "other")


def is_simple(statement: Node) -> bool:
    return not statement.statements and statement.kind not in (
        "DECL_STMT", "NULL_STMT", "COMPOUND_STMT")


def whole_text(statement: Node) -> str:
    return statement.source.text[statement.start:statement.stop]


def removed(statement: Node) -> Patch:
    is_listed = statement.parent is not None and statement.parent.kind == "COMPOUND_STMT"
    return Patch(statement.start, statement.stop, "" if is_listed else ";")


def following(statement: Node) -> Node | None:
    block = statement.parent
    if block is None or block.kind != "COMPOUND_STMT" or statement is block.children[-1]:
        return None
    return block.children[block.children.index(statement) + 1]


def enclosing_loop(node: Node) -> Node | None:
    return next((one for one in node.ancestors() if one.kind in LOOPS), None)


def dropped(statement: Node) -> Changes:
    if is_simple(statement) or statement.kind == "IF_STMT":
        is_last = statement.kind == "RETURN_STMT" and statement.user().role == "body"
        if not is_last:
            yield Change("statement", .45 if prints(statement) else .15, [removed(statement)])
    if statement.kind in ("BREAK_STMT", "CONTINUE_STMT") and enclosing_loop(statement):
        yield replace("statement", .2, statement,
                      "continue" if statement.kind == "BREAK_STMT" else "break")


def rejoined(statement: Node) -> Changes:
    """What `if`, `else` and the loops govern."""
    source, parts, after = statement.source, statement.statements, following(statement)
    if statement.kind not in ("IF_STMT", "FOR_STMT", "WHILE_STMT") or not parts:
        return
    if parts[-1].kind == "NULL_STMT" and after and after.kind != "DECL_STMT":
        yield Change("punctuation", .95, [put(parts[-1], "")], statement.parent)
    if statement.kind == "IF_STMT":
        last = statement
        while len(last.statements) == 2 and last.statements[1].kind == "IF_STMT":
            last = last.statements[1]
        if len(last.statements) == 1 and after and after.kind not in ("DECL_STMT", *LABELS):
            is_other_answer = prints(after) and any(map(prints, last.walk()))
            yield Change("statement", .4 if after.kind == "IF_STMT" or is_other_answer else .15,
                         [insert(after.start, "else ")], statement.parent)
        if len(parts) == 2 and statement.user().kind == "COMPOUND_STMT":
            word = source.before(parts[1].start)
            yield Change("statement", .2, [put(word, "")], statement)
        if len(parts) == 1 and statement.children[0].role == "condition" and any(
                node.is_written() for node in parts[0].walk()):
            yield replace("statement", .08, source.after(statement.start), "while")
    elif statement.kind == "WHILE_STMT" and not any(node.kind in JUMPS for node in parts[0].walk()):
        yield replace("statement", .05, source.after(statement.start), "if")
    if after and after.kind != "DECL_STMT" and is_simple(parts[-1]):
        is_indented = len(indent_at(source, after.start)) > len(indent_at(source, statement.start))
        on_one_line = source.line_start(after.start) == source.line_start(parts[-1].start)
        yield Change("punctuation", .6 if is_indented or on_one_line else .08,
                     [insert(parts[-1].start, "{ "), insert(after.stop, " }")], statement.parent)


def moved(statement: Node) -> Changes:
    after, block = following(statement), statement.parent
    if not is_simple(statement) or statement.kind in JUMPS or not block:
        return
    text = whole_text(statement)
    if after and is_simple(after) and after.kind not in JUMPS:
        yield Change("statement", .1, [Patch(statement.start, statement.stop, whole_text(after)),
                                       Patch(after.start, after.stop, text)], block)
    if after and after.kind in LOOPS and not prints(statement):
        yield Change("statement", .05,
                     [removed(statement), insert(after.stop, break_before(after) + text)], block)
    owner = block.parent
    if block.kind == "COMPOUND_STMT" and after is None and owner and owner.kind in LOOPS and (
            owner.user().kind == "COMPOUND_STMT") and not declares_for(owner, statement):
        yield Change("statement", .2 if prints(statement) else .05,
                     [removed(statement), insert(owner.stop, break_before(owner) + text)],
                     owner.parent)


def read_too_late(statement: Node) -> Changes:
    """A value that the statement before it needs, such as the size of an array."""
    block = statement.parent
    if not is_simple(statement) or not block or block.kind != "COMPOUND_STMT":
        return
    written = {node.name for node in statement.walk() if is_variable(node) and node.is_written()}
    earlier = block.children[:block.children.index(statement)]
    for other in earlier[-4:]:
        if any(is_variable(node) and node.name in written and not node.is_written()
               for node in other.walk()) and not declares_for(other, statement) and (
                   other.kind == "DECL_STMT" or other.binary == "="):
            yield Change("statement", .3 if other.kind == "DECL_STMT" else .08,
                         [insert(other.start, whole_text(statement) + break_before(other)),
                          removed(statement)], block)


def declares_for(scope: Node, statement: Node) -> bool:
    names = {node.name for node in scope.walk() if node.kind == "VAR_DECL"}
    return any(is_variable(node) and node.name in names for node in statement.walk())


def print_like(printer: Node, text: str) -> str:
    if printer.binary != "<<":
        return f'printf("{text}");'
    while printer.binary == "<<":
        printer = printer.children[0]
    return f'{printer.text} << "{text}";'


def last_print(source: Source) -> Change | None:
    """An empty one, at the end of `main`. After anything but a loop or a call of a function, it
    only makes up for a mistake in the wording of other lines."""
    printer = next((node for node in source.nodes if prints(node)), None)
    steps = [step for root in source.roots if root.kind == "FUNCTION_DECL" and root.name == "main"
             for body in root.children if body.role == "body"
             for step in body.children if step.kind != "RETURN_STMT"]
    if not printer or not steps:
        return None
    is_in_parts = steps[-1].kind in LOOPS or steps[-1].kind == "CALL_EXPR" and not prints(steps[-1])
    return add_after(steps[-1], .4 if is_in_parts else .05, print_like(printer, ""))


def added_line_ends(statement: Node) -> Changes:
    if statement.user().kind != "COMPOUND_STMT" or statement.kind in LABELS:
        return
    printer = next((node for node in statement.walk() if prints(node)), None)
    after = following(statement)
    is_last = after is None or after.kind == "RETURN_STMT"
    if printer and (statement.kind in LOOPS or is_last and statement.statements):
        yield add_after(statement, .4, print_like(printer, "\\n"))
    elif printer and printer is statement and printer.binary:
        for text in ('"\\n"', '" "'):
            yield Change("text", .2, [insert(statement.end, " << " + text)])


def added_jumps(statement: Node) -> Changes:
    after, function = following(statement), statement.function()
    if statement.kind in JUMPS or not function:
        return
    owner = statement.user().user() if statement.user().kind == "COMPOUND_STMT" else (
        statement.user())
    if after and after.kind in ("CASE_STMT", "DEFAULT_STMT"):
        last = statement
        while last.kind in LABELS and last.statements:
            last = last.statements[0]
        if last.kind not in JUMPS:
            yield Change("statement", .7, [insert(statement.stop, " break;")], is_statement=True)
    result = sort_of(function.cursor.result_type)
    if after is None and owner.kind == "IF_STMT" and is_simple(statement):
        if enclosing_loop(statement):
            yield add_after(statement, .2, "break;")
        if result == "void" or function.name == "main":
            yield add_after(statement, .15 if prints(statement) else .04,
                            "return;" if result == "void" else "return 0;")
    if statement.kind == "CALL_EXPR" and statement.sort == result != "void" and (
            function.name != "main" and not prints(statement)):
        yield Change("statement", .8 if statement.name == function.name else .2,
                     [insert(statement.start, "return ")])


def added_resets(loop: Node) -> Changes:
    """A total or a flag that should start again before an inner loop."""
    if loop.kind not in LOOPS or not enclosing_loop(loop) or loop.user().kind != "COMPOUND_STMT":
        return
    outside = {variable.name for variable in visible_at(loop)
               if variable.sort in (*NUMBERS, "truth")}
    outside -= {node.name for child in loop.children if child.role == "start"
                for node in child.walk() if node.is_written()}
    for name in dict.fromkeys(node.name for node in loop.walk()
                              if is_variable(node) and node.is_written() and node.name in outside
                              and node.user().unary != "&"):
        firsts = [node.children[-1].text for node in loop.neighbours()
                  if node.children and node.children[-1].kind == "INTEGER_LITERAL"
                  and node.end < loop.start and (node.kind == "VAR_DECL" and node.name == name or (
                      node.binary == "=" and node.children[0].text == name))]
        yield add_before(loop, .35, f"{name} = {firsts[-1] if firsts else 0};")


def added_steps(loop: Node) -> Changes:
    """A loop whose body never changes what its condition tests."""
    condition = next((child for child in loop.children if child.role == "condition"), None)
    if loop.kind not in ("WHILE_STMT", "DO_STMT") or not condition or not loop.statements:
        return
    body = loop.statements[0]
    last = body.children[-1] if body.kind == "COMPOUND_STMT" and body.children else body
    written = {node.name for node in loop.walk() if is_variable(node) and node.is_written()}
    tested = {node.name: node for node in condition.walk() if is_variable(node)}
    scale = .15 if written & set(tested) else 1
    for name, node in tested.items():
        if name in written or node.clang_type.is_const_qualified():
            continue
        steps = {"whole": {"++": .7, "--": .6, " /= 10": .4, " /= 2": .3}, "pointer": {"++": .4}}
        for step, likelihood in steps.get(node.sort, {}).items():
            yield add_after(last, likelihood * scale, f"{name}{step};")
        for other in loop.user().children:
            if other.stop <= loop.start and is_simple(other) and (
                    other.kind == "CALL_EXPR" or other.binary == ">>") and any(
                        one.name == name and one.is_written()
                        for one in other.walk() if is_variable(one)):
                yield add_after(last, .6 * scale, whole_text(other))


def added_returns(body: Node) -> Changes:
    """A missing result, or a missing first case."""
    function = body.user()
    if not body.children or function.name == "main" or (
            sort_of(function.cursor.result_type) not in (*NUMBERS, "truth")):
        return
    last = body.children[-1]
    if last.kind != "RETURN_STMT":
        names = [variable.name for variable in visible_at(last) if variable.sort in NUMBERS]
        for value in (*names[:6], "0", "1"):
            yield add_after(last, .3, f"return {value};")
    first = next((child for child in body.children if child.kind != "DECL_STMT"), last)
    for parameter in [child for child in function.children
                      if child.kind == "PARM_DECL" and child.sort == "whole" and child.name][:2]:
        for test in ("== 0", "<= 1"):
            for value in "01":
                yield add_before(first, .1, f"if ({parameter.name} {test}) return {value};")


def statement_changes(node: Node) -> Changes:
    if node.role == "body" and node.user().kind != "LAMBDA_EXPR":
        yield from added_returns(node)
    elif node.role == "statement":
        for propose in (dropped, rejoined, moved, read_too_late, added_line_ends, added_jumps,
                        added_resets, added_steps):
            yield from propose(node)
