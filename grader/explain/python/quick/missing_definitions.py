"""Finds what a solution has in place of a function, class or method that a case could not use."""

import ast
import re
from typing import Any

from finding import Finding, finding
from student_file import Function, StudentFile
from wanted_names import Definition, definitions_in, names_wanted, stand_in_for

# What the interpreter, or harness.py's runner, says to the teacher's own code.
NO_MEMBER = r"(?:'(\w+)' object|type object '(\w+)') has no attribute '(\w+)'"
NO_NAME = (r"name '(\w+)' is not defined|cannot import name '(\w+)'|module '.*' has no attribute "
           r"'(\w+)'|^expected \S+ (\w+)\(.*no function of that name")
NO_CONSTRUCTOR = r"(\w+)\(\) takes no arguments"
OTHER_PARAMETERS = (r"(?:(\w+)\.)?(\w+)\(\) (?:takes \S+ .*positional|missing \d+ required|got an "
                    r"unexpected)|^expected .*, found def (\w+)\(")


def misspelt(name: str, among: list[Definition], request: dict[str, Any]) -> Finding | None:
    found = stand_in_for(name, among, names_wanted(request))
    if found is None and request["definitions"] == [name] and len(among) == 1:
        found = among[0]
    if found is None or found.name == name:
        return None
    return finding(found.file.name, found.node.lineno, "found `{}`, expected `{}`",
                   found.name, name)


def misplaced(name: str, owner: str, definitions: list[Definition]) -> Finding | None:
    for other, file, node, its_owner in definitions:
        if other == name and isinstance(node, Function) and not its_owner:
            if owner:
                return finding(file.name, node.lineno,
                               "`{}` is not indented as a method of `{}`", name, owner)
            if outer := file.function_of(node):
                return finding(file.name, node.lineno,
                               "`{}` is indented inside `{}`, where no case can reach it", name,
                               outer.name)
    return None


def misshapen(name: str, owner: str | None, definitions: list[Definition]) -> Finding | None:
    for other, file, node, its_owner in reversed(definitions):
        if other == name and isinstance(node, Function) and owner in (None, its_owner):
            parameters = ast.unparse(node.args)
            if its_owner and not node.decorator_list and not parameters.startswith("self"):
                return finding(file.name, node.lineno,
                               "the method `{}` needs `self` as its first parameter", name)
            return finding(file.name, node.lineno,
                           "found `{}`, but it is called with other arguments than these",
                           f"{name}({parameters})")
    return None


def definition_finding(cause: str, files: list[StudentFile],
                       request: dict[str, Any]) -> Finding | None:
    """`cause` is of a failure in which no line of the student's raised anything."""
    definitions = [it for file in files for it in definitions_in(file)]
    if match := re.search(NO_MEMBER, cause) or re.search(NO_CONSTRUCTOR, cause):
        owner, name = [*filter(None, match.groups()), "__init__"][:2]
        members = [it for it in definitions if it.owner == owner]
        return misplaced(name, owner, definitions) or misspelt(name, members, request)
    if match := re.search(NO_NAME, cause):
        name = next(filter(None, match.groups()))
        outermost = [it for it in definitions if it.node in it.file.tree.body]
        return misplaced(name, "", definitions) or misspelt(name, outermost, request)
    if match := re.search(OTHER_PARAMETERS, cause):
        return misshapen(match[2] or match[3], match[1], definitions)
    return None
