"""Presents NumPy arrays and PIL images as lists of rows. Neither library is ever imported here."""

import sys
import weakref
from typing import Any, Dict, List, Optional, Tuple

from .holding import Entry, entries

CHANNELS = (3, 4)

# Weak references to the described arrays that share memory, by the id() of the array that owns it.
_families: Dict[int, Dict[int, Any]] = {}


class Row:
    """Stands in for `picture[path]`, which has no lasting object of its own."""

    __slots__ = ("picture", "path", "rows", "__weakref__")

    def __init__(self, picture: object, path: Tuple[int, ...]) -> None:
        self.picture = weakref.ref(picture)
        self.path = path
        self.rows: List[Row] = []


def is_array(value: object) -> bool:
    return getattr(sys.modules.get("numpy"), "ndarray", None) in type(value).__mro__


def _plain(array: Any) -> Any:
    """Without the habits of a subclass, such as a matrix whose rows are matrices."""
    base = sys.modules["numpy"].ndarray
    return array if type(array) is base else base.view(array, base)


def _pixels(image: object) -> Any:
    """An image's storage, or None until it is loaded, which is left to the program."""
    fields = vars(image)
    core = fields.get("_im", fields.get("im"))
    return core if type(core).__name__ == "ImagingCore" and not fields.get("tile") else None


def locate(node: Any) -> Tuple[Any, Tuple[int, ...]]:
    return (node.picture(), node.path) if type(node) is Row else (node, ())


def sides(picture: Any) -> Tuple[int, ...]:
    """The length of each axis, without that of a pixel's channels."""
    if is_array(picture):
        shape: Tuple[int, ...] = picture.shape
        return shape[:2] if len(shape) == 3 and shape[2] in CHANNELS else shape
    width, height = vars(picture).get("_size", (0, 0)) if hasattr(picture, "__dict__") else (0, 0)
    return height, width


def length(node: Any) -> int:
    picture, path = locate(node)
    lengths = sides(picture)
    return lengths[len(path)] if len(path) < len(lengths) else 0


def rows(node: Any) -> List[Row]:
    """The stand-ins made so far for its rows."""
    if type(node) is Row:
        return node.rows
    entry = entries.get(id(node))
    if entry and entry.extra is None:
        entry.extra = []
        if is_array(node):
            _join_family(node)
    made: List[Row] = entry.extra if entry else []
    return made


def row(node: Any, index: int) -> Row:
    picture, path = locate(node)
    made = rows(node)
    while len(made) <= index:
        made.append(Row(picture, (*path, len(made))))
    return made[index]


def parts(node: Any, count: int) -> List[Any]:
    picture, path = locate(node)
    made = rows(node)
    if not count or not is_array(picture) and _pixels(picture) is None:
        return []
    if len(path) + 1 < len(sides(picture)):
        row(node, count - 1)
        return made[:count]
    if not is_array(picture):
        return list(_pixels(picture).crop((0, path[0], count, path[0] + 1)))
    items = _plain(picture)[path][:count]
    return list(map(tuple, items.tolist()) if items.ndim > 1 else items.tolist())


def cell(picture: Any, path: Tuple[int, ...]) -> Any:
    if not is_array(picture):
        return _pixels(picture).getpixel(path[::-1])
    array = _plain(picture)
    return tuple(array[path].tolist()) if array.ndim > len(path) else array.item(path)


def _owner(array: Any) -> int:
    return id(array if array.base is None else array.base)


def _join_family(array: Any) -> None:
    owner, identity = _owner(array), id(array)

    def leave(_: object) -> None:
        family.pop(identity, None)
        if not family:
            _families.pop(owner, None)

    family = _families.setdefault(owner, {})
    family[identity] = weakref.ref(array, leave)


def family_of(picture: Any) -> List[Any]:
    """The described pictures that a change to this one may change."""
    if not is_array(picture):
        return [picture] if id(picture) in entries else []
    members = [reference() for reference in list(_families.get(_owner(picture), {}).values())]
    return [member for member in members if member is not None]


def row_or_array(array: Any) -> Any:
    """The stand-in for the row that this array is a view of, if it is one."""
    if array.ndim == 0:
        return array.item()
    if array.base is None or id(array) in entries:
        return array
    for other in family_of(array):
        depth = other.ndim - array.ndim
        if 0 < depth < len(sides(other)) and array.dtype == other.dtype and (
                other.shape[depth:], other.strides[depth:]) == (array.shape, array.strides):
            found = _row_at(other, depth, _address(array) - _address(other))
            if found:
                return found
    return array


def _address(array: Any) -> int:
    return int(array.__array_interface__["data"][0])


def _row_at(array: Any, depth: int, offset: int) -> Optional[Row]:
    node = array
    for side, stride in zip(array.shape[:depth], array.strides):
        index, offset = divmod(offset, stride) if stride else (-1, 0)
        if not 0 <= index < side:
            return None
        node = row(node, index)
    return None if offset else node


def note_access(access: object, image: Any) -> None:
    """Remembers whose pixels the result of `image.load()` reaches, since it does not say."""
    if access is not None:
        (entries.get(id(access)) or Entry(access, 0, image.width * image.height)).extra = image


def image_of(access: object) -> Any:
    entry = entries.get(id(access))
    return entry.extra if entry and entry.extra is not None else ...
