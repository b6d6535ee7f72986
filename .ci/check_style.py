"""Fail on a line that does several things at once: in the library, in the tests, or in a page's code."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def is_swap(target: ast.Tuple, value: ast.Tuple) -> bool:
    return sorted(map(ast.unparse, target.elts)) == sorted(map(ast.unparse, value.elts))


def faults(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Assign(targets=[ast.Tuple() as target], value=ast.Tuple() as value) if not is_swap(target, value):
            yield "assigns several things at once"
        case ast.Assert(test=ast.Compare(left=ast.Tuple(), ops=[ast.Eq()])):
            yield "asserts several things at once"
        case ast.Call(args=parts) | ast.Tuple(elts=parts) if any(isinstance(part, ast.NamedExpr) for part in parts):
            yield "hides an assignment in an expression"


def problems(notebook: Path) -> Iterator[str]:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    for source in ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"):
        for node in ast.walk(ast.parse(source)):
            for fault in faults(node):
                yield f"{notebook.relative_to(ROOT)} {fault}: {ast.unparse(node).splitlines()[0]}"


if __name__ == "__main__":
    sys.exit("\n".join(line for path in sorted(ROOT.glob("nbs/*/*.ipynb")) for line in problems(path)) or 0)
