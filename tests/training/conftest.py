import json

import pytest


@pytest.fixture(scope="session")
def tiny_commands(tmp_path_factory, story_rows, essay_rows, tiny_encoders):
    """The options of a four-step run of each training command, less `--out`."""
    home = tmp_path_factory.mktemp("data")
    essays = essay_rows(16)
    for essay in essays[::3]:
        essay["grade"] = None
    texts = [{"text": "\n\n".join(row["question"] for row in story_rows(40, seed))} for seed in range(8)]
    for name, rows in {"problems": story_rows(20), "essays": essays, "texts": texts[2:], "dev": texts[:2]}.items():
        (home / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))

    def command(data, *options, **fields):
        fields = {"learning_rate": 0.01, "warmup_steps": 0, "optimizer": "sgd", "save_steps": 2} | fields
        settings = [part for name, value in fields.items() for part in ("--set", f"{name}={json.dumps(value)}")]
        sizes = ["--steps", "4", "--batch-size", "4", "--precision", "fp32"]
        return ["--data", str(home / f"{data}.jsonl"), *sizes, *options, *settings]

    sizes, bert = {"hidden_size": 8, "embedding_size": 8}, tiny_encoders["bert"]
    return {
        "train-solver": command(
            "problems", "--recipe", "gts-teacher", config=sizes | {"teacher_warmup": 0.5, "max_nodes": 5}
        ),
        "train-essay": command("essays", "--recipe", "lstm", "--vectors", bert, config=sizes | {"feature_count": 20}),
        "pretrain": command(
            "texts",
            "--tokenizer",
            bert,
            "--base",
            bert,
            "--dev",
            str(home / "dev.jsonl"),
            lengths={"32": 1},
            min_word_share=0,
        ),
    }
