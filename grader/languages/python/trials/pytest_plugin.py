"""Has pytest list the tests, or run those that are asked for, and reports on the channel."""

import os
import sys
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any, TypeVar, cast

import pytest

from assertions import Assertions, Modules
from call_values import hexed
from framework_guard import FrameworkGuard
from launcher import lacking
from teacher_modules import TeacherModules, cause_among
from trial_records import Records, frames_of, shown
from trial_watch import Stopped, Watch

SKIPS = (pytest.skip.Exception, pytest.xfail.Exception)

Method = TypeVar("Method")


def hook(**options: bool) -> Callable[[Method], Method]:
    """Debian's pluggy has no types."""
    return cast(Callable[[Method], Method], pytest.hookimpl(**options))


class Plugin:
    def __init__(self, watch: Watch, records: Records, teacher: TeacherModules,
                 modules: Modules, test_files: list[str]) -> None:
        self.watch = watch
        self.records = records
        self.teacher = teacher
        self.modules = modules
        self.test_files = test_files
        self.root = os.getcwd()
        self.uncollected: dict[str, BaseException] = {}  # By the name of the file or class.
        self.assertions = Assertions(modules)
        self.guard = FrameworkGuard(modules)
        self.record = ""

    @hook(hookwrapper=True)
    def pytest_load_initial_conftests(self, args: list[str],
                                      parser: pytest.Parser) -> Generator[None, None, None]:
        """`addopts` may hold options for plugins that have no part here, such as `--cov`."""
        yield
        unknown = parser.parse_known_and_unknown_args(args)[1]
        args[:] = [word for word in args if word not in unknown]

    @hook(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        if "python_files" not in config.inicfg:
            config.getini("python_files")[:] = self.test_files
        config.option.maxfail = 0
        config.args[:] = [self.root]

    def pytest_sessionstart(self) -> None:
        """Pytest keeps the stream that it started with, so a solution may close this one."""
        sys.stdout = open(1, "w", encoding="utf-8", closefd=False)

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        path = str(collection_path)
        is_teachers = any((name + "/").startswith(path + "/") for name in self.modules)
        return None if is_teachers else True

    @hook(tryfirst=True)
    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        skip_tracebacks(collector)

    def pytest_exception_interact(self, node: pytest.Item | pytest.Collector,
                                  call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo is not None:
            error = self.teacher.lost.get(str(node.path), call.excinfo.value)
            self.uncollected[node.nodeid] = self.teacher.cause_of(error)

    @hook(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        # `from stack import *` also brings the tests that the solution holds.
        items = [item for item in session.items if not self.is_students(item)]
        if self.watch.wants_list:
            self.list_tests(items)
        else:
            self.run_tests(items)

    def is_students(self, item: pytest.Item) -> bool:
        code = getattr(getattr(item, "function", None), "__code__", None)
        return code is not None and bool(self.records.handed_name(code.co_filename))

    def list_tests(self, items: list[pytest.Item]) -> None:
        for item in items:
            path, line, _ = item.reportinfo()
            place = self.place(str(path), -1 if line is None else line + 1, str(item.path))
            self.watch.report(f"test {hexed(item.nodeid)} {place}")
        for name, error in self.uncollected.items():
            self.report_broken(error, os.path.join(self.root, name.partition("::")[0]))
        self.watch.finish()

    def place(self, path: str, line: int, otherwise: str) -> str:
        if path not in self.modules or line < 0:
            path, line = otherwise, 0
        return f"{hexed(os.path.relpath(path, self.root))} {line}"

    def report_broken(self, error: BaseException, path: str) -> None:
        frames = [(frame.f_code.co_filename, line) for frame, line in frames_of(error)
                  if frame.f_code.co_filename in self.modules]
        cause = error.record if isinstance(error, Stopped) else shown(error, str)
        text = " ".join([f"{type(error).__name__}: {cause}", *(
            f"({name}:{line})" for name, line, _ in self.records.own_frames(error)[:1])])
        place = self.place(*(frames[-1] if frames else (path, 0)), path)
        self.watch.report(lacking(error) or f"broken {self.records.text(text)} {place}")

    def run_tests(self, items: list[pytest.Item]) -> None:
        """After a crash the earlier tests run again, since later ones may need what they left."""
        trials = [(position, name, item) for position, (name, item)
                  in enumerate(zip(self.watch.trials, paired(self.watch.trials, items)))
                  if position not in self.watch.fatal]
        following = iter([*(item for _, _, item in trials if item), None][1:])
        for position, name, item in trials:
            self.watch.begin_trial(position)
            self.watch.report(self.run_test(item, next(following)) if item
                              else self.why_uncollected(name))
        self.watch.finish()

    def run_test(self, item: pytest.Item, following: pytest.Item | None) -> str:
        self.record, self.teacher.needed = "", None
        self.assertions.forget()
        self.guard.restore()
        skip_tracebacks(item)
        try:
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
        except BaseException as error:  # Such as KeyboardInterrupt, which ends pytest's run.
            self.watch.report(self.records.threw(error))
            os._exit(1)
        if replaced := self.guard.restore():
            return self.records.failed(Exception(), f"{replaced[0]} was replaced", "", "")
        return self.why_unmet(item) or self.record or "skipped"

    def end_without_tests(self, status: int) -> None:
        """Pytest has given up, probably in a conftest.py."""
        files = [(error, path) for path, error in self.teacher.lost.items() if path in self.modules]
        if not files and not self.watch.has_begun():
            os._exit(status or 1)
        error, path = files[-1] if files else (SystemExit(status), self.root)
        if self.watch.wants_list:
            self.report_broken(error, path)
        for position in range(len(self.watch.trials)):
            self.watch.begin_trial(position)
            self.watch.report(self.record_of(error))
        self.watch.finish()

    def why_uncollected(self, name: str) -> str:
        file, *parts = name.partition("[")[0].split("::")
        causes = [*(error for node, error in self.uncollected.items()
                    if name.startswith(node + "::")),
                  *(self.teacher.lost[key] for key in (os.path.join(self.root, file), *parts)
                    if key in self.teacher.lost),
                  *self.uncollected.values(), *self.teacher.lost.values()]
        return self.record_of(causes[0]) if causes else "skipped"

    def why_unmet(self, item: pytest.Item) -> str:
        lost = self.teacher.lost
        cause = self.teacher.needed
        if lost and cause is None:
            cause = cause_among(getattr(getattr(item, "callspec", None), "params", None))
        if lost and cause is None and self.record != "passed":
            # The teacher's own `except ImportError` may have set the name to None.
            code = getattr(getattr(item, "function", None), "__code__", None)
            names = vars(getattr(item, "module", type))
            cause = next((lost[name] for name in getattr(code, "co_names", ())
                          if name in lost and names.get(name, True) is None), None)
        return "" if cause is None else self.record_of(cause)

    @hook(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        """The first thing to go wrong in a test's setup, call or teardown is its result."""
        report = (yield).get_result()
        if self.record not in ("", "passed"):
            return
        if call.excinfo is not None:
            error = call.excinfo.value
            is_skip = isinstance(error, SKIPS) and not self.records.own_frames(error)
            is_expected = hasattr(report, "wasxfail") and self.watch.is_for_reference
            self.record = "skipped" if is_skip or is_expected else self.record_of(error)
        elif report.failed:
            self.record = self.records.failed(Exception(), str(report.longrepr), "", "")
        elif report.skipped:
            self.record = "skipped"
        elif call.when == "call":
            self.record = "passed"

    def record_of(self, error: BaseException) -> str:
        if self.records.own_frames(error):
            return self.records.threw(error)
        if isinstance(error, (AssertionError, pytest.fail.Exception)):
            return self.records.failed(error, *self.assertions.explain(error))
        return self.records.absent(error) or self.records.threw(error)


def skip_tracebacks(node: pytest.Item | pytest.Collector) -> None:
    """They take longer than most tests, and nobody would see them."""
    def nothing(*_: object, **__: object) -> str:
        return ""

    vars(node).update(repr_failure=nothing, _repr_failure_py=nothing)


def paired(names: list[str], items: list[pytest.Item]) -> list[pytest.Item | None]:
    """A parameter that comes from the solution, such as a constant, may change a test's name."""
    found = {item.nodeid: item for item in items}
    wanted = set(names)
    for function in {name.partition("[")[0] + "[" for name in names if name not in found}:
        unfound = [name for name in names if name.startswith(function) and name not in found]
        unwanted = [item for item in items
                    if item.nodeid.startswith(function) and item.nodeid not in wanted]
        if len(unfound) == len(unwanted):
            found.update(zip(unfound, unwanted))
    return [found.get(name) for name in names]
