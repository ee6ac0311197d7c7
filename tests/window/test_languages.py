"""The window's language, the documents' language, and names and figures in other scripts."""

import sys

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from app import search
from app.domain.competitors import Competitor
from app.domain.points import points_list_text
from app.domain.rounds import Round
from app.language import interface_language, speaking
from app.marking.methods import MarkingMethod
from app.services import finalising
from app.views.setup.fields import points_list_in
from app.views.shell import application
from app.views.shell.window_language import apply_language, window_language
from app.views.widgets.basic import Label
from app.views.widgets.theme import font
from tests.builders import event_of, paper, pts, puzzle, ranked, scores, ticks, who, with_totals, write
from tests.pseudo_language import PSEUDO, disguised, pseudo_language

from .test_setup import in_setup


@pytest.mark.parametrize(
    ("chosen", "system", "spoken"),
    [
        ("", ["de-DE", "hu-Latn-HU", "ja"], "hu"),
        ("", ["ja-JP", "en"], "ja"),
        ("", ["de-DE", "C"], "en"),
        ("en", ["hu-HU"], "en"),
        ("xx", ["hu-HU"], "hu"),
    ],
)
def test_a_laptop_speaks_its_chosen_language_or_else_the_systems(
    station, monkeypatch, chosen, system, spoken
):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: system)
    station.set_language(chosen)
    assert window_language(station) == spoken


@pytest.mark.parametrize(
    ("name", "code", "cancel"), [("Magyar", "hu", "Mégse"), ("日本語", "ja", "キャンセル")]
)
def test_qts_own_buttons_follow_the_language_menu_and_the_choice_is_kept(launch, station, name, code, cancel):
    person = launch(event_of(ticks(10)))
    person.menu(name)
    person.control("M")
    assert (station.language, QLocale().name()[:2]) == (code, code)
    assert "Language" in person.window.menuBar().actions()[3].text()
    assert any(button.text().startswith(cancel) for button in person.dialog.buttons.buttons())
    person.type("⎋")
    person.menu("English")
    person.control("M")
    person.click("Cancel")


def test_the_start_page_offers_the_languages_and_changes_at_once(launch):
    with pseudo_language():
        apply_language("en")
        person = launch(start_screen=True)
        person.window.start.language.setFocus()
        person.key(Qt.Key.Key_End)
        person.settle()
        assert person.window.start.isVisible()
        assert person.window.start.buttons[0].text() == disguised("New event…")


