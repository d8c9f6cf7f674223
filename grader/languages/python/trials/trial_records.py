"""Turns exceptions into the records of trials/protocol.md."""

import os
import sys
from types import FrameType

from call_values import hexed
from launcher import lacking, source_of
from trial_watch import Stopped

MAX_FRAMES = 5
MAX_TEXT = 2000


def frames_of(error: BaseException) -> list[tuple[FrameType, int]]:
    """With their lines, the innermost last."""
    frames = []
    trace = error.__traceback__
    while trace is not None:
        frames.append((trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    return frames


def shown(value: object, convert: "type[str] | None" = None) -> str:
    """A student's `__repr__` may fail."""
    try:
        return (convert or repr)(value)[:MAX_TEXT]
    except BaseException:
        return f"<{type(value).__name__} object>"


class Records:
    def __init__(self, names: "tuple[str, ...]") -> None:
        """`names` are pairs: where a student's file lies, and the name that it was handed in by."""
        self.handed = {os.path.realpath(path): name for path, name in zip(names[::2], names[1::2])}
        self.forgiven: list[BaseException] = []  # What went wrong at the top level of those files.

    def handed_name(self, path: str) -> str:
        return self.handed.get(path, "") or self.handed.get(os.path.realpath(path), "")

    def own_frames(self, error: BaseException) -> list[tuple[str, int, str]]:
        """File, line and function, the innermost first."""
        if isinstance(error, SyntaxError) and (name := self.handed_name(error.filename or "")):
            return [(name, error.lineno or 0, "<module>")]
        frames = [(frame.f_code, line) for frame, line in reversed(frames_of(error))]
        names = {path: self.handed_name(path) for path in {code.co_filename for code, _ in frames}}
        return [(names[code.co_filename], line, code.co_name)
                for code, line in frames if names[code.co_filename]][:MAX_FRAMES]

    def text(self, text: str) -> str:
        """Without what differs from run to run: the box's folder, and objects' addresses."""
        for path, name in self.handed.items():
            text = text.replace(path, name)
        first, *rest = text.split(" at 0x")
        return hexed(first + "".join(part.lstrip("0123456789abcdef") for part in rest))

    def place(self, error: BaseException) -> str:
        frames = self.own_frames(error)
        log = [f"at {function} ({name}:{line})" for name, line, function in frames]
        if isinstance(error, NameError):  # A statement that failed was probably to set that name.
            for earlier in self.forgiven[:1]:
                log += [f"{name}:{line}: {type(earlier).__name__}: {shown(earlier, str)}"
                        for name, line, _ in self.own_frames(earlier)[:1]]
        name, line, _ = frames[0] if frames else ("", 0, "")
        return f"{hexed(name)} {line} " + self.text("\n".join(log))

    def failed(self, error: BaseException, message: str, expected: str, got: str) -> str:
        texts = " ".join(self.text(text[:MAX_TEXT]) for text in (message, expected, got))
        return f"failed {texts} {self.place(error)}"

    def threw(self, error: BaseException, with_ancestors: bool = True) -> str:
        if isinstance(error, Stopped):
            return error.record
        if isinstance(error, MemoryError):
            return "memory"
        types = type(error).__mro__[:-1 if with_ancestors else 1]
        names = " ".join(kind.__name__ for kind in types)
        return lacking(error) or (
            f"threw {hexed(names)} {self.text(shown(error, str))} {self.place(error)}")

    def absent(self, error: BaseException) -> str:
        """The record, if the error is that the teacher's own code did not find a name."""
        if not isinstance(error, (ImportError, NameError, AttributeError)):
            return ""
        if self.own_frames(error):
            return ""
        message = shown(error, str)
        if isinstance(error, AttributeError):
            owner = getattr(error, "obj", None)
            if not self.is_students(owner):
                return ""
            message += suggestion(getattr(error, "name", None), owner)
        elif isinstance(error, ImportError) and error.path:
            message = message.replace(f" ({error.path})", "")
            message += suggestion("".join(message.split("'")[1:2]),
                                  sys.modules.get(error.name or ""))
        return lacking(error) or "absent " + self.text(message)

    def is_students(self, thing: object) -> bool:
        """Whether it is a module or a class of the student's, or an object of such a class."""
        if not isinstance(thing, type(sys)):
            thing = sys.modules.get((thing if isinstance(thing, type) else type(thing)).__module__)
        return bool(self.handed_name(source_of(getattr(thing, "__dict__", {}))))


def suggestion(wanted: "str | None", owner: object) -> str:
    from difflib import get_close_matches

    known = {name.lower(): name for name in dir(owner) if not name.startswith("__")}
    close = get_close_matches((wanted or "").lower(), known, n=1, cutoff=0.8)
    return f". Did you mean: '{known[close[0]]}'?" if close else ""
