"""`chalkwork export`, `push` and `demo`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from chalkwork_cli.console import say
lazy from chalkwork.hub_cards import export as exporting
lazy from chalkwork.hub_cards import push as pushing
lazy from chalkwork.hub_cards.demo import build_app, launch
lazy from chalkwork.hub_cards.export import demo_models

ModelArgument = Annotated[str, typer.Argument(help="A shipped model's name, a folder or a Hub id.")]


def export(
    model: ModelArgument,
    out: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    space: Annotated[bool, typer.Option("--space", help="Write the demo as a Gradio Space, with this model.")] = False,
) -> None:
    """Write a complete Hub repository, which runs without chalkwork."""
    if space:
        _require_gradio()
    (exporting.export_space if space else exporting.export)(model, out)
    say(f"Wrote {out}.")


def push(
    model: ModelArgument,
    repo: Annotated[str, typer.Argument(help="Like your-name/my-solver.")],
    public: Annotated[bool, typer.Option("--public", help="Let anyone see it. It is private by default.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the files, and send nothing.")] = False,
) -> None:
    """Upload a model's export to the Hub in one commit."""
    files, url = pushing.push(model, repo, public, dry_run)
    summary = (
        f"{len(files)} files, {sum(files.values()) / 1e6:.1f} MB, to the {'public' if public else 'private'} {repo}"
    )
    print(url or "\n".join(f"{size:>12,}  {name}" for name, size in files.items()))
    say(f"Would upload {summary}." if dry_run else f"Uploaded {summary}.")


def demo(
    model: Annotated[
        list[str] | None, typer.Option(help="Your own model, in place of the shipped one of its kind; repeat for more.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65_535, help="By default the first free one from 7860.")
    ] = None,
) -> None:
    """Try the models in a browser. It listens on 127.0.0.1 alone."""
    _require_gradio()
    launch(build_app(demo_models(model or [])), port)


def _require_gradio() -> None:
    if not find_spec("gradio"):
        raise ValueError("The demo needs Gradio. Install it, or chalkwork's `demo` extra.")
