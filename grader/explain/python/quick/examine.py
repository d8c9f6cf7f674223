"""Answers the Examiner. It runs none of a student's code."""

import builtins
from typing import Any

from finding import Finding
from json_tool import serve_json
from run_notes import RunNotes
from student_file import texts_in
from syntax_sentences import syntax_finding
from wanted_names import names_wanted
from wrong_results import LAZY_KINDS


def quotes_run(fault: Finding, request: dict[str, Any]) -> bool:
    """A run can make the name of a variable, a type or an error out of its input."""
    known = {*dir(builtins), *LAZY_KINDS, "NoneType", *request["definitions"],
             *names_wanted(request)}
    source = "".join("".join(texts_in(request).values()).split())
    most_lines = texts_in(request)[fault.file].count("\n") + 1
    values = fault.values + (fault.cause.values if fault.cause else [])
    return not all(it in known or "".join(it.removesuffix("…").split()) in source
                   or (it.isdecimal() and int(it) <= most_lines) for it in values)


def examine(request: dict[str, Any]) -> object:
    if "report" not in request:
        texts = texts_in(request)
        found = (syntax_finding(name, texts[name]) for name in request["names"])
        return {"fault": next(filter(None, found), None)}
    notes = RunNotes(request)
    fault = notes.fault()
    return {"fault": fault, "prints": notes.prints(),
            "quotes_run": fault is not None and quotes_run(fault, request)}


def main() -> None:
    serve_json(examine)
