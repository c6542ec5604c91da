import random
import textwrap
from itertools import pairwise

import pytest

from chalkwork.tokenization.essay.segmentation import segment, tidy

ENGLISH = [
    [
        "Our town has one library, and the council wants to close it on Saturdays to save a little money each year.",
        "I believe that it should stay open.",
    ],
    [
        "First, Saturday is the only day on which most working parents can take their children there.",
        'My aunt told me, "We would never go at all."',
        "Isn't that a loss for everyone who lives here and pays for the building?",
    ],
    ["Second, it is warm.", "Many pupils have no quiet room at home in which they could do their homework in peace."],
    ["For these reasons the doors should stay open, and I hope that the council will think again before it votes."],
]
CHINESE = [
    ["每个人都会遇到挫折，就像每条河流都会遇到挡在前面的礁石一样。", "我认为，挫折是帮助我们成长的最好的老师。"],
    [
        "挫折让人看清自己的不足；",
        "去年我在比赛中输给了同桌，这才发现自己平时练得太少，想得太多……",
        "老师说：“再来一次。”",
    ],
    ["挫折也让人变得坚强，没有经历过风雨的小树，是不可能长成参天大树的。", "难道不是这样吗？"],
    ["所以，让我们感谢挫折，迎着它走上前去吧！"],
]


def read(text):
    found = segment(text)
    title, paragraphs = found.texts(text)
    return title, [[tidy(sentence, found.language) for sentence in paragraph] for paragraph in paragraphs]


def wrapped(paragraphs, width, indent=""):
    return ["\n".join(textwrap.wrap(one, width, initial_indent=indent)) for one in paragraphs]


FORMS = {
    "blank lines": lambda lines, width: "\n\n".join(lines),
    "one newline": lambda lines, width: "\n".join(lines),
    "tabs": lambda lines, width: "\n".join("\t" + line for line in lines),
    "spaces": lambda lines, width: "\n".join("    " + line for line in lines),
    "full-width indents": lambda lines, width: "\n".join("　　" + line for line in lines),
    "indents alone": lambda lines, width: "".join("　　" + line for line in lines),
    "wrapped": lambda lines, width: "\n\n".join(wrapped(lines, width)),
    "wrapped and indented": lambda lines, width: "\n".join(wrapped(lines, width, "    ")),
    "wrapped, CRLF": lambda lines, width: "\n\n".join(wrapped(lines, width)).replace("\n", "\r\n") + "\r\n\r\n \r\n",
    "no-break spaces": lambda lines, width: "\ufeff" + "\n\xa0\n".join(lines).replace(" ", "\xa0"),
    "curly quotes": lambda lines, width: "\n".join(lines).replace(' "', " “").replace('"', "”").replace("'", "’"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("essay", "language", "width"), [(ENGLISH, "en", 72), (CHINESE, "zh", 30)], ids=["en", "zh"])
def test_each_form_gives_the_clean_essay(form, essay, language, width):
    text = FORMS[form]([(" " * (language == "en")).join(paragraph) for paragraph in essay], width)
    assert read(text) == (None, [[tidy(sentence, language) for sentence in paragraph] for paragraph in essay])


@pytest.mark.parametrize(
    ("above", "below", "title"),
    [
        ("Keep the Library Open\n", "", "Keep the Library Open"),
        ("Ana Ruiz\nMr. Okafor\nEnglish 9\n4 May 2026\n\nOpen Doors\n\n", "", "Open Doors"),
        ("Name: Ana Ruiz\nDate: 5/4/26\nShould we close the library?\n", "", "Should we close the library?"),
        ("Ana Ruiz\nMay 4, 2026\n\n", "\n\nWord count: 120", None),
        ("# Open Doors\nBy Ana Ruiz\n\n", "\n\nWorks Cited\n\nTown budget. Page 4.", "Open Doors"),
        ("Dear Mr. Mayor,\n\n", "\n\nYours sincerely,\nAna Ruiz\nClass 9B", None),
        ("Dear Council, ", "\nThank you, Ana", None),
    ],
)
def test_what_stands_around_an_english_essay(above, below, title):
    body = "\n\n".join(map(" ".join, ENGLISH))
    assert read(above + body + below) == (title, ENGLISH)


@pytest.mark.parametrize(
    ("above", "below", "title"),
    [
        ("感谢挫折\n高一（3）班 李明\n", "\n2026年5月4日", "感谢挫折"),
        ("姓名：李明\n题目：挫折可怕吗？\n", "", "挫折可怕吗？"),
        ("感谢挫折\n李明\n", "", "感谢挫折"),
        ("亲爱的同学们：\n大家好！\n", "\n此致\n敬礼！\n李明", None),
    ],
)
def test_what_stands_around_a_chinese_essay(above, below, title):
    body = "\n".join(map("".join, CHINESE))
    assert read(above + body + below) == (title, read(body)[1])


@pytest.mark.parametrize(
    "sentences",
    [
        ["It works.", "It is cheap. ", "it is also safe"],
        ["Dr. Lee paid $3.50 in the U.S. last year."],
        ["We live in the U.S. ", "They do not."],
        ["J. K. Rowling (p. 4) likes pens, ink, etc. and so do I. ", "See www.example.org for more."],
        ['"Why?" she asked. ', 'He said "No." ', "Well... maybe!"],
        ["1. Phones distract. ", "2. They cost money."],
        ["他说：“读书很好。”", "我同意。"],
        ["读书明理；", "读书养性……", "你说呢？！", "圆周率约是3.14。"],
        ['他说："好。"', '"不好。"', "我答道。"],
    ],
)
def test_sentences(sentences):
    text = "".join(sentences)
    assert segment(text).texts(text)[1] == [[sentence.strip() for sentence in sentences]]


def test_long_sentences_paragraphs_and_essays_lose_nothing():
    essay = [["We read more books."] * 60, ["So " + "very " * 200 + "long."], *[["This is one more."]] * 30]
    assert read("\n".join(map(" ".join, essay))) == (None, essay)


def test_spans_are_ordered_trimmed_and_hold_all_of_the_body():
    rng = random.Random(0)
    pieces = [
        *"aZ书.。!?；…\"”'( \t\n\r1#:,",
        "\n\n",
        "Dr.",
        "Dear X,",
        "Sincerely,",
        "word " * 9,
        "　　",
        "\u200b",
        "\ud83d",
    ]
    for _ in range(1_500):
        text = "".join(rng.choices(pieces, k=rng.randrange(40)))
        spans = [span for paragraph in segment(text).paragraphs for span in paragraph]
        assert all(start < end and text[start:end] == text[start:end].strip() for start, end in spans), repr(text)
        for (_, end), (start, _) in pairwise(spans):
            assert end <= start and not text[end:start].replace("\u200b", "").strip(), repr(text)
