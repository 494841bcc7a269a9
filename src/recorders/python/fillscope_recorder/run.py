"""Runs the rewritten program as Python would run the original, and logs how it ended."""

import ast
import builtins
import importlib
import os
import sys
import threading
import traceback
from types import CodeType, ModuleType
from typing import Any, Optional

from . import log, spies
from .log import Ending, Op
from .rewrite import PREFIX, Rewriter

# Frames that the recorder adds below the program (three), and that a hook adds above it.
EXTRA_FRAMES = 6
# What a LeetCode solution may use without importing it.
PRELUDE_MODULES = ("typing", "collections", "heapq", "itertools", "functools", "math", "bisect")
CALL_FILE = "<--call>"


def run(program: str, call: str) -> int:
    try:
        expression = compile(call.strip(), CALL_FILE, "eval", dont_inherit=True) if call else None
    except (SyntaxError, ValueError) as error:
        return _end(Ending.BAD_CALL, 0, str(getattr(error, "msg", error)))
    try:
        code = _compile(program)
    except (SyntaxError, ValueError, RecursionError) as error:
        return _end(Ending.BAD_SYNTAX, getattr(error, "lineno", 0) or 0, str(getattr(error, "msg", error)))
    module = _prepare(program, driven=bool(call))
    try:
        exec(code, vars(module))
        value = eval(expression, vars(module)) if expression else None
        if value is not None:
            print(repr(value))
    except SystemExit:
        _end(Ending.FINISHED, 0, "")
        raise
    except BaseException as error:
        _report(error, program)
        return 1
    return _end(Ending.FINISHED, 0, "")


def _end(ending: Ending, line: int, message: str) -> int:
    log.write_text(Op.END, ending, line, message[:500])
    return 0


def _compile(program: str) -> CodeType:
    with open(program, "rb") as file:
        tree = ast.parse(file.read(), program)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(10 * limit)  # The rewriter takes several frames for each level of a long elif.
    rewriter = Rewriter()
    rewriter.visit(tree)
    code: CodeType = compile(ast.fix_missing_locations(tree), program, "exec", dont_inherit=True)
    sys.setrecursionlimit(limit)
    # Among the builtins, the hooks stay out of the program's globals().
    for name, hook in rewriter.hooks.items():
        setattr(builtins, PREFIX + name, hook)
    os.register_at_fork(after_in_child=lambda: setattr(builtins, PREFIX + "write", len))
    return code


def _prepare(program: str, driven: bool) -> ModuleType:
    # With --call the file is a library, so its `if __name__ == "__main__"` part stays out.
    module = ModuleType("__program__" if driven else "__main__")
    module.__file__ = program
    if driven:
        _add_prelude(module)
    sys.modules["__fillscope__"] = sys.modules["__main__"]
    sys.modules["__main__"] = sys.modules[module.__name__] = module
    sys.argv = [program]
    sys.path[0] = os.path.dirname(os.path.realpath(program))
    sys.dont_write_bytecode = True
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(line_buffering=True)  # type: ignore[attr-defined]  # A kill must lose no output.
        spies.output(stream)
    threading.excepthook = lambda failure: _report(failure.exc_value, program)
    _hide_extra_frames()
    return module


def _add_prelude(module: ModuleType) -> None:
    for name in PRELUDE_MODULES:
        library = importlib.import_module(name)
        setattr(module, name, library)
        for member in getattr(library, "__all__", dir(library)):
            if not member.startswith("_") and not hasattr(builtins, member):
                setattr(module, member, getattr(library, member))
    setattr(module, "sys", sys)


def _hide_extra_frames() -> None:
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + EXTRA_FRAMES)
    setattr(sys, "getrecursionlimit", lambda: get_limit() - EXTRA_FRAMES)
    setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit + EXTRA_FRAMES, 2**31 - 1)))


def _report(error: Optional[BaseException], program: str) -> None:
    """Logs an uncaught exception, and prints its traceback without the recorder's frames."""
    if error is None or isinstance(error, SystemExit):
        return
    report = traceback.TracebackException.from_exception(error)
    _drop_own_frames(report)
    overflowed = isinstance(error, RecursionError)
    if overflowed and report.stack and (report.stack[-1].line or "").startswith("def "):
        report.stack.pop()  # It overflowed in the hook that announces a call, so the call never began.
    lines = [frame.lineno or 0 for frame in report.stack if frame.filename == program]
    ending = Ending.OVERFLOW if overflowed else Ending.EXCEPTION
    if not lines and any(frame.filename == CALL_FILE for frame in report.stack):
        ending = Ending.BAD_CALL
    _end(ending, lines[-1] if lines else 0, list(report.format_exception_only())[-1].strip())
    if ending != Ending.BAD_CALL:
        sys.stderr.write("".join(report.format()))


def _drop_own_frames(report: Any) -> None:
    while report is not None:
        report.stack[:] = [frame for frame in report.stack
                           if os.path.dirname(frame.filename) != os.path.dirname(__file__)]
        report = report.__cause__ or report.__context__
