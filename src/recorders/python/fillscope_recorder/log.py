"""Writes the raw log, whose layout src/fillscope/capture/raw_log.hpp describes.

The log is a shared memory mapping, so every record outlives a crash or a kill.
"""

import mmap
import os
import struct
from enum import IntEnum
from typing import Callable, Sequence

LOG_DESCRIPTOR = 3


class Op(IntEnum):
    LINE = 1
    ENTER = 2
    TOKEN = 3
    RESULT = 4
    LEAVE = 5
    PAUSE = 6
    GET = 7
    SET = 8
    HAS = 9
    DELETE = 10
    PUSH = 11
    POP = 12
    ITEM = 13
    OBJECT = 14
    TEXT = 15
    OUTPUT = 16
    SITE = 17
    FUNCTION = 18
    END = 19


class Ending(IntEnum):
    FINISHED = 0
    EXCEPTION = 1
    OVERFLOW = 2
    BAD_SYNTAX = 3
    BAD_CALL = 4


def _open() -> Callable[[bytes], int]:
    memory = mmap.mmap(LOG_DESCRIPTOR, 0)
    os.close(LOG_DESCRIPTOR)
    return memory.write


def _mute() -> None:
    global write
    write = len


write = _open()
os.register_at_fork(after_in_child=_mute)  # A child would overwrite its parent's records.


def head(op: Op, subject: int = 0) -> int:
    return op | subject << 8


def pack(*words: int) -> bytes:
    return struct.pack(f"{len(words)}i", *words)


def write_words(op: Op, subject: int, words: Sequence[int]) -> None:
    write(struct.pack(f"{len(words) + 2}i", op | subject << 8, len(words), *words))


def write_text(op: Op, subject: int, number: int, text: str) -> None:
    data = text.encode("utf-8", "replace")
    write(struct.pack("3i", op | subject << 8, number, len(data)) + data + b"\0" * (-len(data) % 4))
