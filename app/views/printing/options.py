"""What a document can be narrowed to, and the paper that it goes on."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from ...domain.printouts import Request
from ...language import tr, tr_context
from ...reports.standings import category_names
from ...scoring.results import ranking_title
from ...services.desk import Desk
from ...services.document_kinds import DOCUMENTS
from ..widgets.basic import STRETCH, Choices, column, row, tick_box
from ..widgets.choices import round_choices


class DocumentOptions(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, station = desk, desk.station
        self.round = Choices(tr("Round"))
        self.category = Choices(tr("Category"))
        self.who = Choices(tr("Competitor"))
        self.details = tick_box(tr("Points for each puzzle"), True)
        self.changed_only = tick_box(tr("Only those changed since the last print"))
        self.large_print = tick_box(tr("Large print"), station.setting("print") == "large")
        self.paper = Choices(
            tr("Paper size"),
            [("A4", "a4"), (tr_context("paper size", "Letter"), "letter")],
            station.setting("paper"),
        )
        turns = [
            (tr("Whichever fits"), ""),
            (tr("Portrait"), "portrait"),
            (tr("Landscape"), "landscape"),
        ]
        self.orientation = Choices(tr("Orientation of tables"), turns, station.setting("orientation"))
        self._narrowing = {
            "round_id": self.round,
            "category": self.category,
            "competitor_id": self.who,
            "details": self.details,
            "changed_only": self.changed_only,
        }
        self.large_print.toggled.connect(lambda large: station.remember("print", "large" if large else ""))
        self.paper.currentIndexChanged.connect(lambda: station.remember("paper", self.paper.currentData()))
        self.orientation.currentIndexChanged.connect(
            lambda: station.remember("orientation", self.orientation.currentData())
        )
        for box, width in (self.round, 230), (self.category, 180), (self.who, 200):
            box.setMaximumWidth(width)
            box.setMinimumWidth(70)
            box.setMinimumContentsLength(width // 8)
        for box in self.paper, self.orientation:
            box.fit_texts()
        for box in self.round, self.category, self.who, self.paper, self.orientation:
            box.currentIndexChanged.connect(self.changed)
        for tick in self.details, self.changed_only, self.large_print:
            tick.toggled.connect(self.changed)
        paper = row(self.paper, self.orientation, self.large_print, STRETCH)
        self.setLayout(column(paper, row(*self._narrowing.values(), STRETCH), spacing=6))
        self.show_kind("standings")

    def show_kind(self, kind: str, wishes: Request | None = None) -> None:
        event, document = self._desk.event, DOCUMENTS[kind]
        rounds, every = round_choices(event), tr("Every round")
        if document.up_to_round:
            rounds = [(tr("After {round}", round=r.name), r.id) for r in event.rounds]
            every = tr("As they are now")
        begun = [r.id for r in event.rounds if self._desk.results.rounds[r.id].ranks and not r.continuous]
        latest = (self.round.currentData() or next(reversed(begun), "")) if document.needs_round else None
        pictured = [r.id for r in event.rounds if r.has_solutions] if kind == "solutions" else []
        if pictured and latest not in pictured:
            latest = pictured[0]
        self.round.offer(
            rounds if document.needs_round else [(every, ""), *rounds], wishes.round_id if wishes else latest
        )
        no_category = tr("Any category") if "competitor_id" in document.takes else tr("Everyone")
        self.category.offer(
            [(no_category, ""), *((ranking_title(name), str(name)) for name in category_names(event))],
            wishes and wishes.category,
        )
        if "competitor_id" in document.takes:
            self.who.offer(
                [(tr("Everyone"), ""), *((f"{c.start_number}  {c.name}", c.id) for c in event.roster)],
                wishes and wishes.competitor_id,
            )
        if wishes:
            with QSignalBlocker(self.details), QSignalBlocker(self.changed_only):
                self.details.setChecked(wishes.details)
                self.changed_only.setChecked(wishes.changed_only)
        for name, box in self._narrowing.items():
            box.setVisible(name in document.takes and (box is not self.category or self.category.count() > 1))

    def request(self, kind: str) -> Request:
        wishes = Request(
            kind,
            round_id=self.round.currentData() or "",
            category=self.category.currentData(),
            details=self.details.isChecked(),
            competitor_id=self.who.currentData() or "",
            changed_only=self.changed_only.isChecked(),
        )
        return DOCUMENTS[kind].narrowed(wishes)
