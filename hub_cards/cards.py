"""Model cards, from a model's training record and from what it really answers."""

import re
from pathlib import Path
from typing import Any

from huggingface_hub import EvalResult, ModelCard, ModelCardData
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from chalkwork.checkpoints import read_config
from chalkwork.hub_cards.examples import examples
from chalkwork.hub_cards.kinds import Kind, kind_of
from chalkwork.training.provenance import PRIVATE, read_record

CARD_FILE = "README.md"
_USAGE = re.compile(r"<!-- usage -->.*?<!-- end of usage -->", re.DOTALL)
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)


def write_card(folder: Path, shipped: str | None = None) -> None:
    """Write the card of the model in `folder`. A `shipped` model's name picks its own template."""
    make_card(folder, shipped or folder.resolve().name, shipped).save(folder / CARD_FILE)


def make_card(folder: Path, name: str, shipped: str | None = None) -> ModelCard:
    kind, record = kind_of(read_config(str(folder))), read_record(folder)
    model = kind.load(str(folder))
    language = model.processor.language if kind.classes else "en"
    data = [*record.get("data", ()), *record.get("earlier_data", ())]
    non_commercial = [one for one in data if "-NC" in one["licence"]]
    results = [
        EvalResult(
            task_type=kind.widget_task or "feature-extraction",
            task_name=kind.task,
            dataset_type=re.sub(r"\W+", "-", one["data"].lower()),
            dataset_name=one["data"],
            dataset_split=one["split"],
            metric_type=re.sub(r"\W+", "_", metric.lower()),
            metric_name=metric,
            metric_value=value,
        )
        for one in record.get("evaluations", ())
        for metric, value in one["metrics"].items()
    ]
    is_known = bool(data) and all(one["name"] != PRIVATE["name"] for one in data)
    metadata = ModelCardData(
        language=language,
        license="cc-by-nc-sa-4.0" if non_commercial else "other" if is_known else "unknown",
        library_name="transformers",
        pipeline_tag=kind.widget_task,
        base_model=record.get("base_model"),
        tags=["chalkwork", *([kind.task] if kind.classes else ["mathematics"])],
        model_name=name,
        eval_results=results or None,
        widget=[_widget(kind, model, text) for text in examples(kind.name, language)] if model else None,
    )
    text = _TEMPLATES.get_template(f"{shipped or kind.name}.md").render(
        name=name,
        language=language,
        record=record,
        non_commercial=non_commercial,
        usage=_usage(kind, language, name, shipped=bool(shipped)),
    )
    return ModelCard(f"---\n{metadata.to_yaml()}\n---\n\n{text}")


def exported_card(folder: Path, name: str, language: str | None) -> ModelCard:
    """The folder's own card, so that edits last, with usage that needs no chalkwork. `Trainer`'s is replaced."""
    card = ModelCard.load(folder / CARD_FILE) if (folder / CARD_FILE).is_file() else None
    if card is None or "generated_from_trainer" in (card.data.tags or ()):
        card = make_card(folder, name.rpartition("/")[2])
    usage = _usage(kind_of(read_config(str(folder))), language, name, exported=True)
    text, count = _USAGE.subn(lambda _: usage, card.text)
    card.text = text if count else f"{text.rstrip()}\n\n## Usage\n\n{usage}\n"
    return card


def _usage(kind: Kind, language: str | None, model: str, shipped: bool = False, exported: bool = False) -> str:
    example = examples(kind.name, language)[0]
    values = {"kind": kind, "model": model, "example": example, "shipped": shipped, "exported": exported}
    return _TEMPLATES.get_template("usage.md").render(values).strip()


def _widget(kind: Kind, model: Any, text: str) -> dict[str, Any]:
    result = model(text)
    if kind.name == "solver":
        return {"text": text, "output": {"text": result["reason"] or "; ".join(result["steps"]) or result["exact"]}}
    if kind.name == "grader":
        scores = list((result["grade_scores"] or {}).items())
    elif kind.task == "token-classification":
        return {"text": text}
    else:
        scores = [(one.get("token_str", one.get("label")), one["score"]) for one in result]
    output = [{"label": label, "score": round(score, 3)} for label, score in scores]
    return {"text": text, "output": output} if output else {"text": text}
