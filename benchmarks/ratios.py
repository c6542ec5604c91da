"""How a benchmark hands its ratios to `run.py`."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

FILE_VARIABLE = "CHALKWORK_RATIOS"


def record(work: str, beside: str, by_precision: Sequence[float], default: int = -1) -> None:
    """Note how many times as fast chalkwork was: in fp32, and in bf16 if timed. `default` indexes what users get."""
    if path := os.environ.get(FILE_VARIABLE):
        with Path(path).open("a", encoding="utf-8") as file:
            print(json.dumps([work, beside, by_precision[default], by_precision[0]]), file=file)
