"""Runs snippets beside a solution: snippet_harness.py DEPTH LAYOUT MAIN [PLACE HANDED_NAME]...

The solution is loaded once, and each snippet gets a forked process. launcher.py explains DEPTH and
LAYOUT. The snippets lie in the folder `snippets` beside this file, named by their indexes.
"""

import os
import sys
from collections.abc import Callable

from launcher import flush, prepare
from snippet_scope import Scope
from student_modules import StudentModules, forget_tools, run_modules_with
from trial_records import Records, frames_of
from trial_watch import LOADING, Watch, record_of_ending

TOOLS = os.path.dirname(os.path.abspath(__file__))
FILES = os.path.dirname(TOOLS)
SNIPPET = "<snippet>"
MAX_COMPARED_SIZE = 1 << 16


class Solution:
    def __init__(self, watch: Watch, records: Records, path: str,
                 names: "dict[str, object]") -> None:
        self.watch = watch
        self.records = records
        self.path = path
        self.names = names
        self.modules = StudentModules(watch, records, forgives_all=True)
        self.failure = ""
        run_modules_with(lambda file: self.run_quietly if file.startswith(FILES + "/") else None)

    def run_quietly(self, path: str, names: "dict[str, object]") -> None:
        flush()
        screen, nowhere = os.dup(1), os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        try:
            self.modules.run(path, names)
        finally:
            flush()
            os.dup2(screen, 1)
            os.close(screen)
            os.close(nowhere)

    def load(self) -> None:
        try:
            self.run_quietly(self.path, self.names)
        except BaseException as error:
            self.failure = self.records.threw(error)

    def run(self, position: int) -> str:
        if self.failure:
            return self.failure
        with open(os.path.join(TOOLS, "snippets", self.watch.trials[position]), "rb") as source:
            code = compile(source.read(), SNIPPET, "exec", dont_inherit=True)
        scope = Scope(self.path, self.names, self.modules)
        sys.modules["__main__"] = type(sys)("__main__")
        names = vars(sys.modules["__main__"])
        names["__builtins__"] = scope
        variables = scope.variables_for(code, names)
        self.watch.begin_trial(position)
        os.write(1, self.watch.token.encode())
        try:
            exec(code, names, variables)
            if "threading" in sys.modules:
                getattr(sys.modules["threading"], "_shutdown")()  # As Python waits before it exits.
            record = "passed"
        except BaseException as error:
            record = self.record_of(error)
        flush()
        os.write(1, self.watch.token.encode())
        return scope.lack or record

    def record_of(self, error: BaseException) -> str:
        is_snippets = frames_of(error)[-1][0].f_code.co_filename == SNIPPET
        if isinstance(error, ImportError) and (record := self.records.absent(error)):
            return record
        # A case may expect an AttributeError, but a missing method must not pass for any Exception.
        return self.records.threw(error, not (is_snippets and isinstance(error, AttributeError)))


def folder_state(top: str) -> list[object]:
    state: list[object] = []
    for folder, folders, files in os.walk(top):
        for name in [".", *sorted(folders + files)]:
            status = os.lstat(path := os.path.join(folder, name))
            state += [path, status.st_mode, status.st_size, status.st_mtime_ns]
            # A small file can be rewritten within a tick of the clock.
            if os.path.isfile(path) and status.st_size < MAX_COMPARED_SIZE:
                with open(path, "rb") as file:
                    state.append(file.read())
    return state


def is_shareable(descriptors: list[str]) -> bool:
    """A forked process has none of the threads, and shares its place in any open file."""
    return len(sys._current_frames()) == 1 and os.listdir("/proc/self/fd") == descriptors


def serve(watch: Watch, new_solution: "Callable[[], Solution]") -> None:
    descriptors, scratch = os.listdir("/proc/self/fd"), os.getcwd()
    solution = new_solution()
    solution.load()
    must_load = not is_shareable(descriptors)
    untouched = folder_state(scratch)
    for position in range(len(watch.trials)):
        child = os.fork()
        if child == 0:
            watch.begin_trial(position)
            if must_load:
                solution = new_solution()
                solution.load()
            watch.report(solution.run(position))
            os._exit(0)
        status = os.waitpid(child, 0)[1]
        watch.allow_for_loading()
        if watch.reports() == position:
            watch.report(record_of_ending(status))
        elif folder_state(scratch) == untouched:
            continue
        watch.finish(is_fit=False)
    watch.finish()


def module_name(path: str) -> str:
    name = os.path.basename(path).rpartition(".")[0]
    is_free = name.isidentifier() and name not in sys.stdlib_module_names and name != "__main__"
    return name if is_free else "solution"


def main(depth: str, layout: str, path: str, *handed: str) -> None:
    watch = Watch()
    records = Records(handed)
    path = os.path.abspath(path)
    name = module_name(path)
    forget_tools()
    sys.argv = [path]
    names = prepare(depth, layout, path, name)
    blank = dict(names)

    def new_solution() -> Solution:
        for other in [it for it in sys.modules if records.is_students(sys.modules[it])]:
            if other != name:
                del sys.modules[other]
        names.clear()
        names.update(blank)
        return Solution(watch, records, path, names)

    watch.reach(LOADING)
    watch.run(lambda: serve(watch, new_solution))


if __name__ == "__main__":
    main(*sys.argv[1:])
