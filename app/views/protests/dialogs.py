"""Logging a protest, and ruling on one."""

from datetime import datetime

from PySide6.QtWidgets import QWidget

from ... import search
from ...domain.event import Event
from ...domain.kinds import Input
from ...domain.marks import BLANK, RIGHT, WRONG, Mark
from ...domain.papers import Status
from ...domain.phrases import reworded
from ...domain.points import show_points
from ...domain.protests import Protest
from ...domain.refusal import Refusal
from ...domain.text import join_with_dots, tidy
from ...language import tr, tr_context
from ...language.dates import weekday_and_time
from ...services import protests
from ...services.desk import Desk
from ...services.rehearsal import rehearse
from ..setup.fields import points_in
from ..widgets.basic import Choices, Label, field
from ..widgets.choices import round_choices
from ..widgets.dialogs import FormDialog
from ..widgets.live_event import LiveEvent
from ..widgets.person_picker import PersonPicker
from ..widgets.rank_moves import MovesList
from ..widgets.solution_picture import RoundPictures, SolutionPicture

_TYPED, _POINTS, _NO_CHANGE = "typed", "points", "no change"


class ProtestDialog(FormDialog):
    def __init__(self, parent: QWidget, live: LiveEvent, round_id: str, entrant_id: str = "") -> None:
        super().__init__(parent, tr("Log a protest"), tr("Log it"))
        self.widen(640)
        self._live, desk = live, live.desk
        self.round = Choices(tr("Round"), round_choices(desk.event), round_id)
        self.who = PersonPicker(
            tr("Competitor"), lambda q: search.find_entrants(desk.event, self.round.currentData(), q)
        )
        self.part = Choices(tr("Puzzle"))
        self.claim = field(tr("Claim"), hint=tr("What they say is wrong"))
        self.form.addRow(tr("Competitor"), self.who)
        for box in self.round, self.part, self.claim:
            self.form.addRow(box.accessibleName(), box)
        self.round.currentIndexChanged.connect(self.who.refresh)
        self.who.changed.connect(self._offer_parts)
        self.who.box.setText(desk.event.competitor(entrant_id).start_number if entrant_id else "")
        self._offer_parts()
        (self.part if entrant_id else self.who).setFocus()

    def _offer_parts(self) -> None:
        event, who = self._live.desk.event, self.who.person
        round_ = event.round(self.round.currentData())
        paper = event.paper(round_.id, who.id) if who else None
        parts = [
            (join_with_dots(str(p), p.kind.in_words(paper.marks.get(p.key)) if paper else ""), p.key)
            for p in round_.parts
        ]
        self.part.offer([(tr("The paper as a whole"), ""), *parts])

    def apply(self) -> None:
        desk, who = self._live.desk, self.who.chosen()
        round_ = desk.event.round(self.round.currentData())
        if round_.protests_until and datetime.now() > round_.protests_until:
            when = weekday_and_time(round_.protests_until)
            self.warn_once(tr("Protests closed {when}, so this one will be listed as late.", when=when))
        protests.log_protest(desk, round_.id, who.id, self.part.currentData(), tidy(self.claim.text()))
        self._live.notice.emit(tr("The protest of {who} is logged.", who=who))


def _about(event: Event, protest: Protest) -> Label:
    part = event.round(protest.round_id).part(protest.part_key)
    paper = event.paper(protest.round_id, protest.entrant_id)
    marked = f"{part}: {part.kind.in_words(paper.marks.get(part.key))}" if part and paper else ""
    return Label(
        join_with_dots(event.whose(protest.round_id, protest.entrant_id), marked)
        + "\n"
        + tr("“{text}”", text=protest.claim),
        wrap=True,
    )


def _show_solution(form: FormDialog, desk: Desk, protest: Protest) -> None:
    """Beside the form, where the puzzle has one."""
    round_ = desk.event.round(protest.round_id)
    if (part := round_.part(protest.part_key)) and part.picture:
        picture = SolutionPicture(RoundPictures(desk))
        picture.setFixedSize(360, 360)
        picture.show_part(round_, part)
        form.show_beside(picture)


class RejectDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, protest: Protest) -> None:
        super().__init__(parent, tr("Reject the protest"), tr("Reject"))
        self._desk, self._protest = desk, protest
        self.note = field(tr("Note"), hint=tr("Why"))
        self.form.addRow(_about(desk.event, protest))
        self.form.addRow(tr("Note"), self.note)
        _show_solution(self, desk, protest)
        self.note.setFocus()

    def apply(self) -> None:
        protests.reject(self._desk, self._protest, tidy(self.note.text()))


class UpholdDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, protest: Protest) -> None:
        super().__init__(parent, tr("Uphold the protest"), tr("Uphold"))
        self.widen(640)
        self._desk, self._protest = desk, protest
        paper = desk.event.paper(protest.round_id, protest.entrant_id)
        self._part = (
            desk.event.round(protest.round_id).part(protest.part_key)
            if paper and paper.status is Status.MARKED
            else None
        )
        self.correction = Choices(tr("Correction"), self._corrections())
        self.figure = field(tr_context("number", "Figure"))
        self.note = field(tr("Note"), hint=tr("Optional"))
        self.effect = Label(wrap=True)
        self.moves = MovesList()
        self.form.addRow(_about(desk.event, protest))
        for box in self.correction, self.figure, self.note:
            self.form.addRow(box.accessibleName(), box)
        self.body.addWidget(self.effect)
        self.body.addWidget(self.moves)
        _show_solution(self, desk, protest)
        self.correction.currentIndexChanged.connect(self._preview)
        self.figure.textChanged.connect(self._preview)
        self._preview()
        (self.figure if self._takes_a_figure else self.correction).setFocus()

    def _corrections(self) -> list[tuple[str, str]]:
        others = [
            (tr("Add points to the paper"), _POINTS),
            (tr("None: it has been corrected already"), _NO_CHANGE),
        ]
        if self._part is None:
            return others
        kind = self._part.kind
        if kind.input is Input.COUNT:
            figure = tr("The number found")
        else:
            figure = tr("The value achieved") if kind.depends_on_field else tr("Give it these points")
        right = [(tr("It is right"), RIGHT)] if kind.input is Input.TICK else []
        return [*right, (figure, _TYPED), (tr("It is blank"), BLANK), (tr("It is wrong"), WRONG), *others]

    @property
    def _takes_a_figure(self) -> bool:
        return self.correction.currentData() in (_TYPED, _POINTS)

    def _mark(self) -> Mark | None:
        choice = self.correction.currentData()
        if self._part is None or choice in (_POINTS, _NO_CHANGE):
            return None
        kind = self._part.kind
        if choice != _TYPED:
            return kind.full_mark if choice == RIGHT else str(choice)
        figure = show_points(points_in(self.figure))
        return kind.read_figure(figure)

    def _uphold(self, desk: Desk) -> None:
        points = points_in(self.figure) if self.correction.currentData() == _POINTS else 0
        protests.uphold(desk, self._protest, tidy(self.note.text()), mark=self._mark(), points=points)

    def _preview(self) -> None:
        self.form.setRowVisible(self.figure, self._takes_a_figure)
        try:
            after = rehearse(self._desk, self._uphold)
        except Refusal as refusal:
            nothing_typed_yet = self._takes_a_figure and not self.figure.text()
            self.effect.say("" if nothing_typed_yet else str(refusal), "warning")
            self.moves.hide()
        else:
            self.effect.say(
                reworded(after.event.protests[self._protest.id].effect) or tr("The score stays as it is."),
                "good",
            )
            self.moves.setVisible(bool(self.moves.show_change(self._desk.results, after)))

    def apply(self) -> None:
        self._uphold(self._desk)
