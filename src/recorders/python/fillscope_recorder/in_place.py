"""Follows the operators that read or change a container: `+=` on a list, and the algebra of sets."""

import operator
from collections import deque
from types import GeneratorType
from typing import Any, Callable, Iterable, List, TypeVar

from . import log, pixels
from .budget import FILLING, state
from .log import pack4
from .request import Op
from .shapes import shape_of
from .values import box_code, describe_in_order, forget, key_code, may_log_quietly, part_code
from .words import MISSING, TRUE, integer, known

T = TypeVar("T")

BACK = integer(-1)
# How many items of one operation are logged one by one.
MOST_ITEMS = 256
MOST_ITEMS_IN_A_FILL = 100_000

_SETS = (set, frozenset)
_SIZED = (list, tuple, set, frozenset, deque, dict, str, range)
_HASHED_SAFELY = frozenset((int, str, tuple, complex, float))
_NUMBERS = frozenset((int, float, str, bool, tuple, complex))


def _most_items() -> int:
    return MOST_ITEMS_IN_A_FILL if state.stretch.level == FILLING else MOST_ITEMS


def is_few(items: Any) -> bool:
    return len(items) <= _most_items()


def one_by_one(items: Any, note: Callable[[Any], Any]) -> Any:
    """Has each item noted, now or as it is taken. Returns what stands for `items`, or None if too many."""
    if type(items) in _SIZED:
        if not is_few(items):
            return None
        for item in list(items):
            note(item)
        return items
    return map(note, items) if type(items) in (GeneratorType, map, filter, zip) else None


def pusher(site: int, box: Any) -> Callable[[T], T]:
    box_word = box_code(box)
    return _limited(box, lambda item: log.write(pack4(site | Op.PUSH, box_word, BACK, part_code(box, item))))


def adder(site: int, box: Any) -> Callable[[T], T]:
    box_word = box_code(box)
    return _limited(box, lambda item: log.write(pack4(site | Op.SET, box_word, new_key(box, item), TRUE)))


def _limited(box: object, write: Callable[[Any], int]) -> Callable[[T], T]:
    """A generator's length is not known beforehand, so past some point the box is forgotten."""
    room = _most_items()

    def note(item: T) -> T:
        nonlocal room
        room -= 1
        if room >= 0:
            write(item)
        elif id(box) in known:
            forget(box)
        return item
    return note


def new_key(box: object, key: object) -> int:
    """The word for a key that has been put into `box`."""
    if type(key) not in _HASHED_SAFELY:
        word = part_code(box, key)
        if not shape_of[type(key)].key_fields:
            return word
    return key_code(key)


def _can_look_up(items: Iterable[object]) -> bool:
    """Whether looking for them would run none of the program's code."""
    return all(type(item) in _HASHED_SAFELY or shape_of[type(item)].is_value or
               not shape_of[type(item)].key_fields for item in items)


def note_tests(left_site: int, left: Any, right_site: int, right: Any) -> None:
    """Logs an operation on two sets as a search of the large one for each item of the other."""
    if not issubclass(type(left), _SETS) or not issubclass(type(right), _SETS):
        return
    # A set that was made for the occasion is the small one, even while the other has hardly any items.
    left_is_large = (id(left) in known, len(left)) > (id(right) in known, len(right))
    site, large, small = (left_site, left, right) if left_is_large else (right_site, right, left)
    if is_few(small) and _can_look_up(small):
        large_word = box_code(large)
        for item in small:
            log.write(pack4(site | Op.HAS, large_word, key_code(item), integer(item in large)))


def _remove_from_set(site: int, box: Any, other: Any, keeps_common: bool) -> bool:
    if type(other) not in _SIZED or type(other) is str:
        return False
    searched = box if keeps_common or type(other) in _SETS and len(box) < len(other) else other
    if not is_few(searched) or not _can_look_up(searched) or keeps_common and type(other) not in _SETS:
        return False
    box_word = box_code(box)
    for item in searched:
        if searched is other or (item in other) != keeps_common:
            log.write(pack4(site | Op.DELETE, box_word, key_code(item), MISSING))
    return True


