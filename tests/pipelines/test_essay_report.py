import os
import re
import shutil
import subprocess

import pytest
from lxml import html

from chalkwork.pipelines.essay.display import chance, look, one_line, summarize
from chalkwork.pipelines.essay.report import is_report, render_html
from chalkwork.tokenization.essay.labels import GRADES, SENTENCE_FUNCTIONS, paragraph_function, paragraph_functions

ENGLISH = [
    [("Introduction", "We are all\ntired."), ("Thesis", "School should start later.")],
    [("Main Idea", "Sleep helps memory."), ("Evidence", "Marks rose in our town.")],
]
CHINESE = [[("Thesis", "读书使人\n明理。")], [("Evidence", "鲁迅自幼爱读书。")]]
UNREADABLE = {"file": "scan.pdf", "error": "Not a text file."}


def entry(paragraphs=ENGLISH, grade="Great", feedback=(), **fields):
    scores = grade and {name: 0.8 if name == grade else 0.1 for name in GRADES}
    return {
        **{"file": "mia.txt", "title": None, "grade": grade, "score": grade and 0.8, "grade_scores": scores},
        "paragraphs": [
            {
                "label": paragraph_function([label for label, _ in sentences]),
                "sentences": [{"label": label, "text": text} for label, text in sentences],
            }
            for sentences in paragraphs
        ],
        "feedback": [{"code": code, "text": f"Mind {code}.", "paragraph": index} for code, index in feedback],
        "reason": None if grade else "Too short.",
        **fields,
    }


def page_of(*entries):
    return html.fromstring(render_html(entries))


def texts(element, path):
    return [" ".join(found.text_content().replace("\u2060", " ").split()) for found in element.xpath(path)]


def rows(element, table):
    return [texts(row, "th|td[not(@class='bar')]") for row in element.xpath(f".//table[{table}]/tr")]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("labels", [SENTENCE_FUNCTIONS, paragraph_functions(SENTENCE_FUNCTIONS), GRADES])
def test_labels_differ_in_name_tag_and_colour(labels, language):
    looks = [look(label, language) for label in labels]
    assert all(len({shown[field] for shown in looks}) == len(labels) for field in range(3))
    assert all(shown.name.isascii() == (language == "en") for shown in looks)


def test_text_loses_wraps_and_control_characters():
    assert one_line(" a\r\n b\x1b\x9b\u202e\udce9 ") == "a b"
    assert one_line("读书，\n明理 and\nmore") == "读书，明理 and more"


def test_a_chance_is_never_certain():
    assert list(map(chance, (0, 0.5, 0.996))) == ["<1%", "50%", ">99%"]


def test_one_essay():
    page = page_of(entry(title="Sleep", feedback=[("unsupported_idea", 0), ("no_conclusion", None)]))
    assert not page.xpath("//section")
    assert texts(page, "//h1|//strong") == ["Sleep", "Great"]
    assert rows(page, "@class='bars'") == [["Bad", "10%"], ["Medium", "10%"], ["Great", "80%"]]
    assert texts(page, "//ul[@class='feedback']/li") == ["Mind unsupported_idea. ¶1", "Mind no_conclusion."]
    assert [texts(row, "th|td//span") for row in page.xpath("//table[@class='grid']/tr")] == [
        ["¶1 Thesis", "Intro", "Thesis"],
        ["¶2 Main idea", "Idea", "Evid"],
    ]
    assert texts(page, "//ul[@class='legend']/li") == [
        *("Intro Introduction", "Thesis Thesis", "Idea Main idea", "Evid Evidence")
    ]
    assert texts(page, "//*[@id='essay-1-1']/p") == ["Intro We are all tired. Thesis School should start later."]


def test_a_chinese_essay_is_shown_in_chinese():
    page = page_of(entry(CHINESE, file=None))
    assert page.xpath("//@lang") == ["zh", "zh"]
    assert not re.search("[A-Za-z]", page.body.text_content())
    assert "读书使人明理。" in page.body.text_content()
    assert page_of(entry(), entry(), entry(CHINESE)).xpath("//html/@lang|//article/@lang") == ["en", "en", "en", "zh"]


