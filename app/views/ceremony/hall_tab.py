"""The hall display, which goes on by itself whichever page is on the desk's screen."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt, QTimer

from ...language import speaking, tr
from ...reports.drawing.hall import HallPage, draw_hall, hall_pages
from ...scoring.results import Results
from ..widgets.basic import STRETCH, Label, button, column, row, tick_box
from ..widgets.live_event import EventPage, LiveEvent
from .projector import Monitor, Projector
from .screens import ScreenChoice

SECONDS_A_PAGE = 8
_CLOCK_SHARE = 0.19  # of the height, from the top


class HallTab(EventPage):
    def __init__(self, live: LiveEvent, projector: Projector, screens: ScreenChoice) -> None:
        super().__init__(live)
        self._projector, self._screens = projector, screens
        self._pages: list[HallPage] = []
        self._paged: Results | None = None
        self._seconds = 0
        self.monitor = Monitor(tr("Hall display"))
        self._switch = button("", self._open_or_close, primary=True)
        # Remembered, or a restart would give the ending away.
        frozen = self.desk.station.setting("frozen") == self.desk.event.id
        self.frozen = tick_box(tr("Freeze the results, so that the ending stays a surprise"), frozen)
        self.frozen.toggled.connect(self._freeze)
        advice = Label(
            tr("It turns its own pages while you mark. Esc on the projector's screen closes it."),
            tone="quiet",
        )
        self.setLayout(
            column(
                row(self._switch, self.frozen, STRETCH, spacing=18),
                advice,
                self.monitor,
                margin=12,
                grow=self.monitor,
            )
        )
        self.setFocusProxy(self._switch)
        projector.toggled.connect(self.reload)
        self._timer = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self._timer.start()

    def _open_or_close(self) -> None:
        if self._projector.user is self:
            self._projector.close()
        else:
            self._projector.open_on(self._screens.chosen, self)

    def _freeze(self, frozen: bool) -> None:
        self._follow()
        self.desk.station.remember("frozen", self.desk.event.id if frozen else "")
        self.reload()

    def _follow(self) -> None:
        if self._paged is not self.desk.results:
            with speaking(self.desk.event.language):
                self._paged, self._pages = self.desk.results, hall_pages(self.desk.results)

    @property
    def page(self) -> HallPage | None:
        return self._pages[self._seconds // SECONDS_A_PAGE % len(self._pages)] if self._pages else None

    def tick(self) -> None:
        """Between pages only the clock is drawn again, so that the marking keeps its pace."""
        self._seconds += 1
        if self.isVisible() or self._projector.user is self:
            if self._seconds % SECONDS_A_PAGE and self.page:
                self._draw(_CLOCK_SHARE)
            else:
                self.reload()

    def reload(self) -> None:
        if not self.frozen.isChecked():
            self._follow()
        self._switch.setText(
            tr("Close the display") if self._projector.user is self else tr("Open the display")
        )
        self._draw(1)

    def _draw(self, top_share: float) -> None:
        event = self.desk.event
        with speaking(event.language):
            note = tr("The results are frozen until the ceremony") if self.frozen.isChecked() else ""
        drawing = partial(draw_hall, event=event, page=self.page, now=datetime.now(), note=note)
        self.monitor.picture.language = self._projector.language = event.language
        self.monitor.picture.show_drawing(drawing, top_share)
        if self._projector.user is self:
            self._projector.show_drawing(drawing, top_share)
