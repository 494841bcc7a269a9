"""Watches the methods and library functions that change a container.

The program fetches the method as it would alone, and hands it to `watch`. A method of the program's own comes
back as it is, so that it gains no frame. A watcher calls the real method, which raises its own errors.
"""

from collections import OrderedDict, deque
from functools import partial
from types import (BuiltinMethodType, FunctionType, MethodDescriptorType, MethodType, MethodWrapperType,
                   WrapperDescriptorType)
from typing import Any, Callable, Dict, Optional

from . import log, pictures, pixels
from .budget import Unit
from .depth import uncounted
from .holding import entries, whole
from .in_place import BACK, new_key, note_tests, one_by_one, pusher, set_operand
from .log import pack4
from .request import Op
from .shapes import LibraryQueue, own_files, shape_of
from .values import SMALL_HEAP, box_code, code, forget, key_code, may_log_quietly, part_code, refresh
from .words import MISSING, TRUE, integer, known

Watcher = Callable[..., Any]

FRONT = integer(0)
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


def _anyhow(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """For what may change anything in the box."""
    try:
        return uncounted(2, method, *arguments, **keywords)
    finally:
        (pixels.changed if shape_of[type(box)].is_picture else refresh)(box)


def _append(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> None:
    box_word = whole.get(id(box)) or box_code(box)
    is_full = type(box) is not list and issubclass(type(box), deque) and len(box) == box.maxlen
    method(*arguments, **keywords)
    end = FRONT if method.__name__ == "appendleft" else BACK
    log.write(pack4(site | Op.PUSH, box_word, end, part_code(box, arguments[0])))
    if is_full:
        refresh(box)


def _insert(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> None:
    box_word, length = box_code(box), len(box)
    method(*arguments, **keywords)
    index = slice(arguments[0], None).indices(length)[0]
    where = BACK if index == length and index else integer(index)
    log.write(pack4(site | Op.PUSH, box_word, where, part_code(box, arguments[1])))


def _extend(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    if len(arguments) == 1 and not keywords and issubclass(type(box), (list, deque)):
        items = None if getattr(box, "maxlen", None) else one_by_one(arguments[0], pusher(site, box))
        if items is not None:
            return uncounted(2, method, items)
    return _anyhow(site, box, method, *arguments, **keywords)


def _pop(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    box_word = whole.get(id(box)) or box_code(box)
    item = method(*arguments, **keywords)
    if not arguments:
        where = FRONT if method.__name__ == "popleft" else BACK
    else:
        where = BACK if arguments[0] == -1 else integer(range(len(box) + 1)[arguments[0]])
    log.write(pack4(site | Op.POP, box_word, where, code(item)))
    return item


def _remove(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> None:
    base, box_word = shape_of[type(box)].base, box_code(box)
    before = list(base.__iter__(box))
    method(*arguments, **keywords)
    # Comparing again could run the program's __eq__, so the gap is found by identity.
    after = base.__iter__(box)
    index = next((at for at, item in enumerate(after) if item is not before[at]), len(before) - 1)
    if base in (list, deque):
        log.write(pack4(site | Op.POP, box_word, integer(index), code(before[index])))
    else:
        refresh(box)


def _add(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> None:
    box_word = whole.get(id(box)) or box_code(box)
    method(*arguments, **keywords)
    log.write(pack4(site | Op.SET, box_word, new_key(box, arguments[0]), TRUE))


def _discard(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    box_word = whole.get(id(box)) or box_code(box)
    value = method(*arguments, **keywords)
    key = arguments[0] if arguments else keywords["key"]
    log.write(pack4(site | Op.DELETE, box_word, key_code(key), MISSING))
    return value


def _pop_any(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    box_word = whole.get(id(box)) or box_code(box)
    item = method(*arguments, **keywords)
    log.write(pack4(site | Op.POP, box_word, MISSING, key_code(item)))
    return item


def _update_set(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    name = {"update": "ior", "difference_update": "isub"}.get(method.__name__, "iand")
    items = set_operand(site, site, name, box, arguments[0]) if len(arguments) == 1 and not keywords else None
    if items is None:
        return _anyhow(site, box, method, *arguments, **keywords)
    return uncounted(2, method, items)


def _compare_sets(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    for other in arguments:
        note_tests(site, box, site, other)
    return uncounted(2, method, *arguments, **keywords)


def _get(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    if keywords or not 0 < len(arguments) < 3:
        return method(*arguments, **keywords)
    value = method(arguments[0], _get)  # No dict holds this function, so it shows that the key is missing.
    log.write(pack4(site | Op.GET, whole.get(id(box)) or box_code(box), key_code(arguments[0]),
                    MISSING if value is _get else code(value)))
    return value if value is not _get else arguments[1] if len(arguments) > 1 else None


def _set_default(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    box_word, length = box_code(box), dict.__len__(box)
    value = method(*arguments, **keywords)
    op = Op.SET if dict.__len__(box) > length else Op.GET
    key = arguments[0] if arguments else keywords["key"]
    log.write(pack4(site | op, box_word, key_code(key), part_code(box, value)))
    return value


def _pop_item(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    box_word = box_code(box)
    entry = method(*arguments, **keywords)
    log.write(pack4(site | Op.DELETE, box_word, key_code(entry[0]), MISSING))
    return entry


def _note_heap(site: int, op: int, heap: Any, heap_word: int, item: object) -> None:
    if op == Op.PUSH:
        log.write(pack4(site | op, heap_word, BACK, part_code(heap, item)))
    else:
        log.write(pack4(site | op, heap_word, MISSING, code(item)))


def _reordered(heap: Any) -> None:
    if shape_of[type(heap)].length(heap) <= SMALL_HEAP:
        (refresh if id(heap) in known else box_code)(heap)
    elif id(heap) in known:
        entries[id(heap)].is_heap = True
        forget(heap)


def _heap_function(site: int, heap: Any, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    heap_word, name = box_code(heap), function.__name__
    item = function(*arguments, **keywords)
    if name not in ("heappop", "heapify"):
        _note_heap(site, Op.PUSH, heap, heap_word, arguments[1])
    if name not in ("heappush", "heapify"):
        _note_heap(site, Op.POP, heap, heap_word, item)
    _reordered(heap)
    return item


def _use_queue(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    box_word = box_code(box)
    item = method(*arguments, **keywords)
    kinds = [kind.__name__ for kind in type(box).__mro__]
    if method.__name__.startswith("put"):
        _note_heap(site, Op.PUSH, box, box_word, arguments[0] if arguments else keywords["item"])
    else:
        where = MISSING if "PriorityQueue" in kinds else BACK if "LifoQueue" in kinds else FRONT
        log.write(pack4(site | Op.POP, box_word, where, code(item)))
    if "PriorityQueue" in kinds:
        _reordered(box)
    return item


def _use_image(site: int, image: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    action = partial(method, *arguments, **keywords)
    key = arguments[0] if arguments else keywords.get("xy")
    if method.__name__ == "getpixel":
        return pixels.get(site, image, key, action)
    if method.__name__ == "putpixel":
        image.load()  # As it is about to do itself.
        return pixels.put(site, image, key, action)
    access = action()
    pictures.note_access(access, image)
    return access


_SEQUENCE: Dict[str, Watcher] = {"append": _append, "appendleft": _append, "insert": _insert, "pop": _pop,
                                 "popleft": _pop, "extend": _extend, "remove": _remove}
_SET: Dict[str, Watcher] = {
    "add": _add, "remove": _discard, "discard": _discard, "pop": _pop_any,
    **dict.fromkeys(("update", "difference_update", "intersection_update"), _update_set),
    **dict.fromkeys(("intersection", "difference", "union", "isdisjoint"), _compare_sets)}
_DICT: Dict[str, Watcher] = {"get": _get, "setdefault": _set_default, "pop": _discard, "popitem": _pop_item}
_BY_BASE = {set: _SET, frozenset: _SET, dict: _DICT, OrderedDict: _DICT}
_PLAIN = {list: _SEQUENCE, deque: _SEQUENCE, set: _SET, dict: _DICT}


def _is_library_function(function: object) -> bool:
    return type(function) is FunctionType and function.__code__.co_filename not in own_files


def _watcher(box: Any, name: str, is_in_c: bool) -> Optional[Watcher]:
    shape = shape_of[type(box)]
    if shape.base and is_in_c and name in _BY_BASE.get(shape.base, _SEQUENCE):
        return _BY_BASE.get(shape.base, _SEQUENCE)[name]
    if type(shape) is LibraryQueue and name.startswith(("put", "get")):
        return _use_queue
    if shape.is_picture and name in ("getpixel", "putpixel", "load"):
        return _use_image
    is_changed = shape.kind is not None and not shape.is_value and name not in READERS
    return _anyhow if is_changed else None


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
        return partial(_PLAIN[type(box)].get(method.__name__, _anyhow), site, box, method)
    if type(method) in _UNBOUND:  # As in `list.append(self, item)`.
        return partial(_on_first_argument, site, True, method)
    box = _subject(method)
    watcher = None if box is None else _watcher(box, method.__name__, type(method) is not MethodType)
    return partial(watcher, site, box, method) if watcher else method


def watch_quietly(site: int, method: Any) -> Any:
    if type(method) is BuiltinMethodType and type(method.__self__) in _PLAIN:
        return watch(site, method) if id(method.__self__) in known and may_log_quietly(method.__self__) \
            else method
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
            return _heap_function(site, box, function, *arguments, **keywords)
        if shape.kind is not None and not shape.is_value and name not in READERS:
            return _anyhow(site, box, function, *arguments, **keywords)
    return function(*arguments, **keywords)


def watch_function(site: int, is_loud: bool, function: Any) -> Any:
    """For a function that, going by its name, changes its first argument or its `out`."""
    inner = function.__func__ if type(function) is MethodType else function
    is_library = _is_library_function(inner) or type(inner).__module__ in ("builtins", "numpy") and type(
        inner) not in (FunctionType, type)
    return partial(_on_first_argument, site, is_loud, function) if is_library else function
