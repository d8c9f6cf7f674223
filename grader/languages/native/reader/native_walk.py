"""Finds the loops, calls and global variables in one translation unit."""

from __future__ import annotations

from typing import Any, NamedTuple

from clang_units import (FUNCTIONS, Cursor, Unit, errors_in, kind_of, overloads_of, template_of,
                         token_at)
from native_findings import Definition, Findings, Mention
from native_names import call_names, dotted_name, header_behind, header_names
from native_templates import accepts, count_of, methods_of, owner_of, specialised_in
from outline import INDIRECT, POSSIBLE, SURE, TOP_LEVEL, Site

LOOPS = {"FOR_STMT", "WHILE_STMT", "DO_STMT", "CXX_FOR_RANGE_STMT"}
GOTOS = {"GOTO_STMT", "INDIRECT_GOTO_STMT"}
JUMPS = {"RETURN_STMT", "BREAK_STMT", "CONTINUE_STMT", "GOTO_STMT"}
LABELS = {"LABEL_STMT", "CASE_STMT", "DEFAULT_STMT"}
NAMES = {"DECL_REF_EXPR", "MEMBER_REF_EXPR"}
WRAPPERS = {"UNEXPOSED_EXPR", "PAREN_EXPR"}


class Callee(NamedTuple):
    name: Cursor
    arguments: int | None


def key_of(declaration: Cursor) -> str:
    return str(template_of(declaration).get_usr())


def unwrapped(cursor: Cursor) -> Cursor:
    while kind_of(cursor) in WRAPPERS or (kind_of(cursor) == "CALL_EXPR" and cursor.referenced
                                          and kind_of(cursor.referenced) == "CONSTRUCTOR"):
        children = list(cursor.get_children())
        if len(children) != 1:
            break
        cursor = children[0]
    return cursor


def is_false(cursor: Cursor) -> bool:
    cursor = unwrapped(cursor)
    if kind_of(cursor) not in ("INTEGER_LITERAL", "CXX_BOOL_LITERAL_EXPR"):
        return False
    return getattr(token_at(cursor), "spelling", "") in ("0", "false")


def is_global(variable: Cursor) -> bool:
    parent = variable.semantic_parent
    return parent is not None and kind_of(parent) not in FUNCTIONS


