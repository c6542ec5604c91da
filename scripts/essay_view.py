"""Essays in the terminal. Every line is a `Text`, so a pupil's words are never read as markup."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.text import Text

from chalkwork.pipelines.essay.display import (
    Entry,
    Look,
    chance,
    language_of,
    legend,
    look,
    one_line,
    summarize,
    word,
)

_WIDEST, _NARROWEST = 110, 16


def show(entries: Sequence[Entry]) -> None:
    """Prints each essay that could be read, and then a summary if there are several entries."""
    console = Console()
    console.width = min(console.width, _WIDEST)
    blocks = [_essay(entry, console) for entry in entries if "error" not in entry]
    if len(entries) > 1:
        blocks.append(_summary(entries, console))
    for number, lines in enumerate(blocks):
        console.print(Text("\n\n" * (number > 0)) + Text("\n").join(lines), soft_wrap=True)


def _essay(entry: Entry, console: Console) -> Iterator[Text]:
    language = language_of(entry)
    yield from _banner(one_line(entry["file"]), console)
    if entry["title"]:
        yield Text(one_line(entry["title"]), "bold")
    if entry["grade"] is None:
        yield from _hanging(Text(f"{word('no_grade', language)}: "), entry["reason"], console)
    else:
        grade = look(entry["grade"], language)
        scores = (f"{look(name, language).name} {chance(score)}" for name, score in entry["grade_scores"].items())
        yield Text.assemble(f"{word('grade', language)}: ", (grade.name, _style(grade)), f" ({', '.join(scores)})")
    if entry["paragraphs"]:
        yield from _labelled(entry, language, console)
        yield from _heading(word("grid", language))
        yield from _grid(entry, language, console.width)
    if entry["feedback"] or entry["grade"] is not None:
        yield from _heading(word("feedback", language))
        for note in entry["feedback"]:
            place = "" if note["paragraph"] is None else f" ({_place(note['paragraph'], language)})"
            yield from _hanging(Text("  - "), note["text"] + place, console)
        if not entry["feedback"]:
            yield Text(f"  {word('no_feedback', language)}")


def _labelled(entry: Entry, language: str, console: Console) -> Iterator[Text]:
    width = max((cell_len(look(label, language).name) for label in legend(entry)), default=0)
    for index, paragraph in enumerate(entry["paragraphs"]):
        yield from _heading(_function(paragraph, index, language))
        for sentence in paragraph["sentences"]:
            shown = look(sentence["label"], language)
            margin = Text("  ")
            if sentence["label"] is not None:
                margin += Text.assemble((_padded(shown.name, width), _style(shown)), "  ")
            yield from _hanging(margin, sentence["text"], console, "bold" if shown.is_key else "")


def _grid(entry: Entry, language: str, width: int) -> Iterator[Text]:
    heads = [_function(paragraph, index, language) for index, paragraph in enumerate(entry["paragraphs"])]
    head_width = max(map(cell_len, heads))
    tag_width = max((cell_len(look(label, language).tag) for label in legend(entry)), default=1)
    per_line = max(1, (width - head_width - 3) // (tag_width + 1))
    for head, paragraph in zip(heads, entry["paragraphs"], strict=True):
        looks = [look(sentence["label"], language) for sentence in paragraph["sentences"]]
        for start in range(0, len(looks), per_line):
            cells = (Text(_padded(one.tag, tag_width), _style(one)) for one in looks[start : start + per_line])
            yield Text(f"  {_padded('' if start else head, head_width)}  ") + Text(" ").join(cells)


def _summary(entries: Sequence[Entry], console: Console) -> Iterator[Text]:
    summary = summarize(entries)
    language = summary.language
    yield from _banner(word("overview", language), console)
    counts = [(look(grade, language).name, count) for grade, count in summary.grades.items()]
    for key, group in (("no_grade", summary.ungraded), ("unreadable", summary.unreadable)):
        if group:
            counts.append((word(key, language), len(group)))
    yield from _counts(counts)
    if summary.feedback:
        yield from _heading(word("common_feedback", language))
        yield from _counts((word(code, language), count) for code, count in summary.feedback)
    if summary.ungraded:
        yield from _heading(word("no_grade", language))
        for entry in summary.ungraded:
            yield from _hanging(Text("  - "), f"{entry['file']}: {entry['reason']}", console)


def _counts(counts: Iterable[tuple[str, int]]) -> Iterator[Text]:
    return (Text(f"{count:5}  {name}") for name, count in counts)


def _banner(title: str, console: Console) -> Iterator[Text]:
    yield Text(f"== {title} ".ljust(console.width - cell_len(title) + len(title), "=").rstrip(), "bold")


def _heading(title: str) -> Iterator[Text]:
    yield Text()
    yield Text(title, "bold")


def _hanging(margin: Text, text: str, console: Console, style: str = "") -> Iterator[Text]:
    """`text` wrapped to the right of `margin`."""
    text, width = one_line(text), max(_NARROWEST, console.width - margin.cell_len)
    # Chinese may break anywhere, and rich would break it at a stray space.
    is_chinese = cell_len(text) > 1.5 * len(text)
    lines = chop_cells(text, width) if is_chinese else [line.plain for line in Text(text).wrap(console, width)]
    for number, line in enumerate(lines or [""]):
        yield Text.assemble(" " * margin.cell_len if number else margin, (line.rstrip(), style))


def _function(paragraph: Entry, index: int, language: str) -> str:
    name = "" if paragraph["label"] is None else look(paragraph["label"], language).name
    return f"{_place(index, language)} {name}".rstrip()


def _place(index: int, language: str) -> str:
    return word("paragraph_number", language).format(index + 1)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def _style(shown: Look) -> str:
    return f"{'bold ' * shown.is_key}#000000 on {shown.colour}"
