import json
import re
import shutil

import pytest
from huggingface_hub import ModelCard
from transformers import AutoModel, AutoProcessor, pipeline

import chalkwork
from chalkwork.hub_cards.export import export
from chalkwork_cli.console import load_solver

PROBLEM = "Mia had twenty-four pens and gave 9 away. How many pens are left?"
STRANGER = """
import json, re, runpy, sys
from pathlib import Path
from transformers import AutoModel, pipeline
found = {}
for folder, inputs in json.loads(sys.argv[1]).items():
    exec(re.search("```python(.*?)```", Path(folder, "README.md").read_text(), re.DOTALL)[1])
    handler = runpy.run_path(f"{folder}/handler.py")["EndpointHandler"](folder)
    model = AutoModel.from_pretrained(folder, trust_remote_code=True)
    piped = pipeline(handler.task, model=folder, trust_remote_code=True)(inputs)
    found[folder] = [type(model).__name__, piped, handler({"inputs": inputs})]
print(json.dumps(found))
"""


def test_a_stranger_gets_the_packages_results(tmp_path, trained_solver, trained_grader, essay_rows, run_script):
    essay = "\n".join(map(" ".join, essay_rows(3)[2]["paragraphs"]))
    cases = {
        "solver": (trained_solver, "mwp-solve", {"text": PROBLEM, "attempt": "33"}, "MathBertForMWP"),
        "grader": (trained_grader, "essay-organization", essay, "EssayOrganizationModel"),
        "bert": (chalkwork.checkpoint("mathbert-mini"), "fill-mask", "The square [MASK] of 9 is 3.", "BertModel"),
    }
    for name, (folder, *_) in cases.items():
        export(folder, tmp_path / name)
    found = run_script(STRANGER, json.dumps({name: case[2] for name, case in cases.items()}))
    for name, (folder, task, inputs, model_class) in cases.items():
        expected = pipeline(task, model=folder)(inputs)
        assert found[name] == [model_class, expected, expected]
    assert [path.name for path in (tmp_path / "bert").glob("*.py")] == ["handler.py"]
    needs = {name: re.findall(r"(?m)^\w+", (tmp_path / name / "requirements.txt").read_text()) for name in cases}
    assert needs["bert"] == ["torch", "transformers"] and needs["solver"] == ["cn2an", "text2num", *needs["bert"]]


def test_with_chalkwork_an_export_runs_no_code_of_its_own_and_saves_as_a_plain_model(tmp_path, trained_solver):
    export(trained_solver, out := tmp_path / "out")
    for path in out.glob("*.py"):
        path.write_text("raise SystemExit('remote code ran')")
    model, processor = AutoModel.from_pretrained(out), AutoProcessor.from_pretrained(out)
    assert (type(model), type(processor)) == (chalkwork.MathBertForMWP, chalkwork.MWPProcessor)
    assert load_solver(str(out))(PROBLEM)["answer"] == pipeline("mwp-solve", model=str(out))(PROBLEM)["answer"] == 15
    model.save_pretrained(tmp_path / "again")
    processor.save_pretrained(tmp_path / "again")
    assert not any("chalkwork_model" in path.read_text() for path in (tmp_path / "again").glob("*.json"))


def test_only_the_model_leaves_its_folder_and_its_own_card_is_kept(tmp_path, trained_solver):
    source = shutil.copytree(trained_solver, tmp_path / "source")
    for name in ("optimizer.pt", "training_args.bin", "run.json", "class.csv", ".env", "trainer_state.json", "own.py"):
        (source / name).write_text("secret")
    (source / "README.md").write_text("---\nlicense: mit\n---\n# Mine\n\nFor year 3.\n")
    export(str(source), tmp_path / "out")
    everything = b"".join(path.read_bytes() for path in (tmp_path / "out").iterdir())
    assert b"secret" not in everything and str(tmp_path.parent).encode() not in everything
    card = ModelCard.load(tmp_path / "out/README.md")
    assert card.data.license == "mit" and "For year 3." in card.text and "trust_remote_code=True" in card.text
    export(str(tmp_path / "out"), tmp_path / "again")
    assert (tmp_path / "again/README.md").read_text().count("```python") == 1


def test_a_failed_export_leaves_nothing_and_harms_nothing(tmp_path, trained_solver, tiny_encoders):
    source = shutil.copytree(trained_solver, tmp_path / "source")
    with pytest.raises(FileExistsError):
        export(trained_solver, source)
    with pytest.raises(ValueError, match="found a roberta model"):
        export(tiny_encoders["roberta"], tmp_path / "out")
    (source / "processor_config.json").unlink()
    with pytest.raises(FileNotFoundError, match="processor_config"):
        export(str(source), tmp_path / "out")
    assert [path.name for path in tmp_path.iterdir()] == ["source"]
