"""Makes many runs in one process. A run is a change, an input, and a limit on its steps.

The report gets a line for each: the steps, whether it hung, and the fields of its outcome.
"""

import json
import os
import resource
import signal
import sys
import warnings
from collections.abc import Callable
from types import FrameType
from typing import Any

from edited_modules import Change, EditedModules
from step_counter import StepCounter
from rehearsers import Outcome, OutOfSteps, classes_of

# For what no step interrupts, such as `9 ** 9 ** 9`. Both are far above what counted steps take.
LEAST_SECONDS, SECONDS_FOR_A_STEP = 0.2, 2e-5
# Those cost a search most of its work, so the rest of a batch is not run.
MOST_STOPPED = 12

RunOnInput = Callable[[str], Outcome]


class RehearsalBatch:
    def __init__(self, modules: EditedModules, orders: dict[str, Any], report: int) -> None:
        self.modules = modules
        self.orders = orders
        self.report = report
        self.counter = StepCounter(modules.own, self.stop_at_limit)

    def note(self, steps: int, hung: bool, outcome: Outcome) -> None:
        os.write(self.report, json.dumps([steps, hung, *outcome]).encode() + b"\n")

    def results(self) -> list[bytes]:
        return os.pread(self.report, os.fstat(self.report).st_size, 0).splitlines()

    def stop_at_limit(self, frame: FrameType) -> None:
        """Raising ends the tracing, so code that might catch it loses its process instead."""
        caller: FrameType | None = frame
        while caller is not None and self.modules.own[caller.f_code.co_filename]:
            if getattr(caller.f_code, "co_exceptiontable", True):
                self.note(self.counter.used(), True, Outcome([]))
                os._exit(0)
            caller = caller.f_back
        raise OutOfSteps

    def run_one(self, run: RunOnInput, change: Change, text: str, limit: int) -> None:
        """With a limit of 0, it has the problem's own time."""
        self.modules.change = change
        self.counter.reset(limit)
        signal.setitimer(signal.ITIMER_PROF, LEAST_SECONDS + limit * SECONDS_FOR_A_STEP
                         if limit else self.orders["seconds"])
        worker = os.getpid()
        sys.settrace(self.counter.enter if limit else None)
        try:
            outcome = run(text)
        except BaseException as error:
            outcome = Outcome(classes_of(error))
        sys.settrace(None)
        if os.getpid() != worker:  # The student's code forked.
            os._exit(0)
        self.note(self.counter.used(), self.counter.is_past_limit(), outcome)

    def work(self, run: RunOnInput, runs: list[Any]) -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (self.orders["memory"],) * 2)
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        warnings.simplefilter("ignore")
        for *change, limit, index in runs:
            self.run_one(run, Change(*change), self.orders["inputs"][index], limit)
        os._exit(0)

    def run_all(self, run: RunOnInput) -> None:
        runs = self.orders["runs"]
        stopped = 0
        while (done := len(self.results())) < len(runs) and stopped < MOST_STOPPED:
            if not (worker := os.fork()):
                self.work(run, runs[done:])
            status = os.waitpid(worker, 0)[1]
            stopped += os.waitstatus_to_exitcode(status) == -signal.SIGPROF
            if (now := len(self.results())) < len(runs) and (status or now == done):
                self.note(int(LEAST_SECONDS / 2e-7), True, Outcome([]))
