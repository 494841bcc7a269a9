"""Runs the rewritten program as Python would run the original."""

import atexit
import builtins
import os
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import decode_source
from types import CodeType
from typing import Any, Dict, Optional

from . import PRELOADED, calling, depth, endings, log, purpose, request, sources
from .endings import Refusal
from .request import Finish
from .sources import Source


def run() -> None:
    atexit.register(endings.at_exit)
    try:
        _run()
    except Refusal as refusal:
        endings.end(refusal.ending)
    except SystemExit:
        raise
    except BaseException as error:
        endings.end_by(error)
        raise


def _run() -> None:
    call = calling.Call(request.call) if request.call else None
    source = _read(os.path.join(os.getcwd(), request.program))
    is_tests = not call and purpose.is_tests(source.survey, source.tree, os.path.basename(source.path))
    may_decline = request.may_decline and not call and not is_tests
    if may_decline and purpose.only_defines(source.survey, source.imported):
        raise Refusal(Finish.ONLY_DEFINES)
    code = _rewritten(source)
    if is_tests:
        from . import testing
    namespace = _fresh_main(source.path, call is not None)
    calling.add_prelude(namespace, source.survey, call is not None)
    _become_the_program()
    depth.hide_own_frames()
    if is_tests:
        sys.exit(testing.run(code, request.arguments))
    _execute(code, namespace, call)


def _execute(code: CodeType, namespace: Dict[str, Any], call: Optional[calling.Call]) -> None:
    exec(code, namespace)
    if call:
        calling.answer(call.evaluate(namespace))


def _read(path: str) -> Source:
    try:
        with open(path, "rb") as file:
            data = file.read()
    except OSError as error:
        raise Refusal(Finish.REFUSED, f"it cannot be read ({error.strerror})") from None
    text = request.source or None
    is_notebook = path.lower().endswith(".ipynb")
    if is_notebook:
        from . import notebook
        try:
            text = text or notebook.source_of(data)
        except notebook.Unusable as error:
            raise Refusal(Finish.REFUSED, str(error)) from None
        notebook.show_in_tracebacks(path, text)
    try:
        compile(data if text is None else text, path, "exec", dont_inherit=True)
        text = decode_source(data) if text is None else text
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = str(getattr(error, "msg", error)) or "it is nested too deeply"
        if text is not None and message.startswith(("'await' outside", "'async ")):
            raise Refusal(Finish.REFUSED, "it is a notebook that awaits outside a function, as only Jupyter "
                          "can; move that into a function and call it with asyncio.run") from None
        line = getattr(error, "lineno", 0) or 0
        if is_notebook:
            message += notebook.quote_line(text or "", line)
        raise Refusal(Finish.BAD_SYNTAX, message, line) from None
    try:
        return depth.uncounted(sources.REWRITING_FRAMES, Source, path, text, os.path.basename(path))
    except Exception as error:
        raise _our_fault(error) from None


def _rewritten(source: Source) -> CodeType:
    try:
        return source.code()
    except Exception as error:
        raise _our_fault(error) from None


def _our_fault(error: Exception) -> Refusal:
    return Refusal(Finish.REFUSED, "Python accepts it, but fillscope could not prepare it for recording, "
                   f"which is fillscope's fault ({type(error).__name__}: {error})")


def _fresh_main(path: str, is_library: bool) -> Dict[str, Any]:
    """Takes over the module that record.py is running in."""
    module = sys.modules["__main__"]
    namespace = vars(module)
    for name in [name for name in namespace if not name.startswith("__")]:
        del namespace[name]
    # With --call the file is a library, so its `if __name__ == "__main__"` part stays out.
    name = "__program__" if is_library else "__main__"
    namespace.update(__name__=name, __doc__=None, __file__=path, __loader__=SourceFileLoader(name, path),
                     __builtins__=builtins)
    sys.modules[name] = module
    if path.lower().endswith(".ipynb"):
        namespace["display"] = print
    return namespace


def _become_the_program() -> None:
    sys.argv[:] = [request.program, *request.arguments]
    if hasattr(sys, "orig_argv"):
        sys.orig_argv[1:] = sys.argv
    if getattr(sys.flags, "safe_path", False):
        del sys.path[0]
    else:
        sys.path[0] = sources.PROGRAM_FOLDER
    sources.unload_shadowed(PRELOADED)
    sources.record_imports()
    if sys.platform == "win32":  # There a pipe or a file has the old code page, unlike the console.
        for stream in sys.stdin, sys.stdout, sys.stderr:
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    for stream in sys.stdout, sys.stderr:
        if stream:
            log.copy_output(stream)
    endings.watch_threads()
