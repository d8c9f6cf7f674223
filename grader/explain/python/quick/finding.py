"""What a quick look gives back. Its sentences are also in report/wording/it/python-slips.yaml."""

from typing import NamedTuple

LONGEST_VALUE = 60


class Finding(NamedTuple):
    file: str
    line: int
    pattern: str
    values: list[str]  # Names and pieces of code, never a value that the run worked on.
    is_symptom: bool = False  # Both as in `Watched` of explain/examiner.hpp.
    cause: "Finding | None" = None


def finding(file: str, line: int, pattern: str, *values: str) -> Finding:
    return Finding(file, line, pattern, [
        it if len(it) <= LONGEST_VALUE else it[:LONGEST_VALUE] + "…" for it in values])
