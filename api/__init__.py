"""chalkwork: small, fast, explainable models for school work.

Importing it registers the Auto classes and both pipelines:

>>> import chalkwork
>>> from transformers import pipeline
>>> pipeline("mwp-solve")("Mia had 24 stickers and gave 9 to Leo. How many does she have left?")["answer"]
15
"""

from transformers import AutoConfig, AutoModel, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from chalkwork.checkpoints import checkpoint
from chalkwork.hub_cards.kinds import GRADER, SOLVER
from chalkwork.modeling.essay.configuration import EssayOrganizationConfig
from chalkwork.modeling.essay.modeling import EssayOrganizationModel
from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig
from chalkwork.modeling.mwp.modeling import MathBertForMWP
from chalkwork.pipelines.essay.pipeline import EssayPipeline
from chalkwork.pipelines.mwp import MWPPipeline
from chalkwork.tokenization.essay.processing import EssayProcessor
from chalkwork.tokenization.processing_mwp import MWPProcessor
from chalkwork.training.essay.fine_tuning import DataCollatorForEssays, GammaCallback
from chalkwork.training.solver.fine_tuning import ANSWER_ACCURACY, DataCollatorForMWP, TeacherCallback, compute_metrics

__version__ = "0.4.0"
__all__ = [
    "ANSWER_ACCURACY",
    "DataCollatorForEssays",
    "DataCollatorForMWP",
    "EssayOrganizationConfig",
    "EssayOrganizationModel",
    "EssayPipeline",
    "EssayProcessor",
    "GammaCallback",
    "MWPPipeline",
    "MWPProcessor",
    "MathBertForMWP",
    "MathBertForMWPConfig",
    "TeacherCallback",
    "checkpoint",
    "compute_metrics",
]

for _kind, _name in [(SOLVER, "mwp-en"), (GRADER, "essay-en")]:
    _model, _processor, _pipeline = _kind.classes
    AutoConfig.register(_model.config_class.model_type, _model.config_class)
    AutoModel.register(_model.config_class, _model)
    AutoProcessor.register(_model.config_class, _processor)
    _default = {"model": (checkpoint(_name), None)}
    PIPELINE_REGISTRY.register_pipeline(_pipeline.name, _pipeline, pt_model=_model, default=_default, type="text")
