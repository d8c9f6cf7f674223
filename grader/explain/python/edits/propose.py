"""Answers the Editor. It runs none of a student's code."""

import ast
import builtins
import io
import tokenize
from collections.abc import Callable, Iterable
from typing import Any

import added_statements
import call_edits
import condition_edits
import operator_edits
import statement_edits
import value_edits
from json_tool import serve_json
from paired_edits import pairs_in
from proposals import INDENTATION, STATEMENT, VARIABLE, Proposals
from silent_lines import lines_implied
from student_file import Function, Loop, StudentFile, files_in, last_line, texts_in
from syntax_edits import syntax_candidates
from wanted_names import definitions_in, likeness, names_wanted

MOST_CANDIDATES = 6000
MOST_PAIRS = 600
LONGEST_LINE = 600
MOST_NODES = 8000
MOST_MENDS = 30

EDITS: list[tuple[Any, Callable[[Proposals, Any], None]]] = [
    (ast.Compare, operator_edits.change_comparison),
    (ast.BinOp, operator_edits.change_arithmetic),
    (ast.BoolOp, operator_edits.change_logic),
    (ast.UnaryOp, operator_edits.drop_sign),
    (ast.If | ast.While | ast.IfExp, operator_edits.negate),
    (ast.Constant, operator_edits.change_constant),
    (ast.If | ast.While | ast.IfExp, condition_edits.add_check),
    (ast.Return, condition_edits.answer_by_count),
    (ast.Name, value_edits.change_name),
    (ast.Subscript, value_edits.change_subscript),
    (ast.List | ast.Tuple, value_edits.change_collection),
    (ast.expr, value_edits.change_value),
    (ast.Attribute, call_edits.change_attribute),
    (ast.Call, call_edits.change_call),
    (ast.If | Loop, statement_edits.change_header),
    (ast.Expr, statement_edits.change_expression_statement),
    (ast.Assign, statement_edits.change_assignment),
    (ast.AugAssign, statement_edits.change_update),
    (ast.Return, statement_edits.change_return),
    (Function, statement_edits.change_parameters),
    (ast.stmt, statement_edits.change_simple_statement),
    (Function, added_statements.add_to_function),
    (Loop, added_statements.add_to_loop),
    (ast.stmt, added_statements.add_to_statement),
]


def rename_definitions(edits: Proposals, missing: set[str], wanted: set[str]) -> None:
    for name, _, node, owner in definitions_in(edits.file):
        others = missing | ({"__init__", "__str__"} if owner else set())
        for other in sorted(others) if name not in wanted else ():
            if (alike := likeness(name, other)) > 0.5 or (not owner and len(missing) < 3):
                head, _, rest = edits.file.line(node.lineno).rpartition(name) if isinstance(
                    node, ast.Attribute) else edits.file.line(node.lineno).partition(" " + name)
                space = "" if isinstance(node, ast.Attribute) else " "
                edits.set_line(node.lineno, head + space + other + rest, VARIABLE, max(alike, 0.3))


def proposals_for(file: StudentFile, missing: set[str], wanted: set[str]) -> Proposals:
    edits = Proposals(file)
    for node in file.nodes[:MOST_NODES]:
        # Such a line is a table, and the work of changing it grows with the square of its length.
        if hasattr(node, "lineno") and len(file.line(node.lineno)) > LONGEST_LINE:
            continue
        for kind, change in EDITS:
            if isinstance(node, kind):
                change(edits, node)
    added_statements.add_imports(edits)
    rename_definitions(edits, missing, wanted)
    return edits


def discount_trials(edits: Proposals) -> None:
    """Where functions are what is tested, the calls below them are the student's own trials."""
    lines = {line for it in edits.file.tree.body if isinstance(it, (ast.Expr, ast.If))
             for line in range(it.lineno, last_line(it) + 1)}
    for (line, text), (likelihood, kind) in edits.found.items():
        if line in lines and edits.file.functions and kind not in (INDENTATION, STATEMENT):
            edits.found[line, text] = likelihood / 20, kind


def literals_in(file: StudentFile) -> list[Any]:
    """The file, line, start and size of what lies within quotes on each line."""
    found = []
    name, lines = file.name, file.source.split("\n")
    comments = {(it.lineno, it.col_offset) for it in file.nodes
                if isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant)}
    for token in tokenize.generate_tokens(io.StringIO(file.source).readline):
        (first, start), (last, end) = token.start, token.end
        if token.type == tokenize.STRING and (first, start) not in comments:
            quoted = token.string.lstrip("rRbBuUfF")
            quotes = 3 if quoted[:3] == quoted[0] * 3 else 1
            start, end = start + len(token.string) - len(quoted) + quotes, end - quotes
        elif tokenize.tok_name[token.type] != "FSTRING_MIDDLE":
            continue
        for number in range(first, last + 1):
            line = lines[number - 1]
            before = line[:start if number == first else 0]
            inside = line[len(before):end if number == last else None]
            found.append((name, number, len(before.encode()), len(inside.encode())))
    return found


def likeliest(found: Iterable[Any], most: int) -> list[Any]:
    return sorted(found, key=lambda it: -float(it[-1]))[:most]


def changes_in(files: dict[str, StudentFile], request: dict[str, Any]) -> dict[str, list[Any]]:
    wanted = names_wanted(request)
    missing = wanted - {it.name for file in files.values() for it in definitions_in(file)}
    missing -= {*dir(builtins), *call_edits.METHODS}
    made = {name: proposals_for(file, missing, wanted) for name, file in files.items()}
    if request["kind"] != "program":
        for edits in made.values():
            discount_trials(edits)
    return {"singles": likeliest(((name, line, text, kind, round(likelihood, 4))
                                  for name, edits in made.items()
                                  for (line, text), (likelihood, kind) in edits.found.items()),
                                 MOST_CANDIDATES),
            "pairs": likeliest(((name, *it) for name, edits in made.items()
                                for it in pairs_in(edits)), MOST_PAIRS)}


def outline_of(files: dict[str, StudentFile]) -> dict[str, list[Any]]:
    return {"literals": [it for file in files.values() for it in literals_in(file)],
            "implied": [(name, *it) for name, file in files.items() for it in lines_implied(file)],
            "sleeps": [name for name, file in files.items() for it in file.nodes
                       if "sleep" in (getattr(it, "id", ""), getattr(it, "attr", ""))],
            "bodies": [(name, line) for name, file in files.items() for it in file.functions
                       for line in range(it.body[0].lineno, last_line(it) + 1)]}


def propose(request: dict[str, Any]) -> object:
    texts = texts_in(request)
    files = files_in(texts)
    if request["about"] == "syntax":
        return likeliest(((name, *it) for name, text in texts.items() if name not in files
                          for it in syntax_candidates(text)), MOST_MENDS)
    if request["about"] == "outline":
        return outline_of(files)
    return changes_in(files, request)


def main() -> None:
    serve_json(propose)
