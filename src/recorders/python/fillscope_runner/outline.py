"""What a file defines, and what its top level does, read without running it."""

from __future__ import annotations

import ast
import builtins
import sys
import warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def _source_of(path: str) -> str:
    with open(path, "rb") as file:
        data = file.read()
    if path.lower().endswith(".ipynb"):
        from fillscope_recorder.notebook import source_of
        return source_of(data)
    if data.isascii():
        return data.decode().replace("\r\n", "\n").replace("\r", "\n")
    import io
    import tokenize
    compile(data, path, "exec", dont_inherit=True)  # For its message. It lets bad bytes pass in comments.
    stream = io.BytesIO(data)
    encoding = tokenize.detect_encoding(lambda: stream.readline().decode(errors="replace").encode())[0]
    return io.TextIOWrapper(io.BytesIO(data), encoding, "replace").read()


def _called_names(node: ast.AST) -> list[str]:
    return sorted({getattr(each.func, "id", "") or "." + getattr(each.func, "attr", "")
                   for each in ast.walk(node) if isinstance(each, ast.Call)})


def _bound_names(node: ast.AST) -> set[str]:
    names = set()
    for each in ast.walk(node):
        if isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Load):
            names.add(each.id)
        elif isinstance(each, (ast.arg, ast.FunctionDef, ast.ClassDef)):
            names.add(each.arg if isinstance(each, ast.arg) else each.name)
    return names


def _outer_names(node: ast.AST) -> set[str]:
    used = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
    declared = {name for each in ast.walk(node) if isinstance(each, ast.Global) for name in each.names}
    return used - _bound_names(node) | declared


def _changed_names(node: ast.AST) -> set[str]:
    places: list[ast.expr] = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
    places += [each for each in ast.walk(node) if isinstance(each, ast.expr) and _is_stored(each)]
    return {each.id for place in places if not isinstance(place, ast.Name)
            for each in ast.walk(place) if isinstance(each, ast.Name)}


def _is_stored(node: ast.expr) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def _required(node: ast.FunctionDef) -> int:
    return len(node.args.posonlyargs + node.args.args) - len(node.args.defaults)


def _function(node: ast.FunctionDef, owner: str) -> dict[str, Any]:
    is_static = any(getattr(each, "id", "") == "staticmethod" for each in node.decorator_list)
    bound = int(bool(owner) and not is_static)
    parameters = (node.args.posonlyargs + node.args.args)[bound:]
    return {"name": node.name, "callee": f"{owner}().{node.name}" if owner else node.name,
            "line": node.lineno, "least": max(0, _required(node) - bound),
            "most": 99 if node.args.vararg else len(parameters), "calls": _called_names(node),
            "reads": sorted(_outer_names(node)),
            "types": [ast.unparse(each.annotation) if each.annotation else "" for each in parameters]}


def _functions(tree: ast.Module) -> list[dict[str, Any]]:
    found = []
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            found.append(_function(node, ""))
        elif isinstance(node, ast.ClassDef):
            methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
            can_be_made = not any(each.name == "__init__" and _required(each) > 1 for each in methods)
            found += [{**_function(each, node.name), **({} if can_be_made else {"callee": ""})}
                      for each in methods if not each.name.startswith("__")]
    return found


def _statement(node: ast.stmt) -> dict[str, Any]:
    is_guarded = isinstance(node, ast.If) and any(
        getattr(each, "id", "") == "__name__" for each in ast.walk(node.test))
    stays = is_guarded or isinstance(node, _DEFINITIONS)
    imported = {each.asname or each.name for each in ast.walk(node) if isinstance(each, ast.alias)}
    return {"first": node.lineno, "last": node.end_lineno, "stays": stays,
            "calls": [] if stays else _called_names(node), "changes": sorted(_changed_names(node)),
            "binds": [] if isinstance(node, _DEFINITIONS) else sorted(_bound_names(node) | imported)}


def _borrowed_names(tree: ast.Module) -> list[str]:
    """Those that a LeetCode solution uses and never binds."""
    if not any(isinstance(node, ast.ClassDef) and "Solution" in node.name for node in tree.body):
        return []
    return sorted(_outer_names(tree) - _bound_names(tree) - set(vars(builtins)))


def outline(path: str) -> dict[str, Any]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        text = _source_of(path)
        tree = ast.parse(text, path)
    return {"text": text, "interpreter": sys.executable, "functions": _functions(tree),
            "statements": [_statement(node) for node in tree.body], "setting": _borrowed_names(tree)}