def operand(site: int, other_site: int, name: str, box: Any, other: Any) -> Any:
    """Logs what `box += other`, or the like, is about to do. Returns what stands for `other`."""
    if type(box) in _NUMBERS:
        return other
    shape = shape_of[type(box)]
    if shape.is_picture:
        pixels.forget_picture(box)
    if not shape.base or shape.is_value:
        return other
    stand_in = None
    if getattr(type(box), f"__{name}__", None) is getattr(shape.base, f"__{name}__", ...):
        if name == "iadd" and (shape.base is list or shape.base is deque and box.maxlen is None):
            stand_in = one_by_one(other, pusher(site, box))
        elif shape.base is set and type(other) in _SETS:
            stand_in = set_operand(site, other_site, name, box, other)
    if stand_in is None:
        forget(box)  # It is described again when it is assigned.
        return other
    return stand_in


def set_operand(site: int, other_site: int, name: str, box: Any, other: Any) -> Any:
    """As `operand`, for a set. Returns None if the change cannot be logged item by item."""
    if name == "ior":
        return one_by_one(other, adder(site, box))
    if name == "ixor":
        return None
    if other_site and type(other) in _SETS and (name == "iand" or id(other) in known):
        note_tests(site, box, other_site, other)
    return other if _remove_from_set(site, box, other, name == "iand") else None


def quiet_operand(site: int, name: str, box: Any, other: Any) -> Any:
    if type(box) in _NUMBERS:
        return other
    if shape_of[type(box)].is_picture or may_log_quietly(box):
        return operand(site, 0, name, box, other)
    return other


class _Changing:
    """Stands for the container in `a[i] += items` or `a.b |= items`."""

    __slots__ = ("site", "box", "is_loud")

    def __init__(self, site: int, box: Any, is_loud: bool) -> None:
        self.site, self.box, self.is_loud = site, box, is_loud

    def apply(self, name: str, other: object) -> object:
        if self.is_loud:
            other = operand(self.site, self.site, name, self.box, other)
        else:
            other = quiet_operand(self.site, name, self.box, other)
        return getattr(operator, name)(self.box, other)


def _forward(name: str) -> None:
    setattr(_Changing, f"__{name}__", lambda self, other: self.apply(name, other))


for _name in "add sub mul matmul truediv floordiv mod pow lshift rshift or xor and".split():
    _forward("i" + _name)


def changing(site: int, value: object, is_loud: bool) -> object:
    if type(value) in _NUMBERS:
        return value
    shape = shape_of[type(value)]
    return _Changing(site, value, is_loud) if shape.base or shape.is_picture else value


class _LeftSet:
    """Stands for the set in `a & b`, `a - b` or `a | b`."""

    __slots__ = ("site", "other_site", "items")

    def __init__(self, site: int, other_site: int, items: Any) -> None:
        self.site, self.other_site, self.items = site, other_site, items

    def __and__(self, other: object) -> object:
        note_tests(self.site, self.items, self.other_site, other)
        return self.items & other

    def __sub__(self, other: object) -> object:
        note_tests(self.site, self.items, self.other_site, other)
        return self.items - other

    def __or__(self, other: object) -> object:
        note_tests(self.site, self.items, self.other_site, other)
        return self.items | other


def left_operand(site: int, other_site: int, value: object) -> object:
    return _LeftSet(site, other_site, value) if type(value) in _SETS else value


class SetMaker:
    """Notes the order in which a comprehension makes a set's items, since it tells rows from columns."""

    def __init__(self) -> None:
        self.order: List[object] = []

    def item(self, item: T) -> T:
        if type(item) in _HASHED_SAFELY and len(self.order) < MOST_ITEMS_IN_A_FILL:
            self.order.append(item)
        return item

    def done(self, items: T) -> T:
        order, self.order = self.order, []
        # A few items are a cell's neighbours, and no board.
        if type(items) is set and 8 < len(items) <= len(order) < MOST_ITEMS_IN_A_FILL:
            describe_in_order(items, order)
        return items
