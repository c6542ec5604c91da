"""MWPToolkit's half of `gts.py`, which runs it in the peer's venv, in a folder that holds `job.json` and the data."""

import json
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from statistics import mean
from typing import Any

import torch
from devices import DEVICE, clock
from mwptoolkit.config.configuration import Config
from mwptoolkit.data.dataloader.single_equation_dataloader import SingleEquationDataLoader
from mwptoolkit.data.dataset.single_equation_dataset import SingleEquationDataset
from mwptoolkit.evaluate.evaluator import PrefixEvaluator
from mwptoolkit.model.Graph2Tree.graph2tree import Graph2Tree
from mwptoolkit.model.Seq2Tree.gts import GTS
from mwptoolkit.trainer.supervised_trainer import Graph2TreeTrainer, GTSTrainer
from safetensors.torch import load_file
from torch import Tensor

# chalkwork keeps a gate's matrices in one, in this order.
GATES = {
    "left_goal": ["decoder.concat_l", "decoder.concat_lg"],
    "right_goal": ["decoder.concat_r", "decoder.concat_rg"],
    "child_states": [f"node_generater.generate_{part}" for part in ("l", "r", "lg", "rg")],
    "subtree": ["merge.merge", "merge.merge_g"],
}
SCORES = {"attention": "decoder.attn", "leaf_logits": "decoder.score"}


class TrainableGraph2Tree(Graph2Tree):
    """In version 0.0.6 GTS runs its own backward pass, and nothing runs Graph2Tree's."""

    def calculate_loss(self, batch_data: dict) -> float:
        loss = super().calculate_loss(batch_data)
        loss.backward()
        return loss.item()


def build_trainer(job: dict[str, Any], solver: dict[str, Any]) -> GTSTrainer:
    """GTS with its own default sizes, which must be the solver's for the weights to load."""
    data_settings = {
        "language": "en",
        "single": True,
        "linear": True,
        "source_equation_fix": "prefix",
        # Rare words and constants are already gone.
        "min_word_keep": 0,
        "min_generate_keep": 1,
    }
    Path("dataset.json").write_text(json.dumps(data_settings))
    settings = {
        "dataset_dir": ".",
        "dataset_config_file": "dataset.json",
        "use_gpu": DEVICE.type == "cuda",
        "train_batch_size": job["batch_size"],
        "beam_size": solver["beam_size"],
        "max_output_len": solver["max_nodes"],
    }
    config = Config("GTS", "benchmark", "single_equation", settings)
    dataset = SingleEquationDataset(config)
    dataset.dataset_load()
    model = GTS(config, dataset).to(DEVICE)
    return GTSTrainer(config, model, SingleEquationDataLoader(config, dataset), PrefixEvaluator(config))


def build_graph_trainer(gts: GTSTrainer) -> Graph2TreeTrainer:
    """Graph2Tree on GTS's data and sizes, which are also its own defaults."""
    config, dataset = gts.config, gts.dataloader.dataset
    for problem in dataset.trainset:
        # Its parser is a download. These are the cells that it falls back on, and the smallest that it makes.
        last = len(problem["question"]) - 1
        problem["group nums"] = [[at, max(at - 1, 0), min(at + 1, last)] for at in problem["number position"]]
    config["bidirectional"] = True
    model = TrainableGraph2Tree(config, dataset).to(DEVICE)
    # Version 0.0.6 reads this and never sets it.
    model.in_pad_token = gts.model.in_pad_token
    return Graph2TreeTrainer(config, model, SingleEquationDataLoader(config, dataset), gts.evaluator)


def translate(weights: dict[str, Tensor], dataset: Any, placeholder: int, first_constant: int) -> dict[str, Tensor]:
    """chalkwork's weights under GTS's names. The data spells words by token id and constants by symbol id."""
    # GTS's own special words never occur in a problem, so any row serves for them.
    tokens = [placeholder if word == "NUM" else int(word[1:]) if word[0] == "w" else 0 for word in dataset.in_idx2word]
    constants = [int(symbol) - first_constant for symbol in dataset.generate_list]
    state = {name.replace(".gru.", ".encoder."): weight for name, weight in weights.items() if ".gru." in name}
    state |= {
        "embedder.embedder.weight": weights["encoder.words.weight"][tokens],
        "decoder.embedding_weight": weights["decoder.constants.weight"][constants][None],
        "node_generater.embeddings.weight": weights["decoder.operators.weight"],
        # The softmax cancels this bias, so chalkwork has none.
        "decoder.attn.score.bias": torch.zeros(1),
    }
    for kind in ("weight", "bias"):
        state[f"decoder.ops.{kind}"] = weights[f"decoder.operator_logits.{kind}"]
        for gate, layers in GATES.items():
            parts = weights[f"decoder.{gate}.linear.{kind}"].chunk(len(layers))
            state |= {f"{layer}.{kind}": part for layer, part in zip(layers, parts, strict=True)}
    for score, layer in SCORES.items():
        query, key, vector = (weights[f"decoder.{score}.{part}.weight"] for part in ("query", "key", "vector"))
        state[f"{layer}.attn.weight"] = torch.cat([query, key], 1)
        state[f"{layer}.attn.bias"] = weights[f"decoder.{score}.query.bias"]
        state[f"{layer}.score.weight"] = vector
    return state


def seconds(work: Callable[[], object]) -> float:
    began = clock()
    work()
    return clock() - began


def training_seconds(trainer: GTSTrainer, job: dict[str, Any]) -> float:
    """Its trainer runs whole epochs only, so an epoch is cut to the steps wanted."""
    loader = trainer.dataloader
    batches = cycle([batch for batch in loader.trainset_batches if len(batch["id"]) == job["batch_size"]])
    for steps in (job["warmup"], job["steps"]):
        loader.trainset_batches = list(islice(batches, steps))
        taken = seconds(trainer._train_epoch)
    return taken


def main() -> None:
    job = json.loads(Path("job.json").read_text())
    solver = json.loads(Path(job["weights"], "config.json").read_text())
    torch.set_num_threads(job["threads"])
    torch.manual_seed(0)
    trainer = build_trainer(job, solver)
    dataset = trainer.dataloader.dataset
    weights = load_file(Path(job["weights"], "model.safetensors"))
    first_constant = len(solver["operators"]) + solver["max_quantities"]
    trainer.model.load_state_dict(translate(weights, dataset, job["placeholder"], first_constant))

    # The peer's evaluation would record gradients, which is no fault of its decoder.
    with torch.no_grad():
        trainer.evaluate("valid")
        solving_seconds = seconds(lambda: trainer.evaluate("test"))

    trainers = {"GTS": trainer, "Graph2Tree": build_graph_trainer(trainer)}
    result = {
        "training_seconds": {name: training_seconds(one, job) for name, one in trainers.items()},
        "solving_seconds": solving_seconds,
        "expressions": [solved["prediction"] for solved in trainer.output_result],
        "tokens": mean(len(problem["question"]) for problem in dataset.trainset + dataset.testset),
        "encoder": repr(trainer.model.encoder.encoder),
        "torch": torch.__version__,
    }
    Path("result.json").write_text(json.dumps(result))


if __name__ == "__main__":
    main()
