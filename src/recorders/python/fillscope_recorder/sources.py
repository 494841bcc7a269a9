"""Reads the program's own files, and has Python import them rewritten."""

import ast
import os
import sys
import warnings
from importlib.machinery import SourceFileLoader
from importlib.util import decode_source
from types import CodeType
from typing import Dict, Optional, Set

from . import request, shapes
from .declare import Declarations
from .depth import uncounted
from .emit import link
from .fills import Fills
from .rewrite import Rewriter
from .survey import Survey
from .syntax import defined_names

# The rewriter takes several frames for each level of a long elif or sum.
REWRITING_FRAMES = 20_000

PROGRAM_FOLDER = os.path.dirname(os.path.realpath(request.program))
_OWN_FOLDERS = (PROGRAM_FOLDER, os.path.realpath(os.getcwd()))
_LIBRARY = os.path.dirname(os.path.realpath(os.__file__)) + os.sep
_PACKAGE_FOLDERS = frozenset(("site-packages", "dist-packages", "node_modules"))


class Source:
    """A file that has been parsed, and declared in the log."""

    def __init__(self, path: str, text: str, shown_name: str) -> None:
        self.path, self.text = path, text
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They were given when the original was compiled.
            self.tree = ast.parse(text, path)
        self.survey = Survey(self.tree)
        self.number = len(_sources)
        _sources[os.path.realpath(path)] = self
        shapes.own_files[path] = self.number
        shapes.uses_weak_references |= "weakref" in text
        self.declarations = Declarations(self.number, shown_name, text, self.survey)
        self.imported = _own_imports(self.survey, os.path.dirname(path))
        self._code: Optional[CodeType] = None

    def code(self) -> CodeType:
        self._code = self._code or uncounted(REWRITING_FRAMES, self._rewritten)
        return self._code

    def _rewritten(self) -> CodeType:
        rewriter = Rewriter(self.text, self.survey, Fills(self.survey, self.imported), self.declarations)
        return link(rewriter.module(self.tree, is_imported=self.number > 0), self.path)


_sources: Dict[str, Source] = {}  # By real path.


def _own_imports(survey: Survey, folder: str) -> Set[str]:
    """The names that seem to be imported from the program's own folders."""
    def is_beside(module: str) -> bool:
        stems = [os.path.join(each, module.partition(".")[0]) for each in (folder, *_OWN_FOLDERS)]
        return any(os.path.isfile(stem + ".py") or os.path.isdir(stem) for stem in stems)

    names: Set[str] = set()
    for node in survey.imports:
        for alias, name in zip(node.names, defined_names(node)):
            if getattr(node, "level", 0) or is_beside(getattr(node, "module", None) or alias.name):
                names.add(name)
    return names


def _is_own(module: str, path: str) -> bool:
    if path.startswith(_LIBRARY) and not PROGRAM_FOLDER.startswith(_LIBRARY[:-1]):
        return False
    package = module.partition(".")[0]
    if any(name.partition(".")[0] == package for name in shapes.own_modules):
        return True
    for root in _OWN_FOLDERS:
        if path.startswith(os.path.join(root, "")):
            folder = os.path.dirname(path)
            while folder != root:
                if os.path.basename(folder) in _PACKAGE_FOLDERS or any(
                        os.path.exists(os.path.join(folder, mark)) for mark in ("pyvenv.cfg", "conda-meta")):
                    return False
                folder = os.path.dirname(folder)
            return True
    return False


def _recorded_code(loader: SourceFileLoader, module: str) -> Optional[CodeType]:
    path = os.path.realpath(loader.path)
    if path not in _sources and not _is_own(module, path):
        return None
    text = decode_source(loader.get_data(loader.path))
    source = _sources.get(path)
    if source and source.text != text:  # It has been changed, and is being reloaded.
        _sources[f"{path} {source.number}"] = _sources.pop(path)
        source = None
    is_on_same_drive = os.path.splitdrive(path)[0] == os.path.splitdrive(PROGRAM_FOLDER)[0]
    shown_name = os.path.relpath(path, PROGRAM_FOLDER) if is_on_same_drive else path
    source = source or Source(loader.path, text, shown_name)
    shapes.own_modules.add(module)
    return source.code()


def record_imports() -> None:
    """Every way of importing a source file goes through this method, and no frame of it stays."""
    original = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, fullname: str) -> Optional[CodeType]:
        try:
            code = original(loader, fullname)
        except SyntaxError as error:
            raise error.with_traceback(None)
        try:
            return _recorded_code(loader, fullname) or code
        except Exception:
            return code  # The fault is ours, and it can still run unrecorded.
    setattr(SourceFileLoader, "get_code", get_code)


def unload_shadowed(preloaded: Set[str]) -> None:
    """Lets the program import its own `array.py`, say, although the recorder has imported Python's."""
    folders = [folder for folder in sys.path[:1] if folder == PROGRAM_FOLDER]
    loaded = [name for name in sys.modules if name not in preloaded]
    tops = {name.partition(".")[0] for name in loaded}
    shadowed = {top for top in tops for folder in folders if os.path.isfile(os.path.join(folder, top + ".py"))
                or os.path.isfile(os.path.join(folder, top, "__init__.py"))} - set(sys.builtin_module_names)
    for name in loaded:
        if name.partition(".")[0] in shadowed | {__name__.partition(".")[0]}:
            del sys.modules[name]
