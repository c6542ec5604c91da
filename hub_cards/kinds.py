"""The kinds of model that can be published, and how each is loaded."""

from typing import Any, NamedTuple

from transformers import PreTrainedConfig, pipeline

from chalkwork.hub_cards.handler import bert_task
from chalkwork.modeling.essay.modeling import EssayOrganizationModel
from chalkwork.modeling.mwp.modeling import MathBertForMWP
from chalkwork.pipelines.essay.pipeline import EssayPipeline
from chalkwork.pipelines.mwp import MWPPipeline
from chalkwork.tokenization.essay.processing import EssayProcessor
from chalkwork.tokenization.processing_mwp import MWPProcessor


class Kind(NamedTuple):
    """`name` is also its card's template. `classes` are the model's, processor's and pipeline's; a BERT has none."""

    name: str
    task: Any
    widget_task: str | None
    classes: tuple[Any, ...] = ()

    def load(self, folder: str, precision: str | None = "fp32", **options: Any) -> Any:
        """Its pipeline, without remote code, or `None` for a BERT whose head has no pipeline."""
        if not self.classes:
            return pipeline(self.task, model=folder, trust_remote_code=False) if self.task else None
        model, processor, pipeline_class = self.classes
        return pipeline_class(
            model.from_pretrained(folder), processor=processor.from_pretrained(folder), precision=precision, **options
        )


# The Hub shows stored widget outputs only under one of its standard tasks.
SOLVER = Kind("solver", MWPPipeline.name, "text-generation", (MathBertForMWP, MWPProcessor, MWPPipeline))
GRADER = Kind(
    "grader", EssayPipeline.name, "text-classification", (EssayOrganizationModel, EssayProcessor, EssayPipeline)
)


def kind_of(config: PreTrainedConfig) -> Kind:
    for kind in (SOLVER, GRADER):
        if isinstance(config, kind.classes[0].config_class):
            return kind
    if config.model_type != "bert":
        raise ValueError(f"Expected a solver, an essay grader or a BERT, found a {config.model_type} model.")
    task = bert_task(config.architectures)
    return Kind("bert", task, task)
