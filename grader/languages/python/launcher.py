"""Starts a program free of Python's arbitrary caps: launcher.py DEPTH LAYOUT MAIN ARGUMENT...

DEPTH is `deep`, for as much recursion as memory allows, or `shallow`. LAYOUT is separated by tabs:
the package of MAIN, that package's outermost folder, and more folders to import from.
"""

import io
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader

TYPE_CHECKING = False  # Importing `typing` for it would slow down every start.
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import ModuleType

CHANNEL = 3
Module = type(sys)

# Well known, so that one which is missing is not a module that the student forgot or misspelt.
LIBRARIES = """
    IPython PIL PyQt5 PyQt6 PySide6 art attr attrs bitarray bs4 click colorama customtkinter cv2
    dateutil django dotenv easygui emoji flask gmpy2 hypothesis icecream inflect jinja2 keras
    keyboard lxml matplotlib more_itertools mpmath networkx nltk num2words numba numpy openpyxl
    pandas plotly polars prettytable psutil pydantic pyfiglet pygame pyinputplus pylab pyperclip
    pytest pytz regex requests rich scipy seaborn setuptools six sklearn sortedcontainers
    statsmodels sympy tabulate tensorflow termcolor torch tqdm typing_extensions unidecode yaml
    cs50 aifc annotationlib asynchat asyncore audioop cgi compression crypt distutils imghdr imp
    lib2to3 pipes sndhdr telnetlib tomllib
"""


def files_folder() -> str:
    """Until `prepare` has changed the path."""
    return os.path.dirname(os.path.abspath(sys.path[0]))


def prepare(depth: str, layout: str, path: str, name: str) -> "dict[str, object]":
    """Returns the globals of a new module, for the file at `path` to run in."""
    sys.setrecursionlimit(10**9 if depth == "deep" else 20_000)
    setattr(sys, "setrecursionlimit", lambda limit: None)  # Meant to raise it, it would lower it.
    getattr(sys, "set_int_max_str_digits", int)(0)

    files = files_folder()
    package, top, *roots = layout.split("\t")
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    sys.path += [os.path.join(files, root) for root in roots]
    module = sys.modules[name] = Module(name)
    folder = WorkingFolder(files, sys.path[0])
    sys.meta_path.insert(sys.meta_path.index(PathFinder), folder)
    vars(module).update(__file__=folder.place_of(path), __loader__=SourceFileLoader(name, path),
                        __package__=package or None, __builtins__=sys.modules["builtins"])
    if package:
        add_package(package.partition(".")[0], os.path.join(files, top))
    return vars(module)


def source_of(module: "dict[str, object]") -> str:
    """The file that a module with these globals was read from, which `__file__` need not be."""
    return str(getattr(module.get("__loader__"), "path", None) or module.get("__file__") or "")


class WorkingFolder:
    """At home a program lies in its working folder, and finds its data from `__file__`.

    Here its own folder is read-only, and lacks a case's files. So the `__file__` of a module that
    uses it names a copy in the working folder. Other programs find no sources there.
    """

    def __init__(self, files: str, home: str) -> None:
        self.files = files
        self.home = home
        self.path = os.getcwd()
        self.has_copies = False

    def place_of(self, source: str) -> str:
        path = os.path.abspath(source)
        inner = path.removeprefix(self.home)
        if not path.startswith(self.home + "/") or "/." in inner or not asks_where_it_is(path):
            return source
        if not self.has_copies:
            self.has_copies = True
            self.copy_sources()
        return self.path + inner

    def copy_sources(self) -> None:
        for folder, inner, names in os.walk(self.home):
            inner[:] = [name for name in inner if not name.startswith(".")]
            place = self.path + folder[len(self.home):]
            for name in (name for name in names if name.endswith(".py")):
                try:
                    os.makedirs(place, exist_ok=True)
                    with open(f"{place}/{name}", "xb") as copy:
                        copy.write(contents_of(f"{folder}/{name}"))
                except (FileExistsError, NotADirectoryError):  # A case's own file comes first.
                    pass

    def find_spec(self, name: str, path: "Sequence[str] | None",
                  target: "ModuleType | None" = None) -> "ModuleSpec | None":
        if self.has_copies:
            path = [it for folder in path or sys.path for it in (*self.original(folder), folder)]
        spec = PathFinder.find_spec(name, path, target)
        if spec and spec.origin and spec.origin.endswith(".py"):
            spec.origin = self.place_of(spec.origin)
        return spec

    def original(self, folder: object) -> "list[str]":
        """A folder to import from that was made from `__file__` means the one among the sources."""
        if not isinstance(folder, str) or folder.startswith((self.files, sys.base_prefix + "/")):
            return []
        return [os.path.normpath(f"{self.home}/{os.path.relpath(folder or '.', self.path)}")]


