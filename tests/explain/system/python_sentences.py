"""Lists the sentences that the quick look at Python can say: python_sentences.py FOLDER"""

import ast
import pathlib
import sys


def sentences_in(node):
    """A finding's pattern, a table's second column, or what leads a tuple of values."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "").lower() == "finding":
        return node.args[2:3]
    if isinstance(node, ast.List):
        return [row.elts[1] for row in node.elts if isinstance(row, ast.Tuple)]
    if isinstance(node, ast.Tuple) and node.elts and "`{}`" in ast.unparse(node.elts[0]):
        return node.elts[:1]
    return []


trees = [ast.parse(path.read_text("utf-8")) for path in pathlib.Path(sys.argv[1]).glob("*.py")]
found = {it.value for tree in trees for node in ast.walk(tree) for it in sentences_in(node)
         if isinstance(it, ast.Constant)}
sys.stdout.buffer.write("".join(it + "\n" for it in sorted(found)).encode())
