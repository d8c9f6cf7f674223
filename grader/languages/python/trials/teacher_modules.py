"""Runs the teacher's modules, as guard_statements.py has rewritten them."""

import builtins
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from types import CodeType
from typing import NoReturn

from trial_watch import Watch


class Unmet(BaseException):
    """Ends a test, or a statement, that needs a name which could not be set."""


class StandIn:
    """Holds a missing function's place among the parameters of a test, so that the others run."""

    def __init__(self, name: str, cause: BaseException, modules: "TeacherModules") -> None:
        self.__name__ = name
        self._cause = cause
        self._modules = modules

    def __call__(self, *_: object, **__: object) -> NoReturn:
        self._modules.need(self._cause)

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_") or name in ("pytestmark", "id"):  # What pytest asks of anything.
            raise AttributeError(name)
        self._modules.need(self._cause)


def cause_among(value: object, depth: int = 3) -> "BaseException | None":
    if isinstance(value, StandIn):
        return value._cause
    inner = value.values() if isinstance(value, dict) else value
    if depth > 0 and type(value) in (dict, list, tuple):
        causes = (cause_among(item, depth - 1) for item in inner)  # type: ignore[attr-defined]
        return next(filter(None, causes), None)
    return None


class TeacherModules:
    def __init__(self, watch: Watch) -> None:
        self.watch = watch
        self.needed: BaseException | None = None  # Why the running test or statement must fail.
        self.lost: dict[str, BaseException] = {}  # Why a name, or a file's path, was not set.
        self.borrowed: list[BaseException] | None = None  # None unless stand-ins may be used now.

    def need(self, cause: BaseException) -> NoReturn:
        self.needed = self.needed or cause  # A test may catch whatever is raised.
        raise Unmet

    def cause_of(self, error: BaseException) -> BaseException:
        cause, self.needed = self.needed or error, None
        return cause

    def run(self, code: CodeType, path: str, names: dict[str, object]) -> None:
        names["__builtins__"] = names["__grader__"] = Guard(self, names)
        try:
            exec(moved(code, path), names)
        except BaseException as error:
            self.lost[path] = self.cause_of(error)
            raise


def moved(code: CodeType, path: str) -> CodeType:
    constants = (moved(it, path) if isinstance(it, CodeType) else it for it in code.co_consts)
    return code.replace(co_filename=path, co_consts=tuple(constants))


class Guard(dict[str, object]):
    """One module's `__grader__`, and its built-ins: a name that is not set is looked up here."""

    def __init__(self, modules: TeacherModules, names: dict[str, object]) -> None:
        # But for those that tests replace with mocks.
        super().__init__({name: it for name, it in vars(builtins).items()
                          if name not in ("input", "open", "print", "exit", "quit")})
        self.modules = modules
        self.watch = modules.watch
        self.names = names
        self.unmet: dict[str, tuple[BaseException, object]] = {}  # With what stands in.
        self.has_imported = False

    def __missing__(self, name: str) -> object:
        if name not in self.unmet:
            if name not in vars(builtins) and "*" in self.unmet:
                self.modules.need(self.unmet["*"][0])
            return vars(builtins)[name]
        cause, stand_in = self.unmet[name]
        if self.modules.borrowed is None:
            self.modules.need(cause)
        self.modules.borrowed.append(cause)
        return stand_in

    def lose(self, name: str, cause: BaseException, stand_in: object) -> None:
        self.names.pop(name, None)
        self.pop(name, None)
        self.unmet[name] = cause, stand_in

    @contextmanager
    def lending(self, borrowed: "list[BaseException] | None") -> Iterator[None]:
        outer, self.modules.borrowed = self.modules.borrowed, borrowed
        try:
            yield
        finally:
            self.modules.borrowed = outer

    @contextmanager
    def forgiving(self, names: list[str], lost: list[str],
                  borrowed: "list[BaseException] | None") -> Iterator[None]:
        """If the statement fails, the cause is noted for `names`, and those in `lost` are unset."""
        try:
            with self.lending(borrowed):
                yield
        except BaseException as error:
            if self.watch.wants_list:  # It is the reference, or the teacher's own mistake.
                raise
            cause = self.modules.cause_of(error)
            self.modules.lost.update(dict.fromkeys(names, cause))
            for name in lost:
                self.lose(name, cause, StandIn(name, cause, self.modules))

    def checking(self) -> AbstractContextManager[None]:
        return self.lending(None)

    def defining(self, names: list[str]) -> AbstractContextManager[None]:
        return self.forgiving(names, names, [])

    def defining_member(self, name: str) -> AbstractContextManager[None]:
        return self.forgiving([name], [], [])

    @contextmanager
    def assigning(self, names: list[str]) -> Iterator[None]:
        """A value made from a stand-in may serve as parameters, but no test may read it."""
        borrowed: list[BaseException] = []
        with self.forgiving(names, names, borrowed):
            yield
            for name in names if borrowed and names != ["pytestmark"] else ():
                self.lose(name, borrowed[0], self.names.get(name))

    def trying(self) -> AbstractContextManager[None]:
        self.has_imported = self.watch.wants_list
        return self.forgiving([], [], None)

    def retrying(self, names: list[str]) -> AbstractContextManager[None]:
        """What the teacher's own `except` has set stays, unless the student has the real thing."""
        return self.forgiving(names, [name for name in names if name not in self.names], None)
