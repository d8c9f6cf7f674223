"""Changes to calls: what is called, and with what."""

import ast

from proposals import BOUND, OPERATOR, PUNCTUATION, TEXT, TYPE, VARIABLE, Proposals
from student_file import IN_PLACE, called_method, called_name
from wanted_names import closest, definitions_in

SIBLINGS = [it.split() for it in (
    "min max", "sum len", "int float round str", "list tuple set sorted", "sorted reversed",
    "any all", "ord chr", "floor ceil", "append extend add", "remove pop", "sort reverse",
    "index count find", "find rfind", "upper lower title capitalize", "strip lstrip rstrip split",
    "keys values items", "startswith endswith", "isdigit isalpha isalnum", "isupper islower")]
METHODS = {name for kind in (list, str, dict, set) for name in dir(kind) if name[0] != "_"}


def siblings_of(name: str) -> list[str]:
    return [it for group in SIBLINGS if name in group for it in group if it != name]


def change_attribute(edits: Proposals, node: ast.Attribute) -> None:
    owner = edits.atom(node.value)
    own = {it.name for it in definitions_in(edits.file) if it.owner}
    edits.replace(node, (f"{owner}.{it}" for it in siblings_of(node.attr)), OPERATOR, 0.45)
    if node.attr not in METHODS and (meant := closest(node.attr, (own | METHODS) - {node.attr})):
        edits.replace(node, [f"{owner}.{meant}"], VARIABLE, 0.8)
    if owner == "self":
        edits.replace(node, edits.scope_at(node).variables, VARIABLE, 0.35)
    if getattr(edits.file.parents[node], "func", None) is not node:
        edits.replace(node, [f"{edits.text(node)}()"], PUNCTUATION,
                      0.9 if node.attr in METHODS else 0.1)
    if node.attr in ("length", "len", "size"):
        parent = edits.file.parents[node]
        edits.replace(parent if called_method(parent) is node else node, [f"len({owner})"],
                      OPERATOR, 0.8)


def with_arguments(edits: Proposals, node: ast.Call, lists: list[list[str]], kind: int,
                   likelihood: float) -> None:
    function = edits.atom(node.func)
    edits.replace(node, (f"{function}({', '.join(it)})" for it in lists), kind, likelihood)


def set_keyword(edits: Proposals, node: ast.Call, name: str, values: list[str], kind: int,
                likelihood: float) -> None:
    others = [edits.text(it) for it in (*node.args, *node.keywords)
              if getattr(it, "arg", "") != name]
    with_arguments(edits, node, [others, *([*others, f"{name}={it}"] for it in values)], kind,
                   likelihood)


def change_arguments(edits: Proposals, node: ast.Call) -> None:
    given = [edits.text(it) for it in node.args]
    named = [edits.text(it) for it in node.keywords]
    places = range(len(given))
    with_arguments(edits, node, [[*given[:i], given[i + 1], given[i], *given[i + 2:], *named]
                                 for i in places[:-1]], VARIABLE, 0.4)
    with_arguments(edits, node, [given[:i] + given[i + 1:] + named for i in places], VARIABLE, 0.25)
    method = called_method(node)
    name = method.attr if method else called_name(node)
    for function in edits.file.functions:
        if function.name == name and len(function.args.args) - bool(method) > len(given):
            with_arguments(edits, node, [[*given[:i], it, *given[i:], *named]
                                         for it in edits.scope_at(node).variables
                                         for i in range(len(given) + 1)], VARIABLE, 0.6)
    if name == "range" and given:
        start, stop = given[:2] if given[1:] else ("0", given[0])
        with_arguments(edits, node, [["1", stop], [start, stop, "-1"], ["1", f"{stop} + 1"],
                                     [f"{stop} - 1", "-1", "-1"]], BOUND, 0.4)
        counters = [edits.text(it.target) for it in edits.file.around(node)
                    if isinstance(it, ast.For) and it.iter is not node]
        with_arguments(edits, node, [[it + more, stop] for it in counters for more in (" + 1", "")],
                       BOUND, 0.35)
    elif name in ("pop", "split", "round") and len(given) < 1 + (name == "round"):
        more = {"pop": ["0"], "split": ['","', '" "'], "round": ["1", "2"]}[name]
        with_arguments(edits, node, [[*given, it] for it in more], BOUND, 0.3)
    if name in ("sort", "sorted"):
        set_keyword(edits, node, "reverse", ["True"], OPERATOR, 0.6)
    if name in ("sort", "sorted", "min", "max"):
        keys = ["lambda item: item[1]", "lambda item: item[0]", "lambda item: -item[1]", "len"]
        set_keyword(edits, node, "key", keys, OPERATOR, 0.3)
    if name == "print":
        set_keyword(edits, node, "end", ['""', '" "'], TEXT, 0.35)
        if len(given) > 1:
            set_keyword(edits, node, "sep", ['""', '"\\n"', '", "'], TEXT, 0.35)
        elif given:
            with_arguments(edits, node, [["*" + given[0], *named]], TYPE, 0.2)


