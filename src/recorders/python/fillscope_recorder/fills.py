"""Tells from the source which functions and loops could be a fill. It goes by names, and errs towards yes."""

import ast
from typing import Dict, Iterable, List, Set

from .survey import Scope, Survey, mentions
from .syntax import LOOPS, LoopNode, box_name, called_name, is_number, last_name, run_nodes, target_names

_PUSHES = frozenset("append appendleft extend extendleft insert add update put put_nowait push heappush "
                    "insort setdefault union enqueue".split())
_POPS = frozenset("pop popleft get get_nowait heappop popitem dequeue".split())
_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_LOOKS = frozenset("get getpixel putpixel add remove discard intersection difference setdefault".split())

# The functions of every file so far, so that a cycle through two files is seen in the second.
_functions: Dict[str, List[Scope]] = {}


def _looks_into_something(nodes: Iterable[ast.AST]) -> bool:
    for node in nodes:
        if isinstance(node, ast.Subscript) or called_name(node) in _LOOKS:
            return True
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            return True
        if isinstance(node, ast.Compare) and any(isinstance(op, (ast.In, ast.NotIn)) for op in node.ops):
            return True
        if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, (ast.BitAnd, ast.BitOr)):
            if not is_number(node.right if isinstance(node, ast.BinOp) else node.value):
                return True
        if isinstance(node, (ast.Set, ast.SetComp)):
            return True
    return False


def _changed_by(names: frozenset[str], nodes: Iterable[ast.AST]) -> Set[str]:
    """The names of what these methods or functions are called on."""
    boxes = set()
    for node in nodes:
        if isinstance(node, ast.Call) and called_name(node) in names:
            if called_name(node).startswith(("heap", "insort")) and node.args:
                boxes.add(box_name(node.args[0]))
            else:
                boxes.add(box_name(node.func.value) if isinstance(node.func, ast.Attribute) else "")
    return boxes


def _grown(nodes: List[ast.AST]) -> Set[str]:
    return _changed_by(_PUSHES, nodes) | {
        box_name(node.target) for node in nodes
        if isinstance(node, ast.AugAssign) and isinstance(node.op, (ast.Add, ast.BitOr))
        and isinstance(node.value, (ast.List, ast.ListComp, ast.Set, ast.SetComp, ast.Tuple, ast.Call,
                                    ast.GeneratorExp))}


def _names_in(node: ast.AST) -> Set[str]:
    return {last_name(each) for each in run_nodes([node])} - {""}


def _only_counts(loop: ast.While, nodes: List[ast.AST], grown: Set[str]) -> bool:
    """Whether it is like `while i < n: ...; i += step`, which is a for loop in all but name."""
    stepped = {node.target for node in nodes if isinstance(node, ast.AugAssign)}
    stores = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    changing = {node.id for node in stores}
    counters = changing - {node.id for node in stores if node not in stepped}

    def counts(test: ast.expr) -> bool:
        if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], _ORDERINGS):
            return False
        parts = run_nodes([test])
        if any(isinstance(each, (ast.Attribute, ast.Subscript)) or called_name(each) not in ("", "len")
               or called_name(each) and _names_in(each) & (grown | changing) for each in parts):
            return False
        varying = _names_in(test) & changing
        return len(varying) == 1 and varying <= counters

    is_and = isinstance(loop.test, ast.BoolOp) and isinstance(loop.test.op, ast.And)
    return all(map(counts, getattr(loop.test, "values") if is_and else [loop.test]))


def _seems_to_sort(nodes: List[ast.AST], function: str = "") -> bool:
    """Whether it swaps the items of a flat list, or hands parts of one to `function`."""
    for node in nodes:
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store) and len(node.elts) == 2 and all(
                isinstance(each, ast.Subscript) and isinstance(each.value, ast.Name) for each in node.elts):
            if len(set(map(box_name, node.elts))) == 1:
                return True
        if isinstance(node, ast.Call) and function and called_name(node) == function and any(
                isinstance(getattr(each, "slice", None), ast.Slice) and getattr(each, "slice").upper
                for each in node.args):
            return True
    return False


def _carries_frontier(nodes: List[ast.AST]) -> bool:
    """Whether each turn goes through something, and then makes it anew for the next."""
    assigned: Set[str] = set()
    walked: Set[str] = set()
    for node in nodes:
        if isinstance(node, (ast.For, ast.comprehension)):
            assigned.update(name.id for name in target_names(node.target))
            if last_name(node.iter) not in assigned:
                walked.add(last_name(node.iter))
        elif isinstance(node, ast.Assign):
            names = {name.id for target in node.targets for name in target_names(target)}
            walked |= {last_name(each.iter) for each in run_nodes([node.value])
                       if isinstance(each, ast.comprehension)} - assigned
            if names & walked:
                return True
            assigned |= names
    return False


