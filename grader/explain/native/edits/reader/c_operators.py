"""Changes to operators, and to what they work on."""
from __future__ import annotations

from c_changes import Change, Changes, as_operand, insert, put, replace, spaced, swap, wrap
from c_scope import is_variable, visible_at
from c_tree import COMPARISONS, NUMBERS, Node, sort_of

BOUNDS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
RIVALS = {
    "<": {">": .3, ">=": .1, "==": .06, "!=": .04},
    "<=": {">=": .3, ">": .1, "==": .1},
    ">": {"<": .3, "<=": .1, "==": .06, "!=": .08},
    ">=": {"<=": .3, "<": .1, "==": .1},
    "==": {"!=": .4, "<=": .2, ">=": .2, "<": .06, ">": .06},
    "!=": {"==": .4, "<": .12, ">": .12, "<=": .06, ">=": .06},
    "&&": {"||": .4}, "||": {"&&": .4}, "&": {"&&": .3, "|": .1}, "|": {"||": .3, "&": .1},
    "+": {"-": .3, "*": .08}, "-": {"+": .3}, "*": {"/": .12, "+": .1},
    "/": {"%": .25, "*": .12}, "%": {"/": .25}, "<<": {">>": .2}, ">>": {"<<": .2},
    "=": {"+=": .12}, "+=": {"=": .2, "-=": .2, "*=": .06}, "-=": {"+=": .2, "=": .1},
    "*=": {"+=": .15, "=": .1}, "/=": {"%=": .15, "*=": .1}, "%=": {"/=": .2},
}
ONLY_WHOLE = {"%", "%=", "&", "|", "<<", ">>"}
SUMS = ("+", "-")
PRODUCTS = ("*", "/", "%")


def is_tested(node: Node) -> bool:
    return node.outer().role == "condition" or node.user().binary in ("&&", "||")


def suits(node: Node, operator: str) -> bool:
    sorts = {child.sort for child in node.children}
    if operator in ("&&", "||", "==", "!=") or sorts <= {"whole", "char", "truth"}:
        return True
    if operator in COMPARISONS:
        return node.binary in BOUNDS or "other" not in sorts
    if operator in SUMS and node.children[1].sort == "whole":
        return True
    return sorts <= NUMBERS and operator not in ONLY_WHOLE


def other_operators(node: Node) -> Changes:
    if node.binary in BOUNDS:
        # `i < n` reads better than `i <= n - 1`.
        limit = node.children[1].bare()
        has_step = limit.binary in SUMS and limit.children[1].text == "1"
        yield replace("bound", .55 if has_step else .8, node.operator, BOUNDS[node.binary])
    for rival, likelihood in RIVALS.get(node.binary, {}).items():
        if suits(node, rival) and not (rival == "+=" and node.role == "start"):
            yield replace("operator", likelihood, node.operator, rival)
    if node.binary == "=" and is_tested(node):
        yield replace("operator", .95, node.operator, "==")
    if node.binary == "==" and node.role in ("statement", "start", "step"):
        yield replace("operator", .95, node.operator, "=")
    if node.binary == "=" and (sign := node.children[1].unary) in SUMS and (
            node.operator.end == node.children[1].start):
        yield Change("operator", .5, [put(node.operator, sign + "="),
                                      put(node.children[1].operator, "")])


def alike_operators(condition: Node) -> Changes:
    """One misunderstanding shows in each part of a condition."""
    parts = [node for node in condition.walk() if node.binary]
    for table, likelihood in ((BOUNDS, .6), ({"<": "<=", ">": ">="}, .85), ({"=": "=="}, .96),
                              ({"<=": "<", ">=": ">"}, .85), ({"&&": "||", "||": "&&"}, .45),
                              ({"<": ">", ">": "<", "<=": ">=", ">=": "<="}, .3),
                              ({"==": "!=", "!=": "=="}, .15), ({"&": "&&", "|": "||"}, .3)):
        patches = [put(node.operator, table[node.binary]) for node in parts if node.binary in table]
        if len(patches) > 1:
            yield Change("operator", likelihood, patches)
    for mend in (unchained, squared):
        patches = [patch for node in parts for change in mend(node) for patch in change.patches]
        if len(patches) > 1:
            yield Change("operator", .9, patches)


