# needs: python 3.11
def describe(value):
    match value:
        case [first, *rest] if first > 5:
            return "large", rest
        case {"at": (x, y), **others}:
            return x + y, others
        case str() | int() as plain:
            return plain
    return first


print([describe(each) for each in ([9, 1], [1, 2], {"at": (1, 2), "b": 3}, "text")])
try:
    raise ExceptionGroup("both", [KeyError(1), ValueError(2)])
except* KeyError as keys:
    print(repr(keys))
except* ValueError:
    print({(1, 2): 3}[*[1, 2]])
