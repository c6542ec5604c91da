"""Seeded word problems, told from simulated stories."""

from .problems import Generated, ProblemGenerator
from .templates import WordingError

__all__ = ["Generated", "ProblemGenerator", "WordingError"]
