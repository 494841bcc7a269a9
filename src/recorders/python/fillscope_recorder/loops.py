"""What the rewritten program's loops call: to log their turns, to go quiet, and to come back."""

import gc
import sys
from collections import OrderedDict, deque
from itertools import chain
from types import FrameType
from typing import Any, Iterator, NamedTuple, Optional, Sequence

from . import holding, log
from .budget import FILLING, OPEN, QUIET, Fill, Host, Stretch, Unit, state
from .frames import Shared, note
from .log import pack4
from .request import Op, log_limit
from .shapes import shape_of
from .values import box_code, code, key_code
from .words import known

QUIET_TURNS_FOR_EACH_RECORDED = 16
FEWEST_QUIET_TURNS = max(1000, log_limit // 256)
_OPTIMIZED = 1  # The flag of a function's code, whose variables are in no dict.

_VIEWS = frozenset(type(view) for table in (dict[int, int](), OrderedDict[int, int]())
                   for view in (table.keys(), table.values(), table.items()))
_FOLLOWED = (list, deque, set, frozenset, dict, OrderedDict)


class Variable(NamedTuple):
    name: str
    site: int
    is_global: bool
    shared: Optional[Shared]


class Loop(Unit):
    """While it is quiet, the variables that it assigns are unbound."""

    variables: Sequence[Variable] = ()

    def hush(self) -> None:
        stretch = Stretch(QUIET, None, self)
        stretch.outer, stretch.hushed = state.stretch, self
        state.stretch = stretch
        self.hide()

    def leave(self) -> None:
        stretch = state.stretch
        if stretch.loop is self:
            state.stretch = stretch.outer
            if stretch.hushed:
                holding.sweep_if_cheap()
                self.show(sys._getframe(1))

    def hide(self) -> None:
        log.write(log.pack(*[Op.UNBIND | variable.site << 8 for variable in self.variables]))

    def show(self, frame: FrameType) -> None:
        own = frame.f_locals
        for name, site, is_global, shared in self.variables:
            variables = frame.f_globals if is_global else own
            if name in variables:
                (shared.show if shared else note)(Op.ASSIGN | site << 8, variables[name])
        if type(own) is dict and frame.f_code.co_flags & _OPTIMIZED:
            own.clear()  # It is a copy that the frame keeps, and would keep the values alive.


class FillLoop(Loop, Fill):
    def __init__(self, site: int, is_likely: bool, line: int, host: Optional[Host]) -> None:
        super().__init__(site, is_likely)
        self.line = line
        self.host = host
        self.turns = 0  # That were recorded.
        self.turns_left = 0  # Of this run, once it is quiet.
        if host:
            host.open_loops += 1

    def begin(self, quiet_around: Optional[Loop] = None) -> None:
        stretch = Stretch(FILLING, self, self) if self.bar == OPEN else Stretch(QUIET, None, self)
        stretch.outer = state.stretch
        state.stretch = stretch
        if quiet_around:
            quiet_around.show(sys._getframe(1))

    def hush(self) -> None:
        stretch = state.stretch
        if stretch.loop is not self:  # Another thread has begun a stretch of its own.
            return super().hush()
        stretch.level, stretch.payer, stretch.hushed = QUIET, None, self
        self.turns_left = max(QUIET_TURNS_FOR_EACH_RECORDED * self.turns, FEWEST_QUIET_TURNS)
        self.hide()

    def close(self) -> None:
        super().close()
        if self.host:
            self.host.loop_closed()

    def overrun(self) -> None:
        """Stops what seems to be an endless queue, before it takes all memory."""
        if self.bar == OPEN or log.write is len:  # It is quiet for another's sake.
            self.turns_left = FEWEST_QUIET_TURNS
            return
        log.stop(f"when the loop on line {self.line} had run {QUIET_TURNS_FOR_EACH_RECORDED} times as long "
                 "as could be recorded")


def table_of(view: object) -> Any:
    """The dict behind its keys(), values() or items(). Anything else is returned as it is."""
    return gc.get_referents(view)[0] if type(view) in _VIEWS else view


def each(head: int, loop: Unit, items: Any, order: Any = iter) -> Any:
    """Follows a loop over a container, for as long as it is loud. `order` is iter or reversed."""
    box = table_of(items)
    shape = shape_of[type(box)]
    base = shape.base
    if base not in _FOLLOWED or shape.has_own_order or state.stretch.level <= loop.bar:
        return items if order is iter else order(items)
    rest = order(items)
    if issubclass(base, dict):
        return chain(_follow_table(head, loop, box, order(base.items(box)), rest), rest)
    first, step = (0, 1) if order is iter else (base.__len__(box) - 1, -1)
    return chain(_follow(head, loop, box, first, step, rest), rest)


def _follow(head: int, loop: Unit, box: object, index: int, step: int, rest: Iterator[Any]) -> Iterator[Any]:
    for item in rest:
        log.write(pack4(head, holding.whole.get(id(box)) or box_code(box), index * 4 + 1,
                        known.get(id(item)) or code(item)))
        yield item
        if state.stretch.level <= loop.bar:
            return
        index += step


def _follow_table(head: int, loop: Unit, box: object, entries: Any, rest: Iterator[Any]) -> Iterator[Any]:
    for item, (key, value) in zip(rest, entries):
        log.write(pack4(head, box_code(box), key_code(key), code(value)))
        yield item
        if state.stretch.level <= loop.bar:
            return
