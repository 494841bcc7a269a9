"""What the rewritten program calls. Each hook does the original operation and logs it.

These run for every subscript and call, so the common ones avoid calling anything written in Python.
"""

import itertools
import struct
from collections import deque
from typing import Any, Iterator, TypeVar

from . import log
from .log import Op
from .values import INTEGER_LIMIT, MISSING, code, known, refresh, text_code

T = TypeVar("T")

_lookup = known.get
_pack2 = struct.Struct("2i").pack
_pack4 = struct.Struct("4i").pack
_next_token = itertools.count(1).__next__
_PAUSE = log.pack(Op.PAUSE)
_GET, _SET, _DELETE = int(Op.GET), int(Op.SET), int(Op.DELETE)
_SEARCHABLE = (set, frozenset, dict, list)


def note(op: int, site: int, box: object, key: object, word: int) -> None:
    log.write(_pack4(op | site << 8, _lookup(id(box)) or code(box), _lookup(id(key)) or code(key), word))


def enter(prefix: bytes, pack: Any, *arguments: object) -> None:
    words = []
    for argument in arguments:
        if type(argument) is int and 0 <= argument < INTEGER_LIMIT:
            words.append(argument * 4 + 1)
        else:
            words.append(_lookup(id(argument)) or code(argument))
    log.write(prefix + pack(*words))


def token(function: int) -> bytes:
    """Names the generator that has just started, since it may end out of turn. Returns its last record."""
    number = _next_token()
    log.write(_pack2(Op.TOKEN, number))
    return _pack2(log.head(Op.LEAVE, function), number)


def result(head: int, value: T) -> T:
    log.write(_pack2(head, _lookup(id(value)) or code(value)))
    return value


def pause(value: T) -> T:
    log.write(_PAUSE)
    return value


def get(head: int, box: Any, key: Any) -> Any:
    try:
        value = box[key]
    except LookupError:
        log.write(_pack4(head, code(box), code(key), MISSING))
        raise
    key_word = key * 4 + 1 if type(key) is int and 0 <= key < INTEGER_LIMIT else code(key)
    log.write(_pack4(head, _lookup(id(box)) or code(box), key_word, _lookup(id(value)) or code(value)))
    return value


def has(head: int, key: object, box: Any) -> bool:
    found = key in box
    if isinstance(box, _SEARCHABLE):
        log.write(_pack4(head, _lookup(id(box)) or code(box), code(key), 5 if found else 1))
    return found


def made(value: T) -> T:
    """Describes a list on the line that makes it, so that a finding about shared rows can point there."""
    code(value)
    return value


def each(head: int, items: Any) -> Any:
    """Follows a loop over a list that the program has built, which may be a queue that is never popped."""
    return _follow(head, items) if type(items) in (list, set) else items


def _follow(head: int, items: Any) -> Iterator[object]:
    box = code(items)
    for index, item in enumerate(items):
        log.write(_pack4(head, box, index << 2 | 1, _lookup(id(item)) or code(item)))
        yield item


def _length(value: Any) -> int:
    return len(value) if type(value) in (list, deque, set) else -1


def _note_growth(site: int, box: Any, old_length: int) -> None:
    """Logs what `+=` or `|=` did to a container in place."""
    if type(box) is set or _length(box) < old_length:
        refresh(box)
        return
    for index in range(old_length, len(box)):
        note(Op.PUSH, site, box, 0, code(box[index]))


class Items:
    """Stands for `box` where `box[key]` is assigned or deleted, in whatever kind of statement."""

    __slots__ = ("site", "box", "old_length")

    def __init__(self, site: int, box: Any) -> None:
        self.site = site
        self.box = box
        self.old_length = -1

    def __getitem__(self, key: object) -> Any:
        value = get(_GET | self.site << 8, self.box, key)
        self.old_length = _length(value)
        return value

    def __setitem__(self, key: object, value: object) -> None:
        if self.old_length >= 0:
            _note_growth(self.site, value, self.old_length)
        box = self.box
        box_word = _lookup(id(box)) or code(box)  # Before the change, so that the old value is known.
        try:
            box[key] = value
        except LookupError:
            note(_GET, self.site, box, key, MISSING)
            raise
        if type(key) is slice:
            refresh(box)
        else:
            log.write(_pack4(_SET | self.site << 8, box_word, _lookup(id(key)) or code(key),
                             _lookup(id(value)) or code(value)))

    def __delitem__(self, key: object) -> None:
        code(self.box)
        del self.box[key]
        if isinstance(self.box, dict):
            note(_DELETE, self.site, self.box, key, MISSING)
        else:
            refresh(self.box)


class Fields:
    """Stands for `owner` where `owner.name` is assigned."""

    __slots__ = ("place",)

    def __init__(self, site: int, owner: object) -> None:
        object.__setattr__(self, "place", (site, owner, -1))

    def __getattribute__(self, name: str) -> Any:
        site, owner, _ = object.__getattribute__(self, "place")
        value = getattr(owner, name)
        if _length(value) >= 0:
            code(value)  # Before the change, so that the old contents are known.
            object.__setattr__(self, "place", (site, owner, len(value)))
        return value

    def __setattr__(self, name: str, value: object) -> None:
        site, owner, old_length = object.__getattribute__(self, "place")
        if old_length >= 0:
            _note_growth(site, value, old_length)
        owner_word = code(owner)
        setattr(owner, name, value)
        log.write(_pack4(_SET | site << 8, owner_word, text_code(name), code(value)))
