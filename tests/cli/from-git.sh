#!/bin/bash
# Builds the last commit from a git URL, installs it, deletes the clone, and grades a class.
# It is a full optimised build, so it is not among the default tests.
set -euo pipefail

repository=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

git clone --quiet "file://$repository" clone
cmake -S clone -B clone/build
cmake --build clone/build --parallel "$(nproc)"
cmake --install clone/build --prefix "$work/prefix" >/dev/null
mkdir elsewhere
cp -R clone/submissions elsewhere/class
rm -rf clone

cd elsewhere
"$work/prefix/bin/grader" grade class
python3 - <<'PYTHON'
import json

results = json.load(open("reports/results.json"))
best = max(student["score"] for student in results["students"])
assert len(results["problems"]) == 12
assert best == sum(problem["points"] for problem in results["problems"])
PYTHON
echo "Built from a git URL, the grader works with its checkout gone."
