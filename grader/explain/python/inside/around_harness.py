"""Stands in the place of a harness, to look into a solution: around_harness HARNESS ARGUMENT...

Its orders are in a file of the working folder, and its report goes to another. With `takes` it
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
from pytest_stage import PytestStage
from rehearsal_batch import RehearsalBatch
from rehearsal_stages import FunctionStage, ProgramStage, SnippetStage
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
    def play_all(plugin: Any, items: list[Any]) -> None:
        plugin.watch.start_clocks(0, 600_000)
        batch.play_all(PytestStage(plugin, items, batch.modules, batch.orders["inputs"]).play)
        plugin.watch.finish()

    harness.Plugin.run_tests = play_all
    run_harness(harness, [])


def rehearse_calls(harness: ModuleType, arguments: list[str], batch: RehearsalBatch) -> None:
    """Only the problem's runner can write a call and read its answer, so this speaks with it."""
    batch.orders["inputs"] = sys.stdin.read().splitlines()
    for index, take in enumerate(batch.orders["takes"]):
        take[-1] = index
    batch.play_all(FunctionStage(harness, batch.modules, arguments).play)
    records = [json.loads(line)[3] or "threw x" for line in batch.results()]
    harness.send("\n".join(["ready", *records]))


def rehearse(harness: ModuleType, arguments: list[str], batch: RehearsalBatch) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if harness.__name__ == "pytest_harness":
        rehearse_tests(harness, batch)
    elif harness.__name__ == "harness":
        rehearse_calls(harness, arguments, batch)
    elif harness.__name__ == "launcher":
        batch.play_all(ProgramStage(harness, batch.modules, arguments).play)
    else:
        batch.play_all(SnippetStage(harness, batch.modules, arguments).play)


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
    if "takes" in orders:
        rehearse(harness, sys.argv[1:], RehearsalBatch(EditedModules(own), orders, report))
    else:
        watch(harness, sys.argv[1:], WatchedRun(own, orders["fuel"], report), orders["input"])
    os._exit(0)
