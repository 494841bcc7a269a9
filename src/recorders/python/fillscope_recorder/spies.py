"""Stand-ins for the standard containers while one of their changing methods is called."""

import sys
from collections import deque
from typing import Any, Callable, Dict, Iterable, Optional, Type

from . import log
from .hooks import note
from .log import Op
from .values import MISSING, code, is_library_queue, refresh

BACK, FRONT, ANYWHERE = 0, 1, 2
_TRUE = code(True)


class Spy:
    __slots__ = ("site", "box")

    def __init__(self, site: int, box: Any) -> None:
        self.site = site
        self.box = box
        code(box)  # Before the change, so that the old contents are known.

    def __getattr__(self, name: str) -> Any:
        """Any other method may change anything, so the container is described again after it."""
        method = getattr(self.box, name)

        def call(*arguments: object, **keywords: object) -> object:
            value = method(*arguments, **keywords)
            refresh(self.box)
            return value
        return call

    def pushed(self, item: object, end: int) -> None:
        note(Op.PUSH, self.site, self.box, end, code(item))

    def popped(self, item: object, end: int) -> object:
        note(Op.POP, self.site, self.box, end, code(item))
        return item


class SequenceSpy(Spy):
    __slots__ = ()

    def append(self, item: object) -> None:
        self.box.append(item)
        self.pushed(item, BACK)

    def appendleft(self, item: object) -> None:
        self.box.appendleft(item)
        self.pushed(item, FRONT)

    def extend(self, items: Iterable[object]) -> None:
        for item in list(items) if items is self.box else items:
            self.append(item)

    def insert(self, index: int, item: object) -> None:
        self.box.insert(index, item)
        self.pushed(item, FRONT)
        if index != 0:
            refresh(self.box)

    def pop(self, *index: int) -> object:
        end = BACK if index in ((), (-1,)) else FRONT if index == (0,) else ANYWHERE
        return self.popped(self.box.pop(*index), end)

    def popleft(self) -> object:
        return self.popped(self.box.popleft(), FRONT)

    def remove(self, item: object) -> None:
        self.box.remove(item)
        self.popped(item, ANYWHERE)


class SetSpy(Spy):
    __slots__ = ()

    def add(self, item: object) -> None:
        self.box.add(item)
        note(Op.SET, self.site, self.box, item, _TRUE)

    def update(self, *groups: Iterable[object]) -> None:
        for group in groups:
            for item in group:
                self.add(item)

    def remove(self, item: object) -> None:
        self.box.remove(item)
        note(Op.DELETE, self.site, self.box, item, MISSING)

    def discard(self, item: object) -> None:
        self.box.discard(item)
        note(Op.DELETE, self.site, self.box, item, MISSING)

    def pop(self) -> object:
        return self.popped(self.box.pop(), ANYWHERE)


class DictSpy(Spy):
    __slots__ = ()

    def get(self, key: object, default: object = None) -> object:
        value = self.box.get(key, default)
        note(Op.GET, self.site, self.box, key, code(value) if key in self.box else MISSING)
        return value

    def setdefault(self, key: object, default: object = None) -> object:
        op = Op.GET if key in self.box else Op.SET
        value = self.box.setdefault(key, default)
        note(op, self.site, self.box, key, code(value))
        return value

    def pop(self, key: object, *default: object) -> object:
        value = self.box.pop(key, *default)
        note(Op.DELETE, self.site, self.box, key, MISSING)
        return value


class QueueSpy(Spy):
    __slots__ = ()

    def put(self, item: object, *arguments: object, **keywords: object) -> None:
        self.box.put(item, *arguments, **keywords)
        self.pushed(item, BACK)

    def put_nowait(self, item: object) -> None:
        self.put(item, False)

    def get(self, *arguments: object, **keywords: object) -> object:
        return self.popped(self.box.get(*arguments, **keywords), ANYWHERE)

    def get_nowait(self) -> object:
        return self.get(False)


_spies: Dict[type, Optional[Type[Spy]]] = {list: SequenceSpy, deque: SequenceSpy, set: SetSpy, dict: DictSpy}

METHODS = frozenset(
    "append appendleft extend extendleft insert pop popleft remove add update discard get setdefault put "
    "put_nowait get_nowait clear sort reverse rotate popitem difference_update intersection_update".split())
FUNCTIONS = frozenset(("heappush", "heappop", "shuffle"))


def via(site: int, box: object) -> object:
    """A spy on a standard container. Anything else is returned as it is, so its methods add no frame."""
    kind = type(box)
    if kind not in _spies:
        is_dict = kind.__module__ == "collections" and kind.__name__ in ("defaultdict", "OrderedDict")
        _spies[kind] = DictSpy if is_dict else QueueSpy if is_library_queue(kind) else None
    spy = _spies[kind]
    return spy(site, box) if spy else box


def growing(site: int, box: object, items: Any) -> Any:
    """Logs what `box += items` or `box |= items` is about to add."""
    if type(box) in (list, deque) and hasattr(type(items), "__iter__"):
        spy = Spy(site, box)
        items = items if type(items).__module__ == "numpy" else list(items)
        for item in items:
            spy.pushed(item, BACK)
    elif type(box) is set and type(items) in (set, frozenset):
        for item in items:
            note(Op.SET, site, box, item, _TRUE)
    return items


def library(site: int, function: Callable[..., Any]) -> Callable[..., Any]:
    """Watches the few library functions that change a list."""
    def push(heap: object, item: object) -> None:
        spy = Spy(site, heap)
        function(heap, item)
        spy.pushed(item, BACK)

    def pop(heap: object) -> object:
        return Spy(site, heap).popped(function(heap), ANYWHERE)

    def shuffle(items: object, *arguments: object) -> None:
        function(items, *arguments)
        refresh(items)

    watchers: Any = (("heapq", "heappush", push), ("heapq", "heappop", pop), ("random", "shuffle", shuffle))
    for module, name, watcher in watchers:
        if function is getattr(sys.modules.get(module), name, None):
            return watcher  # type: ignore[no-any-return]
    return function


def output(stream: Any, budget: int = 1 << 20) -> None:
    """Copies what the program prints into the log, up to `budget` characters."""
    write = stream.write

    def copy(text: str) -> object:
        nonlocal budget
        count = write(text)
        if budget > 0:
            log.write_text(Op.OUTPUT, 0, 0, text[:budget])
            budget -= len(text) + 1
        return count
    stream.write = copy
