import random

import pytest
import torch
import torch.nn.functional as F
from torch import nn

from chalkwork import EssayOrganizationConfig, EssayOrganizationModel
from chalkwork.modeling.essay.loss import FUNCTIONS_ONLY, GRADE_ONLY
from chalkwork.modeling.essay.lstm import BiLSTM
from chalkwork.modeling.essay.organization import CellCNN
from chalkwork.modeling.essay.ragged import Ragged

VARIANTS = {
    "paper": {"feature_count": 0},
    "features": {},
    "placement": {"placement_weight": 1.0},
    "bert": {"encoder": "bert"},
    "roberta": {"encoder": "roberta"},
    "SFI": {"tasks": ["sentences"]},
    "SFI+OE": {"tasks": ["sentences", "grade"], "organization": "seq_cnn"},
    "PFI+OE": {"tasks": ["paragraphs", "grade"]},
    "OE": {"tasks": ["grade"]},
    "SeqBiLSTM": {"organization": "seq_bilstm"},
    "functions": {"grade_reads": "functions"},
    "pipeline": {"joint": False, "organization": "seq_cnn"},
}


def rows_of(processor, essays):
    return [processor(essay["paragraphs"], essay["sentence_labels"], essay["grade"]) for essay in essays]


@pytest.mark.parametrize("first", [[], [1], [90], [40] * 300], ids=["few", "one", "long", "many"])
@pytest.mark.parametrize("more", [1, 80])
def test_the_ragged_bilstm_equals_torchs_on_each_run_alone(first, more):
    torch.manual_seed(0)
    ours, plain = BiLSTM(3, 8), nn.LSTM(3, 4, bidirectional=True)
    plain.load_state_dict(ours.onward.state_dict() | {f"{k}_reverse": v for k, v in ours.backward.state_dict().items()})
    lengths = torch.tensor([*first, *random.Random(more).choices(range(1, 30), k=more)])
    inputs = torch.randn(int(lengths.sum()), 3, requires_grad=True)
    results = ours(inputs, Ragged.of(lengths)), torch.cat([plain(run)[0] for run in inputs.split(lengths.tolist())])
    torch.testing.assert_close(*results)
    sides = zip(results, (ours, plain), strict=True)
    gradients = [torch.autograd.grad(result.square().mean(), [inputs, *lstm.parameters()]) for result, lstm in sides]
    torch.testing.assert_close(*gradients, atol=1e-6, rtol=1e-3)


@pytest.mark.parametrize("seed", range(4))
def test_the_cell_cnn_equals_dense_blocks_on_a_padded_grid(seed):
    torch.manual_seed(seed)
    cnn, is_filled = CellCNN(3, [6, 4], (5, 5)), torch.arange(12) < torch.randint(0, 12, (3, 8, 1))
    is_filled[:, 0, 0] = True
    grid, mask = torch.randn(3, 3, 8, 12) * is_filled[:, None], is_filled[:, None].float()
    found = cnn(grid.permute(0, 2, 3, 1)[is_filled], *is_filled.nonzero().T)
    for block in cnn.blocks:
        grid, mask = F.max_pool2d(block(grid).relu() * mask, 2), F.max_pool2d(mask, 2)
    torch.testing.assert_close(found, torch.cat([grid.amax((2, 3)), grid.sum((2, 3)) / mask.sum((2, 3))], 1))


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_ignores_its_batch_trains_every_weight_and_reloads(tiny_grader, essay_rows, variant, tmp_path):
    model, processor = tiny_grader(**VARIANTS[variant])
    essays = essay_rows(3)
    essays[0]["paragraphs"][1][0] = "parks " * 300
    rows = rows_of(processor, essays)
    together = model(**processor.pad(rows))
    fields = {"sentences": "sentence_logits", "paragraphs": "paragraph_logits", "grade": "grade_logits"}
    assert set(together) == {"loss", *(fields[task] for task in model.config.tasks)}
    model.save_pretrained(tmp_path)
    reloaded = EssayOrganizationModel.from_pretrained(tmp_path)
    for number, row in enumerate(rows):
        for field, alone in reloaded(**processor.pad([row])).items():
            if field != "loss":
                torch.testing.assert_close(alone[0], together[field][number, : alone.shape[1]], atol=1e-5, rtol=1e-4)
    together.loss.backward()
    assert [name for name, weight in model.named_parameters() if weight.grad is None] == []


