"""Stepping through the ceremony, with what comes next on the laptop alone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ...domain.printouts import Request
from ...language import speaking, tr
from ...reports.awards import awards_without_a_winner
from ...reports.ceremony import Slide, Stage, slides
from ...reports.drawing.canvas import Canvas
from ...reports.drawing.slides import draw_slide
from ...review.awards import outcomes
from ..mark.key_button import KeyButton
from ..printing.saving import save_document
from ..widgets.basic import STRETCH, Label, OneLine, TextList, button, column, row, warning_lines
from ..widgets.dialogs import confirm
from ..widgets.live_event import EventPage, LiveEvent
from .projector import Monitor, Projector
from .screens import ScreenChoice

# A presenter's clicker sends Page Down, Page Up, and B or a full stop.
_FORWARD = (
    Qt.Key.Key_Right,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Space,
    Qt.Key.Key_Return,
    Qt.Key.Key_Enter,
)
_BACK = (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_PageUp, Qt.Key.Key_Backspace)
_BLANK = (Qt.Key.Key_B, Qt.Key.Key_Period)


class CeremonyTab(EventPage):
    def __init__(self, live: LiveEvent, projector: Projector, screens: ScreenChoice) -> None:
        super().__init__(live)
        self._projector, self._screens, station = projector, screens, self.desk.station
        event_id, _, step = station.setting("slide").partition(" ")
        self.step = int(step) if event_id == self.desk.event.id and step.isdecimal() else 0
        self.blank = False
        self.slides: list[Slide] = []
        self.list, self.warning = TextList(tr("Steps")), Label(wrap=True)
        self.list.setFixedWidth(280)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.clicked.connect(lambda index: self.go_to(index.row()))
        self.now, self.next = Monitor(tr("On the projector")), Monitor(tr("Next"))
        self._coming = OneLine("", 18, bold=True)
        self._switch = button(tr("Show on the projector (F5)"), self._start_or_end, primary=True)
        self._lay_out()
        projector.toggled.connect(self.reload)
        projector.pressed.connect(lambda key: self.press(key) if projector.user is self else None)
        live.changed.connect(lambda: self.reload() if projector.user is self else None)

    def _lay_out(self) -> None:
        keys = [
            KeyButton(cap, text, partial(self.press, key))
            for cap, text, key in (
                ("←", tr("Back"), _BACK[0]),
                ("→", tr("Next"), _FORWARD[0]),
                ("B", tr("Blank the screen"), _BLANK[0]),
            )
        ]
        pdf = button(
            tr("Save as slides…"),
            lambda: save_document(self, self.live, Request("slides")),
        )
        # Space and Enter belong to the ceremony, never to the button that was last clicked.
        for widget in self._switch, pdf:
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        monitors = row(
            *(column(Label(m.picture.accessibleName(), bold=True), m, grow=m) for m in (self.now, self.next)),
            spacing=12,
        )
        right = column(self._coming, row(*keys, STRETCH), monitors, grow=monitors)
        both = row(self.list, right, spacing=12, grow=right)
        self.setLayout(column(row(self._switch, STRETCH, pdf), self.warning, both, margin=12, grow=both))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _start_or_end(self) -> None:
        start = partial(self._projector.open_on, self._screens.chosen, self)
        self.setFocus()
        if self._projector.user is self:
            self._projector.close()
        elif self.desk.results.is_final():
            start()
        else:
            confirm(
                self,
                tr("The results are not final."),
                tr("Every slide will say PROVISIONAL."),
                tr("Start anyway"),
                start,
            )

    def reload(self) -> None:
        results = self.desk.results
        with speaking(results.event.language):
            self.slides = slides(results)
        self.list.clear()
        self.list.addItems(
            [
                f"{at}   {'    ' if slide.stage in (Stage.PLACE, Stage.BY_HAND) else ''}{slide}"
                for at, slide in enumerate(self.slides, 1)
            ]
        )
        not_final = tr("The results are not final. Finalise the event on the Overview page.")
        warnings = [not_final] * (not results.is_final()) + awards_without_a_winner(outcomes(results))
        self.warning.say(warning_lines(warnings), "warning")
        self._switch.setText(
            tr("End the ceremony") if self._projector.user is self else tr("Show on the projector (F5)")
        )
        self._show()

    def _drawing(self, step: int) -> Callable[[Canvas], None] | None:
        if step >= len(self.slides):
            return None
        return partial(draw_slide, results=self.desk.results, slide=self.slides[step])

    def _show(self) -> None:
        self.step = max(0, min(self.step, len(self.slides) - 1))
        self.list.setCurrentRow(self.step)
        drawing, coming = None if self.blank else self._drawing(self.step), self.slides[self.step + 1 :]
        for picture in self.now.picture, self.next.picture, self._projector:
            picture.language = self.desk.event.language
        self.now.picture.show_drawing(drawing)
        self.next.picture.show_drawing(self._drawing(self.step + 1))
        self._coming.setText(
            tr("Next – {slide}", slide=coming[0]) if coming else tr("That was the last step.")
        )
        if self._projector.user is self:
            self._projector.show_drawing(drawing)

    def go_to(self, step: int) -> None:
        self.step = step
        self._show()
        self.desk.station.remember("slide", f"{self.desk.event.id} {self.step}")

    def press(self, key: int) -> None:
        """On a blank screen, any step only brings the picture back: nothing is revealed by accident."""
        if key in _BLANK or (self.blank and key in (*_FORWARD, *_BACK)):
            self.blank = not self.blank
            self._show()
        elif key in (*_FORWARD, *_BACK):
            self.go_to(self.step + (1 if key in _FORWARD else -1))
        elif key == Qt.Key.Key_F5 and self._projector.user is not self:
            self._start_or_end()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.press(event.key())
