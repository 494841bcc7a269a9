"""Takes the recorder's frames out of tracebacks."""

import os
import sys
from types import TracebackType
from typing import List, Optional

_FOLDERS = (os.path.dirname(__file__), os.path.join(os.path.dirname(os.path.dirname(__file__)), "record.py"))
_CAUSES = [vars(BaseException)[name].__get__ for name in ("__cause__", "__context__")]


def steps(error: BaseException) -> List[TracebackType]:
    found, step = [], error.__traceback__
    while step:
        found.append(step)
        step = step.tb_next
    return found


def _clean_one(error: BaseException) -> None:
    kept: List[TracebackType] = []
    every = steps(error)
    for step in every:
        code = step.tb_frame.f_code
        if not code.co_filename.startswith(_FOLDERS):
            kept.append(step)
        elif code.co_name == "get_code":  # Python hides its importer's frames, unless ours comes between.
            while kept and kept[-1].tb_frame.f_code.co_filename.startswith("<frozen importlib"):
                kept.pop()
    if len(kept) < len(every):
        following: Optional[TracebackType] = None
        for step in reversed(kept):
            step.tb_next, following = following, step
        BaseException.with_traceback(error, following)


def clean(error: BaseException) -> None:
    errors, met = [error], {id(error)}
    for each in errors:
        _clean_one(each)
        members = each.exceptions if "BaseExceptionGroup" in [  # type: ignore[attr-defined]
            kind.__name__ for kind in type(each).__mro__] else ()
        for other in (*[cause(each) for cause in _CAUSES], *members):
            if other is not None and id(other) not in met:
                met.add(id(other))
                errors.append(other)


def clean_current() -> None:
    """Called as the program catches an exception, which it may print."""
    error = sys.exc_info()[1]
    if error is not None and error.__traceback__ and error.__traceback__.tb_next:
        _clean_one(error)
