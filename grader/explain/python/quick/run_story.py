"""Reads the notes of watched_run.py: what went wrong, and which statement printed what."""

import ast
import json
from typing import Any

from error_sentences import Raised, error_finding
from finding import Finding, finding
from missing_definitions import definition_finding
from silent_slips import none_finding, slip_finding
from student_file import Loop, StudentFile, called_name, files_in, found_in, last_line


def spelt_out(node: ast.AST) -> str:
    """The literal text in what is printed, from left to right."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else ""
    if isinstance(node, ast.FormattedValue | ast.Subscript):
        return ""
    return "".join(map(spelt_out, ast.iter_child_nodes(node)))


class RunStory:
    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.files = files_in(request["files"])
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
            return self.missing_value() or self.slip()
        for file, line in self.facts("recursed")[-1:]:
            return finding(file, line, "the calls made on this line never reach a case that "
                           "ends the recursion")
        if verdict.endswith("-limit"):
            return next((self.endless_loop(places) for places, in self.facts("hung")), None)
        return self.exception() or definition_finding(self.request["cause"],
                                                      list(self.files.values()), self.request)

    def exception(self) -> Finding | None:
        """Others may have been caught, or have come from a top level that the harness forgives."""
        errors = [Raised(*note[1:]) for note in self.earlier + self.notes if note[0] == "error"]
        for error in reversed(errors):
            said = f"{error.kind}: {error.message}"[:60].partition(" at 0x")[0].partition("\n")[0]
            if error.file in self.files and said.rstrip(": ") in self.request["cause"]:
                return self.none_used_by(error) or error_finding(error, self.files[error.file],
                                                                 self.run[error.file])
        return None

    def none_used_by(self, error: Raised) -> Finding | None:
        """A call on the line that failed had just come back with nothing."""
        nones = [note for note in self.facts("none") if note[2] == [error.file, error.line]]
        if "NoneType" not in error.message or not nones:
            return None
        file, line, _ = nones[-1]
        return none_finding(self.files[file], line, self.run[file])

    def missing_value(self) -> Finding | None:
        got, expected = self.request["got"], self.request["expected"]
        if got.count("None") <= expected.count("None"):
            return None
        found = [none_finding(self.files[file], line, self.run[file])
                 for file, line, caller in self.facts("none") if self.is_used(file, line, caller)]
        # A procedure gives `None` too, so several leave it open which was meant to give more.
        places = {it[:2] for it in found if it}
        return next(filter(None, found)) if len(places) == 1 else None

    def is_used(self, name: str, line: int, caller: Any) -> bool:
        """Whether the value that was given back on that line could have become the answer."""
        last = self.files[name].statement_at(line)
        function = last and self.files[name].function_of(last)
        if function is None or function.name == "__init__":
            return False
        if caller:
            calls = [it for it in found_in(self.files[caller[0]].tree, ast.Call)
                     if it.lineno == caller[1]]
            parents = self.files[caller[0]].parents
        elif self.request["snippet"]:
            snippet = StudentFile("", self.request["snippet"])
            calls, parents = found_in(snippet.tree, ast.Call), snippet.parents
        else:
            return True
        return any(function.name in (called_name(it), getattr(it.func, "attr", ""))
                   and not isinstance(parents[it], ast.Expr) for it in calls)

    def slip(self) -> Finding | None:
        found = (slip_finding(file, self.run[name]) for name, file in self.files.items())
        return next(filter(None, found), None)

    def endless_loop(self, places: list[tuple[str, int]]) -> Finding | None:
        file = self.files[places[0][0]]
        lines = [line for name, line in places if name == file.name]
        loops = [it for it in file.nodes if isinstance(it, Loop)
                 and it.lineno <= min(lines) and max(lines) <= last_line(it)]
        if not loops:
            return None
        return finding(file.name, loops[-1].lineno,
                       "this loop does not end: it was still going round when it was stopped"
                       if isinstance(loops[-1], ast.While) else
                       "this loop was still going round when it was stopped")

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
