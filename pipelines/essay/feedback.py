"""What is missing or misplaced in an essay, where the predicted labels leave little doubt of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

# The probability of each function, for each sentence of each paragraph.
Functions = Sequence[Sequence[Mapping[str, float]]]

# A function is absent if the sentences' probabilities of it sum to less than this, and present in one above `SURE`.
ABSENT = 0.25
SURE = 0.75
# A conclusion's sentences stand or fall together, so there the likeliest one decides, and not their sum.
NO_CONCLUSION = 0.25
_SUPPORT = ("Evidence", "Elaboration")
_ONE_BLOCK_SENTENCES = 5

TEXTS = {
    "en": {
        "one_block": "The essay is one block of text. Start a new paragraph for the opening, each idea and the ending.",
        "no_thesis": "No sentence states the main claim. Say in the opening what you want the reader to believe.",
        "unsupported_idea": "This paragraph makes a point without support. Add an example, a fact or a reason.",
        "unanswered_counterclaim": "This paragraph raises an opposing view and leaves it unanswered. Reply to it.",
        "early_conclusion": "This reads like a conclusion, but the argument goes on. Move it to the end.",
        "no_conclusion": "The essay has no conclusion. End by summing up your points and returning to your claim.",
    },
    "zh": {
        "one_block": "全文没有分段。请把开头、每个分论点和结尾各写成一段。",
        "no_thesis": "没有找到中心论点。请在开头用一句话明确写出你的观点。",
        "unsupported_idea": "这一段提出了分论点，却没有论据或分析。请补充事例或说明理由。",
        "unanswered_counterclaim": "这一段提到了反方观点，却没有回应。请加以反驳。",
        "early_conclusion": "这一段像是结尾，后面却还在论述。请把它移到最后。",
        "no_conclusion": "文章缺少结尾。请在最后总结全文，呼应中心论点。",
    },
}


def give_feedback(paragraphs: Functions, language: str | None) -> list[dict[str, Any]]:
    """`{code, text, paragraph}` for each fault. `paragraph` counts from 0, and is `None` for the whole essay."""
    texts = TEXTS.get(language or "en", TEXTS["en"])
    return [{"code": code, "text": texts[code], "paragraph": index} for code, index in _faults(paragraphs)]


def _faults(paragraphs: Functions) -> Iterator[tuple[str, int | None]]:
    def amount(labels: Sequence[str], first: int = 0, last: int | None = None) -> float:
        return sum(one.get(label, 0.0) for part in paragraphs[first:last] for one in part for label in labels)

    def has(label: str, index: int) -> bool:
        return any(sentence.get(label, 0.0) >= SURE for sentence in paragraphs[index])

    known = paragraphs[0][0].keys()
    if len(paragraphs) == 1 and len(paragraphs[0]) >= _ONE_BLOCK_SENTENCES:
        yield "one_block", None
    if "Thesis" in known and amount(["Thesis"]) < ABSENT:
        yield "no_thesis", None
    last_support = max((n for n in range(len(paragraphs)) if amount(_SUPPORT, n, n + 1) >= 2 * SURE), default=0)
    for index in range(len(paragraphs)):
        # Points in the opening are a preview, and a point on a line of its own is supported in the next paragraph.
        reach = index + 1 if index + 1 == len(paragraphs) or has("Main Idea", index + 1) else index + 2
        is_body = index > 0 and amount(["Thesis", "Conclusion"], index, index + 1) < ABSENT
        if is_body and known & _SUPPORT and has("Main Idea", index) and amount(_SUPPORT, index, reach) < ABSENT:
            yield "unsupported_idea", index
        if "Rebuttal" in known and has("Counterclaim", index) and amount(["Rebuttal"], index, index + 2) < ABSENT:
            yield "unanswered_counterclaim", index
        if index < last_support and amount(["Conclusion"], index, index + 1) >= SURE * len(paragraphs[index]):
            yield "early_conclusion", index
    if "Conclusion" in known and max(one["Conclusion"] for part in paragraphs for one in part) < NO_CONCLUSION:
        yield "no_conclusion", None
