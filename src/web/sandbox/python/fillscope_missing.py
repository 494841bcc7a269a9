"""Says what needs the desktop program, where Pyodide would fail in words of its own."""

import ast
import importlib.util
import json
import os
import subprocess
import sys
import threading
from typing import Any, Iterator, NoReturn

NEEDS_DESKTOP = "fillscope's desktop program"
# They import, but can start nothing.
PARALLEL = ("multiprocessing", "concurrent", "subprocess")

_stack_size = 0


class NeedsDesktop(RuntimeError):
    __module__ = "builtins"


def _refuse_child(*_arguments: object, **_keywords: object) -> NoReturn:
    raise NeedsDesktop(f"a browser cannot start a process; that needs {NEEDS_DESKTOP}")


def _set_stack_size(size: int = 0, /) -> int:
    global _stack_size
    old, _stack_size = _stack_size, size
    return old


def _start_thread(thread: Any) -> None:
    """A thread that is there only for its large stack can as well run now."""
    if not _stack_size:
        raise NeedsDesktop(f"a browser cannot start a thread; that needs {NEEDS_DESKTOP}")
    thread.join = lambda timeout=None: None
    try:
        thread.run()
    except BaseException as error:
        traceback = error.__traceback__ and error.__traceback__.tb_next
        threading.excepthook(threading.ExceptHookArgs((type(error), error, traceback, thread)))


def explain() -> None:
    setattr(threading, "stack_size", _set_stack_size)
    setattr(threading.Thread, "start", _start_thread)
    setattr(subprocess.Popen, "_execute_child", _refuse_child)
    setattr(os, "fork", _refuse_child)
    setattr(os, "system", lambda command: 127 << 8)  # As for no such command. Most only clear the screen.
    # A finder could say it too, but its frame would show in the traceback.
    setattr(sys.modules["_frozen_importlib"], "_ERR_MSG_PREFIX",
            f"packages need {NEEDS_DESKTOP}, and a browser has no module named ")


def _needs(tree: ast.Module, folder: str) -> Iterator[str]:
    optional = {id(inner) for node in ast.walk(tree) if isinstance(node, (ast.Try, ast.If))
                for inner in ast.walk(node)}
    for node in ast.walk(tree):
        if id(node) in optional or not isinstance(node, (ast.Import, ast.ImportFrom)):
            continue
        names = [each.name for each in node.names] if isinstance(node, ast.Import) else [node.module or ""]
        for name in {name.partition(".")[0] for name in names} - {""}:
            is_own = any(os.path.exists(os.path.join(folder, name + end)) for end in ("", ".py"))
            if name in PARALLEL or not (is_own or name in sys.modules or importlib.util.find_spec(name)):
                yield name
    called = {getattr(node.func, "attr", getattr(node.func, "id", "")) for node in ast.walk(tree)
              if isinstance(node, ast.Call)}
    if "Thread" in called and "stack_size" not in called:
        yield "threads"


def checked_outline(path: str, reply: str) -> str:
    """A program that is refused as it is read gets no verdict. One that raised an error would fail."""
    if reply.startswith("!"):
        return reply
    tree = ast.parse(json.loads(reply.partition("\n")[0])["text"])
    for need in _needs(tree, os.path.dirname(path)):
        text = f"showed that it uses {need}, which a browser lacks; judge it with {NEEDS_DESKTOP}"
        return f"!{json.dumps({'kind': 'faulted', 'text': text})}\n.\n"
    return reply
