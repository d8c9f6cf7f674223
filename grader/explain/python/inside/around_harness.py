"""Stands in the place of a harness, to look into a solution: around_harness HARNESS ARGUMENT...

Its orders are in a file of the working folder, and its report goes to another. With `runs` it
rehearses them; otherwise it watches one case.
"""

import json
import os
import sys
import time
from importlib import import_module
from types import ModuleType
from typing import Any

from edited_modules import EditedModules
from own_sources import OwnSources
from pytest_rehearser import PytestRehearser
from rehearsal_batch import RehearsalBatch
from rehearsers import FunctionRehearser, ProgramRehearser, SnippetRehearser
from warm import fork_for_each_run
from watched_run import WatchedRun

ORDERS, REPORT = ".orders", ".report"


def run_harness(harness: ModuleType, arguments: list[str]) -> None:
    harness.main(*([] if harness.__name__ == "pytest_harness" else arguments))


def watch(harness: ModuleType, arguments: list[str], run: WatchedRun, test: str) -> None:
    if harness.__name__ == "pytest_harness":
        run_tests = harness.Plugin.run_tests

        def run_one(plugin: Any, items: list[Any]) -> None:
            plugin.watch.trials = [test]
            run_tests(plugin, items)

        harness.Plugin.run_tests = run_one
    else:
        arguments[0] = "shallow"
    run.start(harness)
    run_harness(harness, arguments)


def rehearse_tests(harness: ModuleType, batch: RehearsalBatch) -> None:
    def run_all(plugin: Any, items: list[Any]) -> None:
        plugin.watch.start_clocks(0, 600_000)
        batch.run_all(PytestRehearser(plugin, items, batch.modules, batch.orders["inputs"]).run)
        plugin.watch.finish()

    harness.Plugin.run_tests = run_all
    run_harness(harness, [])


def rehearse_calls(harness: ModuleType, arguments: list[str], batch: RehearsalBatch) -> None:
    """Only the problem's runner can write a call and read its answer, so this speaks with it."""
    batch.orders["inputs"] = sys.stdin.read().splitlines()
    for index, run in enumerate(batch.orders["runs"]):
        run[-1] = index
    batch.run_all(FunctionRehearser(harness, batch.modules, arguments).run)
    records = [json.loads(line)[3] or "threw x" for line in batch.results()]
    harness.send("\n".join(["ready", *records]))


def rehearse(harness: ModuleType, arguments: list[str], batch: RehearsalBatch) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if harness.__name__ == "pytest_harness":
        rehearse_tests(harness, batch)
    elif harness.__name__ == "harness":
        rehearse_calls(harness, arguments, batch)
    elif harness.__name__ == "launcher":
        batch.run_all(ProgramRehearser(harness, batch.modules, arguments).run)
    else:
        batch.run_all(SnippetRehearser(harness, batch.modules, arguments).run)


def main() -> None:
    folder, file = os.path.split(os.path.abspath(sys.argv.pop(1)))
    sys.path.insert(0, folder)
    harness = import_module(file.removesuffix(".py"))
    for name in getattr(harness, "COMMON_MODULES", "").split():
        import_module(name)
    fork_for_each_run()
    with open(ORDERS, "rb") as given:
        orders = json.load(given)
    os.remove(ORDERS)
    report = os.open(REPORT, os.O_RDWR | os.O_CREAT | os.O_APPEND)
    setattr(time, "sleep", lambda seconds: None)  # It takes no steps, so nothing would bound it.
    own = OwnSources(orders["files"])
    if "runs" in orders:
        rehearse(harness, sys.argv[1:], RehearsalBatch(EditedModules(own), orders, report))
    else:
        run = WatchedRun(own, orders["step_limit"], report)
        watch(harness, sys.argv[1:], run, orders["input"])
    os._exit(0)
