"""Rewrites a program's syntax tree so that it reports to the hooks. Every node keeps its line and column."""

import ast
import struct
from typing import Any, Dict, Iterator, List, Union

from . import hooks, log, spies
from .log import Op
from .values import NONE, text_code

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]

PREFIX = "_fillscope_"
SUSPENDS, NAMES_ITSELF = 1, 4  # Flags of a function.
NO_LOOP = (0, 0)
_SILENT = (ast.Global, ast.Nonlocal, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_NOT_RUN_AS_WRITTEN = ("annotation", "returns", "pattern", "type_params")


def _hook(name: str, *arguments: Any) -> ast.Call:
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Name(PREFIX + name, ast.Load()), nodes, [])


def _is_prologue(statement: ast.stmt) -> bool:
    """Whether this is a docstring or a __future__ import, before which nothing may come."""
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
            yield from _own_nodes(child)


def _called_name(node: ast.AST) -> str:
    if not isinstance(node, ast.Call):
        return ""
    return str(getattr(node.func, "id", None) or getattr(node.func, "attr", ""))


def _box_name(node: ast.AST) -> str:
    """The `cells` in `self.cells[r]`. It only labels a layer."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _flags(node: Function) -> int:
    nodes = list(_own_nodes(node))
    suspends = any(isinstance(each, (ast.Yield, ast.YieldFrom, ast.Await)) for each in nodes)
    return SUSPENDS * suspends | NAMES_ITSELF * any(_called_name(each) == node.name for each in nodes)


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.hooks: Dict[str, object] = {
            "write": log.write, "enter": hooks.enter, "token": hooks.token, "result": hooks.result,
            "pause": hooks.pause, "get": hooks.get, "has": hooks.has, "made": hooks.made, "each": hooks.each,
            "items": hooks.Items, "fields": hooks.Fields, "via": spies.via, "growing": spies.growing,
            "library": spies.library}
        self.sites = 0
        self.functions = 0
        self.loop = NO_LOOP  # The first and last line of the innermost loop.
        self.function = self.declare("<module>", 1, 0, [])

    def declare(self, name: str, line: int, flags: int, parameters: List[str]) -> int:
        log.write_words(Op.FUNCTION, self.functions, [line, flags, *map(text_code, [name, *parameters])])
        self.functions += 1
        return self.functions - 1

    def site(self, line: int, name: str = "") -> int:
        log.write_words(Op.SITE, self.sites, [line, self.function, text_code(name), *self.loop])
        self.sites += 1
        return self.sites - 1

    def head(self, op: Op, line: int, name: str = "") -> int:
        return log.head(op, self.site(line, name))

    def line(self, node: ast.stmt) -> ast.Call:
        return ast.copy_location(_hook("write", log.pack(self.head(Op.LINE, node.lineno))), node)

    def block(self, statements: List[ast.stmt]) -> List[ast.stmt]:
        rewritten: List[ast.stmt] = []
        for statement in statements:
            if not _is_prologue(statement) and not isinstance(statement, (*_SILENT, ast.While)):
                rewritten.append(ast.copy_location(ast.Expr(self.line(statement)), statement))
            new = self.visit(statement)
            rewritten.extend(new if isinstance(new, list) else [new])
        return rewritten

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for name, value in ast.iter_fields(node):
            if name in _NOT_RUN_AS_WRITTEN:
                continue
            if isinstance(value, ast.AST):
                setattr(node, name, self.child(value))
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, name, self.block(value))
            elif isinstance(value, list):
                setattr(node, name, [self.child(each) for each in value])
        return node

    def child(self, node: Any) -> Any:
        if not isinstance(node, ast.AST):
            return node
        new = self.visit(node)
        return new if new is node else ast.copy_location(new, node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        names = [each.arg for each in node.args.posonlyargs + node.args.args + node.args.kwonlyargs]
        flags = _flags(node)
        outer, self.function = self.function, self.declare(node.name, node.lineno, flags, names)
        outer_loop, self.loop = self.loop, NO_LOOP
        docstring = node.body[:1] if _is_prologue(node.body[0]) else []
        last_line = node.body[-1].end_lineno or node.lineno
        body = self.block(node.body[len(docstring):])
        body.append(ast.Expr(_hook("write", log.pack(self.head(Op.RESULT, last_line), NONE))))
        node.body = docstring + self.framed(body, names, bool(flags & SUSPENDS))
        self.function, self.loop = outer, outer_loop
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_FunctionDef(node)

    def framed(self, body: List[ast.stmt], names: List[str], suspends: bool) -> List[ast.stmt]:
        packer = f"pack{len(names)}"
        self.hooks[packer] = struct.Struct(f"{len(names)}i").pack
        arguments = [ast.Name(name, ast.Load()) for name in [PREFIX + packer, *names]]
        prefix = log.pack(log.head(Op.ENTER, self.function), len(names))
        start: List[ast.stmt] = [ast.Expr(_hook("enter", prefix, *arguments))]
        leave: object = log.pack(log.head(Op.LEAVE, self.function), 0)
        if suspends:
            start.append(ast.Assign([ast.Name(PREFIX + "leave", ast.Store())], _hook("token", self.function)))
            leave = ast.Name(PREFIX + "leave", ast.Load())
        return [*start, ast.Try(body, [], [], [ast.Expr(_hook("write", leave))])]

    def visit_Return(self, node: ast.Return) -> Any:
        head = self.head(Op.RESULT, node.lineno)
        if node.value is None:
            return [ast.copy_location(ast.Expr(_hook("write", log.pack(head, NONE))), node), node]
        node.value = ast.copy_location(_hook("result", head, self.child(node.value)), node.value)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        node.value = _hook("pause", self.child(node.value))
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        outer, self.loop = self.loop, (node.lineno, node.end_lineno or node.lineno)
        line = self.line(node)
        self.generic_visit(node)
        node.test = ast.BoolOp(ast.And(), [line, node.test])
        self.loop = outer
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        outer, self.loop = self.loop, (node.lineno, node.end_lineno or node.lineno)
        line = ast.copy_location(ast.Expr(self.line(node)), node)
        self.generic_visit(node)
        if isinstance(node.iter, (ast.Name, ast.Attribute)):
            head = self.head(Op.ITEM, node.lineno)
            node.iter = ast.copy_location(_hook("each", head, node.iter), node.iter)
        node.body.insert(0, line)
        self.loop = outer
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        name = _box_name(node)
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = _hook("items", self.site(node.lineno, name), node.value)
        elif not any(isinstance(each, ast.Slice) for each in getattr(node.slice, "elts", [node.slice])):
            return _hook("get", self.head(Op.GET, node.lineno, name), node.value, node.slice)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        name = _box_name(node.value)
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            node.value = _hook("fields", self.site(node.lineno), node.value)
        elif isinstance(node.ctx, ast.Load) and node.attr in spies.METHODS:
            node.value = _hook("via", self.site(node.lineno, name), node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if _called_name(node) in spies.FUNCTIONS:
            node.func = _hook("library", self.site(node.lineno), node.func)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        name = _box_name(node.comparators[0])
        self.generic_visit(node)
        if len(node.ops) != 1 or not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return node
        if isinstance(node.comparators[0], (ast.List, ast.Set, ast.Tuple, ast.Constant)):
            return node
        test = _hook("has", self.head(Op.HAS, node.lineno, name), node.left, node.comparators[0])
        return test if isinstance(node.ops[0], ast.In) else ast.UnaryOp(ast.Not(), test)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        repeats_list = isinstance(node.op, ast.Mult) and any(
            isinstance(side, ast.List) and not all(isinstance(each, ast.Constant) for each in side.elts)
            for side in (node.left, node.right))
        return _hook("made", node) if repeats_list else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        may_grow = isinstance(node.op, (ast.Add, ast.BitOr)) and not isinstance(node.value, ast.Constant)
        if may_grow and isinstance(node.target, ast.Name):
            box = ast.Name(node.target.id, ast.Load())
            node.value = _hook("growing", self.site(node.lineno), box, node.value)
        return node
