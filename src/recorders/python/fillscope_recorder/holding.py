"""Remembers which object has which number, without keeping any alive in a way that the program can notice.

Objects are found by id(), which Python reuses. So an object is either watched through a weak reference, or,
like a list that cannot have one, held until its reference count shows that nobody else has it.
"""

import gc
import sys
import weakref
from typing import Any, Dict, List, Optional

from . import log
from .words import known

SMALLEST_SWEEP = 200_000  # In items held since the last one.
MOST_WATCHED = 64

entries: Dict[int, "Entry"] = {}
# The part of `known` whose every item, however deep, has been described.
whole: Dict[int, int] = {}

_held: Dict[int, object] = {}
_watched: List[int] = []  # Held objects whose death would show, so they are checked before each statement.
_volume = 0


class Entry:
    __slots__ = ("word", "identity", "reference", "parent", "is_heap", "is_delicate", "quiet_changes",
                 "extra")

    def __init__(self, value: object, word: int, size: int) -> None:
        global _volume
        self.word = word
        self.identity = id(value)
        self.parent: Optional[Entry] = None  # The last object that it was seen in.
        self.is_heap = False
        self.is_delicate = False  # It has a finaliser, or holds something that has.
        self.quiet_changes = 0
        self.extra: Any = None
        self.reference = weakref.ref(value, self.drop) if type(value).__weakrefoffset__ else None
        if self.reference is None:
            _volume += size + 16
            if _volume > SMALLEST_SWEEP + 16 * len(_held):
                sweep()
            _held[self.identity] = value
        entries[self.identity] = self

    def drop(self, _: object = None) -> None:
        identity = self.identity
        known.pop(identity, None)
        whole.pop(identity, None)
        entries.pop(identity, None)
        self.reference = self.parent = self.extra = None
        _held.pop(identity, None)


def no_longer_whole(entry: Optional[Entry]) -> None:
    while entry and whole.pop(entry.identity, None):
        entry = entry.parent


def mark_delicate(entry: Optional[Entry]) -> None:
    while entry and not entry.is_delicate:
        entry.is_delicate = True
        if entry.identity in _held:
            _watched.append(entry.identity)
            del _watched[:-MOST_WATCHED]
            log.line = _sweep_before_line
            if _before_collection not in gc.callbacks:
                gc.callbacks.append(_before_collection)
        entry = entry.parent


def _release_unused(identities: List[int]) -> bool:
    released = False
    for identity in identities:
        # One reference is the table's, and one the argument's.
        if sys.getrefcount(_held.get(identity)) == 2 and identity in entries:
            entries[identity].drop()
            released = True
    return released


def sweep() -> None:
    global _volume
    _volume = 0
    _release_unused(list(_held))


def sweep_if_cheap() -> None:
    """For when much may be about to be made, or a held list may have grown unseen."""
    if len(_held) < 200:
        sweep()


def _sweep_before_line(record: bytes) -> int:
    while _release_unused(_watched[:]):
        _watched[:] = [identity for identity in _watched if identity in entries]
    if not _watched:
        log.line = log.write
    return log.write(record)


class _Limbo:
    """Has the held objects during a collection, and is itself garbage.

    So the collector finalises the cycles that only the recorder can reach. Then this brings them back, which
    keeps their ids from being reused.
    """

    def __init__(self) -> None:
        self.cycle = self
        self.objects = _held.copy()
        _held.clear()

    def __del__(self) -> None:
        _held.update(self.objects)
        self.objects.clear()


def _before_collection(phase: str, details: Dict[str, int]) -> None:
    if phase == "start" and details["generation"] == 2:
        _Limbo()


def release_all() -> None:
    if _before_collection in gc.callbacks:
        gc.callbacks.remove(_before_collection)
    for entry in list(entries.values()):
        entry.drop()
