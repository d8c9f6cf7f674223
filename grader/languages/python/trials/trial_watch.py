"""The side of a harness that speaks trials/protocol.md, and outlives a worker that dies."""

import mmap
import os
import signal
import sys
import time
from collections.abc import Callable

from launcher import CHANNEL

POLL_SECONDS = 0.05
EXTRA_LOADING_MILLIS = 2000  # A library can be slow to import.
MAX_STOPPED_STATEMENTS = 4

# What a worker keeps in the memory that it shares with its watcher.
PROCESS, CLOCK_STARTS, WALL_MILLIS, STATEMENT, HAS_ASKED, POSITION, REPORTS, STAGE = range(8)
STARTING, LOADING, TRYING, FINISHED = range(4)


class Stopped(BaseException):
    """Raised in place of a top-level statement that hung or crashed an earlier worker."""

    def __init__(self, record: str, has_asked: bool) -> None:
        self.record = record
        self.has_asked = has_asked


class Watch:
    """As a context, it stands around one top-level statement of a module."""

    def __init__(self, is_for_reference: bool = False, is_hurried: bool = False) -> None:
        self.is_for_reference = is_for_reference
        self.is_hurried = is_hurried  # Then it does not go on after a time-out.
        first, *rest = sys.stdin.read().splitlines()
        self.token, cpu, wall = first.split()
        self.limits = int(cpu), int(wall)
        self.wants_list = rest == ["list"]
        self.trials = [bytes.fromhex(line.split()[1][1:]).decode()
                       for line in rest if line.startswith("run ")]
        self.shared = memoryview(mmap.mmap(-1, 8 * (STAGE + 1))).cast("q")
        self.stopped: dict[int, Stopped] = {}
        self.statements_begun = 0
        self.open_statements = [0]
        self.fatal: set[int] = set()  # The positions of the trials that ended a worker.

    def send(self, record: str) -> None:
        data = memoryview(f"\n{self.token} {record}\n".encode())
        while data:
            data = data[os.write(CHANNEL, data):]

    def reach(self, stage: int) -> None:
        if not self.has_begun():
            self.send("ready")
        self.shared[STAGE] = max(self.shared[STAGE], stage)

    def has_begun(self) -> bool:
        return self.shared[STAGE] != STARTING

    def is_loading(self) -> bool:
        return self.shared[STAGE] <= LOADING

    def start_clocks(self, cpu_millis: int, wall_millis: int) -> None:
        """The wall clock is the watcher's, since tests set alarms of their own."""
        self.shared[PROCESS] = os.getpid()
        self.shared[WALL_MILLIS] = wall_millis
        self.shared[CLOCK_STARTS] += 1
        signal.setitimer(signal.ITIMER_PROF, cpu_millis / 1000)

    def allow_for_loading(self) -> None:
        cpu, wall = self.limits
        self.start_clocks(cpu + EXTRA_LOADING_MILLIS, wall + EXTRA_LOADING_MILLIS)

    def __enter__(self) -> None:
        self.reach(LOADING)
        self.statements_begun += 1
        if self.statements_begun in self.stopped:
            raise self.stopped[self.statements_begun]
        self.open_statements.append(self.statements_begun)
        self.show_statement()

    def __exit__(self, *_: object) -> None:
        self.open_statements.pop()
        self.show_statement()

    def show_statement(self) -> None:
        self.shared[STATEMENT] = self.open_statements[-1]
        self.shared[HAS_ASKED] = False
        if self.is_loading():
            self.allow_for_loading()

    def note_asking(self) -> None:
        self.shared[HAS_ASKED] = True

    def begin_trial(self, position: int) -> None:
        self.reach(TRYING)
        self.shared[POSITION] = position
        self.stopped.clear()
        self.start_clocks(*self.limits)

    def report(self, record: str) -> None:
        if self.shared[PROCESS] != os.getpid():  # A process that the solution forked.
            os._exit(0)
        self.reach(TRYING)
        self.allow_for_loading()
        self.send_once(record)

    def send_once(self, record: str) -> None:
        """A trial that is only run again, for the state that it leaves, has had its say."""
        if self.wants_list or self.shared[POSITION] == self.shared[REPORTS]:
            self.send(record)
            self.shared[REPORTS] += 1

    def reports(self) -> int:
        return self.shared[REPORTS]

    def finish(self, is_fit: bool = True) -> None:
        self.reach(FINISHED)
        if not is_fit:
            self.send("restart")
        os._exit(0)

    def run(self, work: Callable[[], None], resumes: bool = False) -> None:
        """Calls `work`, which must `finish`, in a new process. It does not return.

        A worker that dies is started again: to fail at once in the top-level statement where it
        died, or, if it `resumes`, to leave out the trial.
        """
        while True:
            worker = os.fork()
            if worker == 0:
                self.allow_for_loading()
                work()
            record = self.wait_for(worker)
            stage, statement = self.shared[STAGE], self.shared[STATEMENT]
            if stage in (STARTING, FINISHED):
                os._exit(0 if stage == FINISHED else 1)
            has_ended = record != "idle" or end(worker)
            if has_ended and stage == TRYING and resumes:
                self.leave_out_trial(record)
            elif (has_ended and stage == LOADING and statement
                  and len(self.stopped) < MAX_STOPPED_STATEMENTS):
                self.stopped[statement] = Stopped(record, bool(self.shared[HAS_ASKED]))
            else:
                self.send_once(record)
                self.finish(is_fit=False)

    def leave_out_trial(self, record: str) -> None:
        self.send_once(record)
        if (self.reports() == len(self.trials) or self.shared[POSITION] in self.fatal
                or (self.is_hurried and record in ("slow", "idle"))):
            self.finish(is_fit=self.reports() == len(self.trials))
        self.fatal.add(self.shared[POSITION])
        self.shared[STAGE], self.shared[STATEMENT] = LOADING, 0

    def wait_for(self, worker: int) -> str:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
        try:
            starts, start = 0, 0.0
            while (ended := os.waitpid(worker, os.WNOHANG))[0] == 0:
                now = time.monotonic() - seconds_in_queue(self.shared[PROCESS])
                if starts != self.shared[CLOCK_STARTS]:
                    starts, start = self.shared[CLOCK_STARTS], now
                elif starts and now - start > self.shared[WALL_MILLIS] / 1000:
                    return "idle"
                signal.sigtimedwait([signal.SIGCHLD], POLL_SECONDS)
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGCHLD])
        return record_of_ending(ended[1])


def record_of_ending(status: int) -> str:
    code = os.waitstatus_to_exitcode(status)
    if code >= 0:
        return f"exited {code}"
    return "slow" if -code == signal.SIGPROF else f"crashed {-code}"


def end(process: int) -> bool:
    try:
        os.kill(process, signal.SIGKILL)
    except OSError:  # Older kernels' Landlock allows no signals.
        return False
    os.waitpid(process, 0)
    return True


def seconds_in_queue(process: int) -> float:
    """How long it has waited for a processor, which is not its fault."""
    try:
        with open(f"/proc/{process}/schedstat", "rb") as figures:
            return int(figures.read().split()[1]) / 1e9
    except OSError:
        return 0
