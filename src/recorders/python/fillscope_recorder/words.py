"""The words for values that have no parts: numbers, strings, and whatever is only shown by its text.

Nothing here may run the program's own code, such as a __repr__, __hash__ or property.
"""

import itertools
from enum import Enum
from types import BuiltinFunctionType, FunctionType, GeneratorType, MethodType, ModuleType
from typing import Any, Dict

from . import log
from .request import Op

OBJECT, INTEGER, PAIR, TEXT = range(4)  # The two low bits of a word.
MISSING = TEXT  # Text number 0.
INTEGER_LIMIT = 1 << 29
PAIR_LIMIT = 1 << 14
LONGEST_TEXT = 1 << 17  # A string may be a whole board.
LONGEST_NUMBER = 2000  # In bits. Python may refuse to print more.

# By id(), the word of each value that needs no more describing. `constants` are the ones that never die.
known: Dict[int, int] = {}
constants: Dict[int, int] = {}

_strings: Dict[object, int] = {}
_bare: Dict[str, int] = {}
_floats: Dict[float, int] = {}
_complex: Dict[complex, int] = {}
_next_text = itertools.count(1).__next__
_PRINTS_SAFELY = frozenset((
    "builtins.range", "builtins.ellipsis", "builtins.NotImplementedType", "decimal.Decimal",
    "fractions.Fraction", "datetime.date", "datetime.timedelta", "re.Pattern", "re.Match",
    "pathlib.PosixPath", "pathlib._local.PosixPath"))


def string(text: str) -> int:
    key = text if len(text) <= LONGEST_TEXT else (len(text), hash(text))
    word = _strings.get(key)
    if word is None:
        number = _next_text()
        log.write_text(Op.TEXT, 0, number, text[:LONGEST_TEXT])
        word = _strings[key] = number << 2 | TEXT
        if len(text) < 16:
            known[id(text)] = constants[id(text)] = word
    return word


def name(text: str) -> int:
    return string(text) if text else MISSING


def bare(text: str) -> int:
    word = _bare.get(text)
    if word is None:
        number = _next_text()
        log.write_text(Op.TEXT, 1, number, text)
        word = _bare[text] = number << 2 | TEXT
    return word


def integer(value: int) -> int:
    if -INTEGER_LIMIT <= value < INTEGER_LIMIT:
        return value * 4 + INTEGER
    bits = value.bit_length()
    return bare(repr(value) if bits <= LONGEST_NUMBER else f"<int of {bits} bits>")


def pair(a: object, b: object) -> int:
    """The word for a tuple of two small whole numbers, or else 0."""
    if type(a) is int and type(b) is int and -PAIR_LIMIT <= a < PAIR_LIMIT and -PAIR_LIMIT <= b < PAIR_LIMIT:
        return a << 17 | (b & 0x7FFF) << 2 | PAIR
    return 0


def real(value: float) -> int:
    word = _floats.get(value)
    if word is None:
        word = bare(repr(value))
        if value and value == value:  # The two zeros are equal, and NaN is equal to nothing.
            _floats[value] = word
    return word


def scalar(value: Any) -> int:
    kind = type(value)
    if kind is str:
        return string(value)
    if kind is int:
        return integer(value)
    if kind is complex:
        # By value, since -1j and 0-1j print differently and are one key.
        return _complex.get(value) or _complex.setdefault(value, bare(repr(value + 0j)))
    if kind is float:
        return real(value)
    if kind is bool or value is None:
        return bare(repr(value))
    if issubclass(kind, Enum):
        fields = object.__getattribute__(value, "__dict__")
        return bare(f"{kind.__name__}.{fields.get('_name_') or '…'}")
    if issubclass(kind, str):
        return string(str.__str__(value))
    if issubclass(kind, int):
        return integer(int.__index__(value))
    return bare(_text_of(value))


def _text_of(value: Any) -> str:
    kind = type(value)
    if kind is FunctionType or kind is BuiltinFunctionType:
        return f"<function {value.__name__}>"
    if kind is MethodType and type(value.__func__) is FunctionType:
        return f"<bound method {value.__func__.__qualname__}>"
    if kind is GeneratorType:
        return f"<generator object {value.__name__}>"
    if kind is ModuleType:
        return f"<module {vars(value).get('__name__')!r}>"
    if issubclass(kind, type):
        return f"<class {vars(type)['__name__'].__get__(value)!r}>"
    if issubclass(kind, float):
        return float.__repr__(value)
    if issubclass(kind, BaseException):
        parts = vars(BaseException)["args"].__get__(value)
        shown = [repr(part)[:200] if _is_short(part) else "…" for part in parts]
        return f"{kind.__name__}({', '.join(shown)})"
    if f"{kind.__module__}.{kind.__name__}" in _PRINTS_SAFELY:
        try:
            return repr(value)[:200]
        except (ValueError, AttributeError):
            pass  # Too many digits, or not yet made.
    return f"<{kind.__name__} object>"


def _is_short(value: object) -> bool:
    return type(value) is str or type(value) is int and value.bit_length() <= LONGEST_NUMBER


for _constant in (None, True, False):
    known[id(_constant)] = constants[id(_constant)] = scalar(_constant)
NONE, TRUE, UNKNOWN = scalar(None), scalar(True), bare("…")
