import ast
import json
import re
import shutil
import subprocess
import sys
import tomllib
import venv
from importlib.metadata import PackageNotFoundError, distribution, packages_distributions
from pathlib import Path

import pytest

from legal_tagger_gui.bundled import RESOURCES
from tests.packaging.tracing import Tracer, needs_strace

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def name_of(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


DECLARED = {name_of(requirement) for requirement in PROJECT["dependencies"]}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_the_dependencies_are_exactly_what_is_imported():
    sources = (ROOT / "legal_tagger_gui").rglob("*.py")
    modules = {
        name for path in sources if "training" not in path.parts for name in imports_of(path)
    }
    modules -= {*sys.stdlib_module_names, "legal_tagger_gui"}
    owners = packages_distributions() | {"onnxruntime": ["onnxruntime"]}  # whichever build it is
    assert {name_of(owners.get(module, [module])[0]) for module in modules} == DECLARED


@pytest.mark.parametrize("name", sorted(DECLARED))
def test_no_dependency_is_under_the_gpl_alone(name):
    try:
        metadata = distribution(name).metadata
    except PackageNotFoundError:
        pytest.skip(f"{name} is not installed")
    licence = metadata.get("License-Expression") or metadata.get("License")
    assert any(not re.search(r"\bA?GPL", choice) for choice in licence.split(" OR "))


@needs_strace
def test_the_wheel_works_offline_outside_the_checkout(tmp_path):
    pytest.importorskip("hatchling", reason="needs the dev extra")
    subprocess.check_call([sys.executable, "-m", "build", "-wn", "-o", tmp_path, ROOT])
    [wheel] = tmp_path.glob("*.whl")
    environment = tmp_path / "environment"
    venv.create(environment, symlinks=True)
    python = environment / "bin" / "python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    subprocess.check_call([*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel])
    # The dependencies are borrowed. Their folder's own .pth files, which lead here, are not read.
    [packages] = environment.glob("lib/*/site-packages")
    borrowed = [folder for folder in sys.path if folder.endswith("site-packages")]
    (packages / "borrowed.pth").write_text("\n".join(borrowed))

    tracer, command = Tracer(tmp_path), environment / "bin" / "legal-tagger"
    script = "from legal_tagger_gui.bundled import *; print(MODELS); print(RESOURCES)"
    for folder in tracer.run(python, "-c", script).splitlines():
        assert Path(folder).is_relative_to(packages.resolve())
    cases = shutil.copytree(RESOURCES / "samples", tmp_path / "cases")
    records = [json.loads(line) for line in tracer.run(command, "tag", cases).splitlines()]
    assert {record["language"] for record in records} == {"en", "it", "tr", "zh"}
    assert all(record["entities"] for record in records)
    tracer.run(command, "tag", cases / "zh-hearing-record.txt", "--to", "pdf", "--out", "out")
    assert (tmp_path / "out" / "zh-hearing-record.tagged.pdf").read_bytes().startswith(b"%PDF")
    assert tracer.network_calls() == []
