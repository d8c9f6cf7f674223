"""Starts a program free of Python's arbitrary caps: launcher.py DEPTH LAYOUT MAIN ARGUMENT...

DEPTH is `deep`, for as much recursion as memory allows, or `shallow`. LAYOUT is separated by tabs:
the package of MAIN, that package's outermost folder, and more folders to import from.
"""

import os
import sys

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


def prepare(depth: str, layout: str, path: str, name: str) -> "dict[str, object]":
    """Returns the globals of a new module, for the file at `path` to run in."""
    sys.setrecursionlimit(10**9 if depth == "deep" else 20_000)
    setattr(sys, "setrecursionlimit", lambda limit: None)  # Meant to raise it, it would lower it.
    getattr(sys, "set_int_max_str_digits", int)(0)

    files = os.path.dirname(os.path.abspath(sys.path[0]))
    package, top, *roots = layout.split("\t")
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    sys.path += [os.path.join(files, root) for root in roots]
    module = sys.modules[name] = Module(name)
    vars(module).update(__file__=path, __package__=package or None,
                        __builtins__=sys.modules["builtins"])
    if package:
        add_package(package.partition(".")[0], os.path.join(files, top))
    return vars(module)


def add_package(name: str, folder: str) -> None:
    from importlib.machinery import ModuleSpec, SourceFileLoader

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


def print_traceback(error: BaseException) -> None:
    """Leaves out our own frame, and all but the last 1,000: Python 3.13 is slow to print them."""
    trace = error.__traceback__
    frames = []
    while trace and (trace := trace.tb_next):
        frames.append(trace)
    first = next(iter(frames[-1000:]), None)
    sys.excepthook(type(error), error.with_traceback(first), first)


def prompt_on_stdout() -> None:
    """input() prompts on stderr if sys.stdin is a terminal at descriptor 0, but not at another."""
    if os.isatty(0):
        copy = open(os.dup(0), encoding=sys.stdin.encoding, errors=sys.stdin.errors, newline="\n",
                    closefd=False)
        vars(sys).update(stdin=copy, __stdin__=copy)


def main(depth: str, layout: str, path: str, *arguments: str) -> None:
    sys.argv = [path, *arguments]
    path = os.path.join(os.getcwd(), path)
    names = prepare(depth, layout, path, "__main__")
    prompt_on_stdout()
    try:
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec")
        exec(code, names)
    except Exception as error:
        os.write(CHANNEL, lacking(error).encode())
        print_traceback(error)
        sys.exit(1)


if __name__ == "__main__":
    import warm

    warm.fork_for_each_run()
    main(*sys.argv[1:])
    warm.exit_if_nothing_is_left()
