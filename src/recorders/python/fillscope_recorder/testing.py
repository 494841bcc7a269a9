"""Runs a file of tests: with pytest where it is installed, and else with unittest."""

import importlib
import linecache
import os
import sys
from types import CodeType, FunctionType, ModuleType
from typing import Any, Iterator, List

from . import endings, shapes, tracebacks
from .endings import Refusal
from .request import Finish


def _note(error: BaseException) -> None:
    tracebacks.clean(error)
    steps = tracebacks.steps(error)
    if isinstance(error, AssertionError) and not error.args and steps:  # A bare assert has only its source.
        line = linecache.getline(steps[-1].tb_frame.f_code.co_filename, steps[-1].tb_lineno)
        endings.note_failure(error, f"AssertionError: {line.strip()}")
    else:
        endings.note_failure(error)


class _PytestPlugin:
    def pytest_exception_interact(self, call: Any) -> None:
        error = call.excinfo.value
        _note(error.__cause__ if type(error).__name__ == "CollectError" and error.__cause__ else error)

    def pytest_keyboard_interrupt(self, excinfo: Any) -> None:
        if type(excinfo.value) is KeyboardInterrupt:
            _note(excinfo.value)


def run(code: CodeType, arguments: List[str]) -> int:
    """Returns the exit status."""
    path = code.co_filename
    try:
        pytest = importlib.import_module("pytest") if path.endswith(".py") else None
    except ImportError:
        pytest = None
    if not pytest:
        return _run_with_unittest(code)
    # Its rewriting of asserts would take the place of ours.
    options = ["-q", "-s", "--assert=plain", "--tb=short", "-p", "no:cacheprovider"]
    status = int(pytest.main([*options, path, *arguments], plugins=[_PytestPlugin()]))
    if status > 1:
        advice = "pytest could not run its tests; run pytest on it to see why"
        if status == pytest.ExitCode.NO_TESTS_COLLECTED:
            advice = "pytest found no test to run"
        endings.note_refusal(Refusal(Finish.REFUSED, advice))
    return status


def _run_with_unittest(code: CodeType) -> int:
    unittest: Any = importlib.import_module("unittest")
    module = ModuleType(os.path.splitext(os.path.basename(code.co_filename))[0])
    module.__file__ = code.co_filename
    sys.modules.setdefault(module.__name__, module)
    shapes.own_modules.add(module.__name__)
    exec(code, vars(module))

    class Result(unittest.TextTestResult):  # type: ignore[misc]
        def _exc_info_to_string(self, failure: Any, test: object) -> object:
            if not getattr(getattr(test, getattr(test, "_testMethodName", ""), None),
                           "__unittest_expecting_failure__", False):
                _note(failure[1])
            return super()._exc_info_to_string(failure, test)

    suite = unittest.defaultTestLoader.loadTestsFromModule(module)
    suite.addTests(unittest.FunctionTestCase(test) for test in _plain_tests(module, unittest.TestCase))
    if not suite.countTestCases():
        raise Refusal(Finish.REFUSED, "its tests take arguments, so they need pytest, or else --call")
    return 0 if unittest.TextTestRunner(resultclass=Result).run(suite).wasSuccessful() else 1


def _plain_tests(module: ModuleType, test_case: type) -> Iterator[Any]:
    def takes(function: object, count: int) -> bool:
        return isinstance(function, FunctionType) and (
            function.__code__.co_argcount - len(function.__defaults__ or ()) == count)

    def method_test(owner: type, name: str) -> Any:
        def test() -> None:
            instance = owner()
            setup = getattr(instance, "setup_method", None)
            if setup:
                setup(*[getattr(instance, name)] * takes(setup.__func__, 2))
            getattr(instance, name)()
        test.__name__ = f"{owner.__name__}.{name}"
        return test

    for name, value in list(vars(module).items()):
        if name.startswith("test_") and takes(value, 0):
            yield value
        elif name.startswith("Test") and isinstance(value, type) and not issubclass(value, test_case):
            for member, method in vars(value).items():
                if member.startswith("test") and takes(method, 1):
                    yield method_test(value, member)
