"""The Ceremony page: a tab for each thing that the projector can show, and one for the awards."""

from PySide6.QtWidgets import QTabWidget

from ...language import tr
from ..widgets.basic import Label, holder, row
from ..widgets.live_event import LiveEvent
from .awards_tab import AwardsTab
from .ceremony_tab import CeremonyTab
from .hall_tab import HallTab
from .play_off_tab import PlayOffTab
from .projector import Projector
from .screens import ScreenChoice


class CeremonyPage(QTabWidget):
    def __init__(self, live: LiveEvent) -> None:
        super().__init__()
        self.projector, self.screens = Projector(self), ScreenChoice()
        self.projector.notice.connect(live.notice)
        self.hall = HallTab(live, self.projector, self.screens)
        self.ceremony = CeremonyTab(live, self.projector, self.screens)
        self.addTab(self.hall, tr("Hall display"))
        self.awards = AwardsTab(live)
        self.addTab(self.awards, tr("Awards"))
        self.addTab(self.ceremony, tr("Ceremony"))
        self.play_off = PlayOffTab(live, self.projector, self.screens)
        self.insertTab(1, self.play_off, tr("Play-off"))
        self._desk = live.desk
        live.changed.connect(self._offer_play_off)
        self._offer_play_off()
        self.setCornerWidget(holder(row(Label(tr("Projector:")), self.screens, margin=3)))
        self.tabBar().setMinimumHeight(38)
        self.currentChanged.connect(self._give_keyboard)
        self.setCurrentWidget(self.ceremony if live.desk.results.is_final() else self.hall)
        self._give_keyboard()

    def _offer_play_off(self) -> None:
        at, is_used = self.indexOf(self.play_off), self._desk.event.rules.play_off_starts is not None
        if self.isTabVisible(at) != is_used:
            self.setTabVisible(at, is_used)

    def _give_keyboard(self) -> None:
        self.setFocusProxy(self.currentWidget())
        self.setFocus()

    @property
    def is_running(self) -> bool:
        return self.projector.user is self.ceremony
