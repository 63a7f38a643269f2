"""Finds the local modules that a Python source imports, using Python's own parser.

Arguments: the judge's version as 3.N or "any", the character set or "declared", the source, and
the folders to search. Prints one JSON object, which PythonBundler reads.
"""
import sys

del sys.path[0]
import ast
import importlib.machinery
import importlib.util
import json
import os
import tokenize
import warnings

warnings.simplefilter("ignore")
version, encoding, source, *roots = sys.argv[1:]
# By name: the file (None for a package with no __init__.py), its text, and a package's folders.
modules = {}
pending = []
report = {"errors": [], "unreadable": [], "installed": [], "computed": []}


def complain(kind, path, line, message):
    report[kind].append({"file": path, "line": line or 1, "message": message})


def read(path):
    """The file's text and syntax tree, with an empty tree after an error."""
    try:
        with tokenize.open(path) if encoding == "declared" else open(path, encoding=encoding) as file:
            text = file.read().lstrip("\ufeff")
    except (SyntaxError, UnicodeError, LookupError):
        complain("unreadable", path, 1, "")
        return "", ast.parse("")
    older = {}
    if version != "any" and sys.version_info >= (3, 8):
        older["feature_version"] = (3, min(int(version[2:]), sys.version_info[1]))
    try:
        return text, ast.parse(text, path, **older)
    except (SyntaxError, ValueError) as error:
        complain("errors", path, getattr(error, "lineno", 1), getattr(error, "msg", str(error)))
        return text, ast.parse("")


def add(name):
    """Adds a module and its parents if they are local, searching as Python's import does."""
    parent, _, last = name.rpartition(".")
    if name in modules:
        return True
    if name in sys.builtin_module_names or (parent and not add(parent)):
        return False
    portions = []
    for folder in (modules[parent]["folders"] or []) if parent else roots:
        base = os.path.join(folder, last)
        for path, folders in (os.path.join(base, "__init__.py"), [base]), (base + ".py", None):
            if os.path.isfile(path):
                text, tree = read(path)
                modules[name] = {"file": path, "text": text, "folders": folders}
                pending.append((path, tree, name if folders else parent, False))
                return True
        for suffix in importlib.machinery.EXTENSION_SUFFIXES + [".pyc"]:
            if os.path.isfile(base + suffix):
                complain("errors", base + suffix, 1, "a compiled module cannot go into a source file")
        if os.path.isdir(base):
            portions.append(base)
    # A bare folder is a package only if nothing installed has its name.
    if portions and (parent or not is_installed(name)):
        modules[name] = {"file": None, "text": "", "folders": portions}
    return name in modules


def is_installed(name):
    return name in sys.modules or importlib.util.find_spec(name) is not None


def is_standard(name):
    if hasattr(sys, "stdlib_module_names"):
        return name in sys.stdlib_module_names or name == "__main__"
    return "-packages" not in str(getattr(sys.modules.get(name) or importlib.util.find_spec(name), "origin", ""))


def literal(node):
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None


def is_main_block(node):
    if not isinstance(node, ast.If) or not isinstance(node.test, ast.Compare):
        return False
    sides = [node.test.left] + node.test.comparators
    words = {side.id if isinstance(side, ast.Name) else repr(literal(side)) for side in sides}
    return isinstance(node.test.ops[0], ast.Eq) and words == {"__name__", "'__main__'"}


def exported(name):
    """What a package lists in __all__, since "import *" loads those submodules."""
    nodes = ast.parse(modules[name]["text"]).body if not report["errors"] else []
    for node in nodes:
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "__all__":
            return [str(item) for item in literal(node.value) or []]
    return []


def imports(node, path, package):
    """The modules that one node imports, each with the names that it takes from them."""
    if isinstance(node, ast.Import):
        return [(alias.name, []) for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        name, names = "." * node.level + (node.module or ""), [alias.name for alias in node.names]
    elif isinstance(node, ast.Call) and node.args and (
        getattr(node.func, "id", getattr(node.func, "attr", "")) in ("__import__", "import_module")
    ):
        name, names = literal(node.args[0]), []
        if not name or not isinstance(name, str):
            complain("computed", path, node.lineno, "")
            return []
    else:
        return []
    try:
        return [(importlib.util.resolve_name(name, package), names)]
    except (ImportError, ValueError):
        return [(name, names)]


def scan(path, tree, package, is_main):
    stack = [(node, False) for node in reversed(tree.body)]
    while stack:
        node, optional = stack.pop()
        for name, names in imports(node, path, package):
            top = name.partition(".")[0]
            if top and add(name):
                for member in exported(name) if names == ["*"] else names:
                    add(name + "." + member)
            elif top and top not in modules and is_installed(top):
                if not is_standard(top):
                    complain("installed", path, node.lineno, top)
            elif not optional and (top in modules or top not in getattr(sys, "stdlib_module_names", ())):
                complain("errors", path, node.lineno, "no module named " + name + " beside the source, on --source-path or installed")
        if is_main_block(node):
            children = (node.body if is_main else []) + node.orelse
        else:
            children = list(ast.iter_child_nodes(node))
            # The author may expect such an import to fail, or never to run.
            optional = optional or isinstance(node, (ast.Try, ast.If))
        stack.extend((child, optional) for child in reversed(children))


def header_end(text, tree):
    """Where the docstring and the __future__ imports end, as nothing may stand before them."""
    last = None
    for node in tree.body:
        is_docstring = last is None and isinstance(node, ast.Expr) and isinstance(literal(node.value), str)
        if not is_docstring and not (isinstance(node, ast.ImportFrom) and node.module == "__future__"):
            break
        last = node
    if last is None:
        return len(text.partition("\n")[0]) if text.startswith("#!") else 0
    lines = text.encode().split(b"\n")[: getattr(last, "end_lineno", last.lineno)]
    lines[-1] = lines[-1][: getattr(last, "end_col_offset", None)]
    return len(b"\n".join(lines).decode())


main_text, main_tree = read(source)
pending.append((source, main_tree, "", True))
while pending:
    scan(*pending.pop())
split = header_end(main_text, main_tree)
report.update(header=main_text[:split], body=main_text[split:], modules=modules)
json.dump(report, sys.stdout)
