"""Downloads a public data set, by name, from a pinned commit into the Hugging Face cache."""

import tempfile
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

lazy from huggingface_hub import cached_assets_path, constants

BASE_URL = "https://raw.githubusercontent.com"

_MATH23K = "SCNU203/Math23k/b1135a5dddc77bcc30b4e8b021b25c68d6e15dea"
_ASDIV = "chaochun/nlu-asdiv-dataset"
# The first file of each holds the problems, and the others lie beside it.
DATA_SETS = {
    "mawps": ["2003pro/Graph2Tree/05b48a1608b1ad8cd7a7246910d0ebfad63ff051/mawps/data/MAWPS.json"],
    "math23k": [f"{_MATH23K}/math23k_train.json", f"{_MATH23K}/math23k_test.json"],
    "ape210k": ["Chenny0808/ape210k/52c52ebb517fdcd3dc69e908cc45f8bb0a121094/data/valid.ape.json"],
    "gsm8k": ["openai/grade-school-math/3101c7d5072418e28b9008a6636bde82a006892c/grade_school_math/data/train.jsonl"],
    "asdiv": [
        f"{_ASDIV}/883f90a9a65bf00304ba8f37423910fe743abc47/dataset/ASDiv.xml",
        *(f"{_ASDIV}/8e2c7dbc00b3bae1a962be5170e37e291b00b688/dataset/nfolds/asdiv-a/fold{n}.txt" for n in range(5)),
    ],
    "svamp": ["arkilpatel/SVAMP/689d7ccac74b9983a2ac7cc3b264f441b99e7c53/SVAMP.json"],
}


def download(name: str) -> list[Path]:
    """The files of a data set, fetched unless they are in the cache.

    >>> [path.name for path in download("svamp")]
    ['SVAMP.json']
    """
    addresses = DATA_SETS[name]
    commit = addresses[0].split("/")[2]
    folder = cached_assets_path("chalkwork", name, commit, assets_dir=constants.HF_ASSETS_CACHE)
    paths = [folder / address.rpartition("/")[2] for address in addresses]
    for address, path in zip(addresses, paths, strict=True):
        if path.exists():
            continue
        url = f"{BASE_URL}/{address}"
        try:
            if constants.HF_HUB_OFFLINE:
                raise ConnectionError("HF_HUB_OFFLINE is set")
            _fetch(url, path)
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            raise ConnectionError(
                f"Could not download {name} ({cause}). Fetch {url} another way and give its path."
            ) from error
    return paths


def _fetch(url: str, path: Path) -> None:
    # A file takes its name only when it is whole, so an interrupted download is never read.
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        part = Path(scratch, path.name)
        with urlopen(url, timeout=30) as response:
            part.write_bytes(response.read())
        part.replace(path)
