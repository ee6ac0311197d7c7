import io
import re
import shutil
import subprocess

import pytest
from pypdf import PdfReader

from app.domain.printouts import Request
from app.domain.rounds import Round
from app.reports.drawing.canvas import PageSetup
from app.reports.pdf import fonts
from app.scoring.results import Results
from app.services import documents
from app.services.demo import demo_event
from app.services.document_kinds import DOCUMENTS

from .builders import event_of, paper, pdf_pages, ticks, with_totals, write

NAMES = [
    "Győző Živanović",
    "Lại Văn Thịnh",
    "Владимир",
    "林格安",
    "升目川 さくら",
    "윤미로",
    "ณัฐวุฒิ",
    "लक्ष्मी",
    "<b>A</b> &amp;",
]


def pdf_of(event, kind, paper_size="a4"):
    request = DOCUMENTS[kind].narrowed(Request(kind, event.rounds[0].id * (kind != "standings")))
    return documents.together(Results(event), [request]).as_pdf(PageSetup(paper_size))


def named(names):
    return with_totals(event_of(Round("Round 1"), people=names), range(len(names)))


def test_every_page_has_its_heading_header_time_and_number():
    pages = pdf_pages(pdf_of(demo_event(200), "round").content)
    assert len(pages) > 2
    for number, text in enumerate(pages, 1):
        for wanted in "Sample Championship", "Round 1", "The Early Birds", "09:00–10:40", "Rank No. Name":
            assert wanted in text
        assert re.search(rf"\d+ \w+ \d{{4}}, \d\d:\d\d Page {number} of {len(pages)}", text)


@pytest.mark.parametrize(("paper_size", "size"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_33_marks_and_14_rounds_fit_across_one_page(paper_size, size):
    event = event_of(ticks(*range(10, 175, 5)), *(Round(f"Round {n}") for n in range(2, 15)), people=1)
    event = event.with_papers([paper(event, 1, ["r"] * 33)])
    for kind, wanted in ("round", " ".join(map(str, range(10, 175, 5)))), ("standings", "R13 R14"):
        content = pdf_of(event, kind, paper_size).content
        (text,), (page,) = pdf_pages(content), PdfReader(io.BytesIO(content)).pages
        assert wanted.replace(" ", "") in text.replace(" ", "")
        assert sorted(map(round, page.mediabox[2:])) == size


def test_a_list_too_long_for_one_page_goes_on_beside_the_same_names():
    event = event_of(ticks(*[5] * 200), people=1)
    pages = pdf_pages(pdf_of(event.with_papers([paper(event, 1, ["r"] * 200)]), "round").content)
    assert all("Solver 1" in text for text in pages)
    assert "Puzzle 200" in pages[-1]


def test_the_round_winner_is_named_and_an_unfinished_round_says_so():
    event = event_of(ticks(10, 20), people=2)
    event = event.with_papers([paper(event, 2, ["r", "r"])])
    (early,), (late,) = (
        pdf_pages(pdf_of(e, "round").content) for e in (event, event.with_papers([paper(event, 1, "rw")]))
    )
    assert all(
        text in early for text in ("PROVISIONAL", "Best so far Solver 2", "Not entered yet: Solver 1 (1)")
    )
    assert "Round winner Solver 2" in late


def test_every_font_is_embedded_and_has_every_character_of_the_names():
    pdf = pdf_of(named(NAMES), "standings")
    used = PdfReader(io.BytesIO(pdf.content)).pages[0]["/Resources"]["/Font"].values()
    assert pdf.warnings == []
    assert all("/FontFile2" in font["/FontDescriptor"] for font in used)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext, from poppler-utils")
def test_a_pdf_reader_finds_the_names_as_they_were_written():
    write("names.pdf", pdf_of(named(NAMES), "standings").content)
    text = subprocess.run(["pdftotext", "names.pdf", "-"], capture_output=True, check=True).stdout.decode()
    assert [name for name in NAMES if name not in text] == []


def test_devanagari_is_shaped_into_its_conjuncts():
    (run,) = fonts.runs("लक्ष्मी")
    assert len(run.text) < len(run.spelled)


def test_a_character_that_the_fonts_lack_is_a_warning():
    assert "ሰ" in pdf_of(named(["ሰ"]), "standings").warnings[0]


def test_a_long_name_is_shortened_and_adds_no_page():
    short, long = (
        pdf_pages(pdf_of(named([name] * 70), "standings").content) for name in ("Ann", "Wolfeschlegel" * 15)
    )
    assert len(short) == len(long)
    assert "…" in long[0]


def test_an_event_with_nothing_in_it_still_prints():
    assert len(pdf_pages(pdf_of(event_of(ticks(10), people=0), "results").content)) == 2
