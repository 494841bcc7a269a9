"""What the rewritten program calls in place of a subscript, a membership test or an attribute's assignment.

Each hook does the original operation and logs it. A box is described before it is changed, so that its old
contents are known. A `site` here is a site's number shifted left by 8, ready for an Op.
"""

import operator
import struct
from collections import defaultdict
from types import FunctionType
from typing import Any, Optional, Tuple

from . import log, pixels
from .depth import CALL_IN_C, uncounted
from .holding import whole
from .in_place import changing
from .interning import plain_code
from .log import pack4
from .loops import table_of
from .request import ObjectKind, Op
from .shapes import Record, shape_of
from .values import box_code, code, key_code, may_log_quietly, part_code, refresh
from .words import INTEGER_LIMIT, MISSING, constants, integer, known, string

_GET: int = Op.GET
_SET: int = Op.SET
_HAS: int = Op.HAS
_FALSE, _TRUE = integer(0), integer(1)
_SEARCHED = (ObjectKind.LIST, ObjectKind.SET, ObjectKind.DICT)
_PLAIN = frozenset((list, dict, tuple, str, bytearray, bytes))
_PLAIN_TO_SET = frozenset((list, dict, bytearray, defaultdict))
_PLAIN_TO_SEARCH = frozenset((set, dict, list))
_pack8 = struct.Struct("8i").pack
_lookup, _lookup_whole, _lookup_constant = known.get, whole.get, constants.get


def get(site: int, box: Any, key: Any) -> Any:
    if type(box) is not list and type(box) not in _PLAIN:
        return _get_other(site, box, key)
    key_word = key * 4 + 1 if type(key) is int and -INTEGER_LIMIT <= key < INTEGER_LIMIT else _key(box, key)
    try:
        value = box[key]
    except LookupError:
        log.write(pack4(site | _GET, box_code(box), key_word, MISSING))
        raise
    log.write(pack4(site | _GET, _lookup_whole(id(box)) or box_code(box), key_word,
                    value * 4 + 1 if type(value) is int and -INTEGER_LIMIT <= value < INTEGER_LIMIT
                    else _lookup(id(value)) or code(value)))
    return value


def get_cell(row_head: int, cell_head: int, grid: Any, y: Any, x: Any) -> Optional[Tuple[Any]]:
    """A short cut for `grid[y][x]` in lists that are described. Otherwise it does nothing, and gives None."""
    if type(grid) is list and type(y) is int and type(x) is int:
        try:
            row = grid[y]
            if type(row) is list:
                value, row_word = row[x], whole[id(row)]
                log.write(_pack8(
                    row_head, whole[id(grid)], y * 4 + 1, row_word, cell_head, row_word, x * 4 + 1,
                    value * 4 + 1 if type(value) is int and -INTEGER_LIMIT <= value < INTEGER_LIMIT
                    else _lookup(id(value)) or code(value)))
                return (value,)
        except LookupError:
            pass
    return None


def _key(box: object, key: object) -> int:
    if type(key) is not tuple and issubclass(type(key), int) and not issubclass(type(box), dict):
        return integer(int.__index__(key))  # type: ignore[arg-type]  # True or an IntEnum, as an index.
    return plain_code(key) or key_code(key)


def _get_other(site: int, box: Any, key: Any) -> Any:
    shape = shape_of[type(box)]
    if shape.is_picture:
        return pixels.get(site, box, key, operator.getitem, box, key)
    if shape.kind == ObjectKind.RECORD and issubclass(type(key), str):  # It would pass for an attribute.
        return uncounted(2 + CALL_IN_C, operator.getitem, box, key)
    box_word = _lookup_whole(id(box)) or box_code(box)
    length = dict.__len__(box) if issubclass(type(box), defaultdict) else -1
    try:
        if type(box) is defaultdict and type(box.default_factory) is type:
            value = box[key]
        else:
            value = uncounted(2 + CALL_IN_C, operator.getitem, box, key)
    except LookupError:
        log.write(pack4(site | _GET, box_word, _key(box, key), MISSING))
        raise
    if 0 <= length < dict.__len__(box):
        log.write(pack4(site | _SET, box_word, key_code(key), part_code(box, value)))
    log.write(pack4(site | _GET, box_word, _key(box, key), code(value)))
    return value


def quiet_get(site: int, box: Any) -> Any:
    """Stands for `box` in a quiet `box[key]`, which adds to a defaultdict."""
    return _Defaults(site, box) if id(box) in known and issubclass(type(box), defaultdict) else box


class _Defaults:
    __slots__ = ("site", "box")

    def __init__(self, site: int, box: Any) -> None:
        self.site, self.box = site, box

    def __getitem__(self, key: object) -> Any:
        box = self.box
        length = len(box)
        value = box[key]
        if len(box) > length and may_log_quietly(box):
            log.write(pack4(self.site | _SET, box_code(box), key_code(key), part_code(box, value)))
        return value


def put(site: int, value: Any, box: Any, key: Any) -> None:
    if type(box) not in _PLAIN_TO_SET or type(key) is slice:
        return _put_other(site, value, box, key)
    box_word = _lookup_whole(id(box)) or box_code(box)
    key_word = key * 4 + 1 if type(key) is int and -INTEGER_LIMIT <= key < INTEGER_LIMIT else _key(box, key)
    try:
        box[key] = value
    except LookupError:
        log.write(pack4(site | _GET, box_word, key_word, MISSING))
        raise
    log.write(pack4(site | _SET, box_word, key_word,
                    value * 4 + 1 if type(value) is int and -INTEGER_LIMIT <= value < INTEGER_LIMIT
                    else _lookup_constant(id(value)) or part_code(box, value)))


