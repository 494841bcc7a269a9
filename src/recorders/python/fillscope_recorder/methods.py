"""Chooses a watcher for each method or library function that may change a container.

The program fetches the method as it would alone, and hands it to `watch`. A method of the program's own comes
back as it is, so that it gains no frame.
"""

from collections import deque
from functools import partial
from types import (BuiltinMethodType, FunctionType, MethodDescriptorType, MethodType, MethodWrapperType,
                   WrapperDescriptorType)
from typing import Any, Dict, Optional

from . import pixels
from .budget import Unit
from .shapes import LibraryQueue, own_files, shape_of
from .values import may_log_quietly
from .watchers import BY_BASE, SEQUENCE, Watcher, anyhow, heap_function, use_image, use_queue
from .words import known

# Methods that are followed even when they are kept to be called later, as in `push = queue.append`.
KEPT = frozenset("append appendleft extend pop popleft add remove discard update put putpixel".split())
READERS = frozenset("get getpixel intersection difference union isdisjoint".split())
_DRAWING = frozenset("point line rectangle rounded_rectangle ellipse polygon arc chord pieslice text".split())
_BULK = frozenset(
    "extendleft clear sort reverse rotate popitem move_to_end subtract symmetric_difference_update fromlist "
    "frombytes fill resize itemset paste putdata putalpha thumbnail __init__ __setitem__ __delitem__ "
    "__setattr__ __delattr__ __iadd__ __ior__".split())
CHANGERS = KEPT | _BULK | _DRAWING | frozenset(
    "insert setdefault put_nowait get_nowait difference_update intersection_update load".split())
_HEAP_FUNCTIONS = frozenset("heappush heappop heapreplace heappushpop heapify".split())
# Each changes its first argument.
FUNCTIONS = _HEAP_FUNCTIONS | frozenset(
    "shuffle insort insort_left insort_right setattr delattr setitem delitem copyto putmask place "
    "fill_diagonal floodfill floodFill".split())

_BOUND_IN_C = (BuiltinMethodType, MethodWrapperType)
_UNBOUND = (MethodDescriptorType, WrapperDescriptorType)
_PLAIN: Dict[object, Dict[str, Watcher]] = {
    kind: BY_BASE.get(kind, SEQUENCE) for kind in (list, deque, set, dict)}


def _is_library_function(function: object) -> bool:
    return type(function) is FunctionType and function.__code__.co_filename not in own_files


def _watcher(box: Any, name: str, is_in_c: bool) -> Optional[Watcher]:
    shape = shape_of[type(box)]
    if shape.base and is_in_c and name in BY_BASE.get(shape.base, SEQUENCE):
        return BY_BASE.get(shape.base, SEQUENCE)[name]
    if type(shape) is LibraryQueue and name.startswith(("put", "get")):
        return use_queue
    if shape.is_picture and name in ("getpixel", "putpixel", "load"):
        return use_image
    is_changed = shape.kind is not None and not shape.is_value and name not in READERS
    return anyhow if is_changed else None


def _subject(method: Any) -> Any:
    """What a library's method would change, or None."""
    if issubclass(type(method), _BOUND_IN_C):
        return method.__self__
    if type(method) is not MethodType or not _is_library_function(method.__func__):
        return None
    box = method.__self__
    return vars(box).get("_image") if type(box).__name__ == "ImageDraw" else box


def watch(site: int, method: Any) -> Any:
    if type(method) is BuiltinMethodType and type(method.__self__) in _PLAIN:
        box = method.__self__
        return partial(_PLAIN[type(box)].get(method.__name__, anyhow), site, box, method)
    if type(method) in _UNBOUND:  # As in `list.append(self, item)`.
        return partial(_on_first_argument, site, True, method)
    box = _subject(method)
    watcher = None if box is None else _watcher(box, method.__name__, type(method) is not MethodType)
    return partial(watcher, site, box, method) if watcher else method


def watch_quietly(site: int, method: Any) -> Any:
    if type(method) is BuiltinMethodType and type(method.__self__) in _PLAIN:
        is_followed = id(method.__self__) in known and may_log_quietly(method.__self__)
        return watch(site, method) if is_followed else method
    if type(method) in _UNBOUND:
        return partial(_on_first_argument, site, False, method)
    box = _subject(method)
    if shape_of[type(box)].is_picture:
        return watch(site, method) if method.__name__ == "load" or pixels.may_log_quietly(box) else method
    return watch(site, method) if may_log_quietly(box) else method


def watch_later(site: int, unit: Optional[Unit], method: Any) -> Any:
    """For a method that recorded code may run before, and so describe its box."""
    return _Kept(site, unit, method) if shape_of[type(_subject(method))].kind is not None else method


class _Kept:
    __slots__ = ("_site", "_unit", "_method")

    def __init__(self, site: int, unit: Optional[Unit], method: Any) -> None:
        self._site, self._unit, self._method = site, unit, method

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        choose = watch if self._unit and self._unit.is_loud() else watch_quietly
        return choose(self._site, self._method)(*arguments, **keywords)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._method, name)

    def __repr__(self) -> str:
        return repr(self._method)

    def __eq__(self, other: object) -> bool:
        return bool(self._method == (other._method if type(other) is _Kept else other))

    def __hash__(self) -> int:
        return hash(self._method)

    def __reduce__(self) -> Any:
        return self._method.__reduce__()


def _on_first_argument(site: int, is_loud: bool, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    box = keywords.get("out", arguments[0] if arguments else None)
    shape = shape_of[type(box)]
    if is_loud or (pixels.may_log_quietly(box) if shape.is_picture else may_log_quietly(box)):
        name = getattr(function, "__name__", "")
        if name in _HEAP_FUNCTIONS and shape.base is list:
            return heap_function(site, function, *arguments, **keywords)
        if shape.kind is not None and not shape.is_value and name not in READERS:
            return anyhow(site, box, function, *arguments, **keywords)
    return function(*arguments, **keywords)


def watch_function(site: int, is_loud: bool, function: Any) -> Any:
    """For a function that, going by its name, changes its first argument or its `out`."""
    if is_loud and type(function) is BuiltinMethodType and function.__name__ in _HEAP_FUNCTIONS:
        return partial(heap_function, site, function)
    inner = function.__func__ if type(function) is MethodType else function
    is_library = _is_library_function(inner) or type(inner).__module__ in ("builtins", "numpy") and type(
        inner) not in (FunctionType, type)
    return partial(_on_first_argument, site, is_loud, function) if is_library else function
