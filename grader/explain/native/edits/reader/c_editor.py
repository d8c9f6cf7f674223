"""Proposes small changes to a C or C++ solution, and writes the JSON that ../survey.cpp reads.

Its arguments are those of read_native.py, with `change` before the options, or `mend` and the line
of the compiler's error.
"""
from __future__ import annotations

import json
import os
import sys
from itertools import chain
from typing import Any

from c_calls import call_changes
from c_changes import Change, Changes
from c_declarations import declaration_changes
from c_exits import failing_exit
from c_hooks import Hooks
from c_mending import mending_changes
from c_operators import operator_changes
from c_output import output_changes, silence
from c_statements import last_print, statement_changes
from c_tree import Source
from c_twins import twin_changes
from c_values import value_changes
from c_warnings import warning_changes
from clang_units import Cursor, Parser, Unit, errors_in
from cpp_changes import cpp_changes, cpp_mending_changes, needs_other_header

MOST_CHANGES = 4000
MOST_LINES = 2


def single_changes(source: Source) -> Changes:
    for node in source.nodes:
        for propose in (operator_changes, value_changes, call_changes, declaration_changes,
                        statement_changes, output_changes, cpp_changes):
            yield from (change for change in propose(node)
                        if not needs_other_header(source, change))


def all_changes(source: Source) -> Changes:
    singles = likeliest(source, single_changes(source))
    yield from singles
    yield from twin_changes(source, singles)


def is_small(source: Source, change: Change) -> bool:
    patches = change.patches
    return (0 < len({source.line_start(patch.start) for patch in patches}) <= MOST_LINES
            and all(first.end <= second.start for first, second in zip(patches, patches[1:]))
            and not any("\n" in source.text[patch.start:patch.end] for patch in patches)
            and any(source.text[patch.start:patch.end] != patch.text for patch in patches))


def likeliest(source: Source, changes: Changes) -> list[Change]:
    found = {}
    for change in sorted(changes, key=lambda change: -change.likelihood):
        change.patches.sort(key=lambda patch: patch[:2])
        if tuple(change.patches) not in found and is_small(source, change):
            found[tuple(change.patches)] = change
    return list(found.values())[:MOST_CHANGES]


def row_of(change: Change, site: int) -> tuple[Any, ...]:
    return (change.kind, change.likelihood, site,
            [(start, end, text.encode("latin-1", "replace").decode(errors="replace"))
             for start, end, text in change.patches])


def survey_of(source: Source, changes: Changes) -> dict[str, Any]:
    hooks = Hooks(source)
    rows = [row_of(change, hooks.site_for(change)) for change in likeliest(source, changes)]
    first = min((root.start for root in source.roots if root.kind != "MACRO_DEFINITION"), default=0)
    last = last_print(source)
    return {"first": first, "changes": rows, "sites": hooks.sites, "counters": hooks.counters(),
            "literals": hooks.literals(), "exit": failing_exit(source), "silence": silence(source),
            "ending": last and (row_of(last, -1), last.patches[0].text.index('""') + 1)}


def cursors_by_file(unit: Unit, wanted: set[str]) -> dict[str, list[Cursor]]:
    found: dict[str, list[Cursor]] = {}
    for cursor in unit.cursor.get_children():
        if (file := cursor.location.file) and not (name := file.name).startswith("/usr/") and (
                os.path.relpath(name) in wanted):
            found.setdefault(name, []).append(cursor)
    return found


def main(report: str, own: str, count: str, *arguments: str) -> None:
    sys.setrecursionlimit(100_000)
    names = list(arguments[:int(count)])
    purpose, units, leaked, standards, *flags = arguments[int(count):]
    parser = Parser(names, int(own), flags, leaked.split(), standards.split())
    surveys: dict[str, Any] = {}
    for name in sorted(parser.own, key=lambda name: name not in units.split("\n")):
        if name in surveys:
            continue
        unit = parser.parse(name) if purpose == "change" else parser.parse_with(
            name, ["-fspell-checking"])
        for path, cursors in cursors_by_file(unit, set(parser.own) - set(surveys)).items():
            source = Source(unit, unit.get_file(path), cursors)
            surveys[os.path.relpath(path)] = survey_of(
                source, all_changes(source) if purpose == "change"
                else chain(mending_changes(source, unit, path),
                           cpp_mending_changes(source, unit, path)) if errors_in(unit)
                else warning_changes(source, int(purpose.split()[1]), single_changes(source)))
    with open(report, "w", encoding="utf-8") as stream:
        stream.write(json.dumps(surveys))


main(*sys.argv[1:])
