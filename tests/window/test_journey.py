"""A whole small championship, from the start screen to the podium. Everyone in it is invented."""

import configparser
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QWidget

from app.services.demo import demo_event
from tests.builders import pdf_pages, scores
from tests.window.conftest import Driver

from .conftest import PAGES

BOOKLETS = ["Loop 30 points\nCave 65 (30+35)\nTotal 95 points", "1. Tapa - 40 points\n2. Sums - 60 points"]
ENTRY_LIST = "Name\tCountry\nAda Grid\tPeru\nBo Loop\tFiji\nCy Shade\tMali\nDi Tile\tOman\n"


def set_up(person, folder):
    person.click("New event…")
    person.type("Night Cup")
    person.dialog.file.setText(str(folder / "event.tally"))
    person.click("Create")
    for text in *BOOKLETS, ENTRY_LIST:
        person.paste(text)
        person.click("Import")
    person.click("Start marking")


def mark_with_a_slip(person):
    person.type("1⏎111⏎95⏎" + "2⏎11⏎65⏎")
    assert "the cover says 65" in person.prompt
    person.type("-")
    person.key(Qt.Key.Key_Home)
    person.type("101⏎⏎" + "cy⏎01⏎30⏎" + "4⏎")
    person.function_key(3)
    assert scores(person) == {1: "95", 2: "65", 3: "30", 4: "0"}


def check_the_pile(person):
    person.function_key(10)
    person.type("4⏎" + "⏎+" * 3)
    assert person.mark.pile.count.text() == "3 of 3 checked"
    person.function_key(10)
    person.type("1⏎")


def uphold_a_protest(person):
    person.page("protests")
    person.click("Log a protest…")
    person.type("3⇥⇥↓⇥The loop is right⏎")
    person.click("Uphold…")
    person.click("Uphold")
    assert scores(person)[3] == "60"


def revalue_a_puzzle(person):
    tab = person.page("setup").rounds
    assert tab.list.currentRow() == 1  # the round that was imported last
    tab.list.setCurrentRow(0)
    puzzles = tab.panel.table
    puzzles.selectRow(0)
    puzzles.open_current()
    person.dialog.editor.points.setText("35")
    person.click("Change")
    assert scores(person) == {1: "100", 2: "70", 3: "65", 4: "0"}


def mark_on_a_second_laptop(person, folder, other_station, qtbot):
    person.menu("Save a copy…")
    person.choose_file(folder / "second.tally")
    other = Driver(qtbot, other_station)
    other.window.open_event(folder / "second.tally")
    other.type("/2⏎" + "3⏎11⏎100⏎" + "4⏎1⏎40⏎")
    other.window.close()
    person.menu("Merge another laptop's copy…")
    person.choose_file(folder / "second.tally")
    person.click("Merge")
    assert scores(person, 2) == {1: "40", 2: "100", 3: "100", 4: "40"}


def test_a_championship_from_its_booklets_to_the_podium(launch, printer, other_station, qtbot, tmp_path):
    person = launch(start_screen=True)
    set_up(person, tmp_path)
    mark_with_a_slip(person)
    check_the_pile(person)
    uphold_a_protest(person)
    revalue_a_puzzle(person)

    person.page("mark")
    person.type("/2⏎" + "1⏎10⏎40⏎" + "2⏎1")
    person.window.hide()  # as a crash leaves it: nothing is closed or written
    person = launch()
    person.type("+1⏎100⏎")
    mark_on_a_second_laptop(person, tmp_path, other_station, qtbot)

    assert [task.topic for task in person.page("overview").to_do.tasks] == ["Puzzle list"]  # of the revaluing
    person.click("Finalise the event…")
    person.click("Finalise")
    person.page("results")
    person.control("P")
    person.click("Print…")
    page = person.print_to(tmp_path / "printed.pdf")
    person.wait(lambda: not page.preview.busy)
    (sheet,) = pdf_pages(page.preview.content)
    assert re.search(
        "FINAL .* 1 2 Bo Loop Fiji 1.700 .* 2 3 Cy Shade Mali 1.650 .* 3 1 Ada Grid Peru 1.400", sheet
    )
    assert page.wall.list.notes[0].heading == "✓ Standings"

    projector = person.page("ceremony").projector
    person.function_key(5)
    for _ in range(6):
        QTest.keyClick(projector, Qt.Key.Key_PageDown)
    podium = projector.drawing.keywords["slide"].earlier
    assert [tied[0].competitor.name for tied in podium] == ["Bo Loop", "Cy Shade", "Ada Grid"]


def test_everything_that_takes_the_keyboard_has_a_name_for_a_screen_reader(launch):
    person = launch(demo_event(4))
    for name in PAGES:
        person.page(name)
    kinds = QAbstractButton | QLineEdit | QComboBox | QAbstractItemView
    controls = [
        each
        for each in person.window.findChildren(QWidget)
        if isinstance(each, kinds)
        and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and each.window() is person.window
    ]
    nameless = [
        each
        for each in controls
        if not (each.accessibleName() or (isinstance(each, QAbstractButton) and each.text()))
    ]
    assert len(controls) > 50
    assert [each for each in nameless if not each.objectName().startswith("Scroll")] == []


@pytest.mark.skipif(sys.platform != "linux", reason="a desktop entry is for Linux")
def test_the_menu_entry_starts_this_installation(launch, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    launch(start_screen=True).menu("Add Tallyroom to the applications menu")
    entry = configparser.RawConfigParser()
    entry.read(tmp_path / "applications" / "tallyroom.desktop", encoding="utf-8")
    command = shlex.split(entry["Desktop Entry"]["Exec"].removesuffix("%f"))
    assert b"marking station" in subprocess.check_output([*command, "--help"])
    assert Path(entry["Desktop Entry"]["Icon"]).is_file()
