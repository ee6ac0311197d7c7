"""What a document can be narrowed to, and the paper that it goes on."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from ...domain.documents import DOCUMENTS
from ...domain.printouts import Request
from ...reports.standings import category_names
from ...services.desk import Desk
from ..widgets.basic import STRETCH, Choices, row, tick_box
from ..widgets.choices import places_revealed, round_choices


class DocumentOptions(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, station = desk, desk.station
        self.round = Choices(self.tr("Round"))
        self.category = Choices(self.tr("Category"))
        self.who = Choices(self.tr("Competitor"))
        self.details = tick_box(self.tr("Points for each puzzle"), True)
        self.paper = Choices(
            self.tr("Paper size"),
            [(self.tr("A4"), "a4"), (self.tr("Letter"), "letter")],
            station.setting("paper"),
        )
        turns = [
            (self.tr("Whichever fits"), ""),
            (self.tr("Portrait"), "portrait"),
            (self.tr("Landscape"), "landscape"),
        ]
        self.orientation = Choices(self.tr("Orientation of tables"), turns, station.setting("orientation"))
        self._narrowing = {
            "round_id": self.round,
            "category": self.category,
            "competitor_id": self.who,
            "details": self.details,
        }
        self.paper.currentIndexChanged.connect(lambda: station.remember("paper", self.paper.currentData()))
        self.orientation.currentIndexChanged.connect(
            lambda: station.remember("orientation", self.orientation.currentData())
        )
        for box, width in (
            (self.round, 230),
            (self.category, 150),
            (self.who, 200),
            (self.paper, 80),
            (self.orientation, 140),
        ):
            box.setMaximumWidth(width)
            box.setMinimumWidth(70)
            box.setMinimumContentsLength(width // 8)
            box.currentIndexChanged.connect(self.changed)
        self.details.toggled.connect(self.changed)
        self.setLayout(row(*self._narrowing.values(), STRETCH, self.paper, self.orientation))
        self.show_kind("standings")

    def show_kind(self, kind: str, wishes: Request | None = None) -> None:
        event, document = self._desk.event, DOCUMENTS[kind]
        rounds, every = round_choices(event), self.tr("Every round")
        if kind in ("standings", "teams"):
            rounds = [(self.tr("After {round}").format(round=r.name), r.id) for r in event.rounds]
            every = self.tr("As they are now")
        begun = [r.id for r in event.rounds if self._desk.results.rounds[r.id].ranks and not r.continuous]
        latest = (self.round.currentData() or next(reversed(begun), "")) if document.needs_round else None
        self.round.offer(
            [(every, "")] * (not document.needs_round) + rounds, wishes.round_id if wishes else latest
        )
        self.category.offer(
            [(self.tr("Everyone"), ""), *((name, name) for name in category_names(event))],
            wishes and wishes.category,
        )
        if "competitor_id" in document.takes:
            self.who.offer(
                [(self.tr("Everyone"), ""), *((f"{c.number}  {c.name}", c.id) for c in event.roster)]
            )
        if wishes:
            with QSignalBlocker(self.details):
                self.details.setChecked(wishes.details)
        for name, box in self._narrowing.items():
            box.setVisible(name in document.takes and (box is not self.category or self.category.count() > 1))

    def request(self, kind: str) -> Request:
        wishes = Request(
            kind,
            round_id=self.round.currentData() or "",
            category=self.category.currentData(),
            details=self.details.isChecked(),
            competitor_id=self.who.currentData() or "",
            top=places_revealed(self._desk.station),
        )
        return DOCUMENTS[kind].narrowed(wishes)
