"""Declares a file, its functions and its sites in the log."""

import ast
import itertools
from typing import Dict, Optional, Tuple

from . import log
from .request import Op
from .survey import Scope, Survey
from .words import name, string

_next_function = itertools.count().__next__
_next_site = itertools.count().__next__


class Declarations:
    def __init__(self, number: int, file_name: str, source: str, survey: Survey) -> None:
        self._sites: Dict[Tuple[object, ...], int] = {}
        log.write_text(Op.FILE, number, string(file_name), source)
        for scope in survey.scopes:
            scope.number = _next_function()
            first = getattr(scope.node, "lineno", 1)
            last = getattr(scope.node, "end_lineno", source.rstrip("\n").count("\n") + 1)
            words = [number, first, last, survey.flags(scope), string(scope.name), name(scope.class_name)]
            for stars, parameter in scope.parameters:
                words += string(stars + parameter.arg), name(_declared_type(parameter.annotation))
            log.write_words(Op.FUNCTION, scope.number, words)

    def site(self, node: ast.AST, line: int, scope: Scope, loop: Tuple[int, int], label: str, owner: Scope,
             kind: int, block_end: int) -> int:
        """The loud and the quiet copy of a node share its sites."""
        key = (node, line, label, kind)
        if key not in self._sites:
            self._sites[key] = _next_site()
            log.write_words(Op.SITE, self._sites[key],
                            [line, scope.number, name(label), *loop, kind, block_end, owner.number])
        return self._sites[key]


def _declared_type(annotation: Optional[ast.expr]) -> str:
    if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
        return annotation.value
    return ast.unparse(annotation) if annotation else ""
