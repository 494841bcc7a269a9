"""Gives equal tuples, frozen sets and frozen dataclasses one word, so that they can serve as keys."""

import itertools
from typing import Any, Callable, Dict, List, Tuple

from . import log
from .request import ObjectKind
from .shapes import Shape, name_word
from .words import INTEGER_LIMIT, MISSING, PAIR_LIMIT, integer, pair, real, scalar, string

SHORT = 8  # A tuple of up to this many items is read again at each use.

next_word = itertools.count(4, 4).__next__  # For a new object.

_interned: Dict[Tuple[int, ...], int] = {}  # By kind, class name and the words of the parts.
_of_integers: Dict[Tuple[int, ...], int] = {}
_TUPLE: int = ObjectKind.TUPLE
_SCALARS: Dict[type, Callable[[Any], int]] = {int: integer, str: string, float: real, complex: scalar}


def plain_code(value: Any) -> int:
    """The word for one of the commonest values that have no identity, or else 0."""
    kind = type(value)
    if kind is not tuple:
        word_for = _SCALARS.get(kind)
        return word_for(value) if word_for else 0
    if len(value) == 2:
        a, b = value
        if type(a) is int is type(b) and -PAIR_LIMIT <= a < PAIR_LIMIT and -PAIR_LIMIT <= b < PAIR_LIMIT:
            return a << 17 | (b & 0x7FFF) << 2 | 2
    elif len(value) > SHORT:
        return 0
    for part in value:
        if type(part) is not int:
            return _plain_tuple(value)
    return _of_integers.get(value) or _of_integers.setdefault(value, _plain_tuple(value))


def _plain_tuple(value: Tuple[Any, ...]) -> int:
    words = []
    for part in value:
        if type(part) is int and -INTEGER_LIMIT <= part < INTEGER_LIMIT:
            words.append(part * 4 + 1)
        elif type(part) in _SCALARS:
            words.append(_SCALARS[type(part)](part))
        elif type(part) is tuple and len(part) == 2 and pair(*part):
            words.append(pair(*part))
        else:
            return 0
    return _interned.get((_TUPLE, MISSING, *words)) or _add_value(_TUPLE, MISSING, words, words)


def intern(shape: Shape, words: List[int]) -> int:
    kind = shape.kind or 0
    if kind == ObjectKind.TUPLE and len(words) == 2 and words[0] & 3 == 1 == words[1] & 3:
        word = pair(words[0] >> 2, words[1] >> 2)
        if word:
            return word
    name = name_word(shape)
    compared = sorted(words) if kind == ObjectKind.SET else words
    return _interned.get((kind, name, *compared)) or _add_value(kind, name, words, compared)


def _add_value(kind: int, name: int, words: List[int], compared: List[int]) -> int:
    word = next_word()
    log.write_object(kind, word, name, len(words) // 2 if kind == ObjectKind.RECORD else len(words), words)
    _interned[(kind, name, *compared)] = word
    return word
