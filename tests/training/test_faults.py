"""Each training command is killed, runs out of disk and finds a checkpoint damaged, and still ends as if unbroken."""

import json
import os
import signal
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="each attempt is a fork, to import torch only once")

# It runs one command again and again in the folder `broken`, with one fault each time, and reports each ending.
WORKER = """
import json, os, resource, shutil, signal, sys, traceback
from pathlib import Path
import torch
from transformers import PreTrainedModel, Trainer
import chalkwork.training.essay.train, chalkwork.training.mathbert.pretrain, chalkwork.training.solver.train
from chalkwork.training.progress import ProgressLines
from chalkwork_cli.main import main

def die():
    os.kill(os.getpid(), signal.SIGKILL)

def after(owner, name, then):
    plain = getattr(owner, name)
    setattr(owner, name, lambda *args, **kwargs: (plain(*args, **kwargs), then(*args))[0])

def at_step(step, then):
    after(ProgressLines, "on_step_end", lambda self, args, state, *_: state.global_step == step and then())

def cut(path):
    os.truncate(path, os.path.getsize(path) // 2)

def fill_disk(*_):
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

def flip(path):
    data = bytearray(path.read_bytes())
    data[-1] ^= 1
    path.write_bytes(data)

def remove_half(folder, *_, **__):
    if Path(folder).parent == out:
        for path in list(Path(folder).glob("*/trainer_state.json")):
            path.unlink()
        die()

FAULTS = {
    "unbroken": lambda: None,
    "killed before a checkpoint": lambda: at_step(1, die),
    "killed between checkpoints": lambda: at_step(3, die),
    "killed in a checkpoint": lambda: after(torch, "save", lambda _, path: (cut(path), die())),
    "full at the weights": lambda: at_step(3, fill_disk),
    "full at the tokenizer": lambda: after(PreTrainedModel, "save_pretrained", fill_disk),
    "full at the optimiser": lambda: after(Trainer, "save_model", fill_disk),
    "killed in the last save": lambda: after(
        PreTrainedModel, "save_pretrained", lambda _, to: Path(to) == out and (cut(out / "model.safetensors"), die())
    ),
    "damaged": lambda: flip(out / "work/checkpoint-4/model.safetensors"),
    "killed in tidying up": lambda: (
        shutil.rmtree(out / "work/checkpoint-4"), setattr(shutil, "rmtree", remove_half)
    ),
    "finished": lambda: None,
}
endings = {}
for command, arguments in json.loads(sys.argv[1]).items():
    for name, fault in FAULTS.items():
        out, (reader, writer) = Path(command, "unbroken" if name == "unbroken" else "broken"), os.pipe()
        if not (child := os.fork()):
            sys.stdout = sys.stderr = open(writer, "w", buffering=1)
            sys.argv = ["chalkwork", command, *arguments, "--out", str(out)]
            try:
                fault()
                main()
            except SystemExit as stop:
                os._exit(stop.code or 0)
            finally:
                traceback.print_exc()
                os._exit(70)
        os.close(writer)
        said = open(reader).read()
        endings.setdefault(command, {})[name] = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), said
Path("endings.json").write_text(json.dumps(endings))
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory, tiny_commands):
    home = tmp_path_factory.mktemp("faults")
    # SGD has no state to lose.
    commands = {name: [*options, "--set", "optimizer=adamw"] for name, options in tiny_commands.items()}
    single = {"CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
    subprocess.run(
        [sys.executable, "-c", WORKER, json.dumps(commands)], cwd=home, env=os.environ | single, check=True, timeout=600
    )
    return home


@pytest.mark.parametrize("command", ["train-solver", "train-essay", "pretrain"])
def test_a_run_survives_every_fault(home, command):
    endings = json.loads((home / "endings.json").read_text())[command]
    messages = {"full": "Error: ", "damaged": "checkpoint-4 is damaged (model.safetensors)", "finished": "finished"}
    for name, (code, said) in endings.items():
        kind = name.split()[0]
        assert code == {"unbroken": 0, "killed": -signal.SIGKILL}.get(kind, 1), (name, said)
        assert kind not in messages or messages[kind] in said.splitlines()[-1], (name, said)
    for name in ("killed in a checkpoint", "full at the optimiser", "killed in the last save", "killed in tidying up"):
        assert "step 2/4  resuming" in endings[name][1]
    folders = [home / command / name for name in ("broken", "unbroken")]
    broken, unbroken = ({path.name for path in folder.iterdir()} for folder in folders)
    # The card comes after the run has ended. `export` and `push` make one where it is missing.
    assert broken == unbroken - {"README.md"}
    torch.testing.assert_close(*(load_file(folder / "model.safetensors") for folder in folders), atol=0, rtol=0)
