"""Fuzzes the reader of notebooks, blindly: notebooks.py FOLDER_FOR_FINDS SECONDS. No notebook is run."""

import importlib.util
import json
import random
import sys
import time
import warnings
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The package itself can be loaded only in a recording.
READER = ROOT / "src/recorders/python/fillscope_recorder/notebook.py"
SPEC = importlib.util.spec_from_file_location("notebook", READER)
notebook = importlib.util.module_from_spec(SPEC)
SPEC.loader.exec_module(notebook)

MAGICS = ["%matplotlib inline", "!pip install x", "%time f(1)", '!echo """', "%env A=(", "!ls \\"]
PIECES = [*MAGICS, "%%time", "%%bash", "%", "!", "!= 1", '"""', "\\", "(" * 300, "-" * 9000 + "1", "if x:",
          "try:", "\0", "\ud800", "\r", "\f", "\u2028", "\ufeff", "é", "\t", "  ", "1" * 5000, "\n" * 50,
          "# coding: nope"]
VALUES = [None, True, 7, 1e400, "", "code", "R", [], [[]], [None], {}, {"a": 1}, ["x", 1], "\ud800"]
PROGRAMS = [path.read_text(encoding="utf-8") for path in sorted((ROOT / "gallery").glob("*.py"))]


def notebook_of(cells):
    return {"cells": [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells],
            "metadata": {"kernelspec": {"language": "python"}, "language_info": {"name": "python"}}}


def with_lines(text, pieces, times):
    lines = text.split("\n")
    for _ in range(times):
        at = random.randrange(len(lines))
        indent = lines[at][:len(lines[at]) - len(lines[at].lstrip())]
        lines.insert(at, indent + random.choice(pieces))
    return "\n".join(lines)


def damage_value(value):
    if not isinstance(value, (dict, list)) or not value or random.random() < 0.15:
        return random.choice(VALUES)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    changed = value.copy()
    changed[key] = damage_value(value[key])
    if random.random() < 0.1:
        del changed[key]
    return changed


def damage_bytes(data):
    at = random.randrange(len(data))
    added = random.choice([b"", random.randbytes(2), b"[" * 5000, b"\\u"])
    return data[:at] + added + data[at + random.choice([0, 1, 9999]):]


def some_input():
    """Its bytes, and the program that they must give, if that is known."""
    program = random.choice(PROGRAMS)
    kind = random.randrange(5)
    if kind == 0:
        return json.dumps(notebook_of([random.choice(MAGICS[:-1]), program])).encode(), program
    cells = notebook_of([with_lines(program, PIECES, random.randrange(4)), random.choice(PIECES)])
    encoding = random.choice(["utf-8", "utf-8-sig", "utf-16"])
    data = json.dumps(damage_value(cells) if kind == 1 else cells).encode(encoding)
    return (damage_bytes(data) if kind == 2 else data), None


def check(data, program):
    try:
        source = notebook.source_of(data)
    except notebook.Unusable:
        assert program is None, "a good notebook is read"
        return
    assert program is None or source.endswith(program), "a cell of Python is kept as it is"


def main():
    warnings.simplefilter("ignore")
    finds, end = Path(sys.argv[1]), time.monotonic() + float(sys.argv[2])
    tried = 0
    while time.monotonic() < end:
        data, program = some_input()
        try:
            check(data, program)
        except Exception:
            (finds / "notebooks-find.ipynb").write_bytes(data)
            raise
        tried += 1
    print(f"{tried} notebooks, and no find")


main()
