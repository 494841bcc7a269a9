"""Tells from a program's top level whether it runs anything, and whether it is a file of tests."""

import ast
from typing import List, Set

from .survey import Survey
from .syntax import DEFS, LOOPS, called_name, last_name, run_nodes

_RUNNERS = frozenset(("main", "testmod", "TextTestRunner", "run_docstring_examples"))


def _top_level(survey: Survey) -> List[ast.AST]:
    """Without decorators and base classes, which are part of defining."""
    nodes = survey.module.nodes
    defining = [each for node in nodes for field in ("decorator_list", "bases")
                for each in getattr(node, field, ())]
    left_out = set(run_nodes(defining))
    return [node for node in nodes if node not in left_out]


def drives_itself(survey: Survey, imported: Set[str]) -> bool:
    nodes = _top_level(survey)
    functions = {scope.name for scope in survey.scopes[1:]}
    for node in nodes:
        if isinstance(node, ast.ClassDef) and (node.bases and last_name(node.bases[0]) != "object" or any(
                isinstance(each, DEFS) and each.name.startswith("__") for each in node.body)):
            functions.add(node.name)  # Making one may run its code.
    for node in nodes:
        if isinstance(node, LOOPS) or called_name(node) in _RUNNERS:
            return True
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in imported:
            return True
        if isinstance(node, ast.Call):
            used = run_nodes([node])
            names = {last_name(each) for each in used}
            names |= {survey.aliases.get(name, "") for name in names}
            if "*" in imported or names & functions or any(isinstance(each, ast.Lambda) for each in used):
                return True
    return False


def only_defines(survey: Survey, imported: Set[str]) -> bool:
    return len(survey.scopes) > 1 and not drives_itself(survey, imported)


def is_tests(survey: Survey, tree: ast.Module, file_name: str) -> bool:
    """Whether it has tests, and no driver of its own."""
    tests = set()
    for node in tree.body:
        if isinstance(node, DEFS) and node.name.startswith("test_"):
            tests.add(node.name)
        elif isinstance(node, ast.ClassDef) and (node.name.startswith("Test") or any(
                last_name(base).endswith("TestCase") for base in node.bases)):
            methods = {each.name for each in node.body
                       if isinstance(each, DEFS) and each.name.startswith("test")}
            tests |= methods | {node.name} if methods else set()
    used = {name for scope in survey.scopes for name in scope.mentions if scope.name not in tests}
    if not tests or tests & used or any(called_name(node) in _RUNNERS for node in survey.module.nodes):
        return False
    # What a file that is named for its tests does at its top level is most likely done for them.
    is_named = file_name.startswith("test") or file_name.endswith("_test.py")
    return is_named and "__name__" not in survey.module.mentions or not drives_itself(survey, set())
