"""Rewrites functions and loops, each into a loud copy and a quiet one, and so a whole file."""

import ast
import struct
from typing import Any, Callable, List, Optional

from . import frames, log, loops
from .budget import FREE_STRETCH, QUIET_STRETCH, Fill, Host, Recursion, Unit, state
from .emit import At, changed
from .frames import CALL, OUTER
from .request import Op
from .statements import Statements, names_of
from .survey import Scope
from .syntax import assigned_names, called_name, is_prologue, mangled
from .values import code
from .words import INTEGER_LIMIT, NONE

# Python allows 20 nested blocks, so loops deeper than this do without a `finally`.
MOST_GUARDED_LOOPS = 5


class Rewriter(Statements):
    def module(self, tree: ast.Module, is_imported: bool) -> ast.Module:
        start = 0
        while start < len(tree.body) and is_prologue(tree.body[start]):
            start += 1
        body = self.block(tree.body[start:])
        if is_imported and body:
            at, number = At(tree.body[start], True), self.context.scope.number
            body += self.implicit_return(tree.body)
            body = [self.write(at, Op.ENTER | number << 8, 0),
                    at.finally_(body, [self.write(at, Op.LEAVE | number << 8, 0)])]
        return changed(tree, body=tree.body[:start] + body)

    def implicit_return(self, body: List[ast.stmt]) -> List[ast.stmt]:
        site = self.site(body[-1], line=body[-1].end_lineno or 0)
        return [self.write(At(body[-1], True), Op.RESULT | site << 8, NONE)]

    def unit_of(self, scope: Scope) -> Unit:
        def make() -> Unit:
            site = self.site(scope.node)
            if scope in self.fills.functions:
                return Fill(site, scope.node not in self.fills.unlikely)
            if not self.fills.loops.isdisjoint(scope.nodes):
                return Host(site)
            return Recursion(site) if scope in self.fills.recursive else Unit(site)
        return self.once((scope, "unit"), make)

    def inside(self, node: Any, rewrite: Callable[[Any, Scope], object]) -> Any:
        """A function with its body rewritten, which is the same wherever the function is defined."""
        scope, new = self.survey.scope_of[node], self.rebuilt(node, "body")
        with self.within(scope=scope, is_loud=True, hushed=None, loop=None, blocks=0, is_class_body=False):
            body: object = self.once((node, "body"), lambda: rewrite(node, scope))
        return changed(new, body=body)

    def visit_FunctionDef(self, node: ast.AST) -> Any:
        return self.inside(node, self.function_body)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.AST) -> Any:
        return self.inside(node, self.lambda_body)

    def call_is_loud(self, at: At, unit: Unit) -> ast.expr:
        if isinstance(unit, (Fill, Host)):
            return at.all(at.node(ast.UnaryOp, ast.Not(), at.get(unit, "bar")), self.in_time(at, unit))
        return self.is_loud(at, unit)

    def enter_record(self, at: At, scope: Scope, following: bytes = b"") -> ast.expr:
        words = []
        for _, parameter in scope.parameters:
            value = at.name(parameter.arg)
            is_small = at.all(at.compare(at.call(type, value), ast.Is, int),
                              at.compare(value, ast.Lt, INTEGER_LIMIT),
                              at.compare(value, ast.Gt, -INTEGER_LIMIT))
            words.append(at.choose(is_small, at.compute(at.compute(value, ast.Mult, 4), ast.Add, 1),
                                   at.call(code, value)))
        pack = struct.Struct(f"8s{len(words)}i{len(following)}s").pack
        return at.call(pack, log.pack(Op.ENTER | scope.number << 8, len(words)), *words, following)

    def function_body(self, node: ast.FunctionDef, scope: Scope) -> List[ast.stmt]:
        at, unit = At(node, True), self.unit_of(scope)
        start = node.body[:1] if is_prologue(node.body[0]) else []
        statements = node.body[len(start):]
        for kind, names in (ast.Global, scope.globals), (ast.Nonlocal, scope.nonlocals):
            if names:
                start.append(at.node(kind, sorted(names)))
        loud = self.framed(at, scope, unit, self.block(statements) + self.implicit_return(node.body))
        with self.within(is_loud=False):
            quiet = self.block(statements)
        if not scope.suspends and self.fills.calls_own(scope.nodes, other_than=scope.name):
            quiet = [at.set(OUTER, at.get(state, "stretch")), at.finally_(
                [at.set_field(state, "stretch", QUIET_STRETCH), *quiet],
                [at.set_field(state, "stretch", at.name(OUTER))])]
        return [*start, at.when(self.call_is_loud(at, unit), loud, quiet)]

    def framed(self, at: At, scope: Scope, unit: Unit, body: List[ast.stmt]) -> List[ast.stmt]:
        first_line = b"" if scope.suspends else self.take_line(body, 0)
        enter, leave = self.enter_record(at, scope, first_line), Op.LEAVE | scope.number << 8
        if isinstance(unit, Fill):
            body.insert(0, at.set_field(state, "stretch", unit.stretch))
        elif isinstance(unit, Host):
            body.insert(0, at.when(at.get(state, "stretch", "level"), [],
                                   [at.set_field(state, "stretch", FREE_STRETCH)]))
        if scope.suspends:
            call = at.name(CALL)
            return [at.set(CALL, at.call(frames.Suspendable)), at.do(at.get(call, "begin"), enter),
                    at.finally_(body, [at.do(at.get(call, "leave"), leave)])]
        before, after = [at.do(at.get(log, "write"), enter)], [self.write(at, leave, 0)]
        if isinstance(unit, (Fill, Host)):
            before.insert(0, at.set(OUTER, at.get(state, "stretch")))
            after.insert(0, at.set_field(state, "stretch", at.name(OUTER)))
        return [*before, at.finally_(body, after)]

    def lambda_body(self, node: ast.Lambda, scope: Scope) -> ast.expr:
        with self.within(is_loud=False):
            quiet: ast.expr = self.visit(node.body)
        if scope.suspends:
            return quiet
        at, unit = At(node, True), self.unit_of(scope)
        line = at.node(ast.Expr, node.body)
        line.lineno = node.body.lineno
        call = at.call(frames.LambdaCall, log.pack(Op.LEAVE | scope.number << 8, 0),
                       unit.stretch if isinstance(unit, Fill) else None, self.enter_record(at, scope))
        result = at.call(frames.note, Op.RESULT | self.site(node.body) << 8, self.visit(node.body))
        loud = at.last(call, at.call(at.get(log, "line"), self.line_record(line)), result)
        return at.choose(self.call_is_loud(at, unit), loud, quiet)

    def visit_While(self, node: Any) -> List[ast.stmt]:
        context = self.context
        if context.is_loud:
            return self.loud_loop(node, None)
        with self.within(loop=node):
            quiet = self.rebuilt(node, "orelse")
            if not isinstance(node, ast.While):
                resumed = self.after_suspension(node) if isinstance(node, ast.AsyncFor) else []
                quiet = changed(quiet, body=resumed + self.assigned(node, names_of(node.target)) + quiet.body)
        quiet = changed(quiet, orelse=self.block(node.orelse))
        if not context.hushed or node not in self.fills.loops:
            return [quiet]
        # A could-be fill is recorded even inside a loop that has gone quiet.
        at = At(node, True)
        with self.within(is_loud=True, hushed=None):
            loud = self.loud_loop(node, context.hushed)
        return [at.when(at.get(self.loop_unit(node), "bar"), [quiet], loud)]

    visit_For = visit_AsyncFor = visit_While

    def visit_Continue(self, node: ast.Continue) -> List[ast.stmt]:
        loop = self.context.loop
        return [self.line(loop), node] if self.context.is_loud and not isinstance(loop, ast.While) else [node]

    def loop_unit(self, node: Any) -> loops.Loop:
        def make() -> loops.Loop:
            scope, site = self.context.scope, self.site(node)
            host = self.unit_of(scope) if scope.parent else None
            unit = loops.Loop(site) if node not in self.fills.loops else loops.FillLoop(
                site, node not in self.fills.unlikely, node.lineno, host if isinstance(host, Host) else None)
            unit.variables = [
                loops.Variable(mangled(name, self.context.class_name), self.site(node, name, True),
                               scope.owner(name).parent is None, self.shared(name))
                for name in assigned_names([changed(node, orelse=[])])]
            return unit
        with self.within(loop=node):
            return self.once((node, "unit"), make)

    def loud_loop(self, node: Any, quiet_around: Optional[loops.Loop]) -> List[ast.stmt]:
        at, unit, blocks = At(node, True), self.loop_unit(node), self.context.blocks
        before: List[ast.stmt] = []
        leave = at.do(at.get(unit, "leave"))
        if isinstance(unit, loops.FillLoop):
            before.append(at.do(at.get(unit, "begin"), quiet_around))
        else:
            leave = at.when(at.compare(at.get(state, "stretch", "loop"), ast.Is, unit), [leave])
        after = [*self.after_suspension(node), leave]
        if quiet_around:
            before[:0] = self.after_suspension(node)
            after.append(at.do(at.get(quiet_around, "hide")))
        with self.within(is_loud=not quiet_around, hushed=quiet_around):
            orelse = after + self.block(node.orelse) if node.orelse else []
        with self.within(loop=node, blocks=blocks + 1):
            loop = (self.while_loop if isinstance(node, ast.While) else self.for_loop)(node, unit, orelse)
        return before + ([at.finally_(loop, after)] if blocks < MOST_GUARDED_LOOPS else loop + after)

    def stays_loud(self, at: At, unit: loops.Loop) -> ast.expr:
        return at.any(self.is_loud(at, unit), at.call(at.get(unit, "hush")))

    def turns(self, node: Any, unit: loops.Loop) -> List[List[ast.stmt]]:
        """The loud body and the quiet one."""
        at, names, bodies = At(node, True), names_of(getattr(node, "target", None)), []
        for is_loud in True, False:
            with self.within(is_loud=is_loud, hushed=None if is_loud else unit):
                resumed = self.after_suspension(node) if isinstance(node, ast.AsyncFor) else []
                bodies.append(resumed + self.assigned(node, names) + self.block(node.body))
        if node in self.fills.growing_loops:
            bodies[0].insert(0, at.add_to_field(unit, "turns", 1))
            bodies[1][:0] = [at.add_to_field(unit, "turns_left", -1),
                             at.when(at.get(unit, "turns_left"), [], [at.do(at.get(unit, "overrun"))])]
        return bodies

    def while_loop(self, node: Any, unit: loops.Loop, orelse: List[ast.stmt]) -> List[ast.stmt]:
        """The loud loop ends when it is hushed, and the quiet one goes on from there."""
        at = At(node, True)
        loud, quiet = self.turns(node, unit)
        test = at.all(self.stays_loud(at, unit), getattr(self.line(node), "value"), self.visit(node.test))
        with self.within(is_loud=False, hushed=unit):
            rest = changed(node, test=self.visit(node.test), body=quiet, orelse=orelse)
        is_hushed = at.compare(at.get(state, "stretch", "hushed"), ast.Is, unit)
        return [changed(node, test=test, body=loud, orelse=[at.when(is_hushed, [rest], orelse)])]

    def for_loop(self, node: Any, unit: loops.Loop, orelse: List[ast.stmt]) -> List[ast.stmt]:
        at = At(node, True)
        source = self.followed(node.iter, unit) if isinstance(node, ast.For) else self.visit(node.iter)
        loud, quiet = self.turns(node, unit)
        is_loud = at.all(at.compare(at.get(state, "stretch", "hushed"), ast.IsNot, unit),
                         self.stays_loud(at, unit))
        with self.within(is_loud=False, hushed=unit):
            target = self.visit(node.target)
        body = at.when(is_loud, [*loud, self.line(node)], quiet)
        return [self.line(node), changed(node, target=target, iter=source, body=[body], orelse=orelse)]

    def followed(self, source: Any, unit: loops.Loop) -> Any:
        """What a for loop goes through, made to log each item of a container."""
        name = called_name(source)
        is_builtin = name and isinstance(source.func, ast.Name) and name not in self.survey.bound and not any(
            isinstance(each, ast.Starred) for each in source.args)
        if is_builtin and name == "range" or isinstance(source, (ast.Tuple, ast.Constant)):
            return self.visit(source)
        if is_builtin and name in ("enumerate", "zip"):
            return changed(self.rebuilt(source, "args"), args=[
                self.followed(each, unit) if name == "zip" or not index else self.visit(each)
                for index, each in enumerate(source.args)])
        is_reversed = is_builtin and name == "reversed" and len(source.args) == 1 and not source.keywords
        box = source.args[0] if is_reversed else source
        return At(source).call(loops.each, Op.ITEM | self.box_site(source, box), unit, self.visit(box),
                               reversed if is_reversed else iter)
