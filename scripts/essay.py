"""`chalkwork essay`."""

import json
import os
import sys
from collections.abc import Iterator
from functools import partial
from itertools import tee
from pathlib import Path
from typing import Annotated, Any

import typer

from chalkwork_cli.console import AsJson, Model, Precision, load_grader, print_whole, run_by_script, say
lazy from chalkwork.pipelines.essay.display import one_line
lazy from chalkwork.pipelines.essay.report import is_report, render_html
lazy from chalkwork.training.essay.documents import read_documents
lazy from chalkwork_cli.essay_view import show


def essay(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            allow_dash=True,
            readable=False,  # or one locked file would stop the class
            help="Essays as .txt, .md or .docx files, or folders of them. - reads standard input.",
            show_default=False,
        ),
    ],
    html: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Also write a printable page. Replaces only an earlier report.")
    ] = None,
    model: Model = None,
    precision: Precision = None,
    as_json: AsJson = False,
) -> None:
    """Label essays' sentences and paragraphs, grade their organization and give feedback."""
    if html:
        _check_output(html)
    unreadable: list[str] = []
    streams = as_json and not html
    found = _entries(files, model, precision, unreadable, quiet=streams and sys.stdout.isatty())
    entries = [] if streams else list(found)
    # A mistyped folder must not wipe out the last report. The page comes first, as `| head` ends the program.
    if page := html if len(unreadable) < len(entries) else None:
        _check_output(page)
        page.write_text(render_html(entries), encoding="utf-8")
    if as_json:
        for entry in entries or found:
            print_whole(json.dumps(entry))
    else:
        show(entries)
    for message in unreadable:
        say(one_line(message))
    if html:
        say(f"Wrote {html}." if page else f"Did not write {html}, as no file could be read.")
    if unreadable:
        raise typer.Exit(1)


def _check_output(path: Path) -> None:
    if os.path.lexists(path) and not is_report(path):
        found = "a folder" if path.is_dir() else "another file"
        raise ValueError(
            f"Expected --html to name a new file or an earlier report, but {path} is {found}. Pick a new name."
        )
    if not path.parent.is_dir():
        raise ValueError(f"Expected a folder {path.parent} for the report, found none. Create it, or pick another.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise ValueError(f"Expected to write the report to {path}, but have no permission. Pick another place.")


def _entries(
    files: list[Path], model: str | None, precision: str | None, unreadable: list[str], quiet: bool
) -> Iterator[dict[str, Any]]:
    """Each file's result or error. The errors are added to `unreadable` too."""
    documents, ahead = tee(read_documents(files))
    items = ({"text": document.text} for document in ahead if document.error is None)
    results = run_by_script("essay", model, partial(load_grader, precision=precision), items, quiet)
    for document in documents:
        if document.error:
            unreadable.append(f"Could not read {document.file}: {document.error}")
        yield {"file": document.file, **({"error": document.error} if document.error else next(results)[1])}
