"""Keeps the recorder's frames from counting against the program's recursion limit."""

import operator
import sys
from typing import Any, Callable, Dict, TypeVar

T = TypeVar("T")

# The most frames that a hook stacks on the program's own. The program may overflow this much later.
HOOK_FRAMES = 8
# What a call of a function such as operator.getitem counts for, which the operator itself does not.
CALL_IN_C = int(sys.version_info < (3, 12))
LARGEST_LIMIT = 2**31 - 1

_set_limit = sys.setrecursionlimit
_limit = sys.getrecursionlimit()  # As the program sees it.
_extra = 0

_PROBE = """
def probe(depth):
    try:
        return probe(depth + 1)
    except RecursionError:
        return depth
reached = probe(2)
"""


def _add(frames: int) -> None:
    global _extra
    _extra += frames
    try:
        _set_limit(min(_limit + _extra, LARGEST_LIMIT))
    except RecursionError:
        pass  # Python 3.9 will not lower the limit near the top of the stack. A later call does.


def _set_program_limit(limit: int, /) -> None:
    global _limit
    if not 0 < operator.index(limit) <= LARGEST_LIMIT:
        _set_limit(limit)  # Raises Python's own error.
    _set_limit(min(limit + _extra, LARGEST_LIMIT))
    _limit = limit


def hide_own_frames() -> None:
    """Allows for the frames below the program, which the caller is to run through one more function."""
    found: Dict[str, Any] = {}
    exec(_PROBE, found)
    _add(_limit - found["reached"] + HOOK_FRAMES)
    setattr(sys, "getrecursionlimit", lambda: _limit)
    setattr(sys, "setrecursionlimit", _set_program_limit)


def uncounted(frames: int, function: Callable[..., T], /, *arguments: Any, **keywords: Any) -> T:
    """Calls what may run the program's code, and so recurse, from under that many frames of a hook."""
    frames += 1
    _add(frames)
    try:
        return function(*arguments, **keywords)
    finally:
        _add(-frames)
