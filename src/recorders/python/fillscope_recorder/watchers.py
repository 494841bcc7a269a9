"""Calls a method or library function that changes a container, and logs what it did.

Each watcher takes the site, the box, and the real method with its arguments, so the errors are Python's own.
"""

from collections import OrderedDict, deque
from functools import partial
from typing import Any, Callable, Dict

from . import log, pictures, pixels
from .depth import uncounted
from .holding import entries, whole
from .in_place import BACK, new_key, note_tests, one_by_one, pusher, set_operand
from .log import pack4
from .request import Op
from .shapes import shape_of
from .values import SMALL_HEAP, box_code, code, forget, key_code, part_code, refresh
from .words import MISSING, TRUE, integer, known

Watcher = Callable[..., Any]

FRONT = integer(0)


def anyhow(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """For what may change anything in the box."""
    try:
        return uncounted(1, method, *arguments, **keywords)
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
            return uncounted(1, method, items)
    return anyhow(site, box, method, *arguments, **keywords)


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
        return anyhow(site, box, method, *arguments, **keywords)
    return uncounted(1, method, items)


def _compare_sets(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    for other in arguments:
        note_tests(site, box, site, other)
    return uncounted(1, method, *arguments, **keywords)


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


def _reordered(heap: Any) -> None:
    if shape_of[type(heap)].length(heap) <= SMALL_HEAP:
        (refresh if id(heap) in known else box_code)(heap)
    elif id(heap) in known:
        entries[id(heap)].is_heap = True
        forget(heap)


def heap_function(site: int, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    if not arguments or not issubclass(type(arguments[0]), list):
        return function(*arguments, **keywords)
    heap = arguments[0]
    entry, name = entries.get(id(heap)), function.__name__
    heap_word = entry.word if entry and entry.is_heap and len(heap) > SMALL_HEAP else box_code(heap)
    item = function(*arguments, **keywords)
    if name not in ("heappop", "heapify"):
        log.write(pack4(site | Op.PUSH, heap_word, BACK, part_code(heap, arguments[1])))
    if name not in ("heappush", "heapify"):
        log.write(pack4(site | Op.POP, heap_word, MISSING, code(item)))
    if len(heap) <= SMALL_HEAP or id(heap) in known:
        _reordered(heap)
    return item


def use_queue(site: int, box: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
    box_word = box_code(box)
    item = method(*arguments, **keywords)
    kinds = [kind.__name__ for kind in type(box).__mro__]
    if method.__name__.startswith("put"):
        pushed = arguments[0] if arguments else keywords["item"]
        log.write(pack4(site | Op.PUSH, box_word, BACK, part_code(box, pushed)))
    else:
        where = MISSING if "PriorityQueue" in kinds else BACK if "LifoQueue" in kinds else FRONT
        log.write(pack4(site | Op.POP, box_word, where, code(item)))
    if "PriorityQueue" in kinds:
        _reordered(box)
    return item


def use_image(site: int, image: Any, method: Any, /, *arguments: Any, **keywords: Any) -> Any:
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


SEQUENCE: Dict[str, Watcher] = {"append": _append, "appendleft": _append, "insert": _insert, "pop": _pop,
                                "popleft": _pop, "extend": _extend, "remove": _remove}
_SET: Dict[str, Watcher] = {
    "add": _add, "remove": _discard, "discard": _discard, "pop": _pop_any,
    **dict.fromkeys(("update", "difference_update", "intersection_update"), _update_set),
    **dict.fromkeys(("intersection", "difference", "union", "isdisjoint"), _compare_sets)}
_DICT: Dict[str, Watcher] = {"get": _get, "setdefault": _set_default, "pop": _discard, "popitem": _pop_item}
BY_BASE: Dict[object, Dict[str, Watcher]] = {set: _SET, frozenset: _SET, dict: _DICT, OrderedDict: _DICT}
