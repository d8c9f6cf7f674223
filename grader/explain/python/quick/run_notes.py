"""Reads the notes of watched_run.py: what went wrong, and which statement printed what."""

import ast
import json
from collections.abc import Callable
from typing import Any

from error_sentences import error_finding
from failed_line import FailedLine, Raised
from finding import Finding, finding
from missing_definitions import definition_finding
from silent_slips import half_comparison, slip_finding, unchanging_condition
from student_file import LOOPS, StudentFile, called_name, files_in, found_in, last_line, texts_in
from wanted_names import teachers_files
from wrong_results import none_finding, order_finding, quoted_truth, type_finding, uncalled_function

# Is given a file, and those of its lines that were run.
Look = Callable[[StudentFile, set[int]], Finding | None]


def spelt_out(node: ast.AST) -> str:
    """The literal text in what is printed, from left to right."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else ""
    if isinstance(node, ast.FormattedValue | ast.Subscript):
        return ""
    return "".join(map(spelt_out, ast.iter_child_nodes(node)))


def uses_result(file: StudentFile, function: str, line: int = 0) -> bool:
    """On that line, or on any."""
    return any(function in (called_name(it), getattr(it.func, "attr", ""))
               and line in (0, it.lineno) and not isinstance(file.parents[it], ast.Expr)
               for it in found_in(file.tree, ast.Call))


class RunNotes:
    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.files = files_in(texts_in(request))
        notes = [json.loads(line) for line in request["report"].split("\n")[:-1]]
        start = max((i for i, note in enumerate(notes) if note == ["begin"]), default=0)
        self.earlier, self.notes = notes[:start], notes[start:]
        self.run = {name: {line for file, line in self.facts("line") if file == name}
                    for name in self.files}

    def facts(self, kind: str) -> list[Any]:
        return [note[1:] for note in self.notes if note[0] == kind]

    def fault(self) -> Finding | None:
        verdict = self.request["verdict"]
        if verdict == "wrong-answer":
            return (self.missing_value() or self.in_any_file(half_comparison) or self.wrong_type()
                    or self.in_any_file(slip_finding) or self.in_any_file(self.lost_order)
                    or self.never_started())
        is_at_limit = verdict.endswith("-limit")
        recursed = self.facts("recursed")
        if recursed and (is_at_limit or "RecursionError" in self.request["cause"]):
            file, line = recursed[-1]
            return finding(file, line, "the calls made on this line never reach a case that "
                           "ends the recursion")
        if is_at_limit:
            return next((self.endless_loop(places) for places, in self.facts("hung")), None)
        if found := self.exception():
            return self.in_any_file(half_comparison) or found
        cause = self.request["cause"]
        if "'NoneType'" in cause:  # The teacher's code could do nothing with what it was given.
            return self.unwanted_none()
        return definition_finding(cause, list(self.files.values()), self.request)

    def exception(self) -> Finding | None:
        """Others may have been caught, or have come from a top level that the harness forgives."""
        errors = [Raised(*note[1:]) for note in self.earlier + self.notes if note[0] == "error"]
        for error in reversed(errors):
            said = f"{error.kind}: {error.message}"[:60].partition(" at 0x")[0].partition("\n")[0]
            if error.file in self.files and said.rstrip(": ") in self.request["cause"]:
                failed = FailedLine(error, self.files[error.file], self.run[error.file])
                return self.none_used_by(failed) or error_finding(failed)
        return None

    def none_used_by(self, failed: FailedLine) -> Finding | None:
        """A call had come back with nothing, on the line that failed or into a variable of it."""
        error = failed.error
        lines = {error.line, *(maker.lineno for name in failed.names
                               if error.types.get(name) == "NoneType"
                               for maker in failed.makers_of(name))}
        nones = [note for note in self.facts("none")
                 if note[2] and note[2][0] == error.file and note[2][1] in lines]
        if "NoneType" not in error.message or not nones:
            return None
        file, line, _ = nones[-1]
        return none_finding(self.files[file], line, self.run[file])

    def missing_value(self) -> Finding | None:
        got, expected = self.request["got"], self.request["expected"]
        return self.unwanted_none() if got.count("None") > expected.count("None") else None

    def unwanted_none(self) -> Finding | None:
        found = [none_finding(self.files[file], line, self.run[file])
                 for file, line, caller in self.facts("none") if self.is_used(file, line, caller)]
        # A procedure gives `None` too, so several leave it open which was meant to give more.
        places = {it[:2] for it in found if it}
        return next(filter(None, found)) if len(places) == 1 else None

    def is_used(self, name: str, line: int, caller: Any) -> bool:
        """Whether the value that was given back on that line could have become the answer."""
        last = self.files[name].statement_at(line)
        function = self.files[name].function_of(last) if last else None
        if function is None or function.name == "__init__":
            return False
        if caller:
            return uses_result(self.files[caller[0]], function.name, caller[1])
        codes = [self.request["snippet"]] if self.request["snippet"] else self.request["code"]
        return function.name in self.request["definitions"] or any(
            uses_result(it, function.name) for it in teachers_files(codes))

    def wrong_type(self) -> Finding | None:
        results = self.facts("gave")
        if len(results) != 1:
            return None
        file, line, kind = results[0]
        if self.request["expected"].strip() and not self.request["got"] and self.wants_prints():
            return finding(file, line, "this returns the answer, but it has to be printed")
        if kind == "str" and (found := quoted_truth(self.files[file], line,
                                                    self.request["expected"])):
            return found
        return type_finding(file, line, kind, self.request["got"], self.request["expected"])

    def wants_prints(self) -> bool:
        """Otherwise a call that gave a value would have left an answer."""
        return not self.request["cause"] and not self.facts("print") and (
            "print" not in {called_name(it) for file in teachers_files([self.request["snippet"]])
                            for it in file.nodes})

    def never_started(self) -> Finding | None:
        is_silent = self.request["kind"] == "program" and not self.facts("print")
        return self.in_any_file(uncalled_function) if is_silent and len(self.files) == 1 else None

    def lost_order(self, file: StudentFile, run: set[int]) -> Finding | None:
        return order_finding(file, run, self.request["got"], self.request["expected"])

    def in_any_file(self, look: Look) -> Finding | None:
        return next(filter(None, (look(it, self.run[it.name]) for it in self.files.values())), None)

    def endless_loop(self, places: list[tuple[str, int]]) -> Finding | None:
        file = self.files[places[0][0]]
        lines = [line for name, line in places if name == file.name]
        loops = [it for it in file.nodes if isinstance(it, LOOPS)
                 and it.lineno <= min(lines) and max(lines) <= last_line(it)]
        if not loops:
            return None
        return unchanging_condition(file, loops[-1]) or finding(
            file.name, loops[-1].lineno, "this loop was still going round when it was stopped")

    def wording_at(self, name: str, line: int) -> str | None:
        file = self.files.get(name)
        calls = [it for it in found_in(file.tree, ast.Call) if it.lineno == line and (
            called_name(it) in ("print", "input") or getattr(it.func, "attr", "") == "write")
        ] if file else []
        return "".join(map(spelt_out, calls)) if calls else None

    def prints(self) -> list[list[Any]]:
        """The file, line, text and wording of each."""
        prints: list[list[Any]] = []
        wordings: dict[tuple[str, int], str | None] = {}
        for file, line, text, goes_on in self.facts("print"):
            if goes_on and prints and prints[-1][:2] == [file, line]:
                prints[-1][2] += text
                continue
            if (file, line) not in wordings:
                wordings[file, line] = self.wording_at(file, line)
            prints.append([file, line, text, wordings[file, line]])
        return prints