class Walk:
    def __init__(self, unit: Unit, findings: Findings) -> None:
        self.unit = unit
        self.found = findings
        self.outline = findings.outline
        self.seen: set[tuple[int, int]] = set()  # The files and offsets of what was understood.
        self.bodies: list[tuple[Cursor, Site]] = []
        self.includes_everything = False
        self.given = [cursor for cursor in unit.cursor.get_children() if self.is_given(cursor)]
        self.specialised = specialised_in(self.given)

    def run(self) -> None:
        tops: dict[int, int] = {}
        macros = []
        for cursor in self.given:
            file = self.found.file_of(cursor.location) or 0
            if file not in tops:
                tops[file] = self.outline.add_function(TOP_LEVEL, file, 1, True)
            site = Site(tops[file], file, cursor.location.line)
            if kind_of(cursor) == "INCLUSION_DIRECTIVE":
                self.includes_everything |= cursor.spelling == "bits/stdc++.h"
                self.add_include(cursor.spelling, site)
            elif kind_of(cursor) == "MACRO_INSTANTIATION":
                macros.append((cursor, site))
            else:
                self.visit(cursor, site)
        for macro, site in macros:
            self.add_macro(macro, site)
        self.add_unread()

    def add_include(self, header: str, site: Site) -> None:
        is_given = any(f"/{name}".endswith(f"/{header}") for name in self.found.files)
        self.outline.add_use(site, "imports", *header_names(header),
                             certainty=POSSIBLE if is_given else SURE)

    def add_macro(self, macro: Cursor, site: Site) -> None:
        """To a student, `assert` and `va_arg` are functions like any other."""
        self.seen.add((site.file, macro.location.offset))
        definition = macro.referenced
        is_given = definition is not None and self.is_given(definition)
        for _, start in self.bodies_around(macro.location)[-1:]:
            self.outline.add_use(site._replace(function=start.function), "calls",
                                 *call_names(macro.spelling),
                                 certainty=POSSIBLE if is_given else SURE)

    def bodies_around(self, place: Any) -> list[tuple[Cursor, Site]]:
        return [(body, site) for body, site in self.bodies
                if site.file == self.found.file_of(place)
                and body.extent.start.offset <= place.offset <= body.extent.end.offset]

    def add_unread(self) -> None:
        """Clang drops statements that it finds wrong. Their words are still known."""
        errors = [said.location for said in errors_in(self.unit)]
        if not errors:
            return
        for body, site in self.bodies:
            for token in body.get_tokens():
                if token.kind.name in ("IDENTIFIER", "KEYWORD") and (
                        site.file, token.location.offset) not in self.seen and not (
                        token.spelling == "while" and kind_of(token.cursor) == "DO_STMT"):
                    self.outline.unread.append(
                        (site._replace(line=token.location.line), token.spelling))

    def visit(self, cursor: Cursor, site: Site, callee: Callee | None = None) -> None:
        """`callee` is what the nearest call calls."""
        kind = kind_of(cursor)
        place = cursor.location
        file = self.found.file_of(place)
        if file is not None:
            site = site._replace(file=file, line=place.line)
            self.seen.add((file, place.offset))
        children = list(cursor.get_children())
        if kind in FUNCTIONS or kind == "VAR_DECL":
            inner = self.define(cursor, children, site)
            if inner is None:
                return
            site = inner
        elif kind in LOOPS and not (kind == "DO_STMT" and is_false(children[-1])):
            self.outline.add_use(site, "loops", certainty=self.authorship(cursor, site))
        elif kind in GOTOS:
            self.outline.add_use(site, "goto", certainty=self.authorship(cursor, site))
        elif kind == "CALL_EXPR":
            callee = self.read_call(cursor, children, site)
            if cursor.spelling == "operator=" and kind_of(children[0]) == "DECL_REF_EXPR" and (
                    kind_of(unwrapped(children[-1])) == "LAMBDA_EXPR"):
                site = self.define(children[0].referenced, children, site) or site
        elif kind in NAMES:
            self.read_name(cursor, site, callee if callee and cursor == callee.name else None)
        elif kind == "CXX_DELETE_EXPR" and children:
            self.add_destructor(children[0].type.get_pointee(), site)
        elif kind.endswith("_OPERATOR") and children:
            self.note_assignment(children[0])
        self.visit_children(kind, children, site, callee)

    def visit_children(self, kind: str, children: list[Cursor], site: Site,
                       callee: Callee | None) -> None:
        is_past = False
        for index, child in enumerate(children):
            is_past = is_past and kind_of(child) not in LABELS
            is_skipped = index == 1 and kind in ("IF_STMT", "WHILE_STMT") and is_false(children[0])
            self.visit(child, site._replace(is_dead=site.is_dead or is_past or is_skipped), callee)
            is_past |= kind == "COMPOUND_STMT" and kind_of(child) in JUMPS

    def authorship(self, cursor: Cursor, site: Site) -> int:
        """What a library's macro brings is not the student's; a provided macro's may be."""
        token = token_at(cursor)
        file = self.found.file_of(token.location) if token else site.file
        if file is None:
            return INDIRECT
        return SURE if file < self.found.own_files else POSSIBLE

    def define(self, cursor: Cursor, children: list[Cursor], site: Site) -> Site | None:
        """The site for its insides; nothing if another unit has been through them."""
        if kind_of(cursor) == "VAR_DECL":
            holds_lambda = bool(children) and kind_of(unwrapped(children[-1])) == "LAMBDA_EXPR"
            is_function = holds_lambda or (is_global(cursor) and (
                cursor.storage_class.name != "EXTERN" or cursor.is_definition()))
        else:
            holds_lambda = False
            is_function = cursor.is_definition() or any(
                kind_of(child) == "COMPOUND_STMT" for child in children) or (
                kind_of(cursor) == "CXX_METHOD" and cursor.is_pure_virtual_method())
        if not is_function:
            return site
        key = key_of(cursor) if kind_of(cursor) == "VAR_DECL" else cursor.get_usr()
        known = self.found.definitions.get(key)
        if known:
            return None if known.site[1:3] == site[1:3] else known.site
        name = dotted_name(cursor)
        is_value = kind_of(cursor) == "VAR_DECL" and not holds_lambda
        is_private = (is_value or cursor.linkage.name != "EXTERNAL"
                      or cursor.access_specifier.name == "PRIVATE")
        index = self.outline.add_function(name + "=" * is_value, site.file, site.line, is_private)
        inner = Site(index, site.file, site.line)
        self.found.definitions[key] = Definition(inner, name, cursor)
        self.bodies.append((cursor, inner))
        return inner

    def read_call(self, call: Cursor, children: list[Cursor], site: Site) -> Callee | None:
        """Returns what is called. Constructors have no name."""
        target = call.referenced
        if target is not None and kind_of(target) == "CONSTRUCTOR":
            self.mention(target, call, site, SURE)
            return None
        if not children:
            return None
        first = unwrapped(children[0])
        is_operator = call.spelling.startswith("operator") and len(children) > 1 and (
            kind_of(first) != "MEMBER_REF_EXPR" or first.spelling != call.spelling)
        if is_operator and target is not None:
            self.mention(target, call, site, SURE)
            if call.spelling != "operator()":
                return None
        # A lambda has no name of its own, so it is given itself: `self(self, n - 1)`.
        if kind_of(first) == "DECL_REF_EXPR" and first.referenced and kind_of(
                first.referenced) == "PARM_DECL" and any(
                unwrapped(child).spelling == first.spelling for child in children[1:]):
            self.outline.add_call(site, site.function, SURE)
        return Callee(first, None if is_operator else count_of(children[1:]))

    def read_name(self, name: Cursor, site: Site, callee: Callee | None) -> None:
        target = name.referenced
        if target is not None and kind_of(target) == "OVERLOADED_DECL_REF":
            self.read_overloads(name, overloads_of(target), site, callee)
        elif target is None and callee:  # In a template, where it depends on the arguments.
            self.read_dependent(name, site, callee)
        elif target is not None and kind_of(target) in FUNCTIONS:
            self.mention(target, name, site, SURE if callee else POSSIBLE)
        elif target is not None and kind_of(target) == "VAR_DECL":
            self.mention(target, name, site, SURE if callee else INDIRECT)

    def read_overloads(self, name: Cursor, targets: list[Cursor], site: Site,
                       callee: Callee | None) -> None:
        count = callee.arguments if callee else None
        fitting = [one for one in targets if accepts(one, count)]
        # If none fits, the arguments bring the function with them from their own namespace.
        is_open = not fitting or (any(map(self.is_given, targets))
                                  and not any(map(self.is_given, fitting)))
        is_sure = callee and not is_open and (
            len(fitting) == 1 or not any(map(self.is_given, fitting)))
        for target in fitting:
            self.mention(target, name, site, SURE if is_sure else POSSIBLE)
        if is_open:
            word = targets[0].spelling if targets else self.read_word(name, site)
            self.found.mentions.append(Mention(site, "?", word, SURE, arguments=count))

    def read_dependent(self, name: Cursor, site: Site, callee: Callee) -> None:
        word = self.read_word(name, site)
        owner = owner_of(name)
        if owner is not None and not self.is_given(owner):
            self.found.mentions.append(Mention(site, "", f"{dotted_name(owner)}.{word}", SURE))
        else:
            is_known = owner is not None and owner.get_usr() not in self.specialised
            self.read_overloads(name, methods_of(owner, word) if is_known else [], site, callee)

    def read_word(self, name: Cursor, site: Site) -> str:
        last = list(name.get_tokens())[-1:]
        self.seen.update((site.file, token.location.offset) for token in last)
        return str(name.spelling or "".join(token.spelling for token in last))

    def is_given(self, declaration: Cursor) -> bool:
        return self.found.file_of(declaration.location) is not None

    def mention(self, target: Cursor, name: Cursor, site: Site, certainty: int) -> None:
        if self.authorship(name, site) == INDIRECT:
            return
        is_given = self.is_given(target)
        is_function = kind_of(target) != "VAR_DECL"
        is_virtual = kind_of(target) == "CXX_METHOD" and target.is_virtual_method() and not any(
            kind_of(child) == "TYPE_REF" for child in name.get_children())
        # `std::ranges::sort` is an object.
        if is_given or is_function or certainty == SURE:
            self.found.mentions.append(Mention(site, key_of(target), dotted_name(target), certainty,
                                               is_function or not is_given,
                                               template_of(target) if is_virtual else None))
        if self.includes_everything and (header := header_behind(target)):
            self.outline.add_use(site, "imports", *header_names(header))

    def add_destructor(self, kind: Any, site: Site) -> None:
        for member in template_of(kind.get_canonical().get_declaration()).get_children():
            if kind_of(member) == "DESTRUCTOR":
                self.found.mentions.append(Mention(site, key_of(member), "", POSSIBLE))

    def note_assignment(self, operand: Cursor) -> None:
        """An operand that is only read lies in a conversion."""
        while kind_of(operand) == "ARRAY_SUBSCRIPT_EXPR":
            operand = unwrapped(next(operand.get_children()))
        if kind_of(operand) == "DECL_REF_EXPR" and operand.referenced is not None:
            self.found.assigned.add(key_of(operand.referenced))
