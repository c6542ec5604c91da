import gzip
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from chalkwork.training.essay import documents
from chalkwork.training.essay.documents import Document, read_document, read_documents

COMPATIBILITY = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, content="Words."):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(*names):
    return list(read_documents(map(Path, names)))


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def word_file(*paragraphs):
    document = docx.Document()
    for inside in paragraphs:
        document.element.body.sectPr.addprevious(parse_xml(f"<w:p {nsdecls('w')} {COMPATIBILITY}>{inside}</w:p>"))
    document.save("essay.docx")
    return Path("essay.docx")


def test_folders_are_read_in_natural_order_and_each_file_once():
    names = ["7b/2.txt", "7b/10.MD", "7b/ana.txt", "7b/Bo.txt", "7b/Bo 2.txt", "7b/late/1.txt"]
    for name in [*names, "7b/.notes.txt", "7b/~$ana.docx", "7b/.git/a.txt", "7b/Thumbs.db"]:
        write(name)
    Path("7b/late/up").symlink_to("..")
    assert read("7b", "7b/ana.txt", "7b/late") == [Document(name, "Words.") for name in names]
    assert read("7b/.notes.txt")[0].text == "Words."


def test_each_failure_has_its_cause_and_stops_nothing():
    Path("empty").mkdir()
    Path("loop.txt").symlink_to("loop.txt")
    with ZipFile("sheet.docx", "w") as archive:
        archive.writestr("xl/workbook.xml", "<a/>")
    causes = {
        write("class/scan.pdf").parent: "found a .pdf file",
        write("old.doc"): "save it as .docx",
        write("notes"): "no extension",
        write("gbk.txt", "读书".encode("gbk")): "Line 1 is not UTF-8",
        write("text.docx"): "Expected a Word document",
        write("cut.docx", word_file(run("Words.")).read_bytes()[:-200]): "Expected a Word document",
        "sheet.docx": "Expected a Word document",
        "empty": "in this folder, found none",
        "missing.txt": "No such file",
        "loop.txt": "symbolic links",
    }
    *failed, last = read(*causes, write("good.txt"))
    assert all(cause in one.error and one.text is None for cause, one in zip(causes.values(), failed, strict=True))
    assert last == Document("good.txt", "Words.")


def test_plain_text_is_kept_as_typed():
    assert read_document(write("a.txt", "\ufeff\t*One*.\r\n\r\n　　二。\r\n")) == "\t*One*.\n\n　　二。\n"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("---\nname: Mia\n---\n# Why *We* Read\nBooks\nteach.\n\nRead.", "Why We Read\n\nBooks\nteach.\n\nRead."),
        ("+++\r\nname = 'Mia'\r\n+++\r\nRead.", "Read."),
        ("#\xa0Read", "Read"),
        ("---\nBooks teach.\n\n---\nRead.", "Books teach.\n\nRead."),
        ("**So** [read](http://a.b) `it` ![cat](c.png)&amp; 2 \\* 3.", "So read it & 2 * 3."),
        ("<script>alert(1)</script> {{x}} <b>", "<script>alert(1)</script> {{x}} <b>"),
        ("    An *indent*.\n\n\tAnother.", "An indent.\n\nAnother."),
        ("1984. What a year.\n\n- One\n\n> Two\n\n```\nThree\n```", "1984. What a year.\n\nOne\n\nTwo\n\nThree"),
    ],
)
def test_markdown_keeps_words_and_paragraphs(source, text):
    assert read_document(write("a.md", source)) == text


def test_word_paragraphs_and_tables_come_in_order():
    document = docx.Document()
    document.add_heading("读书")
    document.add_paragraph("")
    table = document.add_table(1, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "In a table."
    document.add_paragraph("One\nline.")
    document.save("a.docx")
    assert read_document(Path("a.docx")) == "读书\n\nIn a table.\n\nOne\nline."


def test_word_text_is_what_the_reader_sees_with_changes_accepted():
    box = f"<w:txbxContent><w:p>{run('Boxed.')}</w:p></w:txbxContent>"
    path = word_file(
        f"{run('Books ')}<w:del><w:r><w:tab/><w:delText>bore</w:delText></w:r></w:del><w:ins>{run('teach.')}</w:ins>",
        f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:moveFrom>{run('Moved. ')}</w:moveFrom>{run('So ')}",
        f"<w:hyperlink>{run('read.')}</w:hyperlink>{run('Hidden.', '<w:vanish/>')}",
        f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
        f"<w:ruby><w:rt>{run('shū')}</w:rt><w:rubyBase>{run('书')}</w:rubyBase></w:ruby></w:r>",
    )
    assert read_document(path) == "Books teach.\n\nSo read.\n\n书\n\nBoxed."


@pytest.mark.parametrize(("limit", "part"), [("MAX_UNPACKED_MB", "big.png"), ("MAX_MARKUP_MB", "big.xml")])
def test_a_word_file_that_unpacks_too_far_is_refused(limit, part, monkeypatch):
    monkeypatch.setattr(documents, limit, 2)
    with ZipFile(word_file(run("Words.")), "a", ZIP_DEFLATED) as archive:
        archive.writestr(part, bytes(2_000_000))
    assert "at most 2 MB" in read("essay.docx")[0].error


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_too_much_text_is_refused(pack):
    assert len(read_document(write("a.txt", pack(b"a" * 1_000_000)))) == 1_000_000
    assert "over 1,000,000 characters" in read(write("a.md", pack(b"a" * 1_000_001)))[0].error
