"""Decides which code is still recorded, so that the log is spent on what could be the fill.

Every function, loop and comprehension is a Unit, and is compiled twice: loud, which logs everything, and
quiet, which only keeps the described objects true. On each call or turn the program chooses between them by

    state.stretch.level > unit.bar and (log.tell() < state.due or unit.audit())

So costs are sampled: each few kilobytes of log are charged to whoever is running as they fill.
"""

from typing import List, Optional, Set, Tuple

from . import holding, log
from .request import Op, log_limit
from .words import known

# A stretch's level, and the bar that it must be above for a unit to be loud.
QUIET, FREE, FILLING = range(3)
OPEN, ONLY_IN_A_FILL, CLOSED = range(3)

AUDIT_INTERVAL = max(512, log_limit >> 14)
SMALL_ALLOWANCE = 2 << 20
SMALLEST_ALLOWANCE = 32 << 10
# A could-be fill starts with a little, and earns more with each new place in a sample of its records.
SAMPLED_AUDITS = 16
EARNED_BY_A_PLACE = 2 * AUDIT_INTERVAL
UNEARNED = max(log_limit // 32, SMALLEST_ALLOWANCE)


class Stretch:
    """A part of the run that is recorded in one way."""

    __slots__ = ("level", "payer", "loop", "hushed", "outer")

    def __init__(self, level: int, payer: Optional["Unit"] = None, loop: Optional["Unit"] = None) -> None:
        self.level = level
        self.payer = payer  # The could-be fill on whose account it is.
        self.loop = loop  # The loop that ends it,
        self.outer = self  # and what goes on then.
        self.hushed: Optional[Unit] = None  # That loop again, once it has gone quiet.


FREE_STRETCH, QUIET_STRETCH = Stretch(FREE), Stretch(QUIET)


class State:
    __slots__ = ("stretch", "due", "audited", "quiet_changes", "known")
    MOST_QUIET_CHANGES = 50_000  # With no recorded code in between.

    def __init__(self) -> None:
        self.stretch = FREE_STRETCH
        self.audited = 0
        self.due = AUDIT_INTERVAL
        self.quiet_changes = 0
        self.known = known


state = State()
_units: List["Unit"] = []


class Unit:
    """Code that is no fill. It is on the account of any that it runs under, and else has a little."""

    closed_bar = ONLY_IN_A_FILL
    could_be_fill = False

    def __init__(self, site: int) -> None:
        self.site = site
        self.bar = OPEN
        self.spent = 0
        self.allowance = 0
        _units.append(self)

    def grant(self, left: int) -> int:
        return min(SMALL_ALLOWANCE, max(left // 128, SMALLEST_ALLOWANCE))

    def is_loud(self) -> bool:
        return state.stretch.level > self.bar and (log.tell() < state.due or self.audit())

    def audit(self) -> bool:
        """Charges for what was logged since the last audit. Returns whether this is still loud."""
        log.check_limit()
        start, stop = state.audited, log.tell()
        state.audited, state.due = stop, stop + AUDIT_INTERVAL
        state.quiet_changes = max(0, state.quiet_changes - 256)
        stretch = state.stretch
        payer = stretch.payer or self
        if payer.bar == OPEN:
            payer.allowance = payer.allowance or payer.grant(log_limit - start)
            if not payer.charge(start, stop):
                payer.close()
        if stretch.payer and payer.bar != OPEN:
            stretch.level, stretch.payer = QUIET, None
        return self.bar == OPEN if self.closed_bar == CLOSED else stretch.level > self.bar

    def charge(self, start: int, stop: int) -> bool:
        # One large description, which may be another's, must not use it all.
        self.spent += min(stop - start, self.allowance // 4)
        return self.spent < self.allowance

    def close(self) -> None:
        self.bar = self.closed_bar
        log.write(log.pack2(Op.SKIP | self.site << 8, self.could_be_fill))
        holding.sweep()


class Recursion(Unit):
    """A function that calls itself, and looks into nothing."""

    def grant(self, left: int) -> int:
        return max(left // 16, SMALLEST_ALLOWANCE)


class Host(Unit):
    """A function with could-be fills among its loops, which need its frame even when its caller is quiet."""

    closed_bar = CLOSED
    could_be_fill = True
    open_loops = 0

    def grant(self, left: int) -> int:
        return max(left // 8, SMALLEST_ALLOWANCE)

    def loop_closed(self) -> None:
        self.open_loops -= 1
        if not self.open_loops:
            self.could_be_fill = False
            self.allowance = self.spent + super().grant(log_limit - log.tell())


class Fill(Unit):
    """A function or loop that could be the fill."""

    closed_bar = CLOSED
    could_be_fill = True

    def __init__(self, site: int, is_likely: bool) -> None:
        super().__init__(site)
        self.is_likely = is_likely
        self.stretch = Stretch(FILLING, self)
        self.audits = 0
        self.places: Set[Tuple[int, int]] = set()

    def grant(self, left: int) -> int:
        share = max(left * 3 // 8, 1)
        return share if self.is_likely else min(share, UNEARNED)

    def charge(self, start: int, stop: int) -> bool:
        self.spent += stop - start
        self.audits += 1
        earned = UNEARNED + len(self.places) * EARNED_BY_A_PLACE
        if earned < self.allowance and self.audits % SAMPLED_AUDITS == 1:
            self.places.update(log.lookups_between(start, stop))
        # Audits are counted rather than bytes, so that a large grid's description need not be earned.
        return self.spent < self.allowance and self.audits * AUDIT_INTERVAL < earned

    def close(self) -> None:
        super().close()
        self.stretch.level, self.stretch.payer = QUIET, None
        self.places.clear()


def close_all() -> None:
    """For when nothing more can be logged."""
    for unit in _units:
        unit.bar = CLOSED


log.after_fork(close_all)