def test_a_refusal_while_the_window_starts_is_in_its_language(qtbot, station, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    with pseudo_language():
        apply_language("en")
        station.set_language(PSEUDO)
        monkeypatch.setattr(
            application.MainWindow, "open_event", lambda *_: spoken.append(interface_language())
        )
        spoken = []
        qtbot.addWidget(application.start(station, write("notes.tally", "hello")))
    assert spoken == [PSEUDO]


def test_changing_the_language_keeps_the_half_entered_paper_the_page_and_the_tab(launch):
    person = launch(event_of(ticks(10, 20, 40), ticks(1, 2, 4, name="Round 2")))
    person.workspace.open_pile(person.event.rounds[1].id)
    person.type("2⏎10")
    person.page("setup").tabs.setCurrentIndex(3)
    with pseudo_language():
        apply_language("en")
        person.window.choose_language(PSEUDO)
        tabs = person.workspace.setup.tabs
        assert (tabs.isVisible(), tabs.tabText(tabs.currentIndex())) == (True, disguised("Timetable"))
        person.page("mark")
        person.type("+0⏎1⏎")
    assert scores(person, 2) == {2: "1"}


def test_changing_the_language_keeps_the_projector_going_and_leaves_no_second_one(launch):
    person = launch(with_totals(event_of(Round("R")), [5, 6, 7]))
    old = person.page("ceremony").projector
    person.click("Open the display")
    person.window.choose_language("hu")
    page = person.workspace.ceremony
    projectors = [
        each for each in QApplication.topLevelWidgets() if type(each) is type(old) and each.isVisible()
    ]
    assert (projectors, page.projector.user) == ([page.projector], page.hall)


def test_changing_the_language_asks_first_where_no_draft_is_kept(launch):
    event = event_of(ticks(10, 20))
    person = launch(event.with_papers([paper(event, 1, "rr")]))
    person.workspace.open_pile(event.rounds[0].id, MarkingMethod.BLIND)
    person.type("1⏎1")
    entry = person.mark.loop.entry
    person.menu("Magyar")
    person.click("Cancel")
    assert (interface_language(), person.mark.loop.entry) == ("en", entry)
    person.window.choose_language("hu")
    person.click("Change")
    assert (interface_language(), person.mark.loop.method) == ("hu", MarkingMethod.BLIND)


def test_japanese_is_drawn_with_the_bundled_font(qapp):
    apply_language("ja")
    layout = QTextLayout("採点するラウンド、「設定」。", font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert {run.rawFont().familyName() for run in layout.glyphRuns()} == {"Tallyroom CJK"}


def test_the_language_of_the_documents_can_be_changed_in_a_final_event(launch):
    person, tab = in_setup(launch, with_totals(event_of(Round("R")), [5, 6, 7]), tab=4)
    finalising.finalise(person.workspace.live.desk)
    tab.language.setFocus()
    person.type("↓")
    assert (person.event.language, interface_language()) == ("hu", "en")
    assert person.workspace.live.desk.results.is_final()


@pytest.mark.parametrize(
    ("definition", "language"),
    [(None, "ja"), ('name = "Eger"', "ja"), ('name = "Eger"\nlanguage = "en"', "en")],
)
def test_a_new_event_has_the_windows_language_unless_its_definition_names_one(
    launch, tmp_path, definition, language
):
    apply_language("ja")
    person = launch(start_screen=True)
    person.control("N")
    person.type("Eger")
    if definition:
        person.dialog.use_definition(write("eger.toml", definition))
    person.dialog.file.setText(str(tmp_path / "eger"))
    person.dialog.accept()
    assert person.event.language == language


def test_a_latin_name_is_asked_only_for_a_name_in_another_script_and_finds_its_owner(launch):
    person, tab = in_setup(launch, event_of(people=1), tab=1)
    person.click("Add competitor…")
    form = person.dialog
    form.name.setText("Đuro D’Ñª Weiß-Łoś 2")
    assert not form.latin_name.isVisible()
    form.name.setText("升目川 蓮")
    person.type("⇥Masumegawa Ren⏎")
    assert [each.number for each in search.find(person.event.roster, "ren masu")] == [2]
    assert search.matches(who(person.event, 2), "masume")
    tab.table.selectRow(1)
    person.click("Edit…")
    person.dialog.name.setText("Ren")
    assert (person.dialog.latin_name.isVisible(), person.dialog.latin_name.text()) == (True, "Masumegawa Ren")


@pytest.mark.parametrize(("one", "other"), [("ليلى منصور", "عمر نجار"), ("נועה ברק", "דן לוי")])
def test_right_to_left_names_keep_their_places_in_a_sentence(qapp, one, other):
    shown = QLabel.text(Label(f"{one}, {other}: 35 → 40"))
    layout = QTextLayout(shown, font())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()

    def across(word):
        return line.cursorToX(shown.index(word) + 1)[0]

    given, family = one.split()
    assert across(family) < across(given) < across(other) < across("35") < across("40")


@pytest.mark.parametrize("typed", ["2,5", "2.5", "２．５", "２。５", "２、５"])
def test_a_box_takes_either_decimal_sign_and_full_width_digits_and_shows_the_languages(launch, typed):
    apply_language("hu")
    person, tab = in_setup(launch, event_of(ticks(1.5)))
    tab.panel.table.selectRow(0)
    tab.panel.buttons.edit.click()
    assert person.dialog.editor.points.text() == "1,5"
    person.dialog.editor.points.setText(typed)
    person.type("⏎")
    assert person.event.rounds[0].listed_total == pts(2.5)


@pytest.mark.parametrize(
    ("language", "typed", "figures"),
    [
        ("en", "14, 11.5, 8", [14, 11.5, 8]),
        ("en", "14,11, 8", [14, 11, 8]),
        ("en", "14; 11,5; 8", [14, 11.5, 8]),
        ("hu", "14; 11,5; 8", [14, 11.5, 8]),
        ("hu", "14, 11,5, 8", [14, 11.5, 8]),
        ("hu", "14,11,8", [14, 11, 8]),
        ("hu", "14, 11.5,8", [14, 11.5, 8]),
        ("hu", "2,5", [2.5]),
        ("ja", "１４、１１。５、８", [14, 11.5, 8]),
    ],
)
def test_a_list_of_figures_is_read_and_written_in_each_language(qapp, language, typed, figures):
    with speaking(language):
        assert (read := points_list_in(QLineEdit(typed))) == tuple(map(pts, figures))
        assert points_list_in(QLineEdit(points_list_text(read))) == read


def test_awards_with_decimals_survive_being_opened_and_confirmed_in_hungarian(launch):
    apply_language("hu")
    person, tab = in_setup(launch, event_of(Round("R", (puzzle("Fewest", ranked(14.5, 2)),))))
    before = person.event
    tab.panel.table.selectRow(0)
    tab.panel.buttons.edit.click()
    assert person.dialog.editor.awards.text() == "14,5; 2"
    person.type("⏎")
    assert (person.event, QApplication.activeModalWidget()) == (before, None)


def test_a_number_in_full_width_digits_finds_its_competitor():
    assert [each.name for each in search.find([Competitor(57, "Ann"), Competitor(5, "Bo")], "５７")] == [
        "Ann"
    ]
