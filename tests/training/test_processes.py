"""The three training commands as two processes, beside one process on the same batches."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from accelerate.commands.config.config_args import load_config_from_file
from safetensors.torch import load_file

# It runs the commands that it is given, and saves each step's gradient and each run's world size.
WORKER = """
import json, os, sys
import torch
from accelerate import PartialState
from chalkwork.modeling.mwp.teacher import Teacher
from chalkwork.training.progress import ProgressLines
from chalkwork_cli import training_options
from chalkwork_cli.main import app

def fixed_negatives(self, golds, *rest):
    return [(row, [(gold[0] + 1) % 4, *gold[1:]]) for row, gold in enumerate(golds)]

def keep(self, args, state, control, model, **kwargs):
    gradients = {name: weight.grad.clone() for name, weight in model.named_parameters() if weight.grad is not None}
    states = {name: value.clone() for name, value in model.named_buffers() if name.endswith(("stage", "gamma"))}
    steps.append({"world": args.world_size, "gradients": gradients, "states": states})

def count_cards(out, write=training_options.write_card):
    writers.append(os.environ.get("RANK", "0"))
    write(out)

Teacher.draw_negatives, ProgressLines.on_pre_optimizer_step = fixed_negatives, keep
training_options.write_card = count_cards
# The commands share this process, and so its process group.
destroy, PartialState.destroy_process_group = PartialState.destroy_process_group, lambda self: None
for name, arguments in json.loads(sys.argv[2]).items():
    steps, writers = [], []
    app([name, *arguments, "--out", f"{sys.argv[1]}/{name}"], standalone_mode=False)
    torch.save({"steps": steps, "writers": writers}, f"{sys.argv[1]}-{name}-{os.environ.get('RANK', '0')}.pt")
destroy(PartialState())
"""


@pytest.fixture(scope="module")
def runs(tmp_path_factory, tiny_commands):
    home = tmp_path_factory.mktemp("processes")
    (home / "worker.py").write_text(WORKER)
    torchrun = ["-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1", "--nproc_per_node=2"]
    launchers = {"one": ["-m", "accelerate.commands.launch", "--cpu"], "two": torchrun}
    for name, launcher in launchers.items():
        done = subprocess.run(
            [sys.executable, *launcher, "worker.py", name, json.dumps(tiny_commands)],
            cwd=home,
            env=os.environ | {"CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "1"},
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert done.returncode == 0, done.stderr
    return home


@pytest.mark.parametrize("command", ["train-solver", "train-essay", "pretrain"])
def test_two_processes_have_one_writer_and_one_processs_gradients(runs, command):
    one, first, second = (
        torch.load(runs / f"{run}-{command}-{rank}.pt") for run, rank in (("one", 0), ("two", 0), ("two", 1))
    )
    assert (first["writers"], second["writers"]) == (["0"], [])
    assert len(one["steps"]) == 4
    for alone, *together in zip(one["steps"], first["steps"], second["steps"], strict=True):
        for step in together:
            assert (alone["world"], step["world"]) == (1, 2)
            for part in ("gradients", "states"):
                torch.testing.assert_close(step[part], alone[part], atol=1e-5, rtol=1e-3)
    states = [[value.item() for value in step["states"].values()] for step in first["steps"]]
    if command == "train-solver":
        assert states == [[1], [1], [2], [2]]
    if command == "train-essay":
        assert len({gamma for gamma, _ in states}) == 4
    weights = (load_file(runs / name / command / "model.safetensors") for name in ("one", "two"))
    torch.testing.assert_close(*weights, atol=1e-3, rtol=1e-3)
    assert (runs / "two" / command / "README.md").exists() and not (runs / "two" / command / "work").exists()


def test_accelerate_reads_the_shipped_configs():
    paths = (Path(__file__).parents[2] / "training/accelerate").glob("*.yaml")
    configs = {path.stem: load_config_from_file(str(path)) for path in paths}
    assert {name: (config.num_machines, config.num_processes) for name, config in configs.items()} == {
        "one-gpu": (1, 1),
        "several-gpus": (1, 2),
        "several-nodes": (2, 8),
    }
