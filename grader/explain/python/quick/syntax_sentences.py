"""Says a syntax error in a beginner's words."""

import re

from finding import Finding, finding
from student_file import syntax_error_in

# What Python says, and what we say; the groups fill our gaps.
SYNTAX_SENTENCES = [
    (r"expected ':'", "a `:` is missing from this line, or something is in its place"),
    (r"'(.)' was never closed", "the `{}` on this line is never closed"),
    (r"unmatched '(.)'", "the `{}` on this line closes nothing"),
    (r"closing parenthesis '(.)' does not match opening parenthesis '(.)'",
     "the `{}` on this line does not match the `{}` before it"),
    (r"unterminated|EOL while scanning", "a string starts on this line and has no closing quote"),
    (r"expected an indented block",
     "this line should be indented, since the one before ends in `:`"),
    (r"unexpected indent", "this line is indented, but no block starts before it"),
    (r"unindent does not match", "this line is not indented as far as any block before it"),
    (r"inconsistent use of tabs", "this line mixes tabs and spaces with the lines around it"),
    (r"Missing parentheses in call to '(\w+)'", "`{}` needs brackets around what it is given"),
    (r".*Maybe you meant '=='", "`=` gives a value to a variable; to compare, write `==`"),
    (r".*Perhaps you forgot a comma", "a comma or an operator is missing on this line"),
    (r"'(return|yield)' outside function", "this `{}` is not indented inside a function"),
    (r"'(break|continue)' (?:outside|not properly in) loop", "this `{}` is not inside a loop"),
    (r"invalid character '(.)'", "`{}` is not a character of Python; it may have been pasted in"),
    (r"cannot assign to", "what is on the left of this `=` cannot be given a value"),
]


def sentence_for(message: str, table: list[tuple[str, str]]) -> tuple[str, ...]:
    """The pattern and its values, if the table has the message."""
    return next(((ours, *match.groups()) for theirs, ours in table
                 if (match := re.match(theirs, message))), ())


def syntax_finding(name: str, text: str) -> Finding | None:
    error = syntax_error_in(text)
    if error is None or not error.lineno:
        return None
    line = min(error.lineno, len(text.rstrip().split("\n")))
    words = (error.text or "").replace(":", " ").split()
    if words[:2] == ["else", "if"]:
        return finding(name, line, "Python writes `else if` as `elif`")
    if words[:1] == ["else"] and error.msg == "expected ':'" and words[1:] and words[1][0] != "#":
        return finding(name, line, "`else` takes no condition; for that there is `elif`")
    is_at_start = not (error.text or "")[:(error.offset or 1) - 1].strip()
    if words[:1] in (["else"], ["elif"]) and is_at_start and error.msg == "invalid syntax":
        return finding(name, line, "this `{}` is not lined up under an `if`", words[0])
    if error.msg.startswith("expected an indented block") and error.msg.endswith(f" line {line}"):
        return finding(name, line, "the block that starts on this line has nothing in it")
    if sentence := sentence_for(error.msg, SYNTAX_SENTENCES):
        return finding(name, line, *sentence)
    return Finding(name, line, "Python cannot read this line: {}", [error.msg])