@pytest.mark.parametrize("encoder", ["lstm", "bert"])
def test_the_last_word_of_a_long_sentence_is_read(tiny_grader, encoder):
    model, processor = tiny_grader(encoder, feature_count=0)
    first, second = (model(**processor([["pens " * 700 + word]], return_tensors="pt")) for word in ("mia", "cards"))
    assert not torch.equal(first.sentence_logits, second.sentence_logits)


def test_the_loss_is_the_papers_over_what_has_labels(tiny_grader, essay_rows):
    model, processor = tiny_grader()
    essays = essay_rows(3)
    essays[0]["grade"] = essays[1]["sentence_labels"] = None
    batch = processor.pad(rows_of(processor, essays))
    output = model(**batch)
    sentences = F.cross_entropy(output.sentence_logits.flatten(0, 1), batch["labels"].flatten())
    paragraphs = F.cross_entropy(output.paragraph_logits.flatten(0, 1), batch["paragraph_labels"].flatten())
    grade = F.cross_entropy(output.grade_logits, batch["grade_labels"])
    torch.testing.assert_close(output.loss, sentences + paragraphs + 0.1 * grade)
    assert model(**processor(essays[0]["paragraphs"], return_tensors="pt")).loss == 0


def test_an_altered_copy_must_fall_below_its_original(tiny_grader, essay_rows):
    model, processor = tiny_grader()
    rows = [processor(essay["paragraphs"]) for essay in essay_rows(2)]
    batch = processor.pad([rows[0], rows[1], rows[1]])
    assert model(**batch, margins=torch.tensor([0, 0, 3.0])).loss.item() == pytest.approx(0.1 * (3 - 0.5))


def test_placement_learns_from_unlabelled_order_and_marks_down_an_essay_out_of_it(tiny_grader, essay_rows):
    model, processor = tiny_grader(placement_weight=1.0)
    nn.init.zeros_(model.heads["grade"].weight)
    *others, whole = [essay["paragraphs"] for essay in essay_rows(9) if essay["grade"] != "Bad"]
    batch = processor.pad([processor(paragraphs) for paragraphs in others])
    optimizer = torch.optim.Adam([*model.placement.parameters(), *model.encoder.parameters()], 0.03)
    for _ in range(40):
        model(**batch).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    logits = model(**processor.pad([processor(one) for one in (whole, whole[:-1], whole[::-1])])).grade_logits
    merits = logits[:, -1] - logits[:, 0]
    assert merits[0] - 0.5 > merits[1] > merits[2] + 0.5


@pytest.mark.parametrize(("ratio", "gamma"), [(2, 0.2), (50, 1), (0.01, 0.01)])
def test_gamma_follows_the_mean_losses_within_its_bounds_and_is_saved(tiny_grader, tmp_path, ratio, gamma):
    model = tiny_grader()[0]
    model.joint_loss.totals += torch.tensor([[30.0, 60], [9, 9], [ratio, 2]])
    model.joint_loss.update_gamma()
    model.joint_loss.update_gamma()
    model.save_pretrained(tmp_path)
    assert EssayOrganizationModel.from_pretrained(tmp_path).joint_loss.gamma.item() == pytest.approx(gamma)


def test_the_pipelines_two_steps_train_apart(tiny_grader, essay_rows):
    model, processor = tiny_grader(joint=False)
    moved = []
    for stage in (FUNCTIONS_ONLY, GRADE_ONLY):
        model.train().zero_grad()
        model.joint_loss.stage.fill_(stage)
        model(**processor.pad(rows_of(processor, essay_rows(3)))).loss.backward()
        moved.append({name for name, weight in model.named_parameters() if weight.grad is not None})
    assert "encoder.words.weight" in moved[0] and "heads.grade.weight" in moved[1] and not moved[0] & moved[1]


@pytest.mark.parametrize(
    "settings", [{"tasks": []}, {"tasks": "grade"}, {"organization": "cnn"}, {"hidden_size": 7}, {"format_version": 9}]
)
def test_a_bad_config_is_refused(settings):
    with pytest.raises(ValueError):
        EssayOrganizationConfig(**settings)
