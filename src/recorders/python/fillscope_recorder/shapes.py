"""How each class of object is taken apart, without running any of the program's code."""

import sys
from array import array
from collections import OrderedDict, deque
from enum import Enum
from itertools import chain, islice
from types import FunctionType, MemberDescriptorType, SimpleNamespace
from typing import Any, Callable, Dict, List, Optional, Set, Tuple

from . import pictures, words
from .request import ObjectKind

own_modules: Set[str] = {"__main__", "__program__"}
own_files: Dict[str, int] = {}  # The number of each, by the name that its code has.
uses_weak_references = False

_BASES: Tuple[Tuple[Any, int], ...] = (
    (tuple, ObjectKind.TUPLE), (list, ObjectKind.LIST), (deque, ObjectKind.LIST), (array, ObjectKind.LIST),
    (bytearray, ObjectKind.LIST), (bytes, ObjectKind.LIST), (set, ObjectKind.SET),
    (frozenset, ObjectKind.SET), (OrderedDict, ObjectKind.DICT), (dict, ObjectKind.DICT))


class Shape:
    """Of a class whose objects are only shown by their text. The others derive from it."""

    kind: Optional[int] = None
    base: Any = None  # The standard container that it is, or derives from.
    is_value = False  # Equal ones are interchangeable, so they share a word.
    is_picture = False
    has_own_order = False  # Iterating over it runs other code than its base's.
    key_fields: Tuple[str, ...] = ()  # The attributes that a __hash__ of the program's own reads.
    stands_for: Optional[Callable[[Any], Any]] = None

    def __init__(self, of: type) -> None:
        self.name = of.__name__
        self.has_finaliser = _inherited(of, "__del__") is not None or of is memoryview
        self.is_delicate = self.has_finaliser or uses_weak_references and bool(of.__weakrefoffset__)

    def length(self, value: Any) -> int:
        return 0

    def parts(self, value: Any, count: int) -> List[Any]:
        """The first `count` items, or keys and values in turn."""
        return []


class Container(Shape):
    def __init__(self, of: type, base: Any, kind: int) -> None:
        super().__init__(of)
        self.base, self.kind = base, kind
        self.is_value = base in (tuple, bytes, frozenset)
        self.has_own_order = any(_inherited(of, name) is not _inherited(base, name)
                                 for name in ("__iter__", "__reversed__"))
        # A named tuple is equal to a plain one, so it must have the same word.
        if base is tuple or of in (list, set, dict):
            self.name = ""

    def length(self, value: Any) -> int:
        return int(self.base.__len__(value))

    def parts(self, value: Any, count: int) -> List[Any]:
        if self.kind != ObjectKind.DICT:
            return list(islice(self.base.__iter__(value), count))
        # An OrderedDict looks its keys up as it goes, which would run their __hash__.
        is_safe = self.base is dict or all(type(key) in (int, str, tuple) for key in dict.keys(value))
        return list(chain.from_iterable(islice((self.base if is_safe else dict).items(value), count)))


class LibraryQueue(Shape):
    kind = ObjectKind.LIST

    def length(self, value: Any) -> int:
        return len(vars(value).get("queue", ()))

    def parts(self, value: Any, count: int) -> List[Any]:
        return list(islice(vars(value).get("queue", ()), count))


class Record(Shape):
    kind = ObjectKind.RECORD

    def __init__(self, of: type) -> None:
        super().__init__(of)
        members = [member for owner in reversed(of.__mro__[:-1]) for member in vars(owner).items()]
        self.slots = {name: slot for name, slot in members
                      if type(slot) is MemberDescriptorType and not name.startswith("__")}
        self.has_dict = bool(of.__dictoffset__)
        # Whether assigning to an attribute may run the program's code.
        self.has_setters = type(_inherited(of, "__setattr__")) is FunctionType or any(
            _inherited(type(member), "__set__") for name, member in members
            if name not in self.slots and not name.startswith("__"))
        options, hasher = _inherited(of, "__dataclass_params__"), _inherited(of, "__hash__")
        self.declared = tuple(_inherited(of, "__dataclass_fields__") or ())
        self.is_value = bool(options and options.frozen and options.eq) and not self.has_finaliser
        if type(hasher) is FunctionType:
            self.key_fields = hasher.__code__.co_names
            equality = _inherited(of, "__eq__")
            if type(equality) is FunctionType:
                self.key_fields += equality.__code__.co_names

    def fields(self, value: Any) -> Dict[str, Any]:
        fields: Dict[str, Any] = object.__getattribute__(value, "__dict__") if self.has_dict else {}
        if self.is_value:
            fields = {name: fields[name] for name in self.declared if name in fields}
        if self.slots:
            fields = dict(fields)
            for name, slot in self.slots.items():
                try:
                    fields[name] = slot.__get__(value)
                except AttributeError:
                    continue  # It is not set yet.
        return fields

    def length(self, value: Any) -> int:
        return len(self.fields(value))

    def parts(self, value: Any, count: int) -> List[Any]:
        return list(chain.from_iterable(islice(self.fields(value).items(), count)))


class Picture(Shape):
    """A NumPy array, a PIL image, or a stand-in for a row of either."""

    kind = ObjectKind.LIST
    is_picture = True

    def __init__(self, of: type, name: str, stands_for: Optional[Callable[[Any], Any]] = None) -> None:
        super().__init__(of)
        self.name, self.stands_for = name, stands_for

    def length(self, value: Any) -> int:
        return pictures.length(value)

    def parts(self, value: Any, count: int) -> List[Any]:
        return pictures.parts(value, count)


class NumpyScalar(Shape):
    def __init__(self, of: type) -> None:
        super().__init__(of)
        self.stands_for = lambda value: value.item()


def _inherited(of: type, name: str) -> Any:
    for owner in of.__mro__:
        if name in vars(owner):
            return vars(owner)[name]
    return None


def _derives(of: type, module: str, name: str) -> bool:
    base = getattr(sys.modules.get(module), name, None)
    return base is not None and base in of.__mro__


def _classify(of: type) -> Shape:
    if issubclass(of, (Enum, type, BaseException)):
        return Shape(of)
    if _derives(of, "numpy", "generic"):
        return NumpyScalar(of)
    for base, kind in _BASES:
        if issubclass(of, base):
            return Container(of, base, kind)
    if of is pictures.Row:
        return Picture(of, "")
    if _derives(of, "numpy", "ndarray"):
        return Picture(of, "ndarray", pictures.row_or_array)
    if _derives(of, "PIL.Image", "Image"):
        return Picture(of, "Image")
    if of.__name__ == "PixelAccess" and of.__module__ == "builtins":
        return Picture(of, "Image", pictures.image_of)
    if _derives(of, "queue", "Queue"):
        return LibraryQueue(of)
    is_own = of.__module__ in own_modules and not issubclass(of, (int, float, complex, str))
    return Record(of) if is_own or of is SimpleNamespace else Shape(of)


class _Shapes(Dict[type, Shape]):
    def __missing__(self, of: type) -> Shape:
        shape = self[of] = _classify(of)
        return shape


shape_of = _Shapes()


def name_word(shape: Shape) -> int:
    return words.name(shape.name)
