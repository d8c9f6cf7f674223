"""One mistake made on two lines, where mending either alone may show no progress."""
from __future__ import annotations

from functools import lru_cache
from os.path import commonprefix

from c_changes import Change, Changes
from c_tree import Source

LEAST_LIKELIHOOD = .1
SHARE_MADE_TWICE = .35


@lru_cache(maxsize=None)
def shape_of_line(source: Source, start: int) -> tuple[str, ...]:
    """Its marks, without what differs between lines that were copied."""
    end = source.text.find("\n", start)
    return tuple(token.text for token in source.between(start, end if end >= 0 else start)
                 if token.text in ("(", ")", "[", "]", ";", ",", "=", "if", "for", "while"))


def bare_difference(before: str, after: str) -> tuple[str, str]:
    head = len(commonprefix([before, after]))
    return before[head:], after[head:]


def twin_changes(source: Source, changes: list[Change]) -> Changes:
    alike: dict[object, dict[int, Change]] = {}
    for change in changes:
        lines = {source.line_start(patch.start) for patch in change.patches}
        if change.likelihood >= LEAST_LIKELIHOOD and len(lines) == 1 and not change.is_statement:
            line = lines.pop()
            marks = [token.text for token in source.between(line, change.patches[0].start)]
            key = (change.kind, shape_of_line(source, line), marks.count(";"), marks.count(","),
                   *(bare_difference(source.text[start:end], text)
                     for start, end, text in change.patches))
            alike.setdefault(key, {}).setdefault(line, change)
    for by_line in alike.values():
        twins = [by_line[line] for line in sorted(by_line)]
        for first, second in zip(twins, twins[1:]):
            reaches = sorted((change.reach for change in (first, second) if change.reach),
                             key=lambda node: node.start - node.end)
            yield Change(first.kind, SHARE_MADE_TWICE * min(first.likelihood, second.likelihood),
                         first.patches + second.patches, reaches[0] if reaches else None)
