"""clang-tidy for every C and C++ file, and a check that each has the includes that it needs.

Most of a compiler's time goes to library headers. So clang-tidy reads a target's sources joined,
as they are built. That hides missing includes, so with `--alone` each file is also parsed alone,
after a precompiled header that holds only headers which the file reaches anyway.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

COMPILER = "clang++-22"
TIDY = ["clang-tidy-22", "--quiet"]
# Those worth precompiling, besides the standard library's and our own.
LIBRARIES = ("fmt/core.h", "fmt/format.h", "nlohmann/json.hpp", "gtest/gtest.h", "gmock/gmock.h",
             "CLI/CLI.hpp")
FEWEST_SHARING = 4
ROOT = Path(__file__).resolve().parent.parent

Command = list[str]


@dataclass
class Target:
    """What the build compiles at once."""

    file: Path
    flags: list[str]
    sources: list[Path]


def targets_in(build: Path) -> list[Target]:
    targets = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file, words = Path(entry["file"]), shlex.split(entry["command"])
        if file.name == "unity_0_cxx.cxx":
            sources = re.findall(r'#include "(.*)"', file.read_text())
            targets.append(Target(file, words[1:words.index("-o")],
                                  [Path(source).resolve() for source in sources]))
    return targets


def tidy_joined(target: Target) -> Command:
    # Only in a file of this name does the analyser take included sources for its own.
    joined = target.file.with_name("UnifiedSource.cpp")
    joined.write_text("".join(f'#include "{source}"  // NOLINT(bugprone-suspicious-include)\n'
                              for source in target.sources))
    settings = next(folder / ".clang-tidy" for folder in target.sources[0].parents
                    if (folder / ".clang-tidy").exists())
    return [*TIDY, f"--config-file={settings}", str(joined), "--", *target.flags]


def common_flags(targets: list[Target]) -> list[str]:
    """Every target's macros and folders, since a precompiled header needs one set of flags."""
    flags: dict[str, None] = {}
    for target in targets:
        for flag, after in zip(target.flags, [*target.flags[1:], ""]):
            if flag.startswith(("-D", "-I", "-std=", "-isystem")):
                flags[flag + after if flag == "-isystem" else flag] = None
    return [*flags, "-w"]


def reached_by(files: list[Path], flags: list[str], build: Path) -> dict[Path, set[Path]]:
    database = build / "alone.json"
    database.write_text(json.dumps([
        {"directory": ".", "file": str(file), "arguments": [COMPILER, *flags, "-c", str(file)]}
        for file in files]))
    scan = subprocess.run(["clang-scan-deps-22", f"--compilation-database={database}",
                           "--format=experimental-full"], stdout=subprocess.PIPE, check=True)
    return {Path(command["input-file"]): set(map(Path, command["file-deps"]))
            for unit in json.loads(scan.stdout)["translation-units"]
            for command in unit["commands"]}


def can_precompile(path: Path) -> bool:
    is_standard = path.parent.parent.name == "c++" and not path.suffix
    is_ours = path.is_relative_to(ROOT) and path.suffix == ".hpp"
    return is_standard or is_ours or f"{path.parent.name}/{path.name}" in LIBRARIES


class ParsingAlone:
    """Commands that parse each file, after a tree of precompiled headers that extend each other."""

    def __init__(self, reached: dict[Path, set[Path]], flags: list[str], build: Path):
        usable = set(filter(can_precompile, set[Path]().union(*reached.values())))
        self.headers = {file: paths & usable - {file} for file, paths in reached.items()}
        # See grader/CMakeLists.txt.
        self.using_dtl = {file for file, paths in reached.items()
                          if any(path.name == "dtl.hpp" for path in paths)}
        self.compiler, self.build = [COMPILER, *flags], build
        self.precompiling: dict[int, list[Command]] = defaultdict(list)  # By depth in the tree.
        self.parsing: list[Command] = []
        self.plan(sorted(reached), set(), [], 0)

    def plan(self, files: list[Path], known: set[Path], base: list[str], depth: int) -> None:
        while sharing := self.best_to_share(files, known):
            shared = self.common_to(sharing)
            header = self.build / f"shared-{depth}-{len(self.precompiling[depth])}.hpp"
            header.write_text("".join(f'#include "{path}"\n' for path in sorted(shared - known)))
            self.precompiling[depth].append([*self.compiler, *base, "-fpch-instantiate-templates",
                                             str(header), "-o", f"{header}.pch"])
            self.plan(sharing, shared, ["-include-pch", f"{header}.pch"], depth + 1)
            files = sorted({*files} - {*sharing})
        # Read as a header, a file has all its names looked up, but few templates instantiated.
        command = [*self.compiler, *base, "-fno-pch-instantiate-templates", "-xc++-header",
                   "-o", os.devnull]
        self.parsing += [[*command, *["-fdelayed-template-parsing"] * (file in self.using_dtl),
                          str(file)] for file in files]

    def common_to(self, files: list[Path]) -> set[Path]:
        return set.intersection(*(self.headers[file] for file in files))

    def best_to_share(self, files: list[Path], known: set[Path]) -> list[Path]:
        """The users of one header, chosen so that the most headers are read once for all."""
        uses = Counter(header for file in files for header in self.headers[file] - known)
        groups = [[file for file in files if header in self.headers[file]]
                  for header in sorted(uses) if uses[header] >= FEWEST_SHARING]
        return max(groups, key=lambda it: len(it) * len(self.common_to(it) - known), default=[])


def succeeds(command: Command) -> bool:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode != 0:
        print(done.stdout or f"{shlex.join(command)} failed", flush=True)
    return done.returncode == 0


def all_succeed(commands: list[Command]) -> bool:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return all(list(pool.map(succeeds, commands)))


def main(build: Path, files: list[Path], parses_alone: bool) -> bool:
    targets = targets_in(build)
    flags = common_flags(targets)
    targets = [target for target in targets if {*target.sources} & {*files}]
    built = {source for target in targets for source in target.sources}
    reached = reached_by([file for file in files if file in built or file.suffix == ".hpp"],
                         flags, build)
    seen = {path for file in built & {*reached} for path in reached[file]}

    tidying = [tidy_joined(target) for target in sorted(targets, key=lambda it: -len(it.sources))]
    tidying += [[*TIDY, "-p", str(build), str(file)] for file in files if file not in seen]
    alone = ParsingAlone(reached if parses_alone else {}, flags, build)
    is_clean = all(map(all_succeed, [*alone.precompiling.values(), tidying + alone.parsing]))
    print(f"clang-tidy: {len(files)} files, {'no findings' if is_clean else 'see above'}")
    return is_clean


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--alone", action="store_true",
                        help="parse each file alone too, as a build without unity does")
    parser.add_argument("build", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    given = parser.parse_args()
    paths = [file.resolve() for file in given.files]
    sys.exit(0 if main(given.build.resolve(), paths, given.alone) else 1)
