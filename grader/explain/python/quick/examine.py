"""Answers the Examiner. It runs none of a student's code."""

from typing import Any

from json_tool import serve_json
from run_story import RunStory
from student_file import texts_in
from syntax_sentences import syntax_finding


def examine(request: dict[str, Any]) -> object:
    if "report" not in request:
        texts = texts_in(request)
        found = (syntax_finding(name, texts[name]) for name in request["names"])
        return {"fault": next(filter(None, found), None)}
    story = RunStory(request)
    return {"fault": story.fault(), "prints": story.prints()}


def main() -> None:
    serve_json(examine)
