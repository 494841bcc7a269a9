"""What the rewritten program calls to log its calls and its variables."""

import itertools
from typing import Any, Optional, TypeVar

from . import log
from .budget import Stretch, state
from .interning import plain_code
from .log import pack2
from .request import Op
from .values import code
from .words import INTEGER_LIMIT, known

T = TypeVar("T")

# The names of the recorder's own variables in a frame. No program can spell them.
OUTER, CALL = ".outer", ".call"

_lookup = known.get
_next_token = itertools.count(1).__next__


def note(head: int, value: T) -> T:
    """Logs a RESULT or an ASSIGN."""
    if type(value) is int and -INTEGER_LIMIT <= value < INTEGER_LIMIT:
        log.write(pack2(head, value * 4 + 1))
    else:
        log.write(pack2(head, _lookup(id(value)) or plain_code(value) or code(value)))
    return value


def without_own_variables(variables: Any) -> Any:
    """Mends what locals(), vars() or dir() gave."""
    for name in (OUTER, CALL):
        if type(variables) is dict:
            variables.pop(name, None)
        elif type(variables) is list and name in variables:
            variables.remove(name)
    return variables


class Shared:
    """A variable that functions other than its owner assign, perhaps quietly."""

    __slots__ = ("is_shown",)

    def __init__(self) -> None:
        self.is_shown = True

    def show(self, head: int, value: T) -> T:
        self.is_shown = True
        return note(head, value)

    def hide(self, unbind: bytes, value: object = None) -> object:
        if self.is_shown:
            self.is_shown = False
            log.write(unbind)
        return value


class LambdaCall:
    """Lies on the stack while a lambda's body is evaluated, where no `finally` can be written."""

    __slots__ = ("leave", "outer")

    def __init__(self, leave: bytes, stretch: Optional[Stretch], enter: bytes) -> None:
        self.leave = leave
        self.outer = state.stretch
        log.write(enter)
        state.stretch = stretch or self.outer

    def __del__(self) -> None:
        if hasattr(self, "outer"):  # Or the stack overflowed before it began.
            state.stretch = self.outer
            log.write(self.leave)


class Suspendable:
    """A call of a generator or a coroutine, which may end out of turn."""

    __slots__ = ("token", "outer", "own", "is_away", "is_paused")

    def __init__(self) -> None:
        self.token = _next_token()
        self.outer = state.stretch  # That of whoever last resumed it.
        self.own: Optional[Stretch] = None
        self.is_away = False
        self.is_paused = False  # As far as the log has been told.

    def begin(self, enter: bytes) -> None:
        log.write(enter + pack2(Op.TOKEN, self.token))

    def delegate(self, value: T) -> T:
        if not self.is_away:
            self.is_away = True
            self.own = None if state.stretch is self.outer else state.stretch
            state.stretch = self.outer
        return value

    def pause(self, value: T) -> T:
        if not self.is_paused:
            self.is_paused = True
            log.write(pack2(Op.PAUSE, self.token))
        return self.delegate(value)

    def resume_quietly(self, value: object = None) -> object:
        """In a quiet loop, the log takes the call to be paused throughout."""
        if self.is_away:
            self.is_away = False
            self.outer = state.stretch
            state.stretch = self.own or self.outer
        return value

    def resume(self, value: object = None) -> object:
        """Also called wherever an exception that was thrown in may have been caught."""
        if self.is_away or self.is_paused:
            self.is_paused = False
            log.write(pack2(Op.RESUME, self.token))
        return self.resume_quietly(value)

    def leave(self, head: int) -> None:
        if not self.is_away:
            state.stretch = self.outer
        log.write(pack2(head, self.token))