def test_markup_stays_text():
    text = '"><script>alert(1)</script><img src=x> {{x}} =SUM(A1)'
    essay = entry([[(text, text)]], title=text, file=f"{text}\udce9", feedback=[(text, 0)])
    source = render_html([essay, essay | {"grade": None, "reason": text}, {"file": text, "error": text}])
    page = html.fromstring(source.encode())
    assert not page.xpath("//script|//img|//link|//@src|//a[not(starts-with(@href, '#'))]")
    assert texts(page, "//article/h1") == [text, text]


def test_a_class_starts_with_an_overview():
    twice = [("unsupported_idea", 0), ("unsupported_idea", 1), ("no_conclusion", None)]
    entries = [entry(feedback=twice), entry(grade="Bad", feedback=twice[2:]), UNREADABLE, entry([], None, file="0.txt")]
    page = page_of(*entries)
    assert rows(page.body[0], "@class='bars'") == [
        *(["Bad", "1"], ["Medium", "0"], ["Great", "1"], ["No grade", "1"]),
        *(["No conclusion", "2"], ["Main idea without support", "1"]),
    ]
    assert rows(page, "@class='list problems'") == [["4", "0.txt", "Too short."], ["3", "scan.pdf", "Not a text file."]]
    assert page.xpath("//section//@href") == ["#essay-1", "#essay-2"]
    assert {link[1:] for link in page.xpath("//@href")} <= set(page.xpath("//@id"))
    assert summarize(entries).unreadable == [UNREADABLE]


def test_what_has_no_grade_says_why():
    assert "Too short." in render_html([entry([], None)])
    assert all(text in render_html([entry(grade=None)]) for text in ("Too short.", "School should start later."))
    assert "Not a text file." in render_html([UNREADABLE])
    assert "Not a text file." in render_html([UNREADABLE, UNREADABLE])
    with pytest.raises(ValueError, match="at least one essay"):
        render_html([])


def test_other_models_labels_and_missing_labels():
    essay = entry([[("Anecdote", "Once I overslept."), (None, "It was May.")]])
    essay["paragraphs"][0]["label"] = None
    page = page_of(essay | {"grade": "A", "grade_scores": {"A": 0.8, "B": 0.2}})
    assert texts(page, "//strong|//h3|//div[@class='paragraph']/p") == [
        *("A", "¶1", "Anecdote Once I overslept. It was May.")
    ]


def test_only_a_report_is_taken_for_one(tmp_path):
    (tmp_path / "ours").write_text(render_html([entry()]), encoding="utf-8")
    (tmp_path / "theirs").write_text("<!DOCTYPE html><p>chalkwork essay report</p>")
    assert [is_report(tmp_path / name) for name in ("ours", "theirs", "missing", "")] == [True, False, False, False]


def test_chromium_prints_each_essay_on_new_pages_and_within_the_margins(tmp_path):
    if not (browser := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium")

    def chromium(source, *options):
        (tmp_path / "page.html").write_text(source, encoding="utf-8")
        quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
        command = [browser, "--headless", "--no-first-run", f"--user-data-dir={tmp_path / 'profile'}"]
        command += [f"--disable-{name}" for name in quiet]
        command += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
        command += [*options, (tmp_path / "page.html").as_uri()]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout

    chromium(render_html([entry(), entry(CHINESE), entry()]), f"--print-to-pdf={tmp_path / 'page.pdf'}")
    assert len(re.findall(rb"/Type\s*/Page\b", (tmp_path / "page.pdf").read_bytes())) == 4

    word = "w" * 300
    paragraphs = [[("Evidence", "It is so.")] * 60, [("Thesis", "so " * 200), ("Other", word)], *ENGLISH * 14]
    source = render_html([entry(paragraphs, title=word, file=word), entry(grade=None, reason=word), entry(CHINESE)])
    # The page forbids scripts, so the copy that is measured drops that rule, and takes A4's width.
    source = re.sub("<meta http-equiv.*", "", source).replace("@media print {", "@media all { body { width: 178mm; }")
    measure = """<script>
        const edge = document.body.getBoundingClientRect().right + 1, all = [...document.body.querySelectorAll("*")];
        const wide = all.filter(e => e.getBoundingClientRect().right > edge || e.scrollWidth > e.clientWidth + 1);
        document.title = `too wide: ${wide.map(e => `${e.tagName}.${e.className}`)}`;
    </script>"""
    assert html.fromstring(chromium(source + measure, "--dump-dom")).findtext(".//title") == "too wide: "
