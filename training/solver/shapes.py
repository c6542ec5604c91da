"""The teacher paper's Figure 1: how far apart an encoder puts problems whose expressions have different shapes."""

import re
import string
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from sklearn.manifold import TSNE
from sklearn.metrics import silhouette_score
from sklearn.neighbors import NearestNeighbors
lazy from matplotlib.figure import Figure

from chalkwork.pipelines.mwp import BATCH_SIZE, MWPPipeline
from chalkwork.tokenization.expressions import format_expression, from_prefix, to_prefix
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.targets import express
from chalkwork.training.solver.problems import Problem

SHAPES_SHOWN = 6
FEWEST = 5
MOST = 500
_ANY = Fraction(2)


class ShapeStates(NamedTuple):
    """Each problem's mean encoder state, `(problems, hidden)`, and the shape of its gold expression."""

    states: np.ndarray
    shapes: list[str]

    def separation(self) -> dict[str, float]:
        """By cosine distance before t-SNE: the silhouette, and how often the nearest problem has the same shape."""
        nearest = NearestNeighbors(n_neighbors=1, metric="cosine").fit(self.states).kneighbors()[1][:, 0]
        shapes = np.array(self.shapes)
        return {
            "silhouette": float(silhouette_score(self.states, shapes, metric="cosine")),
            "same_shape_neighbours": float((shapes[nearest] == shapes).mean()),
        }


def shape_of(equation: str) -> str:
    """An equation with letters for its numbers but 1, in one order for all that differ only in order.

    >>> shape_of("x=(9-4)/5"), shape_of("12 / 4 * 3"), shape_of("(1 - 20%) * 50")
    ('(a - b) / c', 'a * b / c', 'a * (1 - b)')
    """
    symbols = (symbol if isinstance(symbol, str) or symbol == 1 else _ANY for symbol in to_prefix(parse(equation)))
    letters = iter(string.ascii_letters)
    return re.sub("2", lambda _: next(letters, "n"), format_expression(express(from_prefix(symbols), [], None)))


@torch.no_grad()
def shape_states(solver: MWPPipeline, problems: Sequence[Problem], wanted: Sequence[str] = ()) -> ShapeStates:
    """Up to `MOST` problems of each `wanted` shape, such as `"(a - b) / c"`; by default the commonest shapes."""
    problems = [problem for problem in problems if problem.equation]
    readings = solver.processor.read([problem.question for problem in problems])
    pairs = zip(problems, readings, strict=True)
    rows = [(shape_of(str(problem.equation)), reading.inputs) for problem, reading in pairs if not reading.refusal]
    counts = Counter(shape for shape, _ in rows)
    chosen = list(dict.fromkeys(shape_of(re.sub(r"\b[A-Za-z]\b", "2", shape)) for shape in wanted))
    chosen = chosen or [shape for shape, count in counts.most_common(SHAPES_SHOWN) if count >= FEWEST]
    if len(chosen) < 2 or any(counts[shape] < FEWEST for shape in chosen):
        has = ", ".join(f"{count} of {shape}" for shape, count in counts.most_common(10)) or "no usable equation"
        raise ValueError(f"Expected two or more shapes with {FEWEST} problems each, but the data has {has}.")
    rows = [row for shape in chosen for row in [row for row in rows if row[0] == shape][:MOST]]
    means = []
    for start in range(0, len(rows), BATCH_SIZE):
        batch = solver.processor.pad([inputs for _, inputs in rows[start : start + BATCH_SIZE]])
        memory, _ = solver.model.encode(**solver.ensure_tensor_on_device(**batch))
        means.append(memory.mean_states().float().cpu())
    return ShapeStates(torch.cat(means).numpy(), [shape for shape, _ in rows])


def draw_shapes(panels: Mapping[str, ShapeStates], path: Path) -> None:
    """One t-SNE panel for each named model, with its separation under the name."""
    figure = Figure(figsize=(5 * len(panels), 5.8), layout="constrained")
    for axes, (name, panel) in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels.items(), strict=True):
        perplexity = min(30, (len(panel.shapes) - 1) / 3)
        points = TSNE(metric="cosine", perplexity=perplexity, random_state=0).fit_transform(panel.states)
        for number, shape in enumerate(dict.fromkeys(panel.shapes)):
            own = points[np.array(panel.shapes) == shape]
            axes.scatter(*own.T, s=14, marker="o^sDvP"[number % 6], alpha=0.75, linewidths=0, label=shape)
        silhouette, neighbours = panel.separation().values()
        title = f"{name}\nsilhouette {silhouette:.3f}, same-shape neighbours {neighbours:.1%}"
        axes.set_title(title, fontsize=10, parse_math=False)
        axes.set(xticks=[], yticks=[])
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=3, markerscale=1.8)
    figure.savefig(path, dpi=110)
