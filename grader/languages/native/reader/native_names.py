"""What a teacher may call the functions and headers of C and C++."""

from __future__ import annotations

import os

from clang_units import Cursor, kind_of

C_HEADERS = """assert ctype errno float inttypes limits locale math setjmp signal stdarg stdbool
    stddef stdint stdio stdlib string time wchar wctype""".split()
HEADERS_BY_FILE = {"stl_algo.h": "algorithm", "ranges_algo.h": "algorithm",
                   "stl_numeric.h": "numeric", "stl_vector.h": "vector", "stl_map.h": "map",
                   "stl_set.h": "set", "stl_list.h": "list", "stl_stack.h": "stack",
                   "stl_queue.h": "queue", "stl_deque.h": "deque", "regex.h": "regex",
                   "unordered_map.h": "unordered_map", "unordered_set.h": "unordered_set"}


def dotted_name(declaration: Cursor) -> str:
    """`std.vector.push_back`, without the library's own inner namespaces."""
    kind = kind_of(declaration)
    name = "<init>" if kind == "CONSTRUCTOR" else declaration.spelling
    parent = declaration.semantic_parent
    if parent is None or kind_of(parent) == "TRANSLATION_UNIT":
        return str(name)
    outer = dotted_name(parent)
    is_hidden = not name or "(" in name[:1] or (kind == "NAMESPACE" and name.startswith("_"))
    return outer if is_hidden else f"{outer}.{name}".lstrip(".")


def call_names(name: str) -> list[str]:
    """`std::sort` also covers `std::ranges::sort`, and `std::printf` is `printf`."""
    name = name.removeprefix("__builtin_").removesuffix(".<init>")
    return [name if "." in name else "std." + name, name.replace("std.ranges.", "std."),
            name.replace("basic_", "")]


def header_names(header: str) -> list[str]:
    """`math.h`, `cmath` and `math` are one, but `string` is C++'s own."""
    header = header.lower()
    for stem in C_HEADERS:
        if header in (stem + ".h", "c" + stem):
            return [stem + ".h", "c" + stem] + [stem] * (stem != "string")
    return [header, header.removesuffix(".h"), os.path.basename(header)]


def header_behind(declaration: Cursor) -> str:
    """The standard header that one would include for it, if that is plain."""
    file = declaration.location.file
    name: str = os.path.basename(file.name) if file else ""
    return name if name[:-2] in C_HEADERS else HEADERS_BY_FILE.get(name, "")
