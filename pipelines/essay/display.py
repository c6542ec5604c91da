"""How results are shown to a teacher, on the page and in the terminal alike."""

import re
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from chalkwork.tokenization.language import detect_language

Entry = Mapping[str, Any]
"""A result of the pipeline with its `file`, or a `file` and the `error` that kept it from being read."""


class Look(NamedTuple):
    """`colour` is a background for black text. Key labels are an argument's skeleton, and stand out without colour."""

    name: str
    tag: str
    colour: str
    is_key: bool = False


class Summary(NamedTuple):
    """A class at a glance. `feedback` pairs each code with how many essays got it, commonest first."""

    language: str
    grades: dict[str, int]
    feedback: list[tuple[str, int]]
    ungraded: list[Entry]
    unreadable: list[Entry]


_SKY, _GOLD, _ORANGE, _GREEN, _LIME = "#87d7ff", "#ffd700", "#ffaf5f", "#87d7af", "#d7d787"
_RED, _PINK, _VIOLET, _GREY = "#ff8787", "#ffafd7", "#afafff", "#d0d0d0"
# label: English name and tag, Chinese name and tag, colour
_LABELS = {
    "Introduction": ("Introduction", "Intro", "引论", "引论", _SKY),
    "Thesis": ("Thesis", "Thesis", "中心论点", "中心", _GOLD),
    "Main Idea": ("Main idea", "Idea", "分论点", "分论", _ORANGE),
    "Evidence": ("Evidence", "Evid", "论据", "论据", _GREEN),
    "Elaboration": ("Elaboration", "Elab", "阐述", "阐述", _LIME),
    "Counterclaim": ("Counterclaim", "Counter", "反方观点", "反方", _RED),
    "Rebuttal": ("Rebuttal", "Rebut", "反驳", "反驳", _PINK),
    "Conclusion": ("Conclusion", "Concl", "结论", "结论", _VIOLET),
    "Other": ("Other", "Other", "其他", "其他", _GREY),
    "IntroductionPara": ("Introduction", "Intro", "引论段", "引论", _SKY),
    "ThesisPara": ("Thesis", "Thesis", "中心论点段", "中心", _GOLD),
    "IdeaPara": ("Main idea", "Idea", "分论点段", "分论", _ORANGE),
    "SupportPara": ("Support", "Support", "论证段", "论证", _GREEN),
    "CounterPara": ("Counterclaim", "Counter", "反方观点段", "反方", _RED),
    "ConclusionPara": ("Conclusion", "Concl", "结论段", "结论", _VIOLET),
    "OtherPara": ("Other", "Other", "其他段", "其他", _GREY),
    "Bad": ("Bad", "Bad", "较差", "差", _RED),
    "Medium": ("Medium", "Medium", "中等", "中", _GOLD),
    "Great": ("Great", "Great", "优秀", "优", _GREEN),
    None: ("Not labelled", "-", "未标注", "-", _GREY),
}
_KEY_LABELS = {"Thesis", "Main Idea", "Conclusion"}
_SPARE_COLOURS = (_SKY, _GOLD, _ORANGE, _GREEN, _LIME, _RED, _PINK, _VIOLET)
_WORDS = {
    "report": ("Essay organization", "作文篇章结构"),
    "untitled": ("Untitled essay", "无题"),
    "grade": ("Organization", "结构等级"),
    "no_grade": ("No grade", "未评级"),
    "feedback": ("Feedback", "修改建议"),
    "no_feedback": ("Nothing was flagged.", "未标出问题。"),
    "essay": ("Essay", "作文"),
    "grid": ("Organization grid", "结构网格"),
    "paragraph": ("Paragraph", "段落"),
    "sentences": ("Sentences, in order", "句子（按顺序）"),
    "paragraph_number": ("¶{}", "第{}段"),
    "overview": ("Class overview", "班级概览"),
    "grades": ("Grades", "等级分布"),
    "common_feedback": ("Commonest feedback", "常见问题"),
    "essays": ("Essays", "作文列表"),
    "unreadable": ("Could not be read", "无法读取"),
    "caution": (
        "The labels and the grade are a model's estimates. They concern organization, not content or spelling.",
        "标签和等级均为模型的估计，只涉及篇章结构，不评价内容和语言。",
    ),
    "no_thesis": ("No thesis", "缺少中心论点"),
    "unsupported_idea": ("Main idea without support", "分论点缺少论证"),
    "no_conclusion": ("No conclusion", "缺少结论"),
    "one_block": ("Not divided into paragraphs", "没有分段"),
    "early_conclusion": ("Conclusion comes early", "结论出现过早"),
    "unanswered_counterclaim": ("Counterclaim not answered", "未回应反方观点"),
}
# Control characters, halves of surrogate pairs, and the marks that reorder the text after them.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_WRAP_IN_CHINESE = re.compile("(?<=[\u3001-\u9fff\uff01-\uff65“”…—]) (?=[\u3001-\u9fff\uff01-\uff65“”…—])")


