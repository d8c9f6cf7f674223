"""Has Clang parse what GCC built, with the allowances that the builder makes."""

from __future__ import annotations

import os
import sys
from typing import Any

try:
    from clang import cindex as cindex  # type: ignore
    INDEX = cindex.Index.create()
except Exception:
    sys.exit("lacks python3-clang")

Cursor = Any
Unit = Any

RECORD_MACROS = 0x1
KEEP_GOING = 0x200
# Without the last two, the C library turns some of its functions into macros.
FLAGS = ["-w", "-ferror-limit=0", "-Wno-everything", "-fno-spell-checking", "-fno-builtin",
         "-D__NO_CTYPE", "-U_FORTIFY_SOURCE"]
FOUND = "/found"
FUNCTIONS = {"FUNCTION_DECL", "FUNCTION_TEMPLATE", "CXX_METHOD", "CONSTRUCTOR", "DESTRUCTOR",
             "CONVERSION_FUNCTION"}


def kind_of(cursor: Cursor) -> str:
    try:
        return str(cursor.kind.name)
    except ValueError:  # Newer than these bindings.
        return "UNKNOWN"


def errors_in(unit: Unit) -> list[Any]:
    return [said for said in unit.diagnostics if said.severity >= cindex.Diagnostic.Error]


def includes_of(unit: Unit) -> set[str]:
    return {os.path.relpath(one.include.name) for one in unit.get_includes()}


def overloads_of(cursor: Cursor) -> list[Cursor]:
    library = cindex.conf.lib
    return [library.clang_getOverloadedDecl(cursor, index)
            for index in range(library.clang_getNumOverloadedDecls(cursor))]


def template_of(cursor: Cursor) -> Cursor:
    """What it was instantiated from, or itself."""
    template = cindex.conf.lib.clang_getSpecializedCursorTemplate(cursor)
    return cursor if template is None or template == cursor else template_of(template)


def token_at(cursor: Cursor) -> Any:
    """Where it was spelt, which for the product of a macro is in its definition; or None."""
    place = cindex.SourceRange.from_locations(cursor.location, cursor.location)
    return next(iter(cursor.translation_unit.get_tokens(extent=place)), None)


def is_header(name: str) -> bool:
    return os.path.splitext(name)[1].lower().startswith(".h")


def for_clang(flag: str) -> str:
    """Every Clang knows a new standard by the name of its draft."""
    if not flag.startswith("-std="):
        return flag
    return flag.replace("++23", "++2b").replace("23", "2x")


class Parser:
    def __init__(self, names: list[str], own_files: int, flags: list[str], leaked: list[str],
                 standards: list[str]) -> None:
        self.names = names
        self.own = names[:own_files]
        folders = dict.fromkeys(os.path.dirname(name) or "." for name in names)
        self.flags = [*flags, *FLAGS, *(f"-idirafter{folder}" for folder in (*folders, FOUND))]
        self.retries = [[f"-include{header}" for header in leaked]]
        if "-xc++" in flags:
            self.retries += [["-includebits/stdc++.h"], *([standard] for standard in standards)]
        self.stand_ins: dict[str, str] = {}

    def parse(self, name: str) -> Unit:
        """The reading with the fewest errors."""
        best = self.parse_with(name, [])
        while self.supply_headers(best):
            best = self.parse_with(name, [])
        for flags in self.retries:
            # Errors that GCC does not see are mostly for names that it finds, or new keywords.
            if not any(said.location.file and self.is_given(said.location.file.name) and any(
                    sign in said.spelling for sign in ("undeclared", "unknown", "named", "ISO C++",
                                                       "expected", "ambiguous", "undefined"))
                       for said in errors_in(best)):
                break
            best = min(best, self.parse_with(name, flags), key=lambda unit: len(errors_in(unit)))
        return best

    def is_given(self, path: str) -> bool:
        return os.path.relpath(path) in self.names

    def parse_with(self, name: str, flags: list[str]) -> Unit:
        return INDEX.parse("./" + name, [for_clang(flag) for flag in self.flags + flags],
                           list(self.stand_ins.items()), RECORD_MACROS | KEEP_GOING)

    def skim(self, name: str) -> Unit:
        """Without the system's headers, which would take most of the time."""
        return self.parse_with(name, ["-nostdinc"])

    def supply_headers(self, unit: Unit) -> bool:
        """Finds missing headers as Windows would. Returns whether any was new."""
        count = len(self.stand_ins)
        for said in errors_in(unit):
            if "file not found" in said.spelling:
                wanted = said.spelling.split("'")[1]
                user = os.path.relpath(said.location.file.name) if said.location.file else ""
                self.stand_ins.setdefault(f"{FOUND}/{wanted}", self.stand_in(wanted, user, unit))
        return len(self.stand_ins) > count

    def stand_in(self, wanted: str, user: str, unit: Unit) -> str:
        plain = wanted.replace("\\", "/").rpartition("/")[2].lower()
        for name in self.names:
            if os.path.basename(name).lower() == plain:
                return f'#include "{os.path.abspath(name)}"\n'
        if plain in ("iostream.h", "iomanip.h", "fstream.h"):
            return f"#include <{plain[:-2]}>\nusing namespace std;\n"
        # The teacher's `main` may ask for the solution by a name that the student did not give it.
        alike = [name for name in self.own if is_header(name) == is_header(plain)][:1]
        if user in self.names[len(self.own):] and alike and alike[0] not in includes_of(unit):
            return (f'#ifndef GRADER_SOLUTION\n#define GRADER_SOLUTION\n'
                    f'#include "{os.path.abspath(alike[0])}"\n#endif\n')
        if plain != wanted:
            return f"#if __has_include(<{plain}>)\n#include <{plain}>\n#endif\n"
        return "#include <stdio.h>\n#include <stdlib.h>\n#define _tmain main\n#define _TCHAR char\n"
