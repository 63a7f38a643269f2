"""Starts a grader, so that it finds the solution under whatever name it imports."""
import importlib.util
import os
import re
import runpy
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from typing import Optional

SOLUTION = "{solution}"
GRADER = "{grader}"


def defined_in(path: str) -> "set[str]":
    with open(path, "rb") as file:
        return {name.decode("latin-1") for name in re.findall(rb"(?m)^(?:def|class)\s+(\w+)", file.read())}


def is_another_solution(found: str, solution: str) -> bool:
    """A file beside the solution that defines the same things would be run in its place."""
    return os.path.isfile(found) and bool(defined_in(found) & defined_in(solution))


class SolutionFinder:
    """Gives the grader the solution for a module that is nowhere else, or is another solution."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> Optional[ModuleSpec]:
        frame = sys._getframe(1)
        while frame.f_back and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        importer = frame.f_code.co_filename
        if path or os.path.basename(importer) != GRADER:
            return None
        file = os.path.join(os.path.dirname(importer), SOLUTION)
        beside = os.path.join(os.path.dirname(importer), name + ".py")
        if PathFinder.find_spec(name) and not is_another_solution(beside, file):
            return None
        return importlib.util.spec_from_file_location(name, file, loader=SourceFileLoader(name, file))


sys.meta_path.insert(sys.meta_path.index(PathFinder), SolutionFinder)
sys.argv = sys.argv[1:] if sys.argv[1:] and sys.argv[1].endswith((".py", GRADER, SOLUTION)) else [os.path.join(sys.path[0], GRADER)]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
