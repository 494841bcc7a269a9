"""Turns the program's values into one word each, and keeps the log's description of each object true.

An object is described briefly when it is only seen, and whole when a could-be fill looks into it. Nothing
here recurses, since the program may have used nearly all of the stack.
"""

from typing import Any, List, Optional, Sequence, Tuple

from . import log
from .budget import FILLING, state
from .holding import Entry, entries, mark_delicate, no_longer_whole, whole
from .interning import SHORT, intern, next_word, plain_code
from .request import ObjectKind, log_limit
from .shapes import Record, Shape, name_word, shape_of
from .words import INTEGER_LIMIT, MISSING, UNKNOWN, constants, known, scalar, string

BRIEF_ITEMS = 70  # Of one object: enough for the 200 characters that are shown.
BRIEF_ROOM = 400  # In words, of an object and all that is in it.
WHOLE_ROOM = min(5 << 20, log_limit // 16)
SMALL_HEAP = 32
LONGEST_VALUE = 5000  # A longer tuple is told from its equals, to save reading it.
MOST_NESTED_VALUES = 20_000

_KEYED = {ObjectKind.SET: 1, ObjectKind.DICT: 2}  # How far apart the keys are among the parts.


class _Found(List[Any]):
    """The objects with an identity that were met among some parts."""

    is_delicate = False
    is_nested = False


def code(value: Any) -> int:
    """The word for a value."""
    return plain_code(value) or known.get(id(value)) or _describe(value, False)


def box_code(box: Any) -> int:
    """The word for something that is looked into or changed."""
    if type(box) is str:
        return string(box)
    if state.stretch.level == FILLING:
        return whole.get(id(box)) or _describe(box, True)
    return known.get(id(box)) or _describe(box, False)


def key_code(key: Any) -> int:
    """The word for a key of a set or dict, which is the same for all that are equal to it."""
    word = plain_code(key)
    if word:
        return word
    shape = shape_of[type(key)]
    if not shape.key_fields and not shape.is_value:
        return known.get(id(key)) or _describe(key, False)
    found = _Found()
    word = _words([key], found, 1)[0]
    for each in found:
        if id(each) not in known:
            _describe(each, False)
    return word


def part_code(box: object, value: Any) -> int:
    """The word for a value that has been put into `box`."""
    word = plain_code(value)
    if word:
        return word
    found = _Found()
    word = _words([value], found)[0]
    if found or found.is_delicate:
        deep = state.stretch.level == FILLING
        for each in found:
            if id(each) not in (whole if deep else known):
                _describe(each, deep)
        parent = entries.get(id(box))
        if parent and not _adopt(parent, found):
            no_longer_whole(parent)
    return word


def refresh(value: Any) -> None:
    """Describes an object again, after a change that no other record expresses."""
    entry = entries.get(id(value))
    if entry and known.pop(id(value), 0):
        whole.pop(id(value), None)
        entry.is_heap = False
        _describe(value, state.stretch.level == FILLING)
        if id(value) not in whole:
            no_longer_whole(entry.parent)


def forget(value: Any) -> None:
    """Declares that an object's contents are unknown, until it is next used."""
    entry = entries.get(id(value))
    shape = shape_of[type(value)]
    if entry and shape.kind is not None and not shape.is_value and known.pop(id(value), 0):
        if entry.is_heap:
            whole.pop(id(value), None)
        no_longer_whole(entry)
        log.write_object(shape.kind, entry.word, name_word(shape), shape.length(value) or 1, [])


def describe_in_order(items: Any, order: Sequence[object]) -> None:
    """Describes a new set with its items in the order in which they were made."""
    found = _Found()
    words = list(dict.fromkeys(_words(order, found, 1)))
    if not found and len(words) == len(items) and id(items) not in entries:
        word = Entry(items, next_word(), len(items)).word
        log.write_object(ObjectKind.SET, word, MISSING, len(words), words)
        known[id(items)] = whole[id(items)] = word


def _adopt(parent: Entry, found: _Found) -> bool:
    """Notes what an object holds. Returns whether all of that is described whole."""
    is_whole = True
    for child in found:
        entry = entries[id(child)]
        entry.parent = parent
        found.is_delicate |= entry.is_delicate
        is_whole = is_whole and (entry.identity in whole or entry.is_heap)
    if found.is_delicate:
        mark_delicate(parent)
    return is_whole


def _describe(root: Any, deep: bool) -> int:
    """Logs an object and whatever in it needs describing, innermost first."""
    entry = entries.get(id(root))
    if entry:
        if entry.is_heap and shape_of[type(root)].length(root) > SMALL_HEAP:
            return entry.word
    elif type(root) is list and len(root) <= BRIEF_ITEMS:  # Programs make such lists all the time.
        words = list(map(plain_code, root))
        if all(words):
            word = Entry(root, next_word(), len(words)).word
            log.write_object(ObjectKind.LIST, word, MISSING, len(words), words)
            known[id(root)] = whole[id(root)] = word
            return word
    shape = shape_of[type(root)]
    if shape.kind is None and not shape.stands_for:
        return scalar(root)
    done = whole if deep else known
    found = _Found()
    word = _words([root], found)[0]
    pending = [each for each in reversed(found) if id(each) not in done]
    met = set(map(id, pending))
    room = WHOLE_ROOM if deep else BRIEF_ROOM
    described = []
    while pending:
        value = pending.pop()
        entry, its_shape = entries[id(value)], shape_of[type(value)]
        length = its_shape.length(value)
        if entry.is_heap and length > SMALL_HEAP:
            continue
        count = length if deep and length <= room else min(length, BRIEF_ITEMS) if room > 0 else 0
        children = _Found()
        words = _words(its_shape.parts(value, count), children, _KEYED.get(its_shape.kind, 0))
        room -= len(words) + 5
        described.append((entry, its_shape, length, words, children, bool(words) and count == length))
        for child in reversed(children):
            if id(child) not in done and id(child) not in met:
                met.add(id(child))
                pending.append(child)
    for entry, its_shape, length, words, children, is_complete in reversed(described):
        log.write_object(its_shape.kind or 0, entry.word, name_word(its_shape), length, words)
        entry.quiet_changes = 0
        holds_whole = _adopt(entry, children) if children or children.is_delicate else True
        if words or not length:
            known[entry.identity] = entry.word
            # What is too large to describe whole counts as whole, or it would be tried again at each use.
            if deep or holds_whole and (is_complete or not length):
                whole[entry.identity] = entry.word
    if shape.is_value and not word & 3 and not (found and found[0] is root):
        _remember_value(root, word, found, deep)
    log.check_limit()
    return word


def _remember_value(value: Any, word: int, found: _Found, deep: bool) -> None:
    """Keeps the word of a tuple or the like, if it took long to find."""
    length = shape_of[type(value)].length(value)
    if length > SHORT or found.is_nested:
        entry = entries.get(id(value)) or Entry(value, word, length)
        known[id(value)] = word
        if _adopt(entry, found) or deep:
            whole[id(value)] = word


def _words(parts: Sequence[Any], found: _Found, key_stride: int = 0) -> List[int]:
    """A word for each part. Objects with an identity are numbered and added to `found`, not described."""
    words: List[int] = []
    rest = iter(parts)
    # The tuples and the like that are open: each one's shape, and where its parent had got to.
    opened: List[Tuple[Shape, List[int], Any]] = []
    allowed = MOST_NESTED_VALUES + len(parts)
    while True:
        for part in rest:
            if type(part) is int and -INTEGER_LIMIT <= part < INTEGER_LIMIT:
                words.append(part * 4 + 1)
                continue
            word = constants.get(id(part)) or plain_code(part)
            if word:
                words.append(word)
                continue
            shape = shape_of[type(part)]
            if shape.stands_for:
                part = shape.stands_for(part)
                shape = shape_of[type(part)]
            found.is_delicate |= shape.is_delicate
            if shape.kind is None:
                words.append(scalar(part))
                continue
            entry = entries.get(id(part))
            inner: Optional[List[Any]] = None
            if shape.is_value:
                if not entry and shape.length(part) <= LONGEST_VALUE:
                    inner = shape.parts(part, LONGEST_VALUE)
            elif key_stride and shape.key_fields and not len(opened[0][1] if opened else words) % key_stride:
                inner = _key_parts(shape, part)
            if inner is None:
                if not entry:
                    entry = Entry(part, next_word(), shape.length(part))
                    if shape.is_delicate:
                        mark_delicate(entry)
                if shape.is_value and id(part) in whole:
                    found.is_nested = True
                found.append(part)
                words.append(entry.word)
            elif allowed:
                allowed -= 1
                found.is_nested |= len(opened) > 1
                opened.append((shape, words, rest))
                words, rest = [], iter(inner)
                break
            else:
                words.append(UNKNOWN)
        else:
            if not opened:
                return words
            shape, outer, rest = opened.pop()
            outer.append(intern(shape, words))
            words = outer


def _key_parts(shape: Shape, key: object) -> Optional[List[Any]]:
    """The attributes by which an object with a __hash__ of its own seems to be compared."""
    fields = shape.fields(key) if isinstance(shape, Record) else {}
    return [part for field in fields.items() if field[0] in shape.key_fields for part in field] or None


def may_log_quietly(box: object) -> bool:
    """Whether to log a change that quiet code makes. If that has come to cost too much, forgets the box."""
    entry = entries.get(id(box))
    if not entry or id(box) not in known:
        return False
    entry.quiet_changes += 1
    state.quiet_changes += 1
    worth = 64 + (shape_of[type(box)].length(box) // 8 if id(box) in whole else 0)
    if entry.quiet_changes <= worth and state.quiet_changes < state.MOST_QUIET_CHANGES:
        return True
    forget(box)
    return False
