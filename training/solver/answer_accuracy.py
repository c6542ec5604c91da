"""Answer accuracy as an `evaluate` metric: `evaluate.load(chalkwork.ANSWER_ACCURACY)`."""

import datasets
import evaluate

from chalkwork.tokenization.expressions import same_answer


class AnswerAccuracy(evaluate.Metric):
    """The share of predictions within 1e-4 of their reference. `None` is a declined problem, and counts as wrong."""

    def _info(self) -> evaluate.MetricInfo:
        features = datasets.Features(
            {"predictions": datasets.Value("float64"), "references": datasets.Value("float64")}
        )
        return evaluate.MetricInfo(description=self.__doc__, citation="", features=features)

    def _compute(self, predictions: list[float | None], references: list[float]) -> dict[str, float]:
        pairs = zip(predictions, references, strict=True)
        return {"answer_accuracy": sum(a is not None and same_answer(a, b) for a, b in pairs) / len(references)}
