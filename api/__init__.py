"""chalkwork: small, fast, explainable models for school work.

Importing it registers the Auto classes and the pipeline:

>>> import chalkwork
>>> from transformers import pipeline
>>> pipeline("mwp-solve")("Mia had 24 stickers and gave 9 to Leo. How many does she have left?")["answer"]
15
"""

from transformers import AutoConfig, AutoModel, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from chalkwork.checkpoints import checkpoint
from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig
from chalkwork.modeling.mwp.modeling import MathBertForMWP
from chalkwork.pipelines.mwp import MWPPipeline
from chalkwork.tokenization.processing_mwp import MWPProcessor
from chalkwork.training.solver.fine_tuning import ANSWER_ACCURACY, DataCollatorForMWP, TeacherCallback, compute_metrics

__version__ = "0.1.0"
__all__ = [
    "ANSWER_ACCURACY",
    "DataCollatorForMWP",
    "MWPPipeline",
    "MWPProcessor",
    "MathBertForMWP",
    "MathBertForMWPConfig",
    "TeacherCallback",
    "checkpoint",
    "compute_metrics",
]

AutoConfig.register(MathBertForMWPConfig.model_type, MathBertForMWPConfig)
AutoModel.register(MathBertForMWPConfig, MathBertForMWP)
AutoProcessor.register(MathBertForMWPConfig, MWPProcessor)
PIPELINE_REGISTRY.register_pipeline(
    "mwp-solve", MWPPipeline, pt_model=MathBertForMWP, default={"model": (checkpoint("mwp-en"), None)}, type="text"
)