class Fills:
    def __init__(self, survey: Survey, imported: Set[str]) -> None:
        """`imported` are the names that come from the program's other files, which are not yet read."""
        self.survey = survey
        self.imported = imported
        for scope in survey.scopes[1:]:
            _functions.setdefault(scope.name, []).append(scope)
            if scope.name in ("__init__", "__call__"):
                _functions.setdefault(scope.class_name, []).append(scope)
        self._looks: Dict[Scope, bool] = {}
        self.recursive: Set[Scope] = set()
        self.functions: Set[Scope] = set()
        self.loops: Set[ast.AST] = set()
        self.growing_loops: Set[ast.AST] = set()  # Those that could use up all memory.
        self.unlikely: Set[ast.AST] = set()  # Functions and loops that may be cut short early.
        for scope in survey.scopes:
            reached = self._reached(self._names(scope))
            if scope in reached:
                self.recursive.add(scope)
                if self._any_looks(reached):
                    self.functions.add(scope)
                if any(_seems_to_sort(each.nodes, scope.name) for each in reached):
                    self.unlikely.add(scope.node)
            inside: Set[ast.AST] = set()
            for node in scope.nodes:
                if isinstance(node, LOOPS):
                    self._consider(node, scope in self.functions or node in inside)
                    if node in self.loops:
                        inside.update(run_nodes(node.body))

    def _names(self, scope: Scope) -> Set[str]:
        # A function that is handed itself, as in `go(go, n)`, or any that is handed a callback, may recurse.
        parameters = {each.arg for _, each in scope.parameters}
        hands_on = any(isinstance(node, ast.Call) and called_name(node) in parameters
                       and called_name(node) in map(last_name, node.args) for node in scope.nodes)
        return scope.mentions | {scope.name} if hands_on and scope.name in _functions else scope.mentions

    def _reached(self, names: Set[str]) -> Set[Scope]:
        reached: Set[Scope] = set()
        pending, tried = list(names), set(names)
        while pending:
            name = pending.pop()
            for scope in _functions.get(name) or _functions.get(self.survey.aliases.get(name, "")) or []:
                reached.add(scope)
                fresh = scope.mentions - tried
                tried |= fresh
                pending += fresh
        return reached

    def _any_looks(self, scopes: Set[Scope]) -> bool:
        for scope in scopes:
            if scope not in self._looks:
                self._looks[scope] = _looks_into_something(scope.nodes) or self._calls_abroad(scope.nodes)
        return any(self._looks[scope] for scope in scopes)

    def _calls_abroad(self, nodes: List[ast.AST]) -> bool:
        """Whether this may call into another of the program's files."""
        return bool(self.imported) and any(
            isinstance(node, ast.Call) and (isinstance(node.func, ast.Attribute) or "*" in self.imported
                                            or called_name(node) in self.imported) for node in nodes)

    def calls_own(self, nodes: List[ast.AST], other_than: str = "") -> bool:
        return any(name in _functions for name in mentions(nodes) - {other_than}) or self._calls_abroad(nodes)

    def _consider(self, loop: LoopNode, is_in_a_fill: bool) -> None:
        nodes = run_nodes(loop.body) + (run_nodes([loop.test]) if isinstance(loop, ast.While) else [])
        reached = self._reached(mentions(nodes))
        if not (_looks_into_something(nodes) or self._any_looks(reached) or self._calls_abroad(nodes)):
            return
        grown = _grown(nodes)
        grown_by_calls = {name for scope in reached for name in _grown(scope.nodes)}
        direct = run_nodes(loop.body, (ast.While,))
        has_worklist = bool(_changed_by(_POPS - {"get"}, direct) & grown) or _carries_frontier(direct)
        if isinstance(loop, ast.While):
            grows = bool(grown or grown_by_calls)
            # What a call grows may be the same thing under another name.
            growing = grown | _names_in(loop.test) if grown_by_calls else grown
            could_be_fill = (grows or not is_in_a_fill) and (
                has_worklist or not _only_counts(loop, nodes, growing))
        else:
            source = loop.iter
            if isinstance(source, ast.Call) and called_name(source) in ("enumerate", "iter") and source.args:
                source = source.args[0]
            if grown_by_calls:  # What is handed to them may grow under another name.
                grown_by_calls |= {last_name(each) for node in nodes if isinstance(node, ast.Call)
                                   for each in node.args}
            grows = last_name(source) in (grown | grown_by_calls) - {""}
            could_be_fill = grows or has_worklist and not is_in_a_fill
        if could_be_fill:
            self.loops.add(loop)
            if grows:
                self.growing_loops.add(loop)
            elif _seems_to_sort(nodes):
                self.unlikely.add(loop)
