"""Knows the student's files in a box, where they may lie under other names."""

import os
import sys


def text_at(path: str) -> str:
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return file.read()


class OwnSources(dict[str, str]):
    """From a path to the name that it was handed in by, which is empty for anyone else's file."""

    def __init__(self, texts: dict[str, str]) -> None:
        self.texts = texts

    def __missing__(self, path: str) -> str:
        self[path] = ""
        if not path.startswith((sys.base_prefix + "/", "<")) and os.path.isfile(path):
            words = text_at(path).split()  # A build may have replaced no-break spaces.
            self[path] = next((name for name, it in self.texts.items() if it.split() == words), "")
        return self[path]
