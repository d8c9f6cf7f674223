"""Lets tests reach a solution's functions past a top-level line that fails.

Such a line is often left over from trying the functions by hand. What it was to set stays out of
reach: a test that needs any of it fails with the line's own error, whatever it catches.
"""

import ast
import builtins
import dis
import inspect
import sys
from collections.abc import Container
from types import CodeType, ModuleType
from typing import NoReturn

from launcher import lacking
from student_modules import DEFINITIONS, StudentModules, statements_in
from teacher_modules import StandIn, TeacherModules

OPERATORS = "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and or xor".split()
OTHER_USES = """abs bool bytes ceil complex contains delitem enter eq exit float floor format fspath
    ge getitem gt hash index int invert iter le len lt ne neg next pos reversed round setitem str
    trunc""".split()


class Unset(StandIn):
    """Is in the place of a value that was never made."""

    def _refuse(self, *_: object) -> NoReturn:
        self._modules.need(self._cause)


for use in (*OPERATORS, *("r" + name for name in OPERATORS), *OTHER_USES):
    setattr(Unset, f"__{use}__", Unset._refuse)


class PartlySetModule(ModuleType):
    """From outside, not even the presence of an unset name can be seen."""

    def __getattribute__(self, name: str) -> object:
        names = super().__getattribute__("__dict__")
        if name == "__all__" and name not in names:
            return [it for it in names if it[0] != "_" and not isinstance(names[it], Unset)]
        if isinstance(value := super().__getattribute__(name), Unset):
            value._refuse()
        return value


class LeftoverLines:
    """Of one module of the student's, which is about to run."""

    def __init__(self, path: str, names: dict[str, object], students: StudentModules,
                 teacher: TeacherModules, teachers_files: Container[str]) -> None:
        self.path = path
        self.names = names
        self.students = students
        self.teacher = teacher
        self.teachers_files = teachers_files
        self.is_run_as_program = is_output_captured()

    def excuse(self, statement: ast.stmt, code: CodeType, error: BaseException) -> bool:
        if (lacking(error) or isinstance(statement, DEFINITIONS) or self.is_run_as_program
                or not self.is_wanted_for_definitions()):
            return False
        cause = self.teacher.cause_of(error)
        for step in dis.get_instructions(code):
            if step.opname in ("STORE_NAME", "STORE_GLOBAL") and not self.keeps(step.argval):
                self.names[step.argval] = Unset(step.argval, cause, self.teacher)
                if module := sys.modules.get(str(self.names["__name__"])):
                    module.__class__ = PartlySetModule
        return True

    def keeps(self, name: str) -> bool:
        """As `area` is kept by `area = area(int(sys.argv[1]))`."""
        value = self.names.get(name, vars(builtins).get(name))
        return callable(value) or isinstance(value, ModuleType)

    def is_wanted_for_definitions(self) -> bool:
        """A test that imports a module and names nothing in it is a test of its top level."""
        defined = {it.name for it in statements_in(self.path) if isinstance(it, DEFINITIONS)}
        defined.update(name for name, value in self.names.items() if self.is_own_function(value))
        if self.students.watch.is_loading():
            return bool(defined)
        frame = inspect.currentframe()
        while frame and frame.f_code.co_filename not in self.teachers_files:
            frame = frame.f_back
        return frame is not None and not defined.isdisjoint(frame.f_code.co_names)

    def is_own_function(self, value: object) -> bool:
        return callable(value) and self.students.records.is_students(
            sys.modules.get(getattr(value, "__module__", "")))


def is_output_captured() -> bool:
    try:
        return sys.stdout.fileno() != 1 or not inspect.isbuiltin(print)
    except (ValueError, OSError, AttributeError):
        return True
