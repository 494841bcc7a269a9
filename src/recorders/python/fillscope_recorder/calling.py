"""Evaluates --call, and gives a LeetCode solution the names that it may use without importing them."""

import ast
import builtins
from types import CodeType, FunctionType
from typing import Any, Dict, Optional, Set

from . import log, shapes
from .endings import CALL_FILE, Refusal
from .prelude import prelude
from .request import Finish, Op
from .survey import Survey

LONGEST_ANSWER = 200
_JSON_WORDS = {"true": True, "false": False, "null": None}


def add_prelude(namespace: Dict[str, Any], survey: Survey, has_call: bool) -> None:
    if has_call:
        namespace.update(prelude())
    elif any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in survey.module.nodes):
        used: Set[str] = {node.id for node in ast.walk(survey.module.node) if isinstance(node, ast.Name)}
        unbound = {name for name in used - survey.module.variables - survey.module.definitions
                   if not hasattr(builtins, name)}
        if unbound - survey.bound:
            namespace.update((name, value) for name, value in prelude().items() if name in unbound)


class Call:
    def __init__(self, text: str) -> None:
        try:
            self.tree = ast.parse(text, CALL_FILE, "eval")
            self.code: CodeType = compile(self.tree, CALL_FILE, "eval", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise Refusal(Finish.BAD_CALL, str(getattr(error, "msg", error))) from None

    def names(self, namespace: Dict[str, Any]) -> Dict[str, Any]:
        """What the call may use, besides the program's own names."""
        found: Dict[str, Any] = {name: value for name, value in _JSON_WORDS.items() if name not in namespace}
        call = self.tree.body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            name = call.func.id
            owner = None if _is_own(namespace.get(name)) else _class_with(name, namespace)
            if owner:
                found[name] = getattr(owner(), name)
        return found

    def evaluate(self, namespace: Dict[str, Any]) -> Any:
        names = self.names(namespace)
        is_simple = not any(isinstance(each, CodeType) for each in self.code.co_consts)
        # A comprehension or a lambda in the call would not see local names.
        return eval(self.code, namespace, names) if is_simple else eval(self.code, {**namespace, **names})


def _is_own(value: object) -> bool:
    return getattr(value, "__module__", None) in shapes.own_modules


def _class_with(method: str, namespace: Dict[str, Any]) -> Optional[type]:
    """A class of the program's own that has the method, and can be made without arguments."""
    classes = [value for value in namespace.values() if isinstance(value, type) and _is_own(value)]
    for owner in sorted(classes, key=lambda each: each.__name__ != "Solution"):
        make: Any = getattr(owner, "__init__")
        needed = make.__code__.co_argcount - len(make.__defaults__ or ()) if type(make) is FunctionType else 1
        if needed <= 1 and callable(getattr(owner, method, None)):
            return owner
    return None


def answer(value: object) -> None:
    text = repr(value)
    log.write_text(Op.ANSWER, 0, 0, text if len(text) <= LONGEST_ANSWER else text[:LONGEST_ANSWER - 1] + "…")
    if value is not None:
        print(text)
