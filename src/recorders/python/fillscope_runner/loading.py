"""Runs a program's text afresh, and calls it."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Program:
    def __init__(self) -> None:
        self.call: Callable[[list[Any]], object] = len
        self._paths = list(sys.path)
        self._compiled: tuple[str, CodeType] | None = None
        self._request: dict[str, Any] = {}

    def load(self, request: dict[str, Any]) -> None:
        self._request = request
        os.chdir(request["scratch"])
        if not self._compiled or self._compiled[0] != request["text"]:
            code = compile(request["text"], request["path"], "exec", dont_inherit=True)
            self._compiled = request["text"], code
        code = self._compiled[1]
        if not request["callee"]:
            from .streams import printed_by
            self.call = lambda arguments: printed_by(lambda: self._run(code, "__main__"), arguments[0])
            return
        namespace = self._run(code, "__program__")
        # Each call of a method has a new object, as on LeetCode.
        function = eval(f"lambda *arguments: {request['callee']}(*arguments)", namespace)
        grid = request["in_place"]

        def call(arguments: list[Any]) -> object:
            value = function(*arguments)
            return arguments[grid] if value is None and grid >= 0 else value
        self.call = call

    def _run(self, code: CodeType, name: str) -> dict[str, Any]:
        request = self._request
        if request["folder"] in sys.path_importer_cache:
            self._forget_own_modules(request["folder"])
        # Last, so that a classmate's queue.py does not stand in for Python's.
        sys.path[:] = [*self._paths, request["folder"]]
        sys.argv[:] = [request["path"]]
        sys.modules[name] = module = ModuleType(name)
        namespace = vars(module)
        namespace["__file__"] = request["path"]
        if request["setting"]:
            from fillscope_recorder.prelude import prelude
            namespace.update((key, value) for key, value in prelude().items() if key in request["setting"])
        if "random" in request["text"]:
            import random
            random.seed(request["seed"])
        exec(code, namespace)
        return namespace

    @staticmethod
    def _forget_own_modules(folder: str) -> None:
        for name, module in list(sys.modules.items()):
            path = vars(module).get("__file__") if isinstance(module, ModuleType) else None
            if path and path.startswith(os.path.join(folder, name.partition(".")[0])):
                del sys.modules[name]
