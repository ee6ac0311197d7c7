"""The Print page, the hall display and the ceremony."""

import csv
import io
import json
import os
import re
import subprocess
import sys

from pypdf import PdfReader
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from python_calamine import CalamineWorkbook

from app.domain.rounds import Round
from app.services import papers
from app.services.demo import demo_event
from app.views.ceremony.hall_tab import SECONDS_A_PAGE
from app.views.printing import saving
from app.views.printing.pdf_pages import PdfPages
from app.views.widgets.table_view import TableView
from tests.builders import ROOT, event_of, paper, pdf_pages, pts, ticks, with_totals, write
from tests.world import world

from .conftest import cells


def tied():
    return with_totals(
        event_of(Round("Round 1"), people=["Ann", "=1+1", "Cy", "Di", "Ed"]), [500, 800, 500, 300, 100]
    )


def printing(person):
    page = person.page("printing")
    person.wait(lambda: not page.preview.busy)
    return page


def test_ctrl_p_goes_from_a_results_page_to_its_real_pdf(launch):
    person = launch(tied())
    person.page("results").which.setCurrentIndex(1)
    person.control("P")
    page = person.workspace.printing
    person.wait(lambda: not page.preview.busy)
    assert page.request.kind == "round"
    assert "1 2 =1+1 800 1.000" in pdf_pages(page.preview.content)[0]
    assert len(page.preview.view.pages.sizes) == 1


def test_every_document_can_be_previewed(launch):
    person = launch(demo_event(5))
    page = printing(person)
    for at in range(page.list.count()):
        page.list.setCurrentRow(at)
        person.wait(lambda: not page.preview.busy)
        assert len(page.preview.view.pages.sizes) >= 1, page.preview.state.text()


def test_printing_goes_through_qprinter_and_puts_ink_on_every_page(launch, printer, tmp_path):
    person = launch(with_totals(event_of(Round("Round 1"), people=80), range(80)))
    printing(person)
    person.click("Print…")
    page = person.print_to(tmp_path / "printed.pdf")
    printed = PdfPages((tmp_path / "printed.pdf").read_bytes())
    assert len(printed.sizes) == len(page.preview.view.pages.sizes) == 2
    for number in range(2):
        picture = printed.picture(number, 0.102)
        assert len({picture.pixel(x, y) for x in range(60) for y in range(84)}) > 20


def test_a_stale_sheet_says_what_changed_and_is_reprinted_in_one_step(launch, printer, tmp_path):
    person = launch(tied())
    printing(person)
    person.click("Print…")
    page = person.print_to(tmp_path / "first.pdf")
    assert page.wall.list.notes[0].heading == "✓ Standings"
    papers.adjust_paper(page.desk, paper(person.event, 5, total=100), pts(300), "misprint")
    assert "Version 1 is stale: Ed (was 0.125, rank 5; now 0.500, rank 4)" in page.wall.list.notes[0].text
    person.click("Reprint the stale: 1")
    person.print_to(tmp_path / "second.pdf")
    assert (page.wall.list.notes[0].heading, page.wall.list.notes[0].text[:9]) == ("✓ Standings", "Version 2")


def test_it_warns_before_printing_the_puzzles_of_a_round_that_some_have_yet_to_solve(launch, printer):
    event = event_of(ticks(10, 20, continuous=True))
    person = launch(event.with_papers([paper(event, 1, "rw")]))
    person.control("P")
    person.click("Print…")
    assert "yet to solve Round 1" in person.dialog.text()


def test_the_logo_paper_and_orientation_are_remembered(launch, tmp_path):
    logo = QImage(2000, 1000, QImage.Format.Format_RGB32)
    logo.fill(Qt.GlobalColor.red)
    logo.save("logo.jpg")
    person = launch(tied())
    options = printing(person).options
    options.paper.setCurrentText("Letter")
    options.orientation.setCurrentText("Landscape")
    person.click("Logo…")
    person.click("Choose a picture…")
    person.choose_file(tmp_path / "logo.jpg")
    person.click("Use it")
    person.window.close()
    (page,) = PdfReader(io.BytesIO(printing(launch()).preview.content)).pages
    assert (list(page.mediabox[2:]), len(page["/Resources"]["/XObject"])) == ([792, 612], 1)


