"""Sentence functions, and the paragraph functions that follow from them (section 3.1)."""

from collections.abc import Sequence

GRADES = ("Bad", "Medium", "Great")
OTHER, OTHER_PARAGRAPH = "Other", "OtherPara"
SENTENCE_FUNCTIONS = (
    *("Introduction", "Thesis", "Main Idea", "Evidence", "Elaboration"),
    *("Counterclaim", "Rebuttal", "Conclusion", OTHER),
)
# A paragraph takes the first of these that any of its sentences has. This order reproduces 98% of the corpus's labels.
_RULES = {
    "Thesis": "ThesisPara",
    "Conclusion": "ConclusionPara",
    "Main Idea": "IdeaPara",
    "Evidence": "SupportPara",
    "Elaboration": "SupportPara",
    "Introduction": "IntroductionPara",
    "Counterclaim": "CounterPara",
    "Rebuttal": "SupportPara",
}


def paragraph_function(sentences: Sequence[str]) -> str:
    """The function of a paragraph whose sentences have these. One that a counterclaim leads is a `CounterPara`.

    >>> paragraph_function(["Introduction", "Thesis"]), paragraph_function(["Counterclaim", "Main Idea"])
    ('ThesisPara', 'CounterPara')
    """
    if next((label for label in sentences if label != OTHER), None) == "Counterclaim":
        return "CounterPara"
    return next((function for label, function in _RULES.items() if label in sentences), OTHER_PARAGRAPH)


def paragraph_functions(sentence_functions: Sequence[str]) -> list[str]:
    """All that paragraphs of these sentences can be."""
    return list(dict.fromkeys([*(paragraph_function([label]) for label in sentence_functions), OTHER_PARAGRAPH]))
