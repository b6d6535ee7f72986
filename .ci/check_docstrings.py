"""Fail if a public name's docstring omits a parameter, a default, an attribute, its result or an example."""

import inspect
import re
import sys
from collections.abc import Iterator
from typing import Any

from docstring_parser import Docstring, DocstringStyle, parse

import false_alarm


def public_names() -> dict[str, Any]:
    """The functions and classes that the reference shows."""
    modules = (false_alarm, false_alarm.datasets, false_alarm.plots)
    found = {name: getattr(module, name) for module in modules for name in module.__all__}
    return {name: value for name, value in found.items() if inspect.isclass(value) or inspect.isfunction(value)}


def own_members(kind: type) -> dict[str, Any]:
    """The public methods and properties that this package gives a class, but not those that scikit-learn writes."""
    bases = [base for base in reversed(kind.__mro__) if base.__module__.startswith("false_alarm")]
    members = {name: getattr(kind, name) for base in bases for name in vars(base)}
    public = {name: one for name, one in members.items() if not re.fullmatch(r"_.*|set_\w+_request", name)}
    return {name: one for name, one in public.items() if inspect.isroutine(one) or isinstance(one, property)}


def parameters_of(value: Any) -> dict[str, inspect.Parameter]:
    if inspect.isclass(value) and not inspect.isfunction(value.__init__):
        return {}
    if inspect.isclass(value) and not value.__init__.__module__.startswith("false_alarm"):
        return {}
    return {name: one for name, one in inspect.signature(value).parameters.items() if name != "self"}


def parameter_faults(value: Any, docstring: Docstring) -> Iterator[str]:
    parameters = parameters_of(value)
    entries = {name.strip(" *"): entry for entry in docstring.params for name in entry.arg_name.split(",")}
    for name, parameter in parameters.items():
        entry = entries.get(name)
        if entry is None or not entry.description:
            yield f"omits the parameter {name}"
        elif parameter.default is not parameter.empty and entry.args[0] == "param":
            plain = isinstance(parameter.default, bool | int | float | str | None)
            default = f"default={parameter.default!r}" if plain else "default="
            if default.replace("'", '"') not in docstring_line(value, entry.arg_name):
                yield f"does not give {name} its {default}"
    for name, entry in entries.items():
        if entry.args[0] == "param" and name not in parameters:
            yield f"describes {name}, which is no parameter"


def docstring_line(value: Any, name: str) -> str:
    """The line that opens a parameter's entry."""
    return next(line for line in inspect.getdoc(value).splitlines() if re.match(rf"{re.escape(name)}\s*(:|$)", line))


def faults(value: Any, *, needs_example: bool) -> Iterator[str]:
    docstring = parse(inspect.getdoc(value) or "", DocstringStyle.NUMPYDOC)
    if not docstring.short_description:
        yield "has no summary"
    if isinstance(value, property):
        return
    yield from parameter_faults(value, docstring)
    if inspect.isroutine(value) and inspect.signature(value).return_annotation is not None and not docstring.returns:
        yield "does not say what it returns"
    if hasattr(value, "fit") and not any(entry.args[0] == "attribute" for entry in docstring.params):
        yield "lists no attributes"
    if needs_example and not docstring.examples:
        yield "has no example"


def problems() -> Iterator[str]:
    for name, value in public_names().items():
        yield from (f"{name} {fault}" for fault in faults(value, needs_example=True))
        members = own_members(value) if inspect.isclass(value) else {}
        for member_name, member in members.items():
            yield from (f"{name}.{member_name} {fault}" for fault in faults(member, needs_example=False))


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or 0)