def contents_of(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def asks_where_it_is(path: str) -> bool:
    try:
        source = contents_of(path)
        codes = [compile(source, path, "exec")] if b"__file__" in source else []
    except (OSError, SyntaxError, ValueError):  # Left for whoever runs it to report.
        return False
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, type(code))]
    return any("__file__" in code.co_names for code in codes)


def add_package(name: str, folder: str) -> None:
    class Finder:
        @staticmethod
        def find_spec(wanted: str, *_: object) -> "ModuleSpec | None":
            if wanted != name:
                return None
            start = os.path.join(folder, "__init__.py")
            loader = SourceFileLoader(name, start) if os.path.isfile(start) else None
            spec = ModuleSpec(name, loader)
            spec.submodule_search_locations = [folder]
            return spec

    sys.meta_path.insert(0, Finder)


def lacking(error: BaseException) -> str:
    """The record that says what this machine lacks, if that is the cause of the error."""
    what = ""
    if isinstance(error, ModuleNotFoundError) and error.name in (
            *LIBRARIES.split(), *getattr(sys, "stdlib_module_names", ())):
        what = str(error.name)
    # These two versions cap recursion through built-ins, such as lru_cache, beyond our reach.
    if (isinstance(error, RecursionError) and "maximum recursion depth" in str(error)
            and sys.getrecursionlimit() == 10**9 and sys.version_info[:2] in ((3, 12), (3, 13))):
        what = "Python 3.11 (for deep recursion through built-ins)"
    return what and "lacks x" + what.encode().hex()


def print_traceback(error: BaseException, files: str) -> None:
    """Leaves out our own frame, and all but the last 1,000: Python 3.13 is slow to print them."""
    trace = error.__traceback__
    frames = []
    while trace and (trace := trace.tb_next):
        frames.append(trace)
    first = next(iter(frames[-1000:]), None)
    if isinstance(error, MemoryError) or sys.stderr is not sys.__stderr__ or sys.stderr.closed:
        sys.excepthook(type(error), error.with_traceback(first), first)
        return
    stderr, sys.stderr = sys.stderr, (text := io.StringIO())
    try:
        sys.excepthook(type(error), error.with_traceback(first), first)
    finally:
        sys.stderr = stderr
        stderr.write("".join(with_own_name(it, files) for it in text.getvalue().splitlines(True)))


def with_own_name(line: str, files: str) -> str:
    """Of a traceback, with the file named as it was handed in."""
    before, _, rest = line.partition('File "')
    path, _, after = rest.partition('", line ')
    path = os.path.normpath(path)
    if before.strip(" |") or not path.startswith(files + "/"):
        return line
    return f'{before}File "{path[len(files) + 1:]}", line {after}'


def flush() -> None:
    for stream in (sys.stderr, sys.stdout, sys.__stdout__):
        try:
            stream.flush()
        except (ValueError, OSError, AttributeError):  # The solution has closed or replaced it.
            pass


def after_flushing(read: "Callable[..., object]") -> "Callable[..., object]":
    def flush_and_read(*arguments: object) -> object:
        flush()
        return read(*arguments)

    return flush_and_read


def prompt_on_stdout() -> None:
    """On a terminal, a prompt shows before any read of sys.stdin, as in C.

    input() prompts on stderr if sys.stdin is a terminal at descriptor 0, but not at another.
    """
    if os.isatty(0):
        copy = open(os.dup(0), encoding=sys.stdin.encoding, errors=sys.stdin.errors, newline="\n",
                    closefd=False)
        raw = getattr(copy.buffer, "raw")
        vars(raw).update(readinto=after_flushing(raw.readinto), readall=after_flushing(raw.readall))
        vars(sys).update(stdin=copy, __stdin__=copy)


def main(depth: str, layout: str, path: str, *arguments: str) -> None:
    sys.argv = [path, *arguments]
    path = os.path.join(os.getcwd(), path)
    files = files_folder()
    names = prepare(depth, layout, path, "__main__")
    prompt_on_stdout()
    try:
        exec(compile(contents_of(path), path, "exec"), names)
    except Exception as error:
        os.write(CHANNEL, lacking(error).encode())
        print_traceback(error, files)
        sys.exit(1)


if __name__ == "__main__":
    import warm

    warm.fork_for_each_run()
    main(*sys.argv[1:])
    warm.exit_if_nothing_is_left()
