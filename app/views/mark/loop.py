"""One paper after another: which round, which paper is open, its draft, and saving it."""

from PySide6.QtCore import QObject, Signal

from ...domain.papers import Paper, Status, digest_of
from ...domain.refusal import Outdated, Refusal
from ...entry.entry import Entry
from ...services import papers
from ...services.desk import Desk
from ...services.drafts import Drafts
from .lookups import round_to_start_with


class MarkingLoop(QObject):
    """Every step ends before the next key is read, so no key can fall between two papers."""

    changed = Signal()
    refused = Signal()
    saved = Signal(object)

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.drafts = Drafts(desk)
        self.drafts_are_safe = True
        self.entry: Entry | None = None
        self.totals_only = False
        self.typing_answers = False
        self._refused_keys = 0
        remembered = desk.station.setting("round")
        self.pile_id = remembered if desk.event.has_round(remembered) else round_to_start_with(desk.results)
        self.round_id = self.pile_id  # another only for a single paper

    def follow(self) -> None:
        """Keep up with a change to the event."""
        event, entry = self._desk.event, self.entry
        if not event.has_round(self.pile_id):
            self.pile_id = round_to_start_with(self._desk.results)
        if not event.has_round(self.round_id):
            self.round_id, self.entry = self.pile_id, None
        elif entry and entry.competitor.id not in event.competitors:
            self.entry = None
        elif entry and entry.reading and not entry.finished:
            saved = event.paper(self.round_id, entry.competitor.id)
            if saved == entry.saved:
                entry.follow(self._desk.results)
            else:
                self.entry = self._new_entry(entry.competitor.id) if saved else None
        elif entry:
            entry.follow(self._desk.results)

    def choose_pile(self, round_id: str) -> None:
        self.pile_id = round_id
        self._desk.station.remember("round", round_id)
        self.close_paper()

    def toggle_continuous_round(self) -> bool:
        """Its booklets arrive mixed into every pile. False if the event has none."""
        continuous = [round_.id for round_ in self._desk.event.rounds if round_.continuous]
        if continuous:
            self.round_id = continuous[0] if self.round_id == self.pile_id else self.pile_id
            self.changed.emit()
        return bool(continuous)

    def _new_entry(self, entrant_id: str) -> Entry:
        entry = Entry(self._desk.results, self.round_id, self._desk.event.competitor(entrant_id))
        has_marks = entry.saved is not None and entry.saved.status is Status.MARKED
        entry.set_modes(totals_only=self.totals_only and not has_marks, typing_answers=self.typing_answers)
        if draft := self.drafts.find(self.round_id, entrant_id):
            entry.resume(draft)
        self._refused_keys = 0
        return entry

    def open_paper(self, round_id: str, entrant_id: str) -> None:
        self.round_id = round_id
        self.entry = self._new_entry(entrant_id)
        if self.entry.question:
            self.refused.emit()
        self.changed.emit()

    def close_paper(self) -> None:
        self.entry, self.round_id = None, self.pile_id
        self.changed.emit()

    def set_modes(self, *, totals_only: bool, typing_answers: bool) -> None:
        self.totals_only, self.typing_answers = totals_only, typing_answers
        if self.entry:
            self.entry.set_modes(totals_only=totals_only, typing_answers=typing_answers)
        self.settle()

    def settle(self) -> None:
        """After anything was done to the open paper."""
        if entry := self.entry:
            self._keep_draft(entry)
            if entry.finished:
                self._save(entry, entry.finished)
            if entry.refused_keys != self._refused_keys:
                self._refused_keys = entry.refused_keys
                self.refused.emit()
            if entry.left or entry.finished:
                self.entry, self.round_id = None, self.pile_id
        self.changed.emit()

    def _keep_draft(self, entry: Entry) -> None:
        if entry.changed:
            self.drafts_are_safe = self.drafts.keep(entry.draft())
        else:
            self.drafts.drop(entry.sheet.round.id, entry.competitor.id)

    def _save(self, entry: Entry, paper: Paper) -> None:
        try:
            papers.save_paper(self._desk, paper, entry.seen)
        except Outdated as outdated:
            entry.save_was_outdated(str(outdated), outdated.digest)
        except Refusal as refusal:
            entry.save_failed(str(refusal))
        else:
            self.drafts.drop(paper.round_id, paper.entrant_id)
            self.saved.emit(self._desk.event.paper(paper.round_id, paper.entrant_id))

    @property
    def shown_paper(self) -> Paper | None:
        """The saved paper on screen, while nothing in it has been changed."""
        entry = self.entry
        untouched = entry and not entry.changed and entry.seen == digest_of(entry.saved)
        return entry.saved if entry and untouched else None
