"""Setup: a tab each for the rounds, the competitors and the event itself."""

from PySide6.QtWidgets import QTabWidget

from ..live import LiveEvent
from .competitors_tab import CompetitorsTab
from .event_tab import EventTab
from .rounds_tab import RoundsTab


class SetupPage(QTabWidget):
    def __init__(self, live: LiveEvent) -> None:
        super().__init__()
        self.rounds, self.competitors, self.details = RoundsTab(live), CompetitorsTab(live), EventTab(live)
        self.addTab(self.rounds, self.tr("Rounds and puzzles"))
        self.addTab(self.competitors, self.tr("Competitors"))
        self.addTab(self.details, self.tr("Event and rules"))
