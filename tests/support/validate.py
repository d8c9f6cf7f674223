"""Usage: validate.py SCHEMA FILE...  Prints what is wrong with the files, and exits 1."""

import json
import sys

import jsonschema
import yaml


def main(schema_path: str, *paths: str) -> int:
    with open(schema_path, "rb") as file:
        schema = json.load(file)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    failed = False
    for path in paths:
        with open(path, "rb") as file:
            is_json = path.endswith(".json")
            document = json.load(file) if is_json else yaml.load(file, yaml.CSafeLoader)
        for error in validator.iter_errors(document):
            print(f"{path}: {error.message}")
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