def change_call(edits: Proposals, node: ast.Call) -> None:
    change_arguments(edits, node)
    name, method = called_name(node), called_method(node)
    arguments = ", ".join(edits.text(it) for it in (*node.args, *node.keywords))
    edits.replace(node.func, siblings_of(name), TYPE if name in SIBLINGS[2] + SIBLINGS[3]
                  else OPERATOR, 0.45)
    own = [it.name for it in edits.file.functions]
    if name in own:
        edits.replace(node.func, own[:10], VARIABLE, 0.35)
    if len(node.args) == 1 and name != "print":
        edits.replace(node, [edits.atom(node.args[0])], VARIABLE if name in own else TYPE, 0.3)
        if name in edits.scope_at(node).variables or not name:
            edits.replace(node, [f"{edits.atom(node.func)}[{arguments}]"], PUNCTUATION,
                          0.8 if name else 0.1)
    if name == "range" and node.args and called_name(size := node.args[-1]) == "len":
        edits.replace(node, map(edits.text, getattr(size, "args")), TYPE, 0.3)
    if name == "len" and isinstance(edits.file.parents[node], ast.For):
        edits.replace(node, [f"range({edits.text(node)})"], TYPE, 0.9)
    if name == "set" and arguments:  # It keeps no order.
        edits.replace(node.func, ["dict.fromkeys"], TYPE, 0.5)
    if name in ("sort", "reverse"):
        edits.replace(node.func, [{"sort": "sorted", "reverse": "reversed"}[name]], OPERATOR, 0.9)
    if method:
        change_method_call(edits, node, method, arguments)


def change_method_call(edits: Proposals, node: ast.Call, method: ast.Attribute,
                       arguments: str) -> None:
    owner = edits.atom(method.value)
    is_used = not isinstance(edits.file.parents[node], ast.Expr)
    edits.replace(node, [owner, edits.text(method)][:2 - bool(arguments)] * is_used, TYPE, 0.2)
    if method.attr in ("pop", "remove") and len(node.args) == 1:  # A position, or an item.
        edits.replace(node, [f"{owner}.pop({owner}.index({arguments}))" if method.attr == "pop"
                             else f"{owner}.remove({owner}[{arguments}])"], VARIABLE, 0.3)
    if method.attr == "sorted" or (is_used and method.attr in IN_PLACE):
        ordered = f"sorted({', '.join(filter(None, (owner, arguments)))})"
        copies = {"sort": [ordered], "sorted": [ordered], "reverse": [f"{owner}[::-1]"],
                  "append": [f"{owner} + [{arguments}]"], "extend": [f"{owner} + {arguments}"]}
        edits.replace(node, copies.get(method.attr, []), OPERATOR, 0.9)
    elif method.attr == "append" and not is_used:
        if isinstance(item := method.value, ast.Subscript):  # Under a new key.
            edits.replace(item, [f"{edits.atom(item.value)}.setdefault({edits.text(item.slice)}, "
                                 "[])"], OPERATOR, 0.5)
        edits.replace(node, [f"{owner} += ({arguments},)", f"{owner} += {arguments}",
                             f"{owner}.insert(0, {arguments})"], TYPE, 0.35)
