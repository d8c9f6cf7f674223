"""Notes what a student's code does under the usual harness. run_notes.py reads the notes."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import Any

from step_counter import StepCounter
from own_sources import OwnSources

MOST_OF_A_KIND = {"line": 100_000, "print": 4000}
MOST_OF_OTHERS = 300
LONGEST_PRINT = 20_000
SPARE_FRAMES = 150
FRAMES_COMPARED = 500
GENERATOR_FLAGS = 0x20 | 0x80 | 0x200


def frames_from(frame: FrameType | None) -> Iterator[FrameType]:
    while frame is not None:
        yield frame
        frame = frame.f_back


def span_at(code: CodeType, offset: int) -> list[int | None]:
    """The lines and columns of an instruction's expression, which Python 3.10 does not keep."""
    return list(next(islice(getattr(code, "co_positions", list)(), offset // 2, None), ()))


def types_in(frame: FrameType) -> dict[str, str]:
    code, variables = frame.f_code, frame.f_locals
    return {name: type(variables[name]).__name__
            for name in (*code.co_varnames, *code.co_cellvars, *code.co_names) if name in variables}


class WatchedRun:
    def __init__(self, own: OwnSources, step_limit: int, report: int) -> None:
        self.own = own
        self.step_limit = step_limit
        self.report = report
        self.counter = StepCounter(own, self.stop_at_limit)
        self.counter.tracer = self.step
        self.counter.reset(step_limit)
        self.counts: Counter[str] = Counter()
        self.seen: set[tuple[str, int]] = set()
        self.depth = 0
        self.raising = False
        self.printed_at = -1
        self.late_depth = sys.maxsize
        self.late_lines: set[tuple[str, int]] = set()

    def note(self, kind: str, *facts: object) -> None:
        """At once, since a harness may end the process at any time."""
        self.counts[kind] += 1
        if self.counts[kind] <= MOST_OF_A_KIND.get(kind, MOST_OF_OTHERS):
            os.write(self.report, json.dumps([kind, *facts]).encode() + b"\n")

    def begin_case(self) -> None:
        self.counts.clear()
        self.seen.clear()
        self.counter.reset(self.step_limit)
        self.late_depth = sys.maxsize
        self.note("begin")

    def place_of(self, frame: FrameType | None) -> tuple[str, int]:
        """Of the innermost frame that is the student's."""
        while frame is not None and not self.own[frame.f_code.co_filename]:
            frame = frame.f_back
        return (self.own[frame.f_code.co_filename], frame.f_lineno) if frame else ("", 0)

    def enter(self, frame: FrameType, event: str, value: Any) -> Any:
        if not self.own[frame.f_code.co_filename]:
            return None
        self.depth += 1
        # At the limit itself this function would fail first, and that ends the tracing.
        if self.depth == sys.getrecursionlimit() - SPARE_FRAMES:
            self.note_recursion(frame)
        return self.counter.tracer

    def step(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "line":
            self.raising = False
            place = self.own[frame.f_code.co_filename], frame.f_lineno
            if place not in self.seen:
                self.seen.add(place)
                self.note("line", *place)
            if self.depth <= self.late_depth and 2 * self.counter.counted > self.step_limit:
                self.note_late(place)
        elif event == "exception":
            self.raising = True
            if self.depth == 1:
                self.note_error(value[1], value[2])
        elif event == "return":
            self.depth -= 1
            if not self.raising and not frame.f_code.co_flags & GENERATOR_FLAGS:
                self.note_result(frame, value)
        return self.counter.step(frame, event, value)

    def note_result(self, frame: FrameType, value: object) -> None:
        if value is None:
            self.note("none", *self.place_of(frame), self.depth and self.place_of(frame.f_back))
        elif not self.depth and not (isinstance(value, str) and not value):
            self.note("gave", *self.place_of(frame), type(value).__name__)

    def note_late(self, place: tuple[str, int]) -> None:
        """The outermost call that still moves in the second half holds the loop that never ends."""
        if self.depth < self.late_depth:
            self.late_depth = self.depth
            self.late_lines.clear()
        self.late_lines.add(place)

    def note_error(self, error: BaseException, trace: TracebackType | None) -> None:
        entries = []
        while trace is not None:
            if name := self.own[trace.tb_frame.f_code.co_filename]:
                entries.append((name, trace.tb_lineno, trace))
            trace = trace.tb_next
        if entries:
            name, line, trace = entries[-1]
            message = str(error)[:300] if type(error).__module__ == "builtins" else ""
            caller = next((it[1] for it in entries[-2:-1] if it[0] == name), 0)
            self.note("error", name, line, type(error).__name__, message,
                      span_at(trace.tb_frame.f_code, trace.tb_lasti), types_in(trace.tb_frame),
                      caller)

    def note_recursion(self, frame: FrameType) -> None:
        calls = Counter(map(self.place_of, islice(frames_from(frame), FRAMES_COMPARED)))
        self.note("recursed", *calls.most_common(1)[0][0])

    def stop_at_limit(self, frame: FrameType) -> None:
        if self.depth > FRAMES_COMPARED:
            self.note_recursion(frame)
        else:
            self.note("hung", sorted(self.late_lines or [self.place_of(frame)]))
        os._exit(1)

    def with_notes(self, write: Callable[[str], int]) -> Callable[[str], int]:
        def write_and_note(text: str) -> int:
            size = write(text)
            goes_on, self.printed_at = self.printed_at == self.counter.used(), self.counter.used()
            if size > LONGEST_PRINT:
                self.counts["print"] = MOST_OF_A_KIND["print"]
            if text:
                self.note("print", *self.place_of(sys._getframe(1)), text, goes_on)
            return size

        return write_and_note

    def call_before(self, owner: object, name: str) -> None:
        """Has a harness's function begin the case."""
        function = getattr(owner, name)

        def begin_and_call(*arguments: object) -> object:
            self.begin_case()
            return function(*arguments)

        setattr(owner, name, begin_and_call)

    def start(self, harness: ModuleType) -> None:
        if harness.__name__ == "launcher":
            self.begin_case()
        elif harness.__name__ == "harness":
            self.call_before(harness, "answer")
        else:
            self.call_before(harness.Watch, "begin_trial")
        setattr(sys.stdout, "write", self.with_notes(sys.stdout.write))
        if harness.__name__ == "pytest_harness":  # Tracing would slow down its start.
            run = harness.StudentModules.run

            def trace_and_run(*arguments: object) -> None:
                sys.settrace(self.enter)
                run(*arguments)

            harness.StudentModules.run = trace_and_run
        else:
            sys.settrace(self.enter)
