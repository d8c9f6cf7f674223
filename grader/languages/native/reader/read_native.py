"""Outlines a C or C++ solution for its rules: see rules/code_reader.hpp.

Its options are the units, on a line each; the headers and the other standards to try if a unit does
not parse, separated by spaces; and Clang's flags.
"""

from __future__ import annotations

import sys

from clang_units import Cursor, Parser, Unit, errors_in, includes_of, kind_of, template_of
from native_findings import Definition, Findings, Mention
from native_names import call_names
from native_templates import accepts
from native_walk import Walk, is_global
from outline import INDIRECT, POSSIBLE, SURE, Site


def is_variable(key: str, definition: Definition, findings: Findings) -> bool:
    """Not a constant; nor is `const char *name = "…"` one, unless it is given another value."""
    cursor = definition.cursor
    if kind_of(cursor) != "VAR_DECL" or not is_global(cursor):
        return False
    kind = cursor.type.get_canonical()
    while not kind.is_const_qualified() and kind.kind.name.endswith("ARRAY"):
        kind = kind.element_type
    children = [kind_of(child) for child in cursor.get_children()]
    if kind.get_pointee().is_const_qualified() or "(lambda" in kind.spelling or (
            "function<" in kind.spelling):
        return not children or key in findings.assigned
    return not kind.is_const_qualified()


def overrides(method: Cursor, base: Cursor) -> bool:
    return kind_of(method) == "CXX_METHOD" and method.displayname == base.displayname and (
        derives(method.semantic_parent, base.semantic_parent.get_usr()))


def derives(record: Cursor, base: str) -> bool:
    parents = [template_of(child.referenced) for child in record.get_children()
               if kind_of(child) == "CXX_BASE_SPECIFIER" and child.referenced]
    return any(parent.get_usr() == base or (parent != record and derives(parent, base))
               for parent in parents)


class Linker:
    """Settles what each name refers to, once all the units are read."""

    def __init__(self, findings: Findings) -> None:
        self.found = findings
        self.outline = findings.outline
        self.variables = {key for key, definition in findings.definitions.items()
                          if is_variable(key, definition, findings)}

    def link(self) -> None:
        for key, definition in self.found.definitions.items():
            if key in self.variables:
                self.outline.add_use(definition.site, "globals", definition.name)
        for mention in self.found.mentions:
            if mention.key in self.found.definitions:
                self.link_own(mention, self.found.definitions[mention.key])
            elif mention.key == "?":
                self.link_by_name(mention)
            elif mention.is_function and mention.name:
                self.outline.add_use(mention.site, "calls", *call_names(mention.name),
                                     certainty=mention.certainty)
            if mention.name.endswith(".<init>") or mention.virtual is not None:
                self.link_hidden(mention)

    def link_own(self, mention: Mention, definition: Definition) -> None:
        self.outline.add_call(mention.site, definition.site.function, mention.certainty)
        if mention.key in self.variables:
            self.outline.add_use(Site(mention.site.function, *definition.site[1:]), "globals",
                                 definition.name)

    def link_by_name(self, mention: Mention) -> None:
        own = [one for one in self.found.definitions.values()
               if one.name.rpartition(".")[2] == mention.name
               and accepts(one.cursor, mention.arguments)]
        for definition in own:
            self.outline.add_call(mention.site, definition.site.function, POSSIBLE)
        self.outline.add_use(mention.site, "calls", *call_names(mention.name),
                             certainty=POSSIBLE if own else SURE)

    def link_hidden(self, mention: Mention) -> None:
        """A virtual call may run an override; a library may call an object's operators."""
        owner = mention.name.removesuffix("<init>")
        for definition in self.found.definitions.values():
            if mention.virtual is not None and overrides(definition.cursor, mention.virtual):
                self.outline.add_call(mention.site, definition.site.function, POSSIBLE)
            elif definition.name.startswith((owner + "~", owner + "operator", "operator")):
                self.outline.add_call(mention.site, definition.site.function, INDIRECT)


def defines_main(unit: Unit) -> bool:
    return any(cursor.spelling == "main" and cursor.is_definition()
               for cursor in unit.cursor.get_children())


def is_understood(unit: Unit, parser: Parser) -> bool:
    """Not if errors left nothing but its includes."""
    return not errors_in(unit) or any(
        cursor.location.file and parser.is_given(cursor.location.file.name)
        and cursor.is_definition() for cursor in unit.cursor.get_children())


def reading_order(parser: Parser, units: list[str]) -> list[str]:
    """The units, the student's headers, and last the sources that may make sense only where they
    are included, as a template's `list.cpp` does."""
    parts = [name for other in parser.names if len(parser.names) > 1
             for name in includes_of(parser.skim(other))
             if name != other and name in units and not defines_main(parser.skim(name))]
    return sorted((name for name in parser.names if name in units or name in parser.own),
                  key=lambda name: (name in parts, name not in units))


def main(report: str, own: str, count: str, *arguments: str) -> None:
    sys.setrecursionlimit(100_000)
    names = list(arguments[:int(count)])
    units, leaked, standards, *flags = arguments[int(count):]
    parser = Parser(names, int(own), flags, leaked.split(), standards.split())
    findings = Findings(names, int(own))
    included: set[str] = set()
    for name in reading_order(parser, units.split("\n")):
        if name in included:
            continue
        unit = parser.parse(name)
        index = names.index(name)
        if index == 0 and not is_understood(unit, parser):
            sys.exit(str(errors_in(unit)[0]))
        has_main = any(one.name == "main" for one in findings.definitions.values())
        if has_main and index < int(own) and defines_main(unit):
            continue  # Another program.
        included |= includes_of(unit)
        Walk(unit, findings).run()
    Linker(findings).link()
    findings.outline.write(report)


main(*sys.argv[1:])
