"""What the parts of the rewriter share: where in the file it is, and the syntax that logs.

A rewriter never changes a node. It returns a new one with the same line and column, or the node itself.
"""

import ast
from contextlib import contextmanager
from typing import Any, Callable, Dict, Iterator, List, NamedTuple, Optional, Tuple, TypeVar

from . import frames, log
from .budget import Unit, state
from .declare import Declarations
from .emit import At, changed
from .fills import Fills
from .loops import Loop
from .request import Op, SiteKind
from .survey import Scope, Survey
from .syntax import NOT_RUN_AS_WRITTEN, block_end, box_name, site_kind

T = TypeVar("T")


class Context(NamedTuple):
    scope: Scope
    is_loud: bool = True
    hushed: Optional[Loop] = None  # The loop that has gone quiet, if the frame itself is recorded.
    loop: Any = None  # The innermost loop's node.
    blocks: int = 0  # How many loops it is in.
    class_name: str = ""  # Of the innermost class, however far out.
    is_class_body: bool = False


class Rewriting:
    def __init__(self, source: str, survey: Survey, fills: Fills, declarations: Declarations) -> None:
        self.survey, self.fills, self.declarations = survey, fills, declarations
        self.context = Context(survey.module)
        # What a file never mentions, its quiet code need not look out for.
        self.has_pictures = any(name in source for name in ("numpy", "PIL", "cv2")) or bool(fills.imported)
        self.has_defaults = "defaultdict" in source
        self.has_sets = "set" in source or any(
            isinstance(node, (ast.Set, ast.SetComp)) for scope in survey.scopes for node in scope.nodes)
        self._made: Dict[Tuple[object, ...], Any] = {}
        self._lines: Dict[ast.stmt, bytes] = {}

    @contextmanager
    def within(self, **changes: Any) -> Iterator[None]:
        outer, self.context = self.context, self.context._replace(**changes)
        try:
            yield
        finally:
            self.context = outer

    def once(self, key: Tuple[object, ...], make: Callable[[], T]) -> T:
        """What all copies of a node share."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def visit(self, node: Any) -> Any:
        return getattr(self, "visit_" + type(node).__name__, self.rebuilt)(node)

    def block(self, statements: List[ast.stmt]) -> List[ast.stmt]:
        raise NotImplementedError

    def rebuilt(self, node: Any, *kept: str) -> Any:
        """The node with its fields rewritten, but for those `kept`."""
        fields: Dict[str, Any] = {}
        for name in node._fields:
            value = getattr(node, name, None)
            if name in NOT_RUN_AS_WRITTEN or name in kept:
                continue
            if isinstance(value, ast.AST):
                new = self.visit(value)
            elif isinstance(value, list) and value:
                new = self.block(value) if isinstance(value[0], ast.stmt) else [
                    self.visit(each) if isinstance(each, ast.AST) else each for each in value]
            else:
                continue
            if new != value:
                fields[name] = new
        return changed(node, **fields) if fields else node

    def site(self, node: Any, label: str = "", is_variable: bool = False, line: int = 0,
             kind: int = -1) -> int:
        scope, loop = self.context.scope, self.context.loop
        return self.declarations.site(
            node, line or node.lineno, scope, (loop.lineno, loop.end_lineno) if loop else (0, 0), label,
            scope.owner(label) if is_variable else scope, SiteKind.PLAIN if kind < 0 else kind,
            0 if kind < 0 else block_end(node))

    def box_site(self, node: ast.AST, box: ast.AST) -> int:
        """Shifted, as the hooks take it."""
        root = box
        while isinstance(root, ast.Subscript):
            root = root.value
        return self.site(node, box_name(box), isinstance(root, ast.Name)) << 8

    def line_record(self, statement: ast.stmt) -> bytes:
        return self.once((statement, "line"), lambda: log.pack(
            Op.LINE | self.site(statement, kind=site_kind(statement)) << 8))

    def line(self, statement: ast.stmt) -> ast.stmt:
        return self.write_line(At(statement, True), self.line_record(statement))

    def write_line(self, at: At, records: bytes) -> ast.stmt:
        statement = at.do(at.get(log, "line"), records)
        self._lines[statement] = records
        return statement

    def take_line(self, statements: List[ast.stmt], index: int) -> bytes:
        """Removes the statement there if it only writes a LINE, which the caller then writes."""
        return self._lines[statements.pop(index)] if statements and statements[index] in self._lines else b""

    def write(self, at: At, *words: int) -> ast.stmt:
        return at.do(at.get(log, "write"), log.pack(*words))

    def in_time(self, at: At, unit: Unit) -> ast.expr:
        is_early = at.compare(at.call(log.tell), ast.Lt, at.get(state, "due"))
        return at.any(is_early, at.call(at.get(unit, "audit")))

    def is_loud(self, at: At, unit: Unit) -> ast.expr:
        return at.all(at.compare(at.get(state, "stretch", "level"), ast.Gt, at.get(unit, "bar")),
                      self.in_time(at, unit))

    def shared(self, name: str) -> Optional[frames.Shared]:
        key = (self.context.scope.owner(name), name)
        return self.once(key, frames.Shared) if key in self.survey.shared else None

    def bound(self, node: ast.AST, name: str, value: ast.expr) -> Optional[ast.expr]:
        """What tells the log that a variable has been given `value`, and gives it back, if anything need."""
        at, shared, context = At(node, True), self.shared(name), self.context
        if context.is_class_body:
            return None
        if context.is_loud:
            hook = at.get(shared, "show") if shared else frames.note
            return at.call(hook, Op.ASSIGN | self.site(node, name, True) << 8, value)
        if shared:
            unbind = log.pack(Op.UNBIND | self.site(node, name, True) << 8)
            return at.call(at.get(shared, "hide"), unbind, value)
        return None

    def assigned(self, node: ast.AST, names: List[str]) -> List[ast.stmt]:
        at = At(node, True)
        notes = [self.bound(node, name, at.name(name)) for name in dict.fromkeys(names)]
        return [at.node(ast.Expr, note) for note in notes if note]

    def unbound(self, node: ast.AST, names: List[str]) -> List[ast.stmt]:
        at = At(node, True)
        if self.context.is_loud:
            return [self.write(at, Op.UNBIND | self.site(node, name, True) << 8) for name in names]
        notes = [self.bound(node, name, at.value(None)) for name in names]
        return [at.node(ast.Expr, note) for note in notes if note]

    @property
    def is_suspendable(self) -> bool:
        """Whether this code is in a recorded call of a generator or coroutine."""
        context = self.context
        return context.scope.suspends and (context.is_loud or context.hushed is not None)

    def resumed(self, at: At, *value: ast.expr) -> ast.expr:
        method = "resume" if self.context.is_loud else "resume_quietly"
        return at.call(at.get(at.name(frames.CALL), method), *value)

    def after_suspension(self, node: ast.AST) -> List[ast.stmt]:
        at = At(node, True)
        return [at.node(ast.Expr, self.resumed(at))] if self.is_suspendable else []
