"""Rewrites expressions."""

import ast
from typing import Any, Optional

from . import access, frames, in_place, methods, values
from .budget import Unit, state
from .emit import At, changed
from .request import Op
from .rewriting import Rewriting
from .syntax import called_name, is_number, last_name, run_nodes

_ALGEBRA = (ast.BitAnd, ast.Sub, ast.BitOr)


def _made(value: object) -> object:
    """Describes a list on the line that makes it, so that a finding about shared rows can point there."""
    values.code(value)
    return value


def has_slice(node: ast.Subscript) -> bool:
    return any(isinstance(each, ast.Slice) for each in getattr(node.slice, "elts", [node.slice]))


class Expressions(Rewriting):
    def visit_Constant(self, node: ast.AST) -> ast.AST:
        return node

    visit_Name = visit_TypeAlias = visit_Constant

    def if_known(self, box: ast.expr, watched: ast.expr, plain: ast.expr) -> ast.expr:
        """Saves quiet code the call of a hook, where the box can be evaluated twice."""
        if not isinstance(box, ast.Name) or self.has_pictures:
            return watched
        at = At(box)
        return at.choose(at.compare(at.call(id, box), ast.In, at.get(state, "known")), watched, plain)

    def stand_in(self, node: Any, loud: object, quiet: object) -> Any:
        """Puts a hook around the `box` of `box[key]` or `box.name`."""
        new, at = self.rebuilt(node), At(node.value)
        site = self.box_site(node, node.value) if isinstance(node, ast.Subscript) else self.site(node) << 8
        if self.context.is_loud:
            return changed(new, value=at.call(loud, site, new.value))
        return changed(new, value=self.if_known(new.value, at.call(quiet, site, new.value), new.value))

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        if not isinstance(node.ctx, ast.Load):
            return self.stand_in(node, access.Items, access.quiet_items)
        if has_slice(node):
            return self.rebuilt(node)
        if self.context.is_loud:
            return self.lookup(node)
        return self.stand_in(node, None, access.quiet_get) if self.has_defaults else self.rebuilt(node)

    def lookup(self, node: ast.Subscript) -> ast.expr:
        at, row, site = At(node), node.value, self.box_site(node, node.value)
        general = at.call(access.get, site, self.visit(row), self.visit(node.slice))
        if not isinstance(row, ast.Subscript):
            return general
        operands = (row.value, row.slice, node.slice)
        if not all(isinstance(each, ast.Name) for each in operands):  # They may be evaluated twice.
            return general
        short = at.call(access.get_cell, self.box_site(row, row.value) | Op.GET, site | Op.GET, *operands)
        return at.item(at.any(short, at.tuple(general)), 0)

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        if not isinstance(node.ctx, ast.Load):
            return self.stand_in(node, access.Fields, access.quiet_fields)
        if node.attr not in methods.KEPT:
            return self.rebuilt(node)
        site = self.box_site(node, node.value)
        unit = self.once((node, "unit"), lambda: Unit(site >> 8))
        return At(node).call(methods.watch_later, site, unit, self.rebuilt(node))

    def visit_Call(self, node: ast.Call) -> Any:
        name, at = called_name(node), At(node)
        if name in ("locals", "vars", "dir") and not node.args and isinstance(node.func, ast.Name):
            return at.call(frames.without_own_variables, node)
        if name == "set" and len(node.args) == 1 and isinstance(node.args[0], ast.GeneratorExp) and (
                self.context.is_loud):
            maker = self.once((node, "maker"), in_place.SetMaker)
            new = self.rebuilt(node, "args")
            return at.call(maker.done, changed(new, args=[self.comprehension(node.args[0], maker)]))
        function = self.watched_function(node) or self.watched_method(node)
        if not function:
            return self.rebuilt(node)
        if isinstance(node.func, ast.Attribute):
            at.narrowed_to(node.func)
        return changed(self.rebuilt(node, "func"), func=function, **at.place)

    def watched_function(self, node: ast.Call) -> Optional[ast.expr]:
        name = called_name(node)
        if not ({name, self.survey.aliases.get(name)} & methods.FUNCTIONS
                or self.has_pictures and any(keyword.arg == "out" for keyword in node.keywords)):
            return None
        site = self.box_site(node, node.args[0] if node.args else node)
        function = self.visit(node.func)
        watched = At(node.func).call(methods.watch_function, site, self.context.is_loud, function)
        if self.context.is_loud or not node.args or self.fills.calls_own(run_nodes(node.args)):
            return watched
        return self.if_known(node.args[0], watched, function)

    def watched_method(self, node: ast.Call) -> Optional[ast.expr]:
        method = node.func
        if not isinstance(method, ast.Attribute) or not (
                method.attr in methods.CHANGERS or self.context.is_loud and method.attr in methods.READERS):
            return None
        at, site, new = At(method), self.box_site(node, method.value), self.rebuilt(method)
        if self.context.is_loud:
            return at.call(methods.watch, site, new)
        if self.fills.calls_own(run_nodes(node.args)):
            return at.call(methods.watch_later, site, None, new)
        watched = at.call(methods.watch_quietly, site, new)
        is_class = last_name(method.value) in ("list", "dict", "set", "deque", "object")
        return watched if is_class else self.if_known(method.value, watched, new)

    def visit_Compare(self, node: ast.Compare) -> Any:
        new, box, at = self.rebuilt(node), node.comparators[0], At(node)
        if not self.context.is_loud or len(node.ops) != 1 or not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return new
        if isinstance(box, (ast.List, ast.Set, ast.Tuple, ast.Constant)):
            return new
        test = at.call(access.has, self.box_site(node, box), new.left, new.comparators[0])
        return test if isinstance(node.ops[0], ast.In) else at.node(ast.UnaryOp, ast.Not(), test)

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        new, sides = self.rebuilt(node), (node.left, node.right)
        if not self.context.is_loud:
            return new
        if self.has_sets and isinstance(node.op, _ALGEBRA) and not any(map(is_number, sides)):
            sites = [self.box_site(side, side) for side in sides]
            return changed(new, left=At(node.left).call(in_place.left_operand, *sites, new.left))
        repeats_list = isinstance(node.op, ast.Mult) and any(
            isinstance(side, ast.List) and not all(isinstance(each, ast.Constant) for each in side.elts)
            for side in sides)
        return At(node).call(_made, new) if repeats_list else new

    def visit_NamedExpr(self, node: ast.NamedExpr) -> Any:
        new = self.rebuilt(node)
        return self.bound(node, last_name(node.target), new) or new

    def suspension(self, node: Any, before: str) -> Any:
        new, at = self.rebuilt(node), At(node, True)
        if not self.is_suspendable:
            return new
        value = at.call(at.get(at.name(frames.CALL), before), new.value)
        return self.resumed(at, changed(new, value=value))

    def visit_Yield(self, node: ast.AST) -> Any:
        return self.suspension(node, "pause")

    visit_Await = visit_Yield

    def visit_YieldFrom(self, node: ast.AST) -> Any:
        return self.suspension(node, "delegate" if self.context.is_loud else "pause")

    def visit_ListComp(self, node: ast.AST) -> Any:
        return self.comprehension(node) if self.context.is_loud else self.rebuilt(node)

    visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_SetComp(self, node: ast.SetComp) -> Any:
        if not self.context.is_loud:
            return self.rebuilt(node)
        maker = self.once((node, "maker"), in_place.SetMaker)
        return At(node).call(maker.done, self.comprehension(node, maker))

    def comprehension(self, node: Any, maker: Optional[in_place.SetMaker] = None) -> Any:
        """Each part that logs anything asks, on each turn, whether it still should."""
        unit = self.once((node, "unit"), lambda: Unit(self.site(node)))

        def either(part: ast.expr) -> ast.expr:
            loud = self.visit(part)
            if loud is part or any(isinstance(each, ast.Await) for each in run_nodes([part])):
                return loud  # type: ignore[no-any-return]
            with self.within(is_loud=False):
                quiet = self.visit(part)
            return At(part).choose(self.is_loud(At(part, True), unit), loud, quiet)

        generators = [changed(each, target=self.visit(each.target), ifs=[either(test) for test in each.ifs],
                              iter=either(each.iter) if index else self.visit(each.iter))
                      for index, each in enumerate(node.generators)]
        results = {name: either(getattr(node, name)) for name in node._fields if name != "generators"}
        if maker:
            results["elt"] = At(node.elt).call(maker.item, results["elt"])
        return changed(node, generators=generators, **results)
