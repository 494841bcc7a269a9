"""Turns a Jupyter notebook into one Python source."""

import json
import linecache
import sys
import traceback
from typing import Any, List

# Cell magics whose cell is still Python.
_PYTHON_CELLS = ("%%time", "%%timeit", "%%capture", "%%prun")


class Unusable(Exception):
    """Its text says why."""


def source_of(data: bytes) -> str:
    try:
        notebook = json.loads(data)
        metadata = notebook.get("metadata", {})
        language = (metadata.get("kernelspec", {}).get("language")
                    or metadata.get("language_info", {}).get("name"))
        cells = [_cell(cell["source"]) for cell in notebook["cells"] if _is_code(cell["cell_type"])]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unusable("it is not a Jupyter notebook of format 4; open it in Jupyter and "
                       "save it again, or export it as a .py file") from None
    if language and not str(language).lower().startswith("python"):
        raise Unusable(f"it is a notebook in {language}, and only Python ones can be run")
    return "\n".join(cell for cell in cells if cell.strip())


def quote_line(source: str, number: int) -> str:
    """Jupyter numbers no lines across cells, so a number alone does not find one."""
    lines = source.split("\n")
    return f", in the code cells' line `{lines[number - 1].strip()[:80]}`" if 0 < number <= len(lines) else ""


def show_in_tracebacks(path: str, source: str) -> None:
    """Python's own report would quote the lines of the JSON."""
    linecache.cache[path] = (len(source), None, source.splitlines(True), path)
    sys.excepthook = traceback.print_exception


def _is_code(cell_type: Any) -> bool:
    if cell_type not in ("code", "markdown", "raw"):
        raise Unusable(f"it has a cell of the type {cell_type!r:.40}, which cannot be run; delete that cell")
    return bool(cell_type == "code")


def _cell(source: Any) -> str:
    lines = "".join(source).replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
    first = lines[0].split()[:1]
    if first and first[0].startswith("%%") and first[0] not in _PYTHON_CELLS:
        return "".join(f"# {line}\n" for line in lines)
    kept: List[str] = []
    for line in lines:
        text = line.lstrip()
        if text.startswith(("%", "!")) and _is_between_statements(kept):
            indent = line[:len(line) - len(text)]
            line = f"{indent}pass  # {text}" if indent else f"# {text}"
        kept.append(line)
    return "\n".join(kept) + "\n"


def _is_between_statements(lines: List[str]) -> bool:
    """Otherwise a `%` or `!=` goes on from the line above, or is in a string."""
    try:
        compile("\n".join(lines) + "\n", "", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "indented block" in str(error) or "except" in str(error)
    return True