def unchained(node: Node) -> Changes:
    """`a < b < c` and `a == 1 || 2`, as they are meant."""
    left, right = node.children
    if node.binary in COMPARISONS and left.binary in COMPARISONS:
        yield Change("operator", .9, [insert(left.end, f" && {left.children[1].text}")])
    if node.binary in ("&&", "||") and left.binary in COMPARISONS and "LITERAL" in right.kind:
        yield Change("operator", .9, [insert(right.start, left.text[:left.children[1].start
                                                                    - left.start])])


def squared(node: Node) -> Changes:
    """`^` binds so loosely that only its tokens tell what was meant."""
    power = node.source.after(node.operator.end)
    if node.binary == "^" and power.text == "2":
        base = node.children[0]
        while base.binary:
            base = base.children[1]
        yield Change("operator", .9, [put(node.operator, "*"), put(power, base.text)])


def cross_multiplied(node: Node) -> Changes:
    """Two quotients are compared badly: they are rounded, and a divisor may be 0."""
    left, right = (child.bare() for child in node.children)
    if node.binary in ("==", "!=") and left.binary == right.binary == "/":
        yield Change("operator", .5, [put(left.operator, "*"), put(right.operator, "*"),
                                      put(left.children[1], right.children[1].text),
                                      put(right.children[1], left.children[1].text)])


def regrouped(node: Node) -> Changes:
    left, right = node.children
    if node.binary in SUMS and right.binary in PRODUCTS:
        yield Change("punctuation", .2, [insert(left.start, "("),
                                         insert(right.children[0].end, ")")])
    if (node.binary in SUMS and left.binary in (*PRODUCTS, "-")
            or node.binary == "*" and left.binary == "/"):
        yield Change("punctuation", .3 if node.binary == "*" else .12,
                     [insert(left.children[1].start, "("), insert(right.end, ")")])
    if node.binary == "||" and right.binary == "&&":
        yield Change("punctuation", .2, [insert(left.start, "("),
                                         insert(right.children[0].end, ")")])
    if node.binary == "||" and left.binary == "&&":
        yield Change("punctuation", .2, [insert(left.children[1].start, "("),
                                         insert(right.end, ")")])


def other_operands(node: Node) -> Changes:
    left, right = node.children
    are_numbers = {left.sort, right.sort} <= NUMBERS
    if node.binary in ("-", "/", "%") and are_numbers:
        is_chain = left.binary in (SUMS if node.binary == "-" else PRODUCTS)
        yield swap("operator", .05 if is_chain else .3, left.children[1] if is_chain else left,
                   right)
    is_place = is_variable(right) or right.kind == "ARRAY_SUBSCRIPT_EXPR" or right.unary == "*"
    if node.binary == "=" and is_place and left.sort == right.sort != "array" and (
            not right.clang_type.is_const_qualified()):
        yield swap("operator", .15, left, right)
    if node.binary in ("&&", "||") or node.binary in (*SUMS, *PRODUCTS) and are_numbers:
        is_step = right.text == "1" and node.binary in SUMS
        yield replace("bound" if is_step else "operator", .6 if is_step else .15, node, left.text)
        yield replace("operator", .15 if node.binary in ("&&", "||") else .06, node, right.text)
    if node.binary == "<<" and node.sort == "other":
        yield replace("text", .2, node, left.text)
    if node.binary in ("==", "!=") and {left.type_name[:4], right.type_name[:4]} == {"char"} and (
            {left.sort, right.sort} <= {"array", "pointer"}):
        yield replace("operator", .9, node, f"strcmp({left.text}, {right.text}) {node.binary} 0")


def wider_arithmetic(node: Node) -> Changes:
    left, right = node.children
    if node.sort != "whole":
        return
    if node.binary == "/":
        user = next((one for one in node.ancestors() if one.sort != "whole"
                     or not (one.binary or one.kind == "PAREN_EXPR")), node)
        needs_whole = user.kind == "ARRAY_SUBSCRIPT_EXPR" or any(
            one.binary in ONLY_WHOLE and one.sort == "whole" or one.binary and one.sort == "pointer"
            for one in node.ancestors())
        function = node.function()
        sort = sort_of(function.cursor.result_type) if function and (
            user.kind == "RETURN_STMT") else user.sort
        likelihood = .8 if sort == "real" else .25
        if not needs_whole and right.kind == "INTEGER_LITERAL" and right.text.isdigit():
            yield replace("type", likelihood, right, right.text + ".0")
        elif not needs_whole:
            yield replace("type", likelihood, right, f"(double){right.text}")
    if node.binary == "*" and node.type_name == "int" and left.binary != "*":
        yield Change("type", .08, [insert(left.start, "(long long)")])


