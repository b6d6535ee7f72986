"""Fail if the notebooks and the package leave the map in CONTRIBUTING.md, or an import runs against its flow."""

import ast
import json
import re
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

import false_alarm

ROOT = Path(__file__).resolve().parent.parent
MOST_TOP_LEVEL_MODULES = 6
NUMBERED = re.compile(r"\d\d_[a-z][a-z0-9_]*")
UTILITIES = "99_utils"
FIRST_TO_PLOT = "13_studies"  # The method and the data's modules know nothing of figures.


def module_of(notebook: Path) -> str | None:
    """The full name of the module that a notebook exports."""
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    found = re.search(r"^#\| default_exp (\S+)", "\n".join("".join(cell["source"]) for cell in cells), re.MULTILINE)
    return f"false_alarm.{found[1]}" if found else None


def imported_by(module: str) -> Iterator[str]:
    """The full name of all that a module imports, inside its functions too."""
    source = (ROOT / f"{module.replace('.', '/')}.py").read_text(encoding="utf-8")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def notebooks_behind(name: str, notebooks: dict[str, Path]) -> list[Path]:
    """The notebook that defines an imported name, or all those of the package that it comes from."""
    if name.partition(".")[0] != "false_alarm":
        return []
    if home := false_alarm._MODULE_OF.get(name.removeprefix("false_alarm.")):
        name = f"false_alarm.{home}"
    inside = [path for module, path in notebooks.items() if f"{module}.".startswith(f"{name}.")]
    return inside or notebooks_behind(name.rpartition(".")[0], notebooks)


def misplaced(modules: dict[Path, str | None]) -> Iterator[str]:
    for path, module in modules.items():
        fitting = (None, f"false_alarm.{path.parent.name[3:]}.{path.stem[3:]}", f"false_alarm.{path.stem[3:]}")
        if len(path.parts) != 2 or not all(map(NUMBERED.fullmatch, path.with_suffix("").parts)):
            yield f"{path} is not named like 01_folder/01_notebook.ipynb"
        elif module not in fitting:
            yield f"{path} exports {module}, which does not match its folder and name"
    top_level = sorted(path.name for path in ROOT.glob("false_alarm/*.py"))
    if len(top_level) > MOST_TOP_LEVEL_MODULES:
        yield f"More than {MOST_TOP_LEVEL_MODULES} modules lie at the top of the package: {top_level}"


def against_the_flow(notebooks: dict[str, Path]) -> Iterator[str]:
    for module, path in notebooks.items():
        sources = {source for name in imported_by(module) for source in notebooks_behind(name, notebooks)}
        for source in sorted(sources):
            if path.parent.name == UTILITIES:
                allowed = source.parent.name == UTILITIES and source < path
            elif source == notebooks["false_alarm.plots"]:
                allowed = path.parent.name >= FIRST_TO_PLOT
            else:
                allowed = source.parent.name == UTILITIES or source < path
            if not allowed:
                yield f"{path} must not import from {source}"


def problems() -> list[str]:
    paths = [path for path in sorted(ROOT.glob("nbs/**/*.ipynb")) if ".ipynb_checkpoints" not in path.parts]
    modules = {path.relative_to(ROOT / "nbs"): module_of(path) for path in paths if path.name != "index.ipynb"}
    notebooks = {module: path for path, module in modules.items() if module}
    return [*misplaced(modules), *against_the_flow(notebooks)]


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or 0)
