"""Logs an access to a NumPy array or a PIL image as if it were a list of rows."""

import operator
from typing import Any, Callable, List, Optional, Tuple

from . import log, pictures, values
from .holding import entries
from .log import pack4
from .request import Op
from .shapes import NumpyScalar, shape_of
from .values import box_code, code, forget, refresh
from .words import MISSING, integer, known


def _node(box: Any) -> Any:
    """The picture or row that the log knows `box` as, or None."""
    stands_for = shape_of[type(box)].stands_for
    node = stands_for(box) if stands_for else box
    return node if shape_of[type(node)].is_picture else None


def _indexes(node: Any, key: Any) -> Optional[List[int]]:
    """The key as indexes, row first, unless it picks out many cells."""
    is_array = pictures.is_array(pictures.locate(node)[0])
    parts = key if issubclass(type(key), tuple if is_array else (tuple, list)) else (key,)
    indexes = []
    for part in parts:
        if type(part) is not int and not (
                type(shape_of[type(part)]) is NumpyScalar and part.dtype.kind in "iu"):
            return None
        indexes.append(operator.index(part))
    return indexes if is_array else indexes[::-1] if len(indexes) == 2 else None


def _walk(site: int, node: Any, indexes: List[int], last_op: int) -> bool:
    """Logs the way to a cell or row. Returns whether it reached a cell."""
    picture, path = pictures.locate(node)
    sides = pictures.sides(picture)
    for index in indexes:
        side, box_word = sides[len(path)], box_code(node)
        if not -side <= index < side:
            log.write(pack4(site | Op.GET, box_word, integer(index), MISSING))
            return False
        path += (index % side,)
        if len(path) == len(sides):
            log.write(pack4(site | last_op, box_word, integer(index), code(pictures.cell(picture, path))))
            return True
        node = pictures.row(node, path[-1])
        log.write(pack4(site | Op.GET, box_word, integer(index), code(node)))
    return False


def _attempt(site: int, node: Any, indexes: Optional[List[int]], action: Callable[..., Any],
             arguments: Tuple[Any, ...]) -> Any:
    try:
        return action(*arguments)
    except IndexError:
        if indexes:
            _walk(site, node, indexes, Op.GET)
        raise


def get(site: int, box: Any, key: Any, action: Callable[..., Any], *arguments: Any) -> Any:
    node = _node(box)
    indexes = None if node is None else _indexes(node, key)
    value = _attempt(site, node, indexes, action, arguments)
    if indexes:
        _walk(site, node, indexes, Op.GET)
    return value


def put(site: int, box: Any, key: Any, action: Callable[..., Any], *arguments: Any) -> None:
    node = _node(box)
    if node is None:
        action(*arguments)
        return
    indexes = _indexes(node, key)
    _describe_way(node, indexes or [])
    _attempt(site, node, indexes, action, arguments)
    picture = pictures.locate(node)[0]
    if not indexes or not _walk(site, node, indexes, Op.SET):
        changed(picture)
    elif pictures.is_array(picture):
        for other in pictures.family_of(picture):
            if other is not picture:
                _forget_all(other)


def _describe_way(node: Any, indexes: List[int]) -> None:
    picture, path = pictures.locate(node)
    box_code(node)
    for index, side in zip(indexes, pictures.sides(picture)[len(path):-1]):
        if -side <= index < side:
            node = pictures.row(node, index % side)
            box_code(node)


def _described_rows(picture: Any) -> List[Any]:
    """Innermost first, and ending with the picture."""
    nodes = [picture]
    for node in nodes:
        nodes.extend(row for row in pictures.rows(node) if id(row) in entries)
    return nodes[::-1]


def _forget_all(picture: Any) -> None:
    if id(picture) in known or any(id(row) in known for row in pictures.rows(picture)):
        for node in _described_rows(picture):
            forget(node)


def _family(box: Any) -> List[Any]:
    node = _node(box)
    return [] if node is None else pictures.family_of(pictures.locate(node)[0])


def changed(box: Any) -> None:
    """Describes a picture again, after a change to any number of its cells."""
    for picture in _family(box):
        for node in _described_rows(picture):
            refresh(node)


def forget_picture(box: Any) -> None:
    for picture in _family(box):
        _forget_all(picture)


def may_log_quietly(box: Any) -> bool:
    family = _family(box)
    if len(family) == 1 and values.may_log_quietly(family[0]):
        return True
    for picture in family:
        _forget_all(picture)
    return False
