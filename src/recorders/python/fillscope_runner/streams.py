"""Gives a program that reads and prints its input, on real descriptors, since some use those directly."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable

_MODE = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0)
# In the folder where the program runs. fillscope watches the size of the second.
_input = os.open(".input", _MODE)
_output = os.open(".output", _MODE)


def _refill(descriptor: int, data: bytes, standing_for: int) -> None:
    os.lseek(descriptor, 0, os.SEEK_SET)
    os.ftruncate(descriptor, os.write(descriptor, data))
    os.lseek(descriptor, 0, os.SEEK_SET)
    os.dup2(descriptor, standing_for)


def printed_by(run: Callable[[], object], text: str) -> str:
    _refill(_input, text.encode(), 0)
    _refill(_output, b"", 1)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = output = open(1, "w", encoding="utf-8", closefd=False)
    failures: list[BaseException | None] = []
    threading.excepthook = lambda report: failures.append(report.exc_value)
    before = set(threading.enumerate())
    try:
        run()
    except SystemExit as leaving:
        if leaving.code:
            raise
    finally:
        for thread in set(threading.enumerate()) - before:
            if not thread.daemon:
                thread.join()
        # A stream that the program opened on one of these would close it in the middle of the next run.
        vars(sys.modules["__main__"]).clear()
        for stream in sys.stdout, output:
            if not stream.closed:
                stream.flush()
    if failures and failures[0] and not isinstance(failures[0], SystemExit):
        raise failures[0]
    length = os.lseek(_output, 0, os.SEEK_END)
    os.lseek(_output, 0, os.SEEK_SET)
    return os.read(_output, length).decode(errors="replace")
