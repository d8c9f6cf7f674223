"""Runs a student's own tests with pytest; calls/own_tests.hpp has the format.

    own_tests.py DEPTH LAYOUT MAIN CLASS SIGNATURE FILES VERSIONS [confirm]

FILES may hold tests. VERSIONS are the main files of the right version and then of the wrong ones.
Both are separated by tabs. Each version gets a forked process, and in it a whole run of pytest.
"""

import ast
import faulthandler
import json
import os
import random
import re
import resource
import signal
import sys
import zlib
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NoReturn, TextIO

from call_values import Signature, hexed
from harness import forget_our_modules, send
from launcher import lacking, prepare
from top_level import FILES, set_timers
from versions import Swapped, Version

if TYPE_CHECKING:
    import pytest

MAX_TESTS = 100
MAX_HANGS = 2
TEST_MILLIS = (1000, 5000)
SESSION_CPU_SECONDS = 4
SESSION_WALL_SECONDS = 30
OPTIONS = ["-c", os.devnull, "--rootdir", FILES, "--confcutdir", FILES, "--assert=plain",
           "--capture=sys", "--tb=no", "--continue-on-collection-errors", "-p", "no:cacheprovider",
           "-p", "no:faulthandler"]


class Hung(BaseException):
    """Ends a test that is past its time."""


class Recorder:
    """A plugin that writes a line of JSON for each test: its name, and the record of its run."""

    def __init__(self, solution: Swapped, wanted: "set[str] | None", out: TextIO) -> None:
        self.solution = solution
        self.wanted = wanted
        self.out = out
        self.hangs = 0
        self.ending = self.printed = ""

    def write(self, name: str, record: str) -> None:
        print(json.dumps([name, record]), file=self.out, flush=True)

    def interrupt(self, *_: object) -> None:
        self.hangs += 1
        if self.hangs > MAX_HANGS:
            os._exit(0)
        set_timers(*TEST_MILLIS)  # The test may catch this.
        raise Hung

    def pytest_exception_interact(self, call: "pytest.CallInfo[object]") -> None:
        if call.when == "collect" and call.excinfo is not None:
            error = call.excinfo.value.__cause__ or call.excinfo.value
            self.write("", lacking(error) or "broken " + hexed(f"{type(error).__name__}: {error}"))

    def pytest_collection_modifyitems(self, items: "list[pytest.Item]") -> None:
        items[:] = [item for item in items[:MAX_TESTS]
                    if self.wanted is None or item.nodeid in self.wanted]
        for timer in (signal.SIGPROF, signal.SIGALRM):
            signal.signal(timer, self.interrupt)

    def pytest_runtest_logstart(self) -> None:
        self.ending = "returned"
        set_timers(*TEST_MILLIS)

    def pytest_runtest_logreport(self, report: "pytest.TestReport") -> None:
        self.ending = self.ending if report.passed else report.outcome
        self.printed = re.sub(r"0x[0-9a-f]+", "", report.capstdout + report.capstderr)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        set_timers(0, 0)
        digest = zlib.crc32(self.printed.encode(errors="replace"))
        self.write(nodeid, f"{self.ending} {digest} {self.solution.misled_by}")


def may_hold_tests(path: str) -> bool:
    """To spare most solutions the start of pytest."""
    try:
        with open(path, "rb") as source:
            return any(isinstance(node, ast.FunctionDef) and node.name.startswith("test")
                       for node in ast.walk(ast.parse(source.read())))
    except (SyntaxError, ValueError):
        return True  # So that the student is told.


def import_always(path: str, loaded: ModuleType) -> None:
    """The file at `path` is not run again, under whatever name a test imports it."""
    run = SourceFileLoader.exec_module

    def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
        if os.path.abspath(loader.path) == path:
            sys.modules[module.__name__] = loaded
        else:
            run(loader, module)

    setattr(SourceFileLoader, "exec_module", exec_module)


def records_of(session: Callable[[TextIO], None]) -> dict[str, str]:
    """What a session writes in a process of its own, by the name of the test."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        resource.setrlimit(resource.RLIMIT_CPU, (SESSION_CPU_SECONDS, SESSION_CPU_SECONDS))
        faulthandler.dump_traceback_later(SESSION_WALL_SECONDS, exit=True)
        try:
            session(open(writing, "w"))
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading) as lines:
        records = dict(json.loads(line) for line in lines if line.endswith("\n"))
    os.waitpid(child, 0)
    return records


def try_tests(layout: str, path: str, class_name: str, files: list[str],
              versions: list[Version]) -> None:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    try:
        import pytest
    except ModuleNotFoundError as error:
        send(lacking(error))
        return

    def run(version: Version, wanted: "set[str] | None") -> dict[str, str]:
        def session(out: TextIO) -> None:
            random.seed(1)
            solution = Swapped(names, class_name, version, versions[0])

            def start_pytest() -> NoReturn:
                pytest.main([*OPTIONS, *files], [Recorder(solution, wanted, out)])
                os._exit(0)

            solution.load(start_pytest)
        return records_of(session)

    names = prepare("shallow", layout, path, "solution")
    # An IDE finds `src.largest` from the project's root.
    sys.path += [str(folder) for folder in Path(path).parents if folder.is_relative_to(FILES)]
    import_always(path, sys.modules["solution"])
    first = run(versions[0], None)
    if trouble := first.pop("", ""):
        send(trouble)
    # A test that fails on the right version shows nothing.
    passing = {name for name, record in first.items() if record.startswith("returned ")}
    runs = [first, *(run(version, passing) if passing else {} for version in versions)]
    send(str(len(first)))
    for name in first:
        for records in runs:
            send(records.get(name, "not-run 0"))


def confirm(lines: list[str], right: Version, *wrong: Version) -> None:
    send("ready")
    for line, version in zip(lines, wrong):
        if line and right.refutes(version, line.split()[1:]):
            send("differs")


def main(_depth: str, layout: str, path: str, class_name: str, description: str, files: str,
         version_files: str, job: str = "try") -> None:
    lines = sys.stdin.read().splitlines()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    forget_our_modules()
    with_tests = [os.path.abspath(name) for name in files.split("\t") if may_hold_tests(name)]
    if not with_tests:
        send("0")
        return
    signature = Signature(description)
    versions = [Version(name, class_name, signature) for name in version_files.split("\t")]
    if job == "confirm":
        confirm(lines, *versions)
    else:
        try_tests(layout, os.path.abspath(path), class_name, with_tests, versions)


if __name__ == "__main__":
    main(*sys.argv[1:])
