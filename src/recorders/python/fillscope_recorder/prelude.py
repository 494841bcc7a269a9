"""The names that a LeetCode solution may use without importing them."""

import builtins
import importlib
from types import ModuleType
from typing import Any, Dict

PRELUDE_MODULES = ("sys", "string", "copy", "random", "operator", "typing", "collections", "heapq",
                   "itertools", "functools", "math", "bisect")


class _Bisect(ModuleType):
    """Solutions write both `bisect.bisect_left(a, x)` and `bisect(a, x)`."""

    def __call__(self, *arguments: object, **keywords: object) -> object:
        return self.bisect(*arguments, **keywords)


def prelude() -> Dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in (*PRELUDE_MODULES, "re")}
    names = {}
    for module in map(modules.__getitem__, PRELUDE_MODULES):
        for member in getattr(module, "__all__", dir(module)):
            if not member.startswith("_") and not hasattr(builtins, member) and member in vars(module):
                names[member] = getattr(module, member)
    bisect = _Bisect("bisect")
    vars(bisect).update(vars(modules["bisect"]))
    return {**names, **modules, "bisect": bisect}
