"""Setup: a tab each for the rounds, the competitors, the rules, the timetable and the event itself."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from ...language import tr
from ..widgets.basic import column, holder
from ..widgets.live_event import EventPage, LiveEvent
from .competitors_tab import CompetitorsTab
from .event_tab import EventTab
from .guide import Guide
from .rounds_tab import RoundsTab
from .rules_tab import RulesTab
from .timetable_tab import TimetableTab


class SetupPage(EventPage):
    import_wanted = Signal(str)  # of what the present tab shows; with a round's id, for its booklet
    marking_wanted = Signal()

    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.rounds = RoundsTab(live, self.import_wanted.emit)
        self.competitors = CompetitorsTab(live, lambda: self._import_into(self.competitors))
        self.timetable = TimetableTab(live, lambda: self._import_into(self.timetable))
        self.details, self.tabs = EventTab(live), QTabWidget()
        self.tabs.addTab(self.rounds, tr("Rounds and puzzles"))
        self.tabs.addTab(self.competitors, tr("Competitors"))
        self.rules = RulesTab(live)
        self.tabs.addTab(self.rules, tr("Rules"))
        self.tabs.addTab(self.timetable, tr("Timetable"))
        self.tabs.addTab(self.details, tr("Event"))
        self.guide = Guide(
            rounds=lambda: self._import_into(self.rounds),
            competitors=lambda: self._import_into(self.competitors),
            mark=self.marking_wanted.emit,
        )
        self._guide_box = holder(column(self.guide, margin=10))
        self.setLayout(column(self._guide_box, self.tabs, spacing=0, grow=self.tabs))
        self.setFocusProxy(self.tabs)

    def _import_into(self, tab: QWidget) -> None:
        self.tabs.setCurrentWidget(tab)
        self.import_wanted.emit("")

    def reload(self) -> None:
        self.guide.show_event(self.desk.event)
        self._guide_box.setVisible(not self.guide.isHidden())
