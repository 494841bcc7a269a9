"""Writes the raw log, whose layout src/fillscope/capture/log/format.hpp describes.

The log is a shared memory mapping, so every record outlives a crash or a kill. A record is written by one
call, which no other thread can interrupt.
"""

import mmap
import os
import struct
import sys
from typing import Any, Callable, Iterator, NoReturn, Sequence, Tuple

from . import request
from .request import Finish, Op

LONGEST_MESSAGE = 500
LONGEST_OUTPUT = 1 << 20
# Text with no line end may be a prompt. Flushing it costs a system call, so only this many are.
FLUSHED_PROMPTS = 20_000


def _text_record(op: int, subject: int, number: int, text: str) -> bytes:
    data = str.encode(text, "utf-8", "replace")
    return struct.pack("3i", op | subject << 8, number, len(data)) + data + b"\0" * (-len(data) % 4)


def _open() -> mmap.mmap:
    if sys.platform == "emscripten":  # In a browser, a mapping never reaches its file.
        from fillscope_browser import Log
        return Log(_text_record(Op.END, Finish.OVERFLOW, 0, "RecursionError: the browser's stack is full"))
    # The limit is checked now and then, so there is room beyond it. Pages never written take no space.
    size = request.log_limit + (128 << 20)
    with open(request.log_path, "w+b") as file:
        if sys.platform != "win32":  # There this would write every byte, and the mapping extends the file.
            file.truncate(size)
        return mmap.mmap(file.fileno(), size)


_memory = _open()
tell = _memory.tell
write: Callable[[bytes], int] = _memory.write
# Writes a LINE. It is replaced while something must be done between statements.
line: Callable[[bytes], int] = write
# This goes on after the end, for the traceback that Python then prints.
_write_output: Callable[[bytes], int] = write

pack2 = struct.Struct("2i").pack
pack4 = struct.Struct("4i").pack


def _mute() -> None:
    global write, line, _write_output
    write = line = _write_output = len


def after_fork(action: Callable[[], None]) -> None:
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=action)


def pack(*words: int) -> bytes:
    return struct.pack(f"{len(words)}i", *words)


def write_words(op: int, subject: int, words: Sequence[int]) -> None:
    write(struct.pack(f"{len(words) + 2}i", op | subject << 8, len(words), *words))


def write_object(kind: int, word: int, name: int, length: int, parts: Sequence[int]) -> None:
    count = len(parts) + 3
    write(struct.pack(f"{count + 2}i", Op.OBJECT | kind << 8, count, word, name, length, *parts))


def write_text(op: int, subject: int, number: int, text: str) -> None:
    write(_text_record(op, subject, number, text))


def end(finish: int, message: str = "", file: int = 0, line_number: int = 0) -> None:
    """Writes the last record but for output."""
    global write, line
    write_text(Op.END, finish | file << 8, line_number, message[:LONGEST_MESSAGE])
    write = line = len


def stop(when: str) -> NoReturn:
    """Ends the program at a limit, in a way that it cannot catch."""
    end(Finish.LIMIT, when)
    try:
        sys.stdout.flush()
    finally:
        os._exit(0)


def check_limit() -> None:
    limit = request.log_limit
    if tell() > limit and write is not len:
        size = f"{limit / (1 << 20):.4g} MiB" if limit >= 1 << 20 else f"{limit / 1024:.4g} KiB"
        stop(f"when its recording reached {size}")


_LOOKUPS = frozenset((Op.GET, Op.SET, Op.HAS))
_SIZES = {
    **dict.fromkeys((Op.LINE, Op.UNBIND, Op.BEGIN), 1),
    **dict.fromkeys((Op.TOKEN, Op.RESULT, Op.LEAVE, Op.PAUSE, Op.RESUME, Op.ASSIGN, Op.SKIP), 2),
    **dict.fromkeys((*_LOOKUPS, Op.DELETE, Op.PUSH, Op.POP, Op.ITEM), 4)}
_COUNTED = frozenset((Op.ENTER, Op.OBJECT, Op.FUNCTION, Op.SITE))


def lookups_between(start: int, stop: int) -> Iterator[Tuple[int, int]]:
    """Reads back the box and the key of each GET, SET and HAS."""
    words = memoryview(_memory[start:stop]).cast("i")
    at, count = 0, len(words)
    while at < count:
        op = words[at] & 0xFF
        if op in _LOOKUPS:
            yield words[at + 1], words[at + 2]
        at += _SIZES.get(op) or (2 + words[at + 1] if op in _COUNTED else 3 + (words[at + 2] + 3) // 4)


def copy_output(stream: Any) -> None:
    """Logs the start of what the program prints, and lets none of it wait in a buffer for a kill."""
    stream.reconfigure(line_buffering=True)
    write_out, flush = stream.write, stream.flush
    room, prompts = LONGEST_OUTPUT, FLUSHED_PROMPTS

    def copy(text: str) -> object:
        nonlocal room, prompts
        count = write_out(text)
        if room > 0 and text:
            _write_output(_text_record(Op.OUTPUT, 0, 0, text[:room]))
            room -= len(text)
            if prompts and text[-1] != "\n":
                prompts -= 1
                flush()
        return count
    stream.write = copy


write(pack(Op.BEGIN | request.version << 8))
after_fork(_mute)  # A child would overwrite its parent's records.
