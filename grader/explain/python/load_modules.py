"""Starts a tool that has no files: python3 -c THIS COUNT [NAME SOURCE]... ARGUMENT...

A module may import those before it, and the last one is the tool. So it can be put in any box, and
no module of a student's can be taken for one of ours.
"""

import sys

count = int(sys.argv[1])
names, sources = sys.argv[2:2 + 2 * count:2], sys.argv[3:2 + 2 * count:2]
del sys.argv[1:2 + 2 * count]
sys.path.remove("")
for name, source in zip(names, sources):
    module = sys.modules[name] = type(sys)(name)
    exec(compile(source, f"<{name}>", "exec"), vars(module))
for name in names:
    del sys.modules[name]
module.main()
