"""The printable page for one essay or a class."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from chalkwork.pipelines.essay.display import (
    Entry,
    chance,
    feedback_codes,
    language_of,
    legend,
    look,
    one_line,
    summarize,
    word,
)

_SIGNATURE = "<!DOCTYPE html><!-- chalkwork essay report -->"


def render_html(entries: Iterable[Entry]) -> str:
    """One self-contained page, with a class overview first if there are several entries.

    An entry is a line of `chalkwork essay --json`: a result of the pipeline, with or without a `file`, or else a `file`
    and an `error`.

    >>> page = render_html([{"file": "mia.txt", **grade(essay)}, {"file": "leo.pdf", "error": "Not a text file."}])
    >>> Path("class.html").write_text(page, encoding="utf-8")
    """
    numbered = [{"file": None, **entry, "number": number} for number, entry in enumerate(entries, 1)]
    if not numbered:
        raise ValueError("Expected at least one essay to report on, found none.")
    return f"{_SIGNATURE}\n" + _template().render(entries=numbered, summary=summarize(numbered))


def is_report(path: Path) -> bool:
    """Whether `render_html` made this file."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(_SIGNATURE)) == _SIGNATURE.encode()
    except OSError:
        return False


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    filters = (chance, feedback_codes, language_of, legend, one_line)
    environment.filters.update({function.__name__: function for function in filters})
    return environment.get_template("report.html.jinja", globals={"look": look, "word": word})
