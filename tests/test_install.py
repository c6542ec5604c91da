"""The package as a new user gets it: built, installed away from the checkout, and run with no network."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROBLEM = "Mia had 24 stickers and gave 9 to Leo. How many does she have left?"
SCRIPT = f"""
import socket
def refuse(*args):
    raise SystemExit("tried the network")
socket.socket.connect = socket.getaddrinfo = refuse

import chalkwork, pathlib, sys
from transformers import pipeline
from chalkwork.training.solver.generator import ProblemGenerator
assert chalkwork.__file__.startswith(sys.prefix) and pathlib.Path(chalkwork.__file__).with_name("py.typed").exists()
assert ProblemGenerator().problem(0).question
print(pipeline("mwp-solve")({PROBLEM!r})["answer"])
print(pipeline("essay-organization")("Too short.")["reason_code"])
from chalkwork.hub_cards.cards import make_card
from chalkwork.pipelines.essay.report import render_html
from chalkwork.training.provenance import credit
assert make_card(pathlib.Path(chalkwork.checkpoint("essay-zh")), "a") and credit("gsm8k")
assert render_html([dict(file="a", error="b")])
print(pipeline("fill-mask", model=chalkwork.checkpoint("mathbert-mini"))("the square [MASK] of 9 is 3")[0]["token_str"])
"""


def run(*command, cwd):
    env = {name: value for name, value in os.environ.items() if name not in ("HF_HUB_OFFLINE", "PYTHONPATH")}
    done = subprocess.run(command, cwd=cwd, env=env | {"HF_HOME": str(cwd / "hf")}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture
def source(tmp_path):
    ignored = shutil.ignore_patterns(".*", "build", "runs", "__pycache__", "*.egg-info")
    return shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)


def install(requirement, folder):
    """Into a new venv that borrows this one's dependencies, but not its chalkwork."""
    venv.create(folder / "venv")
    pip = [sys.executable, "-m", "pip", "-q"]
    offline = ["--no-deps", "--no-index", "--no-cache-dir"]
    run(*pip, "wheel", *offline, "--no-build-isolation", "-w", "dist", requirement, cwd=folder)
    run(*pip, "--python", "venv/bin/python", "install", *offline, *folder.glob("dist/*.whl"), cwd=folder)
    (site,) = folder.glob("venv/lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "venv/bin"


def test_the_wheel_solves_offline(source, tmp_path):
    commands = install(source, tmp_path)
    shutil.rmtree(source)
    assert run(commands / "python", "-c", SCRIPT, cwd=tmp_path).stdout.split() == ["15", "too_short", "root"]


def test_a_git_url_gives_a_quiet_command(source, tmp_path):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "core.compression=0"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "test"]):
        run(*git, *command, cwd=source)
    done = run(install(f"git+{source.as_uri()}", tmp_path) / "chalkwork", "solve", PROBLEM, "--json", cwd=tmp_path)
    assert (json.loads(done.stdout)["steps"], done.stderr) == (["24 - 9 = 15"], "")