def test_the_window_the_ceremony_and_every_format_have_the_same_ranks(launch, tmp_path):
    person, wanted = launch(tied()), [(1, "=1+1"), (2, "Ann"), (2, "Cy"), (4, "Di"), (5, "Ed")]
    found = {"window": [(int(row[0]), row[2]) for row in cells(person.page("results").table)]}
    person.click("Copy")
    person.menu("Export final rankings…")
    person.click("Export anyway")
    person.choose_file(tmp_path)
    file = (tmp_path / "event-rankings" / "standings").with_suffix
    sheets = {
        "clipboard": csv.reader(QApplication.clipboard().text().splitlines(), delimiter="\t"),
        "csv": csv.reader(file(".csv").read_text(encoding="utf-8-sig").splitlines()),
        "xlsx": CalamineWorkbook.from_path(str(file(".xlsx"))).get_sheet_by_index(0).to_python(),
    }
    found |= {
        name: [(int(row[0]), row[2].lstrip("'")) for row in list(rows)[1:]] for name, rows in sheets.items()
    }
    found["json"] = [(row["rank"], row["name"]) for row in json.loads(file(".json").read_bytes())["rows"]]
    texts = {
        "pdf": pdf_pages(file(".pdf"))[0],
        "html": re.sub("<[^>]+>", " ", file(".html").read_text(encoding="utf-8")),
    }
    for name, text in texts.items():
        found[name] = [
            (int(rank), who) for rank, who in re.findall(r"(\d)\s+\d\s+(\S+)\s+\d\.\d{3}\s+1\s", text)
        ]
    page = person.page("ceremony")
    found["hall"] = [(rank, who.name) for rank, who, *_ in page.hall.page.lines]
    page.setCurrentWidget(page.ceremony)
    found["ceremony"] = [
        (s.rank, s.competitor.name) for slide in reversed(page.ceremony.slides) for s in slide.shown
    ]
    assert found == dict.fromkeys(found, wanted)


def test_the_hall_display_turns_its_pages_and_follows_the_marking_until_it_is_frozen(launch):
    person = launch(with_totals(event_of(Round("Round 1"), people=13), [800]))
    page = person.page("ceremony")
    person.click("Open the display")
    person.page("mark")
    person.type("2⏎900⏎")
    for _ in range(3 * SECONDS_A_PAGE):
        page.hall.tick()
    assert (page.projector.isFullScreen(), page.projector.drawing.keywords["page"].lines[0][1].number) == (
        True,
        2,
    )
    page.hall.frozen.setChecked(True)
    person.type("3⏎950⏎")
    seen = []
    for _ in range(3 * SECONDS_A_PAGE):
        page.hall.tick()
        seen.append(page.projector.drawing.keywords["page"])
    assert {(each.title, each.lines[0][1].number) for each in seen} == {
        ("Standings", 2),
        ("Standings", 13),
        ("Round 1", 2),
    }
    person.window.close()
    assert launch().page("ceremony").hall.page is None


def ceremony(person):
    page = person.page("ceremony")
    page.setCurrentWidget(page.ceremony)
    return page.ceremony, page.projector


