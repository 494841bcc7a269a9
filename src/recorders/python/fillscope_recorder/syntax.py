"""Questions about a syntax tree."""

import ast
from typing import Iterable, Iterator, List, Optional, Sequence, Union

from .request import SiteKind

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
LoopNode = Union[ast.For, ast.AsyncFor, ast.While]

DEFS = (ast.FunctionDef, ast.AsyncFunctionDef)
FUNCTIONS = (*DEFS, ast.Lambda)
LOOPS = (ast.For, ast.AsyncFor, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# Fields that are not evaluated where they stand, or whose form is fixed.
NOT_RUN_AS_WRITTEN = frozenset(("annotation", "returns", "pattern", "type_params", "ctx", "op", "ops"))


def children(node: ast.AST) -> List[ast.AST]:
    found: List[ast.AST] = []
    for name in node._fields:
        if name not in NOT_RUN_AS_WRITTEN and not (name == "body" and isinstance(node, FUNCTIONS)):
            value = getattr(node, name, None)
            if isinstance(value, ast.AST):
                found.append(value)
            elif isinstance(value, list):
                found += [each for each in value if isinstance(each, ast.AST)]
    return found


def run_nodes(roots: Sequence[ast.AST], closed: tuple[type, ...] = ()) -> List[ast.AST]:
    """The nodes that run as part of these, in source order: not the bodies of functions, nor of `closed`."""
    found, pending = [], list(reversed(roots))
    while pending:
        node = pending.pop()
        found.append(node)
        if not isinstance(node, closed):
            pending += reversed(children(node))
    return found


def body_of(node: Union[Function, ast.Module]) -> Sequence[ast.AST]:
    if isinstance(node, ast.Lambda):
        return [node.body]
    return node.body


def last_name(node: Optional[ast.AST]) -> str:
    """The `c` of `a.b.c`."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def called_name(node: ast.AST) -> str:
    return last_name(node.func) if isinstance(node, ast.Call) else ""


def box_name(node: ast.AST) -> str:
    """The `cells` in `self.cells[r]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in (
            "keys", "values", "items"):
        node = node.func.value
    return last_name(node)


def captures(pattern: ast.AST) -> List[str]:
    names = [getattr(node, "name", None) or getattr(node, "rest", None) for node in ast.walk(pattern)]
    return list(dict.fromkeys(name for name in names if name))


def target_names(target: Optional[ast.AST]) -> Iterator[ast.Name]:
    if isinstance(target, ast.Name):
        yield target
    elif isinstance(target, ast.Starred):
        yield from target_names(target.value)
    elif isinstance(target, (ast.Tuple, ast.List)):
        for each in target.elts:
            yield from target_names(each)


def assigned_names(roots: Sequence[ast.AST]) -> List[str]:
    """The variables that these statements bind or delete, other than by import, def or class."""
    names: List[str] = []
    nodes = run_nodes(roots, (ast.ClassDef,))
    private = {id(name) for node in nodes if isinstance(node, ast.comprehension)
               for name in target_names(node.target)}
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load) and id(node) not in private:
            names.append(node.id)
        elif isinstance(node, ast.ExceptHandler) and node.name:
            names.append(node.name)
        elif type(node).__name__ == "match_case":
            names += captures(getattr(node, "pattern"))
    return list(dict.fromkeys(names))


def defined_names(node: ast.AST) -> List[str]:
    """What an import, def or class binds."""
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return [alias.asname or alias.name.partition(".")[0] for alias in node.names]
    return [node.name] if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)) else []


def mangled(name: str, class_name: str) -> str:
    is_private = name.startswith("__") and not name.endswith("__") and class_name.strip("_")
    return f"_{class_name.lstrip('_')}{name}" if is_private else name


def is_number(node: ast.AST) -> bool:
    node = node.operand if isinstance(node, ast.UnaryOp) else node
    return isinstance(node, ast.Constant) and type(node.value) in (int, float, complex)


def is_prologue(statement: ast.stmt) -> bool:
    """Whether this is a docstring or a __future__ import, before which nothing may come."""
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def has_choice(nodes: Iterable[ast.AST]) -> bool:
    return any(isinstance(node, (ast.IfExp, ast.BoolOp)) for node in nodes)


def site_kind(statement: ast.stmt) -> int:
    kind = SiteKind.PLAIN
    if isinstance(statement, LOOPS):
        kind = SiteKind.LOOP
    elif isinstance(statement, ast.If):
        leaves = isinstance(statement.body[-1], (ast.Return, ast.Continue, ast.Break, ast.Raise))
        kind = SiteKind.EXIT if leaves and not statement.orelse else SiteKind.TEST
    elif hasattr(statement, "cases") or not hasattr(statement, "body") and has_choice(run_nodes([statement])):
        kind = SiteKind.TEST
    return int(kind)


def block_end(statement: ast.stmt) -> int:
    cases = getattr(statement, "cases", None)
    body = cases[0].body if cases else getattr(statement, "body", None)
    return int(body[-1].end_lineno) if body else 0
