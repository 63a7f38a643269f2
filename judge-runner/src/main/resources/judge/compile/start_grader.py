"""Starts a grader, so that it finds the solution under whatever name it imports."""
import importlib.util
import os
import runpy
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from typing import Optional

SOLUTION = "{solution}"
GRADER = "{grader}"


class SolutionFinder:
    """Asked last, and so only for a module that is nowhere else."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> Optional[ModuleSpec]:
        frame = sys._getframe(1)
        while frame.f_back and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        importer = frame.f_code.co_filename
        if path or os.path.basename(importer) != GRADER:
            return None
        file = os.path.join(os.path.dirname(importer), SOLUTION)
        return importlib.util.spec_from_file_location(name, file, loader=SourceFileLoader(name, file))


sys.meta_path.append(SolutionFinder)
sys.argv = sys.argv[1:] if sys.argv[1:] and sys.argv[1].endswith((".py", GRADER, SOLUTION)) else [os.path.join(sys.path[0], GRADER)]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
