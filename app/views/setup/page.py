"""Setup: a tab each for the rounds, the competitors, the rules, the timetable and the event itself."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from ...importers.options import Subject
from ..importing.incoming import PUZZLES, TIMETABLE
from ..widgets.basic import column, holder
from ..widgets.live_event import EventPage, LiveEvent
from .competitors_tab import CompetitorsTab
from .event_tab import EventTab
from .guide import Guide
from .rounds_tab import RoundsTab
from .rules_tab import RulesTab
from .timetable_tab import TimetableTab


class SetupPage(EventPage):
    import_wanted = Signal(str, str)  # what, and for which round
    marking_wanted = Signal()

    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self.rounds = RoundsTab(live, lambda round_id: self.import_wanted.emit(PUZZLES, round_id))
        self.competitors = CompetitorsTab(
            live, lambda: self.import_wanted.emit(Subject.COMPETITORS.value, "")
        )
        self.timetable = TimetableTab(live, lambda: self.import_wanted.emit(TIMETABLE, ""))
        self.details, self.tabs = EventTab(live), QTabWidget()
        self.tabs.addTab(self.rounds, self.tr("Rounds and puzzles"))
        self.tabs.addTab(self.competitors, self.tr("Competitors"))
        self.rules = RulesTab(live)
        self.tabs.addTab(self.rules, self.tr("Rules"))
        self.tabs.addTab(self.timetable, self.tr("Timetable"))
        self.tabs.addTab(self.details, self.tr("Event"))
        self.guide = Guide(
            rounds=lambda: self._import_into(self.rounds),
            competitors=lambda: self._import_into(self.competitors),
            mark=self.marking_wanted.emit,
        )
        self._guide_box = holder(column(self.guide, margin=10))
        self.setLayout(column(self._guide_box, self.tabs, spacing=0, grow=self.tabs))
        self.setFocusProxy(self.tabs)

    @property
    def likely_import(self) -> str:
        by_tab: dict[QWidget, str] = {self.rounds: PUZZLES, self.timetable: TIMETABLE}
        return by_tab.get(self.tabs.currentWidget(), Subject.COMPETITORS.value)

    def _import_into(self, tab: QWidget) -> None:
        self.tabs.setCurrentWidget(tab)
        self.import_wanted.emit(self.likely_import, "")

    def reload(self) -> None:
        self.guide.show_event(self.desk.event)
        self._guide_box.setVisible(not self.guide.isHidden())
