"""Each model on a GPU, beside the CPU."""

import pytest
import torch
from transformers import pipeline

import chalkwork
from chalkwork.modeling.mathbert.modeling import MathBertForPreTraining

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


def assert_same_gradients(model, batch):
    gradients = []
    for device in ("cpu", "cuda"):
        torch.manual_seed(0)
        model.to(device).train().zero_grad()
        with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            model(**{name: value.to(device) for name, value in batch.items()})["loss"].backward()
        gradients.append({name: w.grad.cpu().clone() for name, w in model.named_parameters() if w.grad is not None})
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=1e-2)
    torch.manual_seed(0)
    model.zero_grad()
    with torch.autocast("cuda", torch.bfloat16):
        loss = model(**{name: value.cuda() for name, value in batch.items()})["loss"]
    loss.backward()
    exact = torch.cat([gradient.flatten() for gradient in gradients[0].values()])
    rough = torch.cat([model.get_parameter(name).grad.cpu().flatten() for name in gradients[0]])
    assert (rough - exact).norm() < 0.1 * exact.norm()


@pytest.mark.parametrize("settings", [{"encoder": "bert"}, {}, {"encoder_type": "graph2tree", "teacher": True}])
def test_a_solver_trains(tiny_solver, story_rows, settings):
    model, processor = tiny_solver(**settings)
    if model.teacher is not None:
        model.teacher.stage.fill_(2)
    assert_same_gradients(model, processor(*zip(*(row.values() for row in story_rows(5)), strict=True), "pt"))


@pytest.mark.parametrize("encoder", ["lstm", "bert"])
def test_a_grader_trains(tiny_grader, essay_rows, encoder):
    model, processor = tiny_grader(encoder)
    assert_same_gradients(model, processor.pad([processor(*row.values()) for row in essay_rows(3)]))


def test_a_bert_pretrains(tiny_encoders):
    ids = torch.randint(5, 20, (2, 12), generator=torch.Generator().manual_seed(0))
    batch = {"input_ids": ids, "attention_mask": torch.ones_like(ids), "token_type_ids": torch.zeros_like(ids)}
    batch |= {"labels": ids.where(ids % 3 == 0, -100), "next_sentence_label": torch.tensor([0, 1])}
    assert_same_gradients(MathBertForPreTraining.from_pretrained(tiny_encoders["bert"]), batch)


def test_the_shipped_pipelines_answer(essay_rows):
    essay = "\n".join(map(" ".join, essay_rows(3)[2]["paragraphs"]))
    for task, name, text, field in [
        ("mwp-solve", "mwp-en", "Mia had 24 stickers and gave 9 to Leo. How many does she have left?", "answer"),
        ("essay-organization", "essay-en", essay, "grade"),
    ]:
        on_cpu, on_gpu = (pipeline(task, model=chalkwork.checkpoint(name), device=one)(text) for one in ("cpu", "cuda"))
        assert on_gpu[field] == on_cpu[field] is not None
