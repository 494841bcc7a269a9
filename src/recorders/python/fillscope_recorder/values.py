"""Turns the program's values into one word each, describing an object the first time it is seen.

Nothing here may run the program's own code, such as a __repr__, __hash__ or property.
"""

import itertools
import sys
from array import array
from collections import deque
from enum import Enum
from types import MemberDescriptorType
from typing import Any, Dict, Iterable, List, Optional, Tuple

from . import log
from .log import Op

INTEGER, PAIR, OBJECT, TEXT = 1, 2, 0, 3  # The two low bits of a word.
LIST, SET, DICT, RECORD, TUPLE = range(5)
STRING, WORD = 0, 1
MISSING = TEXT  # Text number 0: what a failed lookup gives.
INTEGER_LIMIT = 1 << 29
PAIR_LIMIT = 1 << 14
LONGEST_TEXT = 5000  # A string may be a row of the widest board.

known: Dict[int, int] = {}  # By id(); `_kept` stops those ids from being used again.
_kept: List[object] = []
_texts: Tuple[Dict[str, int], Dict[str, int]] = ({}, {})
_kinds: Dict[type, Optional[int]] = {}
_next_object = itertools.count(1).__next__
_next_text = itertools.count(1).__next__
_SEQUENCES = (list, tuple, deque, bytearray, array)


def text_code(text: str, kind: int = STRING) -> int:
    word = _texts[kind].get(text)
    if word is None:
        number = _next_text()
        log.write_text(Op.TEXT, kind, number, text[:LONGEST_TEXT])
        word = _texts[kind][text] = number << 2 | TEXT
        if kind == STRING:
            remember(text, word)
    return word


def remember(value: object, word: int) -> None:
    known[id(value)] = word
    _kept.append(value)


def code(value: Any, pending: Optional[List[Tuple[int, Any]]] = None) -> int:
    """The word for a value. New objects are described at once, or else added to `pending`."""
    kind = type(value)
    if kind is int and -INTEGER_LIMIT <= value < INTEGER_LIMIT:
        return int(value << 2 | INTEGER)
    word = known.get(id(value))
    if word:
        return word
    if kind is str:
        return text_code(value)
    if issubclass(kind, tuple) and tuple.__len__(value) == 2:
        a, b = tuple.__iter__(value)
        if type(a) is int is type(b) and -PAIR_LIMIT <= a < PAIR_LIMIT and -PAIR_LIMIT <= b < PAIR_LIMIT:
            return a << 17 | (b & 0x7FFF) << 2 | PAIR
    if kind not in _kinds:
        _kinds[kind] = _kind_of(kind)
    if _kinds[kind] is None:
        return _scalar_code(value)
    word = _next_object() << 2
    remember(value, word)
    if pending is None:
        describe(word, value)
    else:
        pending.append((word, value))
    return word


def describe(word: int, value: Any) -> None:
    """Logs an object's contents, and those of every new object in it. A loop, since stack is scarce."""
    pending = [(word, value)]
    records = []
    while pending:
        word, value = pending.pop()
        kind = _kinds.get(type(value)) or LIST
        words = [word]
        for part in _parts(value, kind):
            words.append(known.get(id(part)) or code(part, pending))
        records.append((kind, words))
    for kind, words in reversed(records):
        log.write_words(Op.OBJECT, kind, words)


def refresh(value: object) -> None:
    """Describes an object again, after a change that no other record expresses."""
    word = known.get(id(value))
    if word and word & 3 == OBJECT:
        describe(word, value)


def is_library_queue(kind: type) -> bool:
    return kind.__module__ == "queue" and kind.__name__ in ("Queue", "LifoQueue", "PriorityQueue")


def _kind_of(kind: type) -> Optional[int]:
    if issubclass(kind, tuple):
        return TUPLE
    if issubclass(kind, _SEQUENCES) or is_library_queue(kind):
        return LIST
    if issubclass(kind, (set, frozenset)):
        return SET
    if issubclass(kind, dict):
        return DICT
    # Keeping an object alive must not put off a finaliser, so those with one are left alone.
    is_plain = not issubclass(kind, (Enum, type, int, float, str)) and not hasattr(kind, "__del__")
    is_own = kind.__module__ in ("__main__", sys.modules["__main__"].__name__)
    return RECORD if is_plain and (is_own or kind.__name__ == "SimpleNamespace") else None


def _parts(value: Any, kind: int) -> Iterable[object]:
    if kind == RECORD:
        return itertools.chain.from_iterable(_fields(value))
    if kind == DICT:
        return list(itertools.chain.from_iterable(dict.items(value)))
    for base in (*_SEQUENCES, set, frozenset):
        if issubclass(type(value), base):
            return list(base.__iter__(value))  # type: ignore[attr-defined]
    return list(value.queue)


def _fields(value: object) -> List[Tuple[str, object]]:
    try:
        return list(object.__getattribute__(value, "__dict__").items())
    except AttributeError:
        pass
    fields = []
    for owner in type(value).__mro__:
        for name, slot in vars(owner).items():
            if isinstance(slot, MemberDescriptorType):
                try:
                    fields.append((name, slot.__get__(value)))
                except AttributeError:
                    continue  # A slot that is not set yet.
    return fields


def _scalar_code(value: Any) -> int:
    kind = type(value)
    if kind is complex and value.real.is_integer() and value.imag.is_integer():
        return code((int(value.imag), int(value.real)))
    if issubclass(kind, Enum):
        return text_code(str(value._name_), WORD)
    if kind is int and value.bit_length() > 256:
        return text_code("<huge int>", WORD)
    if value is None or kind in (bool, int, float, complex):
        return text_code(repr(value), WORD)
    return text_code(f"<{kind.__name__}>", WORD)


for _constant in (None, True, False, *range(-5, 257)):
    remember(_constant, code(_constant))
NONE = code(None)
