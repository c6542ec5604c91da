import json
from dataclasses import replace
from statistics import fmean, stdev

import pytest

from chalkwork import MathBertForMWPConfig
from chalkwork.training.settings import customize
from chalkwork.training.solver import train
from chalkwork.training.solver.data import Sources
from chalkwork.training.solver.recipes import RECIPES
from chalkwork.training.solver.train import cross_validate

TINY = ["config.hidden_size=16", "config.embedding_size=8", "config.max_nodes=5", "epochs=2", "batch_size=8"]


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


def chinese(id, thing, count=9):
    text = f"小红家里原来有{count}个{thing}，上午送给邻居2个，现在还剩几个{thing}？"
    return {"id": id, "original_text": text, "equation": f"x={count}-2", "ans": count - 2}


@pytest.mark.parametrize("name", ["gts", "gts-teacher", "graph2tree", "graph2tree-teacher"])
def test_a_paper_recipe_holds_section_4_2(name):
    recipe = replace(RECIPES[name], steps=120)
    config = MathBertForMWPConfig(**recipe.config)
    assert (config.embedding_size, config.hidden_size, config.dropout, config.beam_size) == (128, 512, 0.5, 8)
    assert (config.teacher_alpha, config.disturbance, config.negatives, config.teacher_reads) == (0.1, 0.1, 1, "h_Z")
    assert (recipe.epochs, config.teacher_warmup * recipe.epochs, recipe.teacher) == (120, 30, "teacher" in name)
    assert config.encoder_type == ("gru" if "gts" in name else "graph2tree")
    rates = [recipe.learning_rate * recipe.rate_factor(epoch) for epoch in (0, 29, 30, 59, 60, 90, 119)]
    assert rates == [1e-3, 1e-3, 5e-4, 5e-4, 2.5e-4, 1.25e-4, 1.25e-4]


def test_an_ablation_changes_one_config_field_and_keeps_the_rest():
    recipe = customize(RECIPES["graph2tree-teacher"], ["config.negatives_from=numbers", "config.teacher_alpha=0.3"])
    assert recipe.config == RECIPES["graph2tree"].config | {"negatives_from": "numbers", "teacher_alpha": 0.3}


def test_folds_part_the_problems_and_keep_repeats_together_whatever_the_seed(tmp_path, story_rows):
    sources = Sources([write(tmp_path / "a.jsonl", story_rows(25) * 2)])
    runs, others = (sources.folds(5, 0.2, seed, print) for seed in (0, 1))
    assert [run.test for run in runs] == [run.test for run in others]
    assert len({problem.id for run in runs for problem in run.test}) == sum(len(run.test) for run in runs) == 50
    for run in runs:
        train, dev, test = ({one.question for one in part} for part in (run.sets[0].problems, run.dev, run.test))
        assert (len(train), len(dev), len(test), len(train | dev | test)) == (16, 4, 5, 25)


def test_published_folds_are_followed(tmp_path):
    rows = [{"iIndex": n, "sQuestion": "Add 2 to 3.", "lEquations": ["x=2+3"], "lSolutions": [5]} for n in range(1, 5)]
    (tmp_path / "mawps_single_folds.json").write_text("[[1, 4], [2, 3]]")
    runs = Sources([write(tmp_path / "mawps_single.json", rows)]).folds(2, 0, 0, print)
    assert [[problem.id for problem in run.test] for run in runs] == [["1", "4"], ["2", "3"]]


def test_the_standard_split_is_used_and_extra_data_repeats_none_of_it(tmp_path):
    data = write(tmp_path / "Math_23K.json", [chinese("a", "苹果"), chinese("b", "铅笔盒"), chinese("c", "彩色气球")])
    (tmp_path / "split_ids.json").write_text('{"valid": ["b"], "test": ["c"]}')
    reworded = chinese("reworded", "彩色气球", 30)
    reworded["original_text"] = reworded["original_text"].replace("小红", "小明").replace("，", ",")
    extra = [chinese("same", "苹果", 50), reworded, chinese("new", "毛绒玩具熊")]
    run = Sources([data], extra=[write(tmp_path / "extra.json", extra)]).read(0.1, 0, print)
    assert [[problem.id for problem in found.problems] for found in run.sets] == [["a"], ["new"]]
    assert run.sets[1].skipped == [("same", "already in the data"), ("reworded", "like a held-out problem")]
    assert ([problem.id for problem in run.dev], run.test) == (["b"], [])
    assert [problem.id for problem in Sources([data], test=[data]).read(0.1, 0, print).test] == ["c"]


def test_cross_validation_runs_each_fold_once_and_reports_mean_and_spread(tmp_path, story_rows, monkeypatch):
    sources, out = Sources([write(tmp_path / "a.jsonl", story_rows(30))]), tmp_path / "out"
    recipe, trained, train_on = customize(RECIPES["graph2tree-teacher"], TINY, dev_share=0), [], train.train_on
    monkeypatch.setattr(train, "train_on", lambda *args: trained.append(args[1].name) or train_on(*args))
    first = cross_validate(sources, out, recipe, 3, only=[2])
    assert [fold["fold"] for fold in first["folds"]] == [2] and first["deviation"]["accuracy"] is None
    report = cross_validate(sources, out, recipe, 3)
    assert trained == ["fold-2", "fold-1", "fold-3"]
    scores = [fold["accuracy"] for fold in report["folds"]]
    assert (report["mean"]["accuracy"], report["deviation"]["accuracy"]) == (fmean(scores), stdev(scores))
    assert [fold["problems"] for fold in report["folds"]] == [10, 10, 10]
    assert json.loads((out / "results.json").read_text()) == report
    with pytest.raises(FileExistsError, match=r"other settings \(teacher\)"):
        cross_validate(sources, out, replace(recipe, teacher=False), 3)
    with pytest.raises(FileExistsError, match="other work"):
        cross_validate(sources, tmp_path, recipe, 3)
    with pytest.raises(ValueError, match="from 1 to 3"):
        cross_validate(sources, out, recipe, 3, only=[0])
