"""The shape of the package. import-linter checks the order of its layers."""

import ast
from collections import defaultdict

from support import ROOT

SOURCE = {
    path.relative_to(ROOT / "kcwidget").as_posix(): path.read_text("utf-8")
    for path in (ROOT / "kcwidget").rglob("*.py")
}
# NamedTuple's, and the standard library's own.
NOT_OURS = {"_asdict", "_fields", "_make", "_replace", "_exit", "_inst"}


def foreign_private_uses(source):
    """Underscored names that a package uses, and that only other packages define."""
    owners, uses = defaultdict(set), []
    for file, text in source.items():
        package = file.partition("/")[0]
        for node in ast.walk(ast.parse(text)):
            match node:
                case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                    owners[name].add(package)
                case ast.Name(name, ast.Store()):
                    owners[name].add(package)
                case ast.Attribute(ast.Name("self" | "cls"), name, ast.Store()):
                    owners[name].add(package)
                case ast.Attribute(_, name) | ast.alias(name):
                    uses.append((name, package, f"{file}:{node.lineno} {name}"))
    return [
        where
        for name, package, where in uses
        if name.startswith("_")
        and not (name.endswith("_") or name in NOT_OURS)  # protocols end as they begin
        and owners[name]
        and package not in owners[name]
    ]


def test_an_underscore_is_private_to_its_package():
    source = {file: text for file, text in SOURCE.items() if file != "server/kernel.py"}
    assert foreign_private_uses(source) == []


def test_a_foreign_underscore_is_noticed():
    source = {
        "engine/a.py": "class A:\n def _b(self): self._c = 1\n def _repr_html_(self): ...",
        "engine/b.py": "a._b()",
        "display/c.py": "from a import _b\na._c\na._repr_html_()",
    }
    assert foreign_private_uses(source) == ["display/c.py:1 _b", "display/c.py:2 _c"]
