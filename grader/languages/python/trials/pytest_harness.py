"""Runs a teacher's tests with pytest: pytest_harness.py WHOSE [PLACE HANDED_NAME]...

WHOSE is `reference` or `student`. The working folder has a folder `tests`, with the teacher's files
and the solution's together, and `.own`, with those of the student's that the teacher's have
displaced. Beside this file lies `suite`, from compile_tests.py.

The tests share a process and run in order, as they do by hand.
"""

import marshal
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType

import pytest

from assertions import Modules
from leftover_lines import LeftoverLines
from pytest_plugin import Plugin
from student_modules import Runner, StudentModules, forget_tools, run_modules_with
from teacher_modules import TeacherModules
from trial_records import Records
from trial_watch import Watch
from warm import fork_for_each_run

TOOLS = os.path.dirname(os.path.abspath(__file__))
UNUSED_PLUGINS = ("cacheprovider doctest faulthandler freeze_support junitxml pastebin setuponly "
                  "setupplan stepwise")
# What tests often import, and pytest does not.
COMMON_MODULES = "difflib pdb random subprocess unittest.mock _pytest.unittest"


def lay_out() -> None:
    """Tests look for a solution beside them as often as above them, and for data the same."""
    for name in os.listdir("tests"):
        if name not in ("tests", "__init__.py", "conftest.py", "tests.py"):
            os.symlink(os.path.join("tests", name), name)
    os.chdir("tests")
    if not os.path.lexists("tests"):
        os.symlink(".", "tests")
    os.environ["PATH"] = f"{TOOLS}/bin:{os.environ['PATH']}"
    os.environ.update(PYTHONPATH=os.getcwd(), PYTHONDONTWRITEBYTECODE="1",
                      GRADER_PYTHON=sys.executable, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


class Importer:
    """Says what is to run each module."""

    def __init__(self, students: StudentModules, teacher: TeacherModules, modules: Modules) -> None:
        self.students = students
        self.teacher = teacher
        self.modules = modules
        self.failures: dict[str, BaseException] = {}
        self.own_folder = os.path.abspath("../.own")
        files = os.listdir(self.own_folder) if os.path.isdir(self.own_folder) else []
        self.displaced: dict[str, ModuleType | None] = {
            name.removesuffix(".py"): None for name in files}
        self.is_swapped = False

    def runner_for(self, path: str) -> Runner | None:
        if path in self.modules:
            return partial(self.teacher.run, self.modules[path][0])
        return self.run_students if self.students.records.handed_name(path) else None

    def run_students(self, path: str, names: dict[str, object]) -> None:
        if path in self.failures and self.students.watch.is_loading():
            raise self.failures[path]  # Each name that a test file imports would run it again.
        leftovers = LeftoverLines(path, names, self.students, self.teacher, self.modules)
        try:
            with self.own_helpers():
                self.students.run(path, names, leftovers.excuse)
        except BaseException as error:
            self.failures[path] = error
            raise

    @contextmanager
    def own_helpers(self) -> Iterator[None]:
        """The student and the teacher may each have a `helpers.py`."""
        if self.is_swapped or not self.displaced:
            yield
            return
        self.swap()
        sys.path.insert(0, self.own_folder)
        try:
            yield
        finally:
            sys.path.remove(self.own_folder)
            self.swap()

    def swap(self) -> None:
        self.is_swapped = not self.is_swapped
        waiting = self.displaced
        self.displaced = {name: sys.modules.pop(name, None) for name in waiting}
        sys.modules.update({name: module for name, module in waiting.items() if module})


def work(watch: Watch, records: Records, modules: Modules, test_files: list[str],
         options: list[str]) -> None:
    teacher = TeacherModules(watch)
    students = StudentModules(watch, records, forgives_all=False)
    run_modules_with(Importer(students, teacher, modules).runner_for)
    plugin = Plugin(watch, records, teacher, modules, test_files)
    plugin.end_without_tests(pytest.main(options, [plugin, plugin.assertions]))


def main() -> None:
    with open(os.path.join(TOOLS, "suite"), "rb") as file:
        compiled, test_files, settings, plugins = marshal.load(file)
    for name in COMMON_MODULES.split():
        import_module(name)
    fork_for_each_run()

    whose, *handed = sys.argv[1:]
    watch = Watch(is_for_reference=whose == "reference", is_hurried=whose == "hurried")
    records = Records(tuple(handed))
    lay_out()
    root = os.getcwd()
    forget_tools()
    folders = [root]
    for path in records.handed:
        folder, name = os.path.split(path)
        if folder == root:  # A solution may be called `queue.py`.
            sys.modules.pop(name.removesuffix(".py"), None)
        elif folder.startswith(root) and not os.path.exists(os.path.join(folder, "__init__.py")):
            folders.append(folder)
    sys.path[:] = [root, *sys.path[1:], *dict.fromkeys(folders[1:]), os.path.dirname(root)]
    sys.argv = ["pytest"]
    with open(os.devnull, "wb") as nowhere:  # The teacher is shown why pytest did not start.
        for stream in (1,) if watch.is_for_reference else (1, 2):
            os.dup2(nowhere.fileno(), stream)

    modules = {os.path.join(root, name): module for name, module in compiled.items()}
    options = ["-c", settings or os.devnull, f"--rootdir={root}", f"--confcutdir={root}",
               f"--basetemp={os.path.dirname(root)}/.temporary", "--assert=plain", "-s",
               "--no-header", "--color=no", *(f"-pno:{name}" for name in UNUSED_PLUGINS.split()),
               *(f"-p{name}" for name in plugins), root]
    watch.run(lambda: work(watch, records, modules, test_files, options),
              resumes=not watch.wants_list)


if __name__ == "__main__":
    main()
