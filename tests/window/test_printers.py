"""A laptop with no printer, and one that prints through a real CUPS server with Qt's own dialog."""

import sys

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit, QRadioButton, QSpinBox

from app.domain.rounds import Round
from app.views.printing import choosing
from tests.builders import event_of, pdf_pages, with_totals
from tests.conftest import need_devices
from tests.print_server import CUPSD, print_server


@pytest.fixture
def person(launch):
    """At the standings, which take two pages."""
    person = launch(with_totals(event_of(Round("Round 1"), people=80), range(80)))
    page = person.page("printing")
    person.wait(lambda: not page.preview.busy)
    return person


@pytest.fixture
def jobs(tmp_path):
    need_devices(sys.platform == "linux" and CUPSD, "Linux with CUPS")
    with print_server(tmp_path / "cups") as count:
        yield count


def on_the_wall(person):
    return [note.heading for note in person.workspace.printing.wall.list.notes]


def test_with_no_printer_it_says_so_and_offers_the_pdf(person, tmp_path, monkeypatch):
    if sys.platform != "linux":  # where the tests cannot hide the real ones
        monkeypatch.setattr(choosing, "has_a_printer", lambda: False)
    person.click("Print…")
    assert "This laptop has no printer." in person.dialog.text()
    person.click("Save a PDF…")
    person.choose_file(tmp_path / "standings.pdf")
    assert len(pdf_pages((tmp_path / "standings.pdf").read_bytes())) == 2


def print_with(person, choose):
    person.click("Print…")
    person.click("Options >>")
    choose(person.dialog)
    person.click("Print")
    person.wait_for_work()


def pages(text):
    def choose(dialog):
        dialog.findChild(QRadioButton, "pagesRadioButton").setChecked(True)
        dialog.findChild(QLineEdit, "pagesLineEdit").setText(text)

    return choose


def every_other(which):
    return lambda dialog: dialog.findChild(QComboBox, "pageSetCombo").setCurrentText(which)


@pytest.mark.parametrize("choose", [pages("2"), every_other("Odd Pages"), every_other("Even Pages")])
def test_some_pages_do_not_put_the_sheet_on_the_wall(jobs, person, choose):
    print_with(person, choose)
    assert (jobs(), on_the_wall(person)) == (1, [])


@pytest.mark.parametrize("choose", [pages("1-2"), pages("1,2"), every_other("All Pages")])
def test_every_page_does(jobs, person, choose):
    print_with(person, choose)
    assert (jobs(), on_the_wall(person)) == (1, ["✓ Standings"])


def test_a_job_s_copies_and_pages_do_not_carry_over_to_the_next(jobs, person):
    def three_of_page_two(dialog):
        dialog.findChild(QSpinBox, "copies").setValue(3)
        pages("2")(dialog)

    copies = []
    print_with(person, three_of_page_two)
    print_with(person, lambda dialog: copies.append(dialog.findChild(QSpinBox, "copies").value()))
    assert (jobs(), copies, on_the_wall(person)) == (2, [1], ["✓ Standings"])
