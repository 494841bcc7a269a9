"""Rewrites statements, other than functions and loops."""

import ast
from typing import Any, List

from . import access, in_place, log, tracebacks
from .emit import At, changed
from .expressions import Expressions, has_slice
from .frames import note
from .request import Op
from .syntax import captures, defined_names, is_number, is_prologue, mangled, run_nodes, target_names
from .values import code

_WITHOUT_LINE = (ast.Global, ast.Nonlocal, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.While,
                 ast.For, ast.AsyncFor, ast.Return)
_CONTAINERS = (ast.List, ast.ListComp, ast.Set, ast.SetComp, ast.Tuple, ast.Dict, ast.GeneratorExp)
_OPERATORS = {ast.Add: "iadd", ast.Sub: "isub", ast.BitOr: "ior", ast.BitAnd: "iand", ast.BitXor: "ixor",
              ast.Mult: "imul"}


def names_of(*targets: Any) -> List[str]:
    return [name.id for target in targets for name in target_names(target)]


class Statements(Expressions):
    def block(self, statements: List[ast.stmt]) -> List[ast.stmt]:
        rewritten: List[ast.stmt] = []
        for statement in statements:
            if self.context.is_loud and not (is_prologue(statement) or isinstance(statement, _WITHOUT_LINE)):
                rewritten.append(self.line(statement))
            new = self.visit(statement)
            rewritten += new if isinstance(new, list) else [new]
            scope = self.context.scope
            replaced = [name for name in defined_names(statement) if name in scope.variables]
            rewritten += self.unbound(statement, replaced)
        return rewritten

    def visit_Global(self, node: ast.stmt) -> ast.stmt:
        """A function's declarations are moved to its start, before both copies of its body."""
        return node if self.context.is_class_body else At(node).node(ast.Pass)

    visit_Nonlocal = visit_Global

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        new = self.rebuilt(node, "body")
        with self.within(is_loud=False, hushed=None, class_name=node.name, is_class_body=True):
            return changed(new, body=self.block(node.body))  # type: ignore[no-any-return]

    def visit_Assign(self, node: ast.Assign) -> List[ast.stmt]:
        target = node.targets[0]
        if self.context.is_loud and len(node.targets) == 1:
            if isinstance(target, ast.Subscript) and not has_slice(target):
                return [At(target).do(access.put, self.box_site(target, target.value), self.visit(node.value),
                                      self.visit(target.value), self.visit(target.slice))]
            if isinstance(target, ast.Attribute):
                return [At(target).narrowed_to(target).do(
                    access.put_field, self.site(target) << 8, self.visit(node.value),
                    self.visit(target.value), mangled(target.attr, self.context.class_name))]
        return [self.rebuilt(node), *self.assigned(node, names_of(*node.targets))]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> List[ast.stmt]:
        return [self.rebuilt(node), *self.assigned(node, names_of(node.target))] if node.value else [node]

    def visit_AugAssign(self, node: ast.AugAssign) -> List[ast.stmt]:
        new, target, at = self.rebuilt(node), node.target, At(node.value)
        if not isinstance(target, ast.Name):
            may_grow = isinstance(node.value, _CONTAINERS) or isinstance(node.op, ast.BitOr)
            if may_grow and not self.context.is_loud:
                new = changed(new, target=self.always_watched(target))
            return [new]
        afterwards = self.assigned(node, [target.id])
        if is_number(node.value) and not isinstance(node.op, ast.Mult) and not self.has_pictures:
            return [new, *afterwards]
        box, name = At(target).name(target.id), _OPERATORS.get(type(node.op), "other")
        site = self.box_site(target, target)
        if self.context.is_loud:
            other_site = self.box_site(node.value, node.value)
            value = at.call(in_place.operand, site, other_site, name, box, new.value)
        else:
            value = at.call(in_place.quiet_operand, site, name, box, new.value)
            if not self.fills.calls_own(run_nodes([node.value])):
                is_whole_number = at.compare(at.call(type, box), ast.Is, int)
                value = at.choose(is_whole_number, new.value, self.if_known(box, value, new.value))
        return [changed(new, value=value), *afterwards]

    def always_watched(self, target: Any) -> Any:
        """For a quiet `a[i] += [x]`, where `a[i]` may be described although `a` is not."""
        new, at = self.rebuilt(target), At(target.value)
        if isinstance(target, ast.Subscript):
            site = self.box_site(target, target.value)
            return changed(new, value=at.call(access.QuietItems, site, new.value))
        return changed(new, value=at.call(access.Fields, self.site(target) << 8, new.value, False))

    def visit_Delete(self, node: ast.Delete) -> List[ast.stmt]:
        return [self.rebuilt(node), *self.unbound(node, names_of(*node.targets))]

    def visit_Return(self, node: ast.Return) -> List[ast.stmt]:
        if not self.context.is_loud and not self.context.hushed:
            return [self.rebuilt(node)]
        at, head = At(node, True), Op.RESULT | self.site(node) << 8
        line = self.line_record(node) if self.context.is_loud else b""
        if node.value is None or isinstance(node.value, ast.Constant):
            result = log.pack(head, code(node.value and node.value.value))
            return [*self.awake(node), self.write_line(at, line + result), node]
        value = self.visit(node.value)
        if self.is_suspendable and not self.context.is_loud:
            with self.within(is_loud=True):
                value = self.resumed(at, value)
        new = changed(node, value=at.call(note, head, value))
        return [self.line(node), new] if line else [new]

    def awake(self, node: ast.stmt) -> List[ast.stmt]:
        """Resumes, in the log, a call that a quiet loop has left paused there."""
        if self.context.is_loud:
            return []
        with self.within(is_loud=True):
            return self.after_suspension(node)

    def visit_With(self, node: Any) -> List[ast.stmt]:
        new = self.rebuilt(node)
        names = names_of(*[item.optional_vars for item in node.items])
        start = [*self.after_suspension(node), *self.assigned(node, names)]
        return [changed(new, body=start + new.body), *self.after_suspension(node)]

    visit_AsyncWith = visit_With

    def visit_Try(self, node: Any) -> Any:
        new = self.rebuilt(node)
        return changed(new, finalbody=self.after_suspension(node) + new.finalbody) if new.finalbody else new

    visit_TryStar = visit_Try

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> Any:
        new, at = self.rebuilt(node), At(node, True)
        start = [at.do(tracebacks.clean_current), *self.after_suspension(node)]
        if self.context.is_loud:
            start.append(self.write_line(at, log.pack(Op.LINE | self.site(node) << 8)))
        body = new.body
        if node.name:
            gone = self.unbound(node, [node.name])
            body = self.assigned(node, [node.name]) + ([at.finally_(body, gone)] if gone else body)
        return changed(new, body=start + body)

    def visit_match_case(self, node: Any) -> Any:
        new, at = self.rebuilt(node), At(node.pattern, True)
        notes = self.assigned(node.pattern, captures(node.pattern))
        if notes and node.guard:  # The names stay bound even if the guard fails.
            return changed(new, guard=at.last(*[getattr(each, "value") for each in notes], new.guard))
        return changed(new, body=notes + new.body)
