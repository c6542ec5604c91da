"""Uploads a model's export to the Hub."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, constants, get_token
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import validate_repo_id

from chalkwork.hub_cards.export import export

_CAUSES = {
    401: "the Hub does not accept your token. Run `hf auth login`",
    403: "your token may not write to {repo}. Check the name before the slash, and that the token has write access",
}


class Upload(NamedTuple):
    """Each file's size in bytes, by name, and the commit's address unless it was a dry run."""

    files: dict[str, int]
    url: str | None


def push(model: str, repo: str, public: bool = False, dry_run: bool = False) -> Upload:
    """Export `model` and upload it in one commit. A new repository is private unless `public`.

    One that is already public is refused without `public`. A dry run needs neither a token nor the network.
    """
    validate_repo_id(repo)
    api = HfApi()
    if not dry_run:
        if not get_token():
            raise PermissionError("Found no Hugging Face token. Run `hf auth login`, or set HF_TOKEN.")
        with _one_line_causes(repo):
            repo = repo if "/" in repo else f"{api.whoami()['name']}/{repo}"
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "export")
        export(model, folder, repo)
        files = {path.name: path.stat().st_size for path in sorted(folder.iterdir())}
        if dry_run:
            return Upload(files, None)
        with _one_line_causes(repo):
            api.create_repo(repo, private=not public, exist_ok=True)
            info = api.model_info(repo)
            if bool(info.private) == public:
                advice = (
                    "Change that in its settings, or leave out --public" if public else "Pass --public to upload to it"
                )
                raise ValueError(f"{repo} is already {'private' if public else 'public'}. {advice}.")
            # Older weights under another name would be loaded in place of the new ones.
            stale = [
                one.rfilename
                for one in info.siblings or ()
                if _is_weights(one.rfilename) and one.rfilename not in files
            ]
            operations: list[Any] = [
                *(CommitOperationAdd(name, folder / name) for name in files),
                *map(CommitOperationDelete, stale),
            ]
            return Upload(files, api.create_commit(repo, operations, commit_message="Upload with chalkwork").commit_url)


def _is_weights(name: str) -> bool:
    return name.startswith("model") and ".safetensors" in name and "/" not in name


@contextmanager
def _one_line_causes(repo: str) -> Iterator[None]:
    try:
        yield
    except HfHubHTTPError as error:
        status = error.response.status_code
        said = " ".join((error.server_message or "").split())
        cause = _CAUSES.get(status, "the Hub answered {status} ({said})").format(repo=repo, status=status, said=said)
        raise ConnectionError(f"Could not push: {cause}.") from error
    except ValueError:
        raise
    # The client wraps a failed upload in a RuntimeError, and its HTTP library's errors share no base with OSError.
    except Exception as error:
        cause = " ".join(str(error.__cause__ or error).split()) or type(error).__name__
        raise ConnectionError(f"Could not push: the connection to {constants.ENDPOINT} failed ({cause}).") from error
