"""Runs every timed benchmark, prints each one's table, and ends with a table of all the ratios.

python benchmarks/run.py --peer-python .venv-peer/bin/python --essays all_data.json --corpus book.md
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ratios import FILE_VARIABLE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--peer-python", required=True, help="the Python of MWPToolkit's venv")
    add("--equations", default="mawps", help="problems to train on beside the peer (default: mawps)")
    add("--problems", default="gsm8k", help="at least 1,000 problems for the shipped solver (default: gsm8k)")
    add("--essays", required=True, help="essays with sentence labels and grades")
    add("--corpus", required=True, help="a book, as for `chalkwork pretrain`")
    add("--weights", help="a folder that keeps gts.py's trained weights for later runs")
    add("--threads", default="1", help="on each side (default: 1)")
    options = parser.parse_args()
    kept = ["--weights", options.weights] if options.weights else []
    scripts = {
        "gts.py": ["--data", options.equations, "--peer-python", options.peer_python, *kept],
        "interfaces.py": [options.problems],
        "pretraining.py": ["--data", options.corpus],
        "essays.py": [options.essays],
    }
    with TemporaryDirectory() as scratch:
        ratios = Path(scratch, "ratios.jsonl")
        ratios.touch()
        environment, failed = os.environ | {FILE_VARIABLE: str(ratios)}, []
        for script, arguments in scripts.items():
            print(f"\n## {script}\n", flush=True)
            command = [sys.executable, Path(__file__).with_name(script), *arguments, "--threads", options.threads]
            failed += [script] * bool(subprocess.run(command, env=environment).returncode)
        print("\n## Times as fast\n\n| work | beside | default precision | fp32 |\n|---|---|---:|---:|")
        for work, beside, default, fp32 in map(json.loads, ratios.read_text(encoding="utf-8").splitlines()):
            print(f"| {work} | {beside} | {default:.2f}x | {fp32:.2f}x |")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