def test_the_ceremony_warns_reveals_from_the_bottom_steps_back_and_blanks(launch):
    person = launch(tied())
    tab, projector = ceremony(person)
    person.function_key(5)
    assert "not final" in person.dialog.text()
    person.click("Start anyway")

    def press(*keys):
        for key in keys:
            QTest.keyClick(projector, key)
        return projector.drawing and str(projector.drawing.keywords["slide"])

    forward, back, blank = Qt.Key.Key_PageDown, Qt.Key.Key_PageUp, Qt.Key.Key_B
    assert [press(forward) for _ in range(4)] == ["The top 5", "5th: Ed", "4th: Di", "2nd: Ann, Cy"]
    assert str(tab.next.picture.drawing.keywords["slide"]) == "1st: =1+1"
    assert [press(back), press(blank), press(forward)] == ["4th: Di", None, "4th: Di"]
    assert press(*[forward] * 9) == "Podium"
    lit = projector.grab().toImage().pixelColor(5, projector.height() - 5)
    press(blank)
    assert (lit.blue() > 0, projector.grab().toImage().pixelColor(5, 5).name()) == (True, "#000000")


def test_the_ceremony_resumes_where_it_was_after_a_restart(launch):
    person = launch(tied())
    ceremony(person)
    person.type("   ")
    person.window.close()
    tab, _ = ceremony(launch())
    assert str(tab.slides[tab.step]) == "4th: Di"


def test_the_markers_card_is_under_f1_and_prints_on_one_page(launch):
    person = launch(tied())
    person.function_key(1)
    assert ["Right or wrong", "1    0    .", "Right, wrong, blank"] in cells(
        person.dialog.findChild(TableView)
    )
    person.click("Print…")
    (text,) = pdf_pages(printing(person).preview.content)
    assert "Right, wrong, blank" in text


def test_a_wide_sheet_that_is_printed_to_a_file_reads_upright(launch, printer, tmp_path):
    person = launch(event_of(*(Round(f"Round {n}") for n in range(1, 15))))
    page = printing(person)
    page.list.setCurrentRow(
        [page.list.item(at).text() for at in range(page.list.count())].index("Results book")
    )
    person.click("Print…")
    person.print_to(tmp_path / "book.pdf")
    shapes = [each.mediabox.width > each.mediabox.height for each in PdfReader(tmp_path / "book.pdf").pages]
    assert shapes[:2] == [False, True]


def test_the_preview_keeps_its_width_whether_or_not_the_page_fits(launch):
    person, widths = launch(world()), set()
    view = person.page("printing").preview.view
    person.wait_for_work()
    for height in 600, 700, 1500:
        person.window.resize(1366, height)
        person.settle()
        widths.add(view.viewport().width())
    assert len(widths) == 1


def test_copy_writes_the_laptop_s_decimal_sign_and_leaves_names_alone(launch, monkeypatch):
    monkeypatch.setattr(saving, "laptop_locale", lambda: QLocale("de_DE"))
    person = launch(with_totals(event_of(Round("Round 1"), people=["A. Grid", "3.5"]), [800, 500]))
    person.page("results")
    person.click("Copy")
    rows = [line.split("\t") for line in QApplication.clipboard().text().splitlines()[1:]]
    assert [(row[2], row[-1]) for row in rows] == [("A. Grid", "1,000"), ("3.5", "0,625")]


def test_two_screens_of_one_name_are_told_apart(tmp_path):
    screens = [{"name": "Generic", "x": 800 * at, "y": 0, "width": 800, "height": 600} for at in range(3)]
    write("screens.json", json.dumps({"screens": screens}))
    command = [sys.executable, "-c", _CHOOSE_EACH_SCREEN, "-platform", "offscreen:configfile=screens.json"]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, text=True)
    assert said.split() == ["1", "2", "2", "3", "0", "This"]


_CHOOSE_EACH_SCREEN = """
import sys
from PySide6.QtWidgets import QApplication
from app.views.ceremony.screens import ScreenChoice
application, choice = QApplication(sys.argv), ScreenChoice()
choice.show()
for at in range(3):
    choice.activated.emit(at)
    print(application.screens().index(choice.chosen), choice.currentText().split()[0])
"""


def test_the_about_box_and_the_command_line_give_the_version(launch, cli):
    person = launch(start_screen=True)
    person.menu("About Tallyroom")
    assert (person.dialog.windowTitle(), cli("--version").out.split()[-1]) == ("Tallyroom 0.2.0", "0.2.0")