def look(label: str | None, language: str) -> Look:
    """How a sentence function, paragraph function or grade is shown. An unknown label is its own name and tag.

    >>> look("Main Idea", "zh").name, look("Main Idea", "en").tag, look("Anecdote", "en").tag
    ('分论点', 'Idea', 'Anecdote')
    """
    if label not in _LABELS:
        name = one_line(str(label))
        return Look(name, name, _SPARE_COLOURS[zlib.crc32(name.encode()) % len(_SPARE_COLOURS)])
    name, tag, chinese_name, chinese_tag, colour = _LABELS[label]
    if language == "zh":
        name, tag = chinese_name, chinese_tag
    return Look(name, tag, colour, label in _KEY_LABELS)


def word(key: str, language: str) -> str:
    """A heading, or the short name of a feedback code."""
    return _WORDS[key][language == "zh"] if key in _WORDS else key.replace("_", " ").capitalize()


def one_line(text: str) -> str:
    """Text without its line wraps, and without anything that could steer a terminal."""
    return _UNSHOWABLE.sub("", _WRAP_IN_CHINESE.sub("", " ".join(text.split())))


def chance(probability: float) -> str:
    """A whole percentage that never claims certainty."""
    return "<1%" if probability < 0.01 else ">99%" if probability > 0.99 else f"{probability:.0%}"


def language_of(entry: Entry) -> str:
    """The language in which to show an entry: "zh" or "en"."""
    return "zh" if _script(entry) == "zh" else "en"


def legend(entry: Entry) -> list[str]:
    """The sentence labels that occur, in the order of an argument."""
    found = dict.fromkeys(sentence["label"] for sentence in _sentences(entry))
    return [label for label in dict.fromkeys([*_LABELS, *found]) if label in found and label is not None]


def summarize(entries: Sequence[Entry]) -> Summary:
    """Counts a class's grades and feedback. Its language is that of most of its essays."""
    results = [entry for entry in entries if "error" not in entry]
    scripts = Counter(map(_script, results))
    given = Counter(result["grade"] for result in results)
    codes = Counter(code for result in results for code in feedback_codes(result))
    return Summary(
        language="zh" if scripts["zh"] > scripts["en"] else "en",
        grades={grade: given[grade] for result in results for grade in result["grade_scores"] or ()},
        feedback=codes.most_common(),
        ungraded=[result for result in results if result["grade"] is None],
        unreadable=[entry for entry in entries if "error" in entry],
    )


def feedback_codes(entry: Entry) -> list[str]:
    """Each kind of feedback that an essay got, once."""
    return list(dict.fromkeys(note["code"] for note in entry["feedback"]))


def _sentences(entry: Entry) -> list[Entry]:
    return [sentence for paragraph in entry.get("paragraphs", ()) for sentence in paragraph["sentences"]]


def _script(entry: Entry) -> str | None:
    return detect_language(" ".join([entry.get("title") or "", *(sentence["text"] for sentence in _sentences(entry))]))
