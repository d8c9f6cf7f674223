"""Answers the Examiner. It runs none of a student's code."""

from typing import Any

from json_tool import serve_json
from run_story import RunStory
from syntax_sentences import syntax_finding


def examine(request: dict[str, Any]) -> object:
    if "report" not in request:
        found = (syntax_finding(name, request["files"][name]) for name in request["names"])
        return {"fault": next(filter(None, found), None)}
    story = RunStory(request)
    return {"fault": story.fault(), "prints": story.prints()}


def main() -> None:
    serve_json(examine)
