"""Everything in the window, in a language a third longer than English, on a small laptop."""

import pytest
from PySide6.QtWidgets import QWidget

from app.language import tr
from app.views.widgets.basic import Choices, Label, OneLine, button, column, field
from tests.pseudo_language import PSEUDO

from .legibility import faults
from .scenes import ROOM, SCENES, make_events, staged, window_language


@pytest.fixture(scope="module")
def events_folder(qapp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("events")
    with window_language(PSEUDO):
        make_events(folder)
    return folder


@pytest.mark.parametrize("name", SCENES)
def test_nothing_is_left_in_english_or_cut_off(name, events_folder, tmp_path, qtbot):
    with window_language(PSEUDO), staged(name, events_folder, tmp_path / "laptop") as widget:
        found = faults(widget, ROOM)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: Label("Left"), "English"),
        (lambda: field("Left"), "English"),
        (lambda: Label(tr("A sentence that is too long")), "Cut"),
        (lambda: OneLine(tr("A sentence that is too long")), "Cut"),
        (lambda: button(tr("A sentence that is too long"), print), "Cut"),
        (lambda: field("", hint=tr("A sentence that is too long")), "Cut"),
        (lambda: Choices("", [(tr("A sentence that is too long"), 1)]), "Cut"),
    ],
)
def test_each_sort_of_fault_is_noticed(make, fault, qtbot):
    with window_language(PSEUDO):
        qtbot.addWidget(window := QWidget())
        window.setLayout(column(piece := make()))
        piece.setFixedWidth(90)
        window.show()
        assert [found.partition(":")[0] for found in faults(window, ROOM)] == [fault]
        assert faults(window, (50, 50))[-1].startswith("Larger")
