"""Answers fillscope's requests, one line each."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable

from .loading import Program
from .outline import outline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_ANSWER = 1 << 20
LONGEST_MESSAGE = 300
DEEP_STACK = 255 << 20
OWN_FRAMES = 8
FEWEST_FRAMES_OF_OVERFLOW = 50


def _plain(value: Any) -> object:
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=repr)
    return value.tolist() if hasattr(value, "tolist") else list(value[:])


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain).encode


def _answer_line(value: object) -> str:
    try:
        line = _encode(value)
        if len(line) <= LONGEST_ANSWER:
            return line
    except Exception:
        pass
    import reprlib
    return "?" + _encode(reprlib.repr(value))


def _trouble_line(error: BaseException, path: str) -> str:
    lines, frames, entry = [], 0, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == path:
            lines.append(entry.tb_lineno)
        frames, entry = frames + 1, entry.tb_next
    name, message = type(error).__name__, str(error).strip().partition("\n")[0][:LONGEST_MESSAGE]
    kind, text = "raised", f"{name}: {message}" if message else name
    if isinstance(error, SyntaxError) and not lines:
        kind, text, lines = "syntax", error.msg, [error.lineno or 0]
    elif isinstance(error, SystemExit):
        kind = "exited"
    elif isinstance(error, EOFError):
        kind = "waited"
    elif isinstance(error, RecursionError) and frames > FEWEST_FRAMES_OF_OVERFLOW:
        # Since 3.12, recursion through C has a lower limit of its own, which nothing raises.
        kind = "overflowed" if frames > sys.getrecursionlimit() // 4 else "capped"
        # Just where the limit is met depends on Python's version, so name the first call that goes round.
        lines += sorted(lines[len(lines) // 2:-1])[:1]
    return "!" + _encode({"kind": kind, "text": text, "line": lines[-1] if lines else 0,
                          "outer_line": lines[0] if lines else 0})


def _free_frames(error: BaseException) -> None:
    """One at a time, since a browser's stack is too short for Python's own way."""
    entries, entry = [], error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    while entries:
        entries.pop().tb_next = None


def _on_large_stack(work: Callable[[], None], frames: int) -> None:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), frames))
    if sys.platform == "emscripten":  # A browser has no threads.
        return work()
    import threading
    threading.stack_size(DEEP_STACK)
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()


class Server:
    def __init__(self) -> None:
        self.limit = sys.getrecursionlimit() + OWN_FRAMES
        self.program = Program()
        self.path = ""
        self.frames = 0

    def reply(self, request: dict[str, Any]) -> list[str]:
        lines: list[str] = []

        def work() -> None:
            try:
                if "outline" in request:
                    lines.append(_encode(outline(request["outline"])))
                if "load" in request:
                    self.program.load(request["load"])
                call = self.program.call
                for arguments in request.get("calls", ()):
                    value = call(arguments)
                    lines.append(str(value) if type(value) is int and value < 1e9 else _answer_line(value))
            except BaseException as error:
                lines.append(_trouble_line(error, self.path))
                _free_frames(error)

        if "load" in request:
            self.path, self.frames = request["load"]["path"], request["load"]["deep"]
            sys.setrecursionlimit(self.limit)
        if self.frames and "calls" in request:
            _on_large_stack(work, self.frames)
        else:
            work()
        return lines

    def answer(self, line: str | bytes) -> str:
        return "\n".join((*self.reply(json.loads(line)), ".\n"))


def serve(requests_path: str, replies_path: str) -> None:
    sys.dont_write_bytecode = True
    server, own_process = Server(), os.getpid()
    with open(requests_path, "rb") as requests, open(replies_path, "wb") as replies:
        for line in requests:
            reply = server.answer(line)
            if os.getpid() != own_process:
                os._exit(0)
            replies.write(reply.encode())
            replies.flush()
