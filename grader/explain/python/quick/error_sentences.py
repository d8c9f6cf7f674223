"""Says why a line raised an exception, without the values that it was working on."""

import ast
import builtins

from error_causes import cause_of, may_be_innocent, source_of_none, unset_name
from failed_line import FailedLine
from finding import Finding, finding
from student_file import StudentFile, called_name, found_in
from syntax_sentences import sentence_for
from wanted_names import closest, definitions_in

ERROR_SENTENCES = [
    (r"UnboundLocalError: .*? '(\w+)'", "`{}` is read before this function has given it a value"),
    (r"ZeroDivisionError", "this line divides by zero"),
    (r"EOFError", "this line asks for more input than there is"),
    (r"ValueError: invalid literal for int", "`int` is given a text that is not one whole number"),
    (r"ValueError: could not convert string", "`float` is given a text that is not one number"),
    (r"ValueError: (max|min)\(\) .*empty", "`{}` is given nothing to choose from"),
    (r"ValueError: (?:list.remove|.* is not in list|\w+\.index|substring not found)",
     "this line looks for an item that is not there"),
    (r"ValueError: (?:too many|not enough) values to unpack",
     "there are not as many values here as variables to take them"),
    (r"IndexError: pop ", "`pop` is asked for an item that is not there"),
    (r"IndexError: list assignment",
     "this line sets an item past the end of a list; `append` is what adds one"),
    (r"RuntimeError: \w+ changed size", "this loop goes over something that it also changes"),
    (r"ModuleNotFoundError: No module named '([\w.]+)'", "there is no module called `{}`"),
    (r"TypeError: unsupported operand type\(s\) for (\S+).*: '(\w+)' and '(\w+)'",
     "`{}` does not work between `{}` and `{}`"),
    (r"TypeError: '(\S+)' not supported between instances of '(\w+)' and '(\w+)'",
     "`{}` does not work between `{}` and `{}`"),
    (r"TypeError: can only concatenate (\w+) \(not \"(\w+)\"",
     "`+` joins a `{}` only to another, and is given `{}`"),
    (r"TypeError: '(\w+)' object is not callable",
     "this line calls a value of type `{}` as if it were a function"),
    (r"TypeError: '(?:\w*function\w*|method)' object is not subscriptable",
     "a function is called with `(…)`, and not with `[…]`"),
    (r"TypeError: '(\w+)' object is not subscriptable", "a value of type `{}` has no `[…]`"),
    (r"TypeError: (?:argument of type )?'(\w+)' (?:object )?is not iterable",
     "a value of type `{}` has no items to go through"),
    (r"TypeError: object of type '(\w+)' has no len", "a value of type `{}` has no length"),
    (r"TypeError: '(\w+)' object does(?: not|n't) support item",
     "the items of a `{}` cannot be changed"),
    (r"TypeError: \w+ indices must be integers.* not '?(\w+)",
     "a whole number is needed here, and not a `{}`"),
    (r"TypeError: '(\w+)' object cannot be interpreted as an integer",
     "a whole number is needed here, and not a `{}`"),
    (r"TypeError: (?:[\w.<>]+\.)?(\w+)\(\) (?:missing|takes) ",
     "`{}` is not given the arguments that it takes"),
    (r"AttributeError: '(\w+)' object has no attribute '(\w+)'",
     "a value of type `{}` has no `{}`"),
]


def unknown_name(name: str, file: StudentFile) -> tuple[str, ...]:
    known = {it.id for it in file.nodes if isinstance(it, ast.Name) and not isinstance(
        it.ctx, ast.Load)} | {it.arg for it in file.nodes if isinstance(it, ast.arg)}
    if name in known:
        return "`{}` has no value here; it is set later, or only in another function", name
    definitions = definitions_in(file)
    if any(it.name == name and it.owner for it in definitions):
        return "`{}` belongs to the object, so it needs `self.` before it", name
    known |= {it.name for it in definitions if not it.owner}
    if meant := closest(name, known - {name}) or closest(name, dir(builtins)):
        return "nothing is called `{}`; the closest name is `{}`", name, meant
    if any(called_name(it) == name for it in found_in(file.tree, ast.Call)):
        return "`{}` is called here, but no function of that name is written or imported", name
    return "nothing is called `{}` here", name


def error_finding(failed: FailedLine) -> Finding:
    if found := source_of_none(failed):
        return found
    error, file, node = failed.error, failed.file, failed.node
    sentence = sentence_for(f"{error.kind}: {error.message}", ERROR_SENTENCES)
    parts = list(map(file.text, (node, node.value))) if isinstance(node, ast.Subscript) else []
    if error.kind == "NameError" and (name := unset_name(failed)):
        sentence = unknown_name(name, file)
    elif parts and error.kind == "IndexError" and not sentence:
        sentence = "`{}` asks for a position that `{}` does not have", *parts
    elif parts and error.kind == "KeyError":
        sentence = "`{}` asks for a key that `{}` does not have", *parts
    found = finding(error.file, error.line, *(sentence or ("this line raises `{}`", error.kind)))
    # The call of a function that is missing stays as it is once the function is there.
    lacks_function = found.pattern.startswith("`{}` is called here")
    cause = cause_of(failed)
    if cause and cause.line == found.line:
        return cause
    return found._replace(is_symptom=bool(cause) or lacks_function or may_be_innocent(failed),
                          cause=cause)
