"""Logs how the program ended."""

import sys
import threading
from types import TracebackType
from typing import Any, Optional, Tuple

from . import budget, holding, log, tracebacks
from .request import Finish
from .shapes import own_files, shape_of

CALL_FILE = "<--call>"

Ending = Tuple[int, str, int, int]  # A Finish, a message, a file and a line.

_failure: Optional[Ending] = None  # The first that did not stop the program: a thread's, or a test's.


class Refusal(Exception):
    """The program is not run, or not all of it."""

    def __init__(self, finish: int, message: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.ending = (finish, message, 0, line)


def _message(error: BaseException) -> str:
    kind = type(error)
    name = kind.__qualname__
    if kind.__module__ not in ("builtins", "__main__", "__program__"):
        name = f"{kind.__module__}.{name}"
    # The text may come from the program's own __str__, which Python is about to call anyway.
    is_own = getattr(getattr(kind.__str__, "__code__", None), "co_filename", "") in own_files
    try:
        text = BaseException.__str__(error) if is_own else str(error)
    except Exception:
        text = ""
    text = text.strip().partition("\n")[0]
    return f"{name}: {text}" if text else name


def ending_of(error: BaseException) -> Ending:
    tracebacks.clean(error)
    steps = tracebacks.steps(error)
    finish = Finish.INTERRUPTED if isinstance(error, KeyboardInterrupt) else Finish.EXCEPTION
    if isinstance(error, RecursionError):
        finish = Finish.OVERFLOW
        if len(steps) > 1 and _is_at_def(steps[-1]):
            steps.pop()
            steps[-1].tb_next = None
            error.args = ("maximum recursion depth exceeded",)  # Without what the recorder was doing.
    places = [(step.tb_frame.f_code.co_filename, step.tb_lineno or 0) for step in steps]
    own = [(own_files[name], line) for name, line in places if name in own_files]
    if not own and finish == Finish.EXCEPTION and any(name == CALL_FILE for name, _ in places):
        finish = Finish.BAD_CALL
    file, line = own[-1] if own else (0, 0)
    return finish, _message(error), file, line


def _is_at_def(step: TracebackType) -> bool:
    """Whether it failed as a call was being logged, so that the call never began."""
    code = step.tb_frame.f_code
    return code.co_filename in own_files and step.tb_lineno == code.co_firstlineno


def note_failure(error: BaseException, message: str = "") -> None:
    global _failure
    finish, text, file, line = ending_of(error)
    _failure = _failure or (finish, message or text, file, line)


def note_refusal(refusal: Refusal) -> None:
    global _failure
    _failure = _failure or refusal.ending


def end(ending: Ending) -> None:
    log.end(*ending)
    budget.close_all()


def end_by(error: BaseException) -> None:
    """Logs an uncaught exception. Once it is raised again, Python reports it without our frames."""
    ending = ending_of(error)
    end(ending)
    if isinstance(error, RecursionError):  # Alone, it would not have got further than the limit.
        for step in tracebacks.steps(error)[sys.getrecursionlimit() - 1:]:
            step.tb_next = None
    report, traceback = sys.excepthook, error.__traceback__

    def report_as_alone(kind: Any, value: BaseException, _: object) -> None:
        sys.excepthook = report
        if ending[0] != Finish.BAD_CALL:
            report(kind, BaseException.with_traceback(value, traceback), traceback)
    sys.excepthook = report_as_alone


def at_exit() -> None:
    """Runs after the program's threads and its own exit handlers."""
    end(_failure or (Finish.FINISHED, "", 0, 0))
    holding.release_all()
    shape_of.clear()  # The program's classes lead to its globals, which Python is about to finalise.


def watch_threads() -> None:
    report = threading.excepthook

    def note_and_report(failure: Any) -> None:
        if failure.exc_value is not None and failure.exc_type is not SystemExit:
            note_failure(failure.exc_value)
        report(failure)
    threading.excepthook = note_and_report
