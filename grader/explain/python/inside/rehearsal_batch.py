"""Plays many takes in one process. A take is a change, an input, and the fuel that it may use.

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
from fuel_meter import FuelMeter
from rehearsal_stages import Outcome, OutOfFuel, classes_of

# For what no step interrupts, such as `9 ** 9 ** 9`. Both are far above what counted steps take.
LEAST_SECONDS, SECONDS_FOR_A_STEP = 0.2, 2e-5
# Those cost a search most of its work, so the rest of a batch is not played.
MOST_STOPPED = 12


class RehearsalBatch:
    def __init__(self, modules: EditedModules, orders: dict[str, Any], report: int) -> None:
        self.modules = modules
        self.orders = orders
        self.report = report
        self.meter = FuelMeter(modules.own, self.run_dry)

    def note(self, steps: int, hung: bool, outcome: Outcome) -> None:
        os.write(self.report, json.dumps([steps, hung, *outcome]).encode() + b"\n")

    def results(self) -> list[bytes]:
        return os.pread(self.report, os.fstat(self.report).st_size, 0).splitlines()

    def run_dry(self, frame: FrameType) -> None:
        """Raising ends the tracing, so code that might catch it loses its process instead."""
        caller: FrameType | None = frame
        while caller is not None and self.modules.own[caller.f_code.co_filename]:
            if getattr(caller.f_code, "co_exceptiontable", True):
                self.note(self.meter.used(), True, Outcome([]))
                os._exit(0)
            caller = caller.f_back
        raise OutOfFuel

    def take(self, play: Callable[[str], Outcome], change: Change, text: str, fuel: int) -> None:
        """With no fuel, it has the problem's own time."""
        self.modules.change = change
        self.meter.fill(fuel)
        signal.setitimer(signal.ITIMER_PROF, LEAST_SECONDS + fuel * SECONDS_FOR_A_STEP
                         if fuel else self.orders["seconds"])
        worker = os.getpid()
        sys.settrace(self.meter.enter if fuel else None)
        try:
            outcome = play(text)
        except BaseException as error:
            outcome = Outcome(classes_of(error))
        sys.settrace(None)
        if os.getpid() != worker:  # The student's code forked.
            os._exit(0)
        self.note(self.meter.used(), self.meter.is_dry(), outcome)

    def work(self, play: Callable[[str], Outcome], takes: list[Any]) -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (self.orders["memory"],) * 2)
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        warnings.simplefilter("ignore")
        for *change, fuel, index in takes:
            self.take(play, Change(*change), self.orders["inputs"][index], fuel)
        os._exit(0)

    def play_all(self, play: Callable[[str], Outcome]) -> None:
        takes = self.orders["takes"]
        stopped = 0
        while (done := len(self.results())) < len(takes) and stopped < MOST_STOPPED:
            if not (worker := os.fork()):
                self.work(play, takes[done:])
            status = os.waitpid(worker, 0)[1]
            stopped += os.waitstatus_to_exitcode(status) == -signal.SIGPROF
            if (now := len(self.results())) < len(takes) and (status or now == done):
                self.note(int(LEAST_SECONDS / 2e-7), True, Outcome([]))
