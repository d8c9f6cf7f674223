"""Finds the syntax errors in a teacher's snippets."""

from wanted_modules import cause_and_line, serve


def answer(snippets: list[str]) -> tuple[object, bytes]:
    errors = []
    for index, snippet in enumerate(snippets):
        try:
            compile(snippet, "<snippet>", "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            errors.append({"index": index, **cause_and_line(error)})
    return errors, b""


if __name__ == "__main__":
    serve(answer)
