"""The package's own source as flat sibling files, which is all that remote code may import."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import packages_distributions, requires
from importlib.util import find_spec, resolve_name
from pathlib import Path

PACKAGE = "chalkwork"
_DATA_FILE = re.compile(r'"([\w.]+\.(?:jinja|yaml))"')


def flat_name(module: str) -> str:
    """`chalkwork.modeling.mwp.beam` is `modeling_mwp_beam`."""
    return module.removeprefix(f"{PACKAGE}.").replace(".", "_")


def flatten(modules: Iterable[str]) -> tuple[dict[str, str], set[str]]:
    """These modules, all of the package that they import and its data files, by file name; and other imports' names."""
    files: dict[str, str] = {}
    others: set[str] = set()
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        if f"{flat_name(module)}.py" in files:
            continue
        spec = find_spec(module)
        assert spec and spec.origin, module
        assert spec.submodule_search_locations is None, f"Import from a module of {module}, not from the package."
        source = Path(spec.origin).read_text(encoding="utf-8")
        lines = source.split("\n")
        for node, imported in _imports(source, str(spec.parent)):
            if imported.startswith(f"{PACKAGE}."):
                waiting.append(imported)
                lines[node.lineno - 1] = re.sub(
                    r"from \S+", f"from .{flat_name(imported)}", lines[node.lineno - 1], count=1
                )
            else:
                others.add(imported.partition(".")[0])
        files[f"{flat_name(module)}.py"] = "\n".join(lines)
        for name in _DATA_FILE.findall(source):
            files[name] = Path(spec.origin).with_name(name).read_text(encoding="utf-8")
    return files, others - sys.stdlib_module_names


def _imports(source: str, package: str) -> Iterator[tuple[ast.stmt, str]]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            yield node, resolve_name("." * node.level + (node.module or ""), package)
        elif isinstance(node, ast.Import):
            yield from ((node, alias.name) for alias in node.names)


def requirements(imports: set[str]) -> str:
    """The lines of the package's own requirements that provide these imports, and torch and transformers."""

    def canonical(name: str) -> str:
        return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", name)[0]).lower()

    providers = packages_distributions()
    wanted = {canonical(one) for name in {*imports, "torch", "transformers"} for one in providers.get(name, [name])}
    lines = (line.partition(";")[0].strip() for line in requires(PACKAGE) or ())
    return "".join(f"{line}\n" for line in sorted(set(lines)) if canonical(line) in wanted)
