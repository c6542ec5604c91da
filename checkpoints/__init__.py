"""The shipped models, one `save_pretrained` folder each."""

from pathlib import Path

from transformers import AutoConfig, PreTrainedConfig

NAMES = ("mwp-en", "mwp-zh", "essay-en", "essay-zh", "mathbert-mini")


def checkpoint(name: str) -> str:
    """The folder of a shipped model, for `from_pretrained` or `pipeline`."""
    if name not in NAMES:
        raise ValueError(f"Expected one of the shipped models {', '.join(NAMES)}, found {name!r}.")
    return str(Path(__file__).parent / name)


def shipped_for(kind: str, language: str | None) -> str:
    """The name of the shipped `"mwp"` or `"essay"` model for `language`. The English one declines any third."""
    return f"{kind}-{'zh' if language == 'zh' else 'en'}"


def locate(model: str) -> str:
    """A shipped model's folder for its name, unless a saved model here has that name. The rest stay as they are."""
    if Path(model, "config.json").is_file():
        return model
    if model in NAMES:
        return checkpoint(model)
    if Path(model).exists() or Path(model).is_absolute() or model.startswith("."):
        raise FileNotFoundError(f"Expected a saved model in {model}, but found no config.json there.")
    return model


def read_config(model: str) -> PreTrainedConfig:
    """The config of a shipped model, a folder or a Hub id."""
    path = locate(model)
    try:
        return AutoConfig.from_pretrained(path, trust_remote_code=False)
    except OSError as error:
        cause = str(error).splitlines()[0]
        raise OSError(
            f"Expected {', '.join(NAMES)}, a folder or a Hub id, but could not load {model}: {cause}"
        ) from error
