"""Finds a file's functions, and whose each variable is."""

import ast
from typing import Dict, List, Optional, Set, Tuple, Union

from .request import FunctionFlag
from .syntax import (COMPREHENSIONS, DEFS, FUNCTIONS, LOOPS, Function, assigned_names, body_of, called_name,
                     defined_names, last_name, run_nodes)

_BRANCHES = (ast.If, ast.IfExp, ast.BoolOp, ast.ExceptHandler, *LOOPS, *COMPREHENSIONS)
# Calling one of these on anything but `self` is most likely a call of a standard container's.
CONTAINER_METHODS = frozenset(
    "append appendleft extend insert pop popleft remove add discard update get put clear copy sort count "
    "index keys values items __init__".split())


class Scope:
    """A function, or the top level of a file."""

    def __init__(self, node: Union[Function, ast.Module], parent: Optional["Scope"]) -> None:
        self.node = node
        self.parent = parent
        self.name: str = getattr(node, "name", "<lambda>" if parent else "<module>")
        self.class_name = ""  # Of which it is a method.
        self.number = 0
        self.nodes = run_nodes(body_of(node))
        own = run_nodes(body_of(node), (ast.ClassDef,))
        self.globals = {name for each in own if isinstance(each, ast.Global) for name in each.names}
        self.nonlocals = {name for each in own if isinstance(each, ast.Nonlocal) for name in each.names}
        self.parameters = [] if isinstance(node, ast.Module) else _parameters(node.args)
        self.variables = {*assigned_names(body_of(node)), *(each.arg for _, each in self.parameters)}
        self.definitions = {name for each in own for name in defined_names(each)}
        self.mentions = mentions(self.nodes)
        self.suspends = isinstance(node, ast.AsyncFunctionDef) or any(
            isinstance(each, (ast.Yield, ast.YieldFrom)) for each in self.nodes)

    def owner(self, name: str) -> "Scope":
        scope = self
        while scope.parent and name not in scope.globals:
            if name not in scope.nonlocals and (name in scope.variables or name in scope.definitions):
                return scope
            scope = scope.parent
        while scope.parent:
            scope = scope.parent
        return scope

    @property
    def is_bound(self) -> bool:
        decorators = [last_name(each) for each in getattr(self.node, "decorator_list", ())]
        return bool(self.class_name and self.parameters) and "staticmethod" not in decorators and (
            not self.parameters[0][0])


def _parameters(arguments: ast.arguments) -> List[Tuple[str, ast.arg]]:
    """Each with the stars that come before its name."""
    listed = [*(("", each) for each in arguments.posonlyargs + arguments.args), ("*", arguments.vararg),
              *(("", each) for each in arguments.kwonlyargs), ("**", arguments.kwarg)]
    return [(stars, each) for stars, each in listed if each]


def mentions(nodes: List[ast.AST]) -> Set[str]:
    """The names by which this code may call a function of the program's."""
    names = set()
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            if node.attr not in CONTAINER_METHODS and called_name(node.value) != "super" or (
                    last_name(node.value) == "self"):
                names.add(node.attr)
    return names


class Survey:
    def __init__(self, tree: ast.Module) -> None:
        self.module = Scope(tree, None)
        self.scopes = [self.module]
        for scope in self.scopes:
            self._add_functions(scope)
        self.scopes.sort(key=lambda scope: getattr(scope.node, "lineno", 0))
        self.scope_of: Dict[ast.AST, Scope] = {scope.node: scope for scope in self.scopes}
        nodes = [node for scope in self.scopes for node in scope.nodes]
        self.imports = [node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom))]
        self.bound = {name for scope in self.scopes for name in scope.variables | scope.definitions}
        self.shared = {(scope.owner(name), name) for scope in self.scopes[1:]
                       for name in (scope.globals | scope.nonlocals) & scope.variables}
        # A comprehension may go quiet while its function is still recorded, so it is like a function here.
        self.shared |= {(scope.owner(name), name) for scope in self.scopes for node in scope.nodes
                        if isinstance(node, COMPREHENSIONS) for name in assigned_names([node])}
        # The other names of things, from `import a as b` and `b = a`.
        self.aliases = {alias.asname: alias.name for node in self.imports for alias in node.names}
        self.aliases.update((name, last_name(value)) for name, value in _assignments(nodes)
                            if last_name(value))
        self._naming: Dict[str, Set[Scope]] = {}
        for scope in self.scopes[1:]:
            for name in scope.mentions:
                self._naming.setdefault(name, set()).add(scope)

    def _add_functions(self, outer: Scope) -> None:
        classes = {id(node): each.name for each in outer.nodes if isinstance(each, ast.ClassDef)
                   for node in run_nodes(each.body, COMPREHENSIONS)}
        names = {id(value): name for name, value in _assignments(outer.nodes)}
        for node in outer.nodes:
            if isinstance(node, FUNCTIONS):
                scope = Scope(node, outer)
                scope.name = names.get(id(node), scope.name)
                if isinstance(node, DEFS) or id(node) in names:
                    scope.class_name = classes.get(id(node), "")
                self.scopes.append(scope)

    def flags(self, scope: Scope) -> int:
        branches = any(isinstance(node, _BRANCHES) or hasattr(node, "cases") for node in scope.nodes)
        calls_itself = scope.name in scope.mentions and any(
            called_name(node) == scope.name or _is_mapped(scope.name, node) for node in scope.nodes)
        return int(FunctionFlag.MODULE * (scope.parent is None)
                   | FunctionFlag.ANONYMOUS * (scope.name == "<lambda>")
                   | FunctionFlag.NAMES_ITSELF * calls_itself
                   | FunctionFlag.BRANCHES * branches
                   | FunctionFlag.NESTED * bool(scope.parent and scope.parent.parent)
                   | FunctionFlag.CALLED_BY_NAME * bool(self._naming.get(scope.name, set()) - {scope})
                   | FunctionFlag.BOUND * scope.is_bound)


def _is_mapped(name: str, node: ast.AST) -> bool:
    """Python 3's `map(fill, …)` is lazy, so such a recursion may never happen."""
    return isinstance(node, ast.Call) and called_name(node) == "map" and name in map(last_name, node.args[:1])


def _assignments(nodes: List[ast.AST]) -> List[Tuple[str, ast.expr]]:
    """Each `name = value`, also within `a, b = c, d`."""
    pairs: List[Tuple[ast.expr, ast.expr]] = []
    for node in nodes:
        if isinstance(node, ast.Assign):
            target, value = node.targets[0], node.value
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                pairs += zip(target.elts, value.elts)
            pairs.append((target, value))
        elif isinstance(node, (ast.AnnAssign, ast.NamedExpr)) and node.value:
            pairs.append((node.target, node.value))
    return [(last_name(target), value) for target, value in pairs if last_name(target)]