def _put_other(site: int, value: Any, box: Any, key: Any) -> None:
    shape = shape_of[type(box)]
    if shape.is_picture:
        return pixels.put(site, box, key, operator.setitem, box, key, value)
    box_word = box_code(box)
    is_logged = shape.base or shape.kind == ObjectKind.RECORD and not issubclass(type(key), str)
    try:
        uncounted(2 + CALL_IN_C, operator.setitem, box, key, value)
    except LookupError:
        if is_logged:
            log.write(pack4(site | _GET, box_word, _key(box, key), MISSING))
        raise
    if shape.base and (type(key) is slice or type(type(box).__setitem__) is FunctionType):
        refresh(box)
    elif is_logged:
        log.write(pack4(site | _SET, box_word, _key(box, key), part_code(box, value)))


def delete(site: int, box: Any, key: Any) -> None:
    shape = shape_of[type(box)]
    box_word = box_code(box)
    is_plain = shape.base and type(getattr(type(box), "__delitem__", None)) is not FunctionType
    is_item = is_plain and shape.kind == ObjectKind.LIST and type(key) is int and -len(box) <= key < len(box)
    item_word = code(shape.base.__getitem__(box, key)) if is_item else MISSING
    uncounted(2 + CALL_IN_C, operator.delitem, box, key)
    if is_item:
        log.write(pack4(site | Op.POP, box_word, integer(key + len(box) + 1 if key < -1 else key), item_word))
    elif is_plain and shape.kind == ObjectKind.DICT:
        log.write(pack4(site | Op.DELETE, box_word, key_code(key), MISSING))
    elif shape.base:
        refresh(box)


def has(site: int, key: Any, box: Any) -> bool:
    if type(box) in _PLAIN_TO_SEARCH:
        found = key in box
    else:
        found = uncounted(1 + CALL_IN_C, operator.contains, box, key)
        if type(box).__name__.endswith("dict_keys"):
            box = table_of(box)
        shape = shape_of[type(box)]
        if shape.kind not in _SEARCHED or shape.is_picture:
            return found
    log.write(pack4(site | _HAS, _lookup_whole(id(box)) or box_code(box),
                    plain_code(key) or (code if type(box) is list else key_code)(key),
                    _TRUE if found else _FALSE))
    return found


def put_field(site: int, value: object, owner: object, name: str) -> None:
    shape = shape_of[type(owner)]
    if not isinstance(shape, Record) or shape.is_value:
        return uncounted(1 + CALL_IN_C, setattr, owner, name, value)
    owner_word = _lookup_whole(id(owner)) or box_code(owner)
    if not shape.has_setters and name != "__dict__":
        setattr(owner, name, value)
    else:
        uncounted(1 + CALL_IN_C, setattr, owner, name, value)
        fields = shape.fields(owner)
        if name not in fields:
            return refresh(owner)
        value = fields[name]
    log.write(pack4(site | _SET, owner_word, string(name),
                    value * 4 + 1 if type(value) is int and -INTEGER_LIMIT <= value < INTEGER_LIMIT
                    else _lookup_constant(id(value)) or part_code(owner, value)))


class Items:
    """Stands for `box` where `box[key]` is assigned or deleted, in whatever kind of statement."""

    __slots__ = ("site", "box")

    def __init__(self, site: int, box: Any) -> None:
        self.site, self.box = site, box

    def __getitem__(self, key: object) -> Any:
        return changing(self.site, get(self.site, self.box, key), True)

    def __setitem__(self, key: object, value: object) -> None:
        put(self.site, value, self.box, key)

    def __delitem__(self, key: object) -> None:
        delete(self.site, self.box, key)


class QuietItems(Items):
    __slots__ = ()

    def __getitem__(self, key: object) -> Any:
        return changing(self.site, self.box[key], False)

    def __setitem__(self, key: object, value: object) -> None:
        if _is_followed(self.box):
            put(self.site, value, self.box, key)
        else:
            self.box[key] = value

    def __delitem__(self, key: object) -> None:
        if _is_followed(self.box):
            delete(self.site, self.box, key)
        else:
            del self.box[key]


def _is_followed(box: object) -> bool:
    return pixels.may_log_quietly(box) if shape_of[type(box)].is_picture else may_log_quietly(box)


def quiet_items(site: int, box: object) -> object:
    if id(box) in known or type(box) is not list and shape_of[type(box)].is_picture:
        return QuietItems(site, box)
    return box


_place = object.__getattribute__


class Fields:
    """Stands for `owner` where `owner.name` is assigned or deleted."""

    __slots__ = ("place",)

    def __init__(self, site: int, owner: object, is_loud: bool = True) -> None:
        object.__setattr__(self, "place", (site, owner, is_loud))

    def __getattribute__(self, name: str) -> Any:
        site, owner, is_loud = _place(self, "place")
        return changing(site, getattr(owner, name), is_loud)

    def __setattr__(self, name: str, value: object) -> None:
        site, owner, is_loud = _place(self, "place")
        if is_loud or may_log_quietly(owner):
            put_field(site, value, owner, name)
        else:
            setattr(owner, name, value)

    def __delattr__(self, name: str) -> None:
        owner = _place(self, "place")[1]
        delattr(owner, name)
        refresh(owner)


def quiet_fields(site: int, owner: object) -> object:
    return Fields(site, owner, False) if id(owner) in known else owner
