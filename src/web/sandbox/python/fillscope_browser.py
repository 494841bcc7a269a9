"""Makes Pyodide behave as the python3 command. It is part of the snapshot that processes begin from."""

import asyncio
import atexit
import builtins
import functools
import importlib
import io
import json
import os
import random
import selectors
import sys
import time
import warnings
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import Any, Callable, List, Optional, cast

import fillscope_missing

# The library ships as source, so what the recorder and most programs import is compiled here, once.
PRELOADED = """array ast bisect collections contextlib copy dataclasses enum functools gc heapq
    importlib.util itertools linecache math operator queue re reprlib string struct tokenize traceback types
    typing weakref"""
USUAL_LIMIT = 1000

_host: Any = None  # From main.js.
_failures: List[BaseException] = []  # Freeing a long traceback would overflow the browser's stack.


class Log(io.BytesIO):
    """Stands in for the recorder's memory map. JavaScript reads it in place, even if Python has crashed."""

    def __init__(self, overflow: bytes) -> None:
        """`overflow` is the record to end with if the browser's own stack runs out."""
        super().__init__()
        _host.follow_log(id(self), overflow)

    def __getitem__(self, part: slice) -> bytes:
        with self.getbuffer() as view:
            return bytes(view[part])


def _sleep(seconds: float, /) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _host.sleep(float(seconds))


class _Selector(selectors.SelectSelector):
    def select(self, timeout: Optional[float] = None) -> List[Any]:
        _sleep(3600 if timeout is None else timeout)
        return []


class _EventLoop(asyncio.SelectorEventLoop):
    """Pyodide's loop cannot block, and Python's needs a socket, which only threads and signals use."""

    def __init__(self) -> None:
        super().__init__(_Selector())

    def _make_self_pipe(self) -> None:
        self._csock = None

    def _close_self_pipe(self) -> None:
        pass


class _Policy(asyncio.DefaultEventLoopPolicy):
    _loop_factory = _EventLoop


def _exit(status: int) -> None:
    _host.exit(status)


def begin(host: Any, environment: str) -> None:
    global _host
    _host = host
    os.environ.update(each.split("=", 1) for each in json.loads(environment))
    random.seed()
    asyncio._set_running_loop(None)
    sys.path[:] = filter(None, sys.path)
    sys.executable = "python3"
    sys.excepthook = sys.__excepthook__
    sys.dont_write_bytecode = True
    sys.setrecursionlimit(USUAL_LIMIT)
    # Whatever waits in a buffer is lost with the worker.
    cast(io.TextIOWrapper, sys.stdout).reconfigure(line_buffering=True)


def _status_of(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        traceback = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(traceback), traceback)
        return 1
    if error.code is None or isinstance(error.code, int):
        return error.code or 0
    print(error.code, file=sys.stderr)
    return 1


def run(arguments: str) -> None:
    """Takes `[-B] FILE ARGUMENTS` or `-c TEXT ARGUMENTS`."""
    _host.limit_stack()
    words = json.loads(arguments)
    sys.argv[:] = words[words[0] == "-B":]
    sys.modules["__main__"] = main = ModuleType("__main__")
    vars(main)["__builtins__"] = builtins
    status = 0
    try:
        if sys.argv[0] == "-c":
            path, text = "<string>", sys.argv.pop(1).encode()
        else:
            main.__file__ = path = os.path.abspath(sys.argv[0])
            text = SourceFileLoader("__main__", path).get_data(path)
        sys.path.insert(0, os.path.dirname(path))
        exec(compile(text, path, "exec", dont_inherit=True), vars(main))
    except BaseException as error:
        _failures.append(error)
        status = _status_of(error)
    atexit._run_exitfuncs()
    # A stream that the program opened for itself is flushed as it is freed.
    streams: List[Any] = [each for each in vars(main).values() if isinstance(each, io.IOBase)]
    for stream in *streams, sys.stdout, sys.stderr, sys.__stdout__:
        try:
            stream.flush()
        except Exception:
            pass
    _exit(status)


def runner(script: str) -> Callable[[str], str]:
    """What serve.py does with each line, since a worker cannot block on a pipe."""
    sys.path.insert(0, os.path.dirname(script))
    serving: Any = importlib.import_module("fillscope_runner.serving")
    server = serving.Server()
    limit = USUAL_LIMIT

    def answer(line: str) -> str:
        nonlocal limit
        _host.limit_stack()
        sys.setrecursionlimit(limit)
        reply: str = server.answer(line)
        # Pyodide miscounts the depth of a call that begins under any other limit.
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(USUAL_LIMIT)
        if line.startswith('{"outline"'):
            return fillscope_missing.checked_outline(json.loads(line)["outline"], reply)
        return reply
    return answer


def overflow(note: Callable[[], None]) -> None:
    """Recurses through C until Python dies of it."""
    @functools.lru_cache(None)
    def deeper(depth: int) -> int:
        note()
        return deeper(depth + 1)
    sys.setrecursionlimit(1 << 20)
    deeper(0)


for _name in PRELOADED.split():
    importlib.import_module(_name)
with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    asyncio.set_event_loop_policy(_Policy())
setattr(time, "sleep", _sleep)
setattr(os, "_exit", _exit)
fillscope_missing.explain()
