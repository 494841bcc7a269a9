"""Builds syntax that refers to the recorder's own objects, and compiles it.

They become constants of the code, so the program's namespaces hold nothing of ours. The compiler takes only
literals, so each is a marked string until the code is linked.
"""

import ast
import sys
import warnings
from types import CodeType
from typing import Any, Dict, List, Sequence, Type, TypeVar

N = TypeVar("N", bound=ast.AST)

LOAD, STORE = ast.Load(), ast.Store()
_LITERALS = (int, str, bytes, bool, type(None))
_MARK = "\0fillscope "

_objects: Dict[str, object] = {}


class At:
    """Makes nodes at one place in the source."""

    def __init__(self, node: Any, is_point: bool = False) -> None:
        self.place = {"lineno": node.lineno, "col_offset": node.col_offset,
                      "end_lineno": node.lineno if is_point else node.end_lineno,
                      "end_col_offset": node.col_offset if is_point else node.end_col_offset}

    def narrowed_to(self, attribute: ast.Attribute) -> "At":
        """Python reports a method's call or an attribute's assignment on the line that has its name."""
        if sys.version_info >= (3, 10) and attribute.end_lineno != self.place["lineno"]:
            self.place["lineno"] = attribute.end_lineno
            self.place["col_offset"] = max((attribute.end_col_offset or 0) - len(attribute.attr), 0)
        return self

    def node(self, kind: Type[N], *fields: Any) -> N:
        return kind(*fields, **self.place)

    def value(self, value: object) -> ast.expr:
        if isinstance(value, ast.expr):
            return value
        if type(value) not in _LITERALS:
            mark = f"{_MARK}{id(value)}"
            _objects[mark], value = value, mark
        return self.node(ast.Constant, value)

    def name(self, name: str) -> ast.expr:
        return self.node(ast.Name, name, LOAD)

    def get(self, owner: object, *names: str) -> ast.expr:
        node = self.value(owner)
        for name in names:
            node = self.node(ast.Attribute, node, name, LOAD)
        return node

    def call(self, function: object, *arguments: object) -> ast.expr:
        return self.node(ast.Call, self.value(function), [self.value(each) for each in arguments], [])

    def do(self, function: object, *arguments: object) -> ast.stmt:
        return self.node(ast.Expr, self.call(function, *arguments))

    def set(self, name: str, value: object) -> ast.stmt:
        return self.node(ast.Assign, [self.node(ast.Name, name, STORE)], self.value(value))

    def set_field(self, owner: object, name: str, value: object) -> ast.stmt:
        field = self.node(ast.Attribute, self.value(owner), name, STORE)
        return self.node(ast.Assign, [field], self.value(value))

    def add_to_field(self, owner: object, name: str, amount: int) -> ast.stmt:
        field = self.node(ast.Attribute, self.value(owner), name, STORE)
        return self.node(ast.AugAssign, field, ast.Add(), self.value(amount))

    def compare(self, left: object, op: Type[ast.cmpop], right: object) -> ast.expr:
        return self.node(ast.Compare, self.value(left), [op()], [self.value(right)])

    def compute(self, left: object, op: Type[ast.operator], right: object) -> ast.expr:
        return self.node(ast.BinOp, self.value(left), op(), self.value(right))

    def all(self, *values: ast.expr) -> ast.expr:
        return self.node(ast.BoolOp, ast.And(), list(values))

    def any(self, *values: ast.expr) -> ast.expr:
        return self.node(ast.BoolOp, ast.Or(), list(values))

    def choose(self, test: ast.expr, yes: object, no: object) -> ast.expr:
        return self.node(ast.IfExp, test, self.value(yes), self.value(no))

    def tuple(self, *values: ast.expr) -> ast.expr:
        return self.node(ast.Tuple, list(values), LOAD)

    def item(self, items: ast.expr, index: int) -> ast.expr:
        return self.node(ast.Subscript, items, self.value(index), LOAD)

    def last(self, *values: ast.expr) -> ast.expr:
        """Evaluates them all, and gives the last."""
        return self.item(self.tuple(*values), -1)

    def when(self, test: ast.expr, yes: Sequence[ast.stmt], no: Sequence[ast.stmt] = ()) -> ast.stmt:
        return self.node(ast.If, test, list(yes) or [self.node(ast.Pass)], list(no))

    def finally_(self, body: List[ast.stmt], afterwards: List[ast.stmt]) -> ast.stmt:
        return self.node(ast.Try, body or [self.node(ast.Pass)], [], [], afterwards)


def changed(node: N, **fields: Any) -> N:
    """A copy of the node with these fields. The original is rewritten more than once, so it must stay."""
    copy = type(node).__new__(type(node))
    vars(copy).update(vars(node), **fields)
    return copy


def link(tree: ast.Module, file_name: str) -> CodeType:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It would say that a string cannot be called.
        return _linked(compile(tree, file_name, "exec", dont_inherit=True))


def _linked(code: CodeType) -> CodeType:
    return code.replace(co_consts=tuple(
        _linked(each) if type(each) is CodeType else _objects.get(each, each) if type(each) is str else each
        for each in code.co_consts))