def forgotten_remainder(node: Node) -> Changes:
    """A number is split into units or digits, and one part keeps the larger ones too."""
    if node.binary == "/" and node.sort == "whole" and node.user().binary != "%":
        divisors = [other.children[1].text for other in node.neighbours()
                    if other.binary == "%" and other.children[1].kind == "INTEGER_LITERAL"]
        for divisor in list(dict.fromkeys(divisors))[:3]:
            yield Change("operator", .15, [insert(node.end, spaced(node, "%") + divisor)])


def forgotten_line_end(node: Node) -> Changes:
    """`(c = getchar()) != EOF` takes the input's line end for one more character."""
    read = node.children[0].bare()
    if node.binary == "!=" and node.children[1].text == "EOF":
        name = read.children[0].text if read.binary == "=" else read.text
        if read.binary == "=" or is_variable(read):
            yield Change("operator", .3, [insert(node.end, f" && {name} != '\\n'")])


def binary_changes(node: Node) -> Changes:
    for propose in (other_operators, unchained, squared, cross_multiplied, regrouped,
                    other_operands, wider_arithmetic, forgotten_remainder, forgotten_line_end):
        yield from propose(node)


def unary_changes(node: Node) -> Changes:
    operand = node.children[0]
    if node.unary in ("-", "!"):
        yield replace("operator", .3, node.operator, "")
    elif node.unary in ("++", "--"):
        yield replace("operator", .25, node.operator, "--" if node.unary == "++" else "++")
        if node.role not in ("statement", "step") and node.user().binary != ",":
            is_prefix = node.operator.start == node.start
            yield replace("operator", .3, node, operand.text + node.unary if is_prefix
                          else node.unary + operand.text)
            yield replace("operator", .3, node, f"({operand.text} {node.unary[0]} 1)")
    elif node.unary == "*" and operand.unary in ("++", "--") and node.role == "statement":
        yield Change("punctuation", .8, [insert(node.start, "("),
                                         insert(operand.children[0].end, ")")])


def narrowed_or_widened(condition: Node) -> Changes:
    """A special case or a bound that was forgotten."""
    uses = [node for node in condition.walk() if is_variable(node) and node.sort == "whole"]
    narrowed = as_operand(condition) if condition.binary == "||" else condition.text
    limits = [variable.name for variable in visible_at(condition) if variable.sort == "whole"][:6]
    for name in list(dict.fromkeys(use.text for use in uses))[:3]:
        bounds = [f"{name} >= 0", *(f"{name} < {limit}" for limit in limits if limit != name)]
        if condition.user().kind == "IF_STMT":
            for test in ("!= 0", "> 1"):
                yield replace("operator", .04, condition, f"{narrowed} && {name} {test}")
            for value in (0, 1):
                yield Change("operator", .04, [insert(
                    condition.end, f" || {name}{spaced(condition, '==')}{value}")])
        elif all(use.is_index() for use in uses if use.text == name):
            # Nothing else keeps the loop within its array.
            for bound in bounds:
                yield replace("operator", .15, condition, f"{bound} && {narrowed}")
        elif condition.user().kind != "FOR_STMT":
            for bound in bounds:
                yield replace("operator", .04, condition, f"{narrowed} && {bound}")


def condition_changes(condition: Node) -> Changes:
    if condition.binary not in COMPARISONS and condition.unary != "!":
        is_loose = as_operand(condition) != condition.text
        yield Change("operator", .15, wrap(condition, "!(", ")") if is_loose
                     else [insert(condition.start, "!")])
    yield from narrowed_or_widened(condition)


def operator_changes(node: Node) -> Changes:
    if node.binary:
        yield from binary_changes(node)
    elif node.unary:
        yield from unary_changes(node)
    elif node.kind == "CONDITIONAL_OPERATOR" and len(node.children) == 3:
        yield swap("operator", .2, node.children[1], node.children[2])
    if node.role == "condition" and node.kind != "VAR_DECL":
        yield from condition_changes(node)
    if node.role and not node.statements and node.role != "body":
        yield from alike_operators(node)
