"""One paper after another: which round, which paper is open, its draft, and saving it."""

from PySide6.QtCore import QObject, Signal

from ...domain.competitors import Competitor
from ...domain.papers import Paper, Status, digest_of
from ...domain.refusal import Outdated, Refusal, StorageTrouble
from ...domain.rounds import Puzzle
from ...marking.checks import BlindCheck, EyeCheck
from ...marking.one_puzzle import PuzzleEntry
from ...marking.paper_entry import PaperEntry
from ...scoring.rounds import RoundResult
from ...services import papers
from ..widgets.live_event import LiveEvent
from .lookups import round_to_start_with
from .ways import Way


class MarkingLoop(QObject):
    """Every step ends before the next key is read, so no key can fall between two papers."""

    changed = Signal()
    refused = Signal()
    saved = Signal(object, bool)  # the paper, and whether it was only checked
    abandoned = Signal(object)  # with whose paper was left half keyed, in a way that keeps no draft
    clashed = Signal(object)  # with the comparison

    def __init__(self, live: LiveEvent, parent: QObject) -> None:
        super().__init__(parent)
        self._live, self._desk, self.drafts = live, live.desk, live.drafts
        self.drafts_are_safe = True
        self.entry: PaperEntry | None = None
        self.totals_only = False
        self.typing_answers = False
        self.way, self.puzzle_id = Way.PAPERS, ""
        self._order: list[str] = []  # of the pile, as it was first entered
        self._last_opened = ""
        self._began_with_outdated_marks = False
        self._refused_keys = 0
        remembered = self._desk.station.setting("round")
        self.pile_id = (
            remembered if self._desk.event.has_round(remembered) else round_to_start_with(self._desk.results)
        )
        self.round_id = self.pile_id  # another only for a single paper
        live.safety_changed.connect(self._say_when_it_is_back)

    def follow(self) -> None:
        """Keep up with a change to the event."""
        event, entry = self._desk.event, self.entry
        if not event.has_round(self.pile_id):
            self.pile_id = round_to_start_with(self._desk.results)
        if not event.has_round(self.round_id):
            self.round_id, self.entry, self.way, self.puzzle_id = self.pile_id, None, Way.PAPERS, ""
        elif self.puzzle_id and self.puzzle is None:
            self.entry, self.way, self.puzzle_id = None, Way.PAPERS, ""
        elif entry and entry.competitor.id not in event.entrants_by_id(event.round(self.round_id)):
            self.entry = None
        elif entry and entry.reading and not entry.finished:
            saved = event.paper(self.round_id, entry.competitor.id)
            if saved == entry.saved and event.is_locked(self.round_id) == entry.results.event.is_locked(
                self.round_id
            ):
                entry.follow(self._desk.results)
            else:
                self.entry = self._new_entry(entry.competitor.id) if saved else None
        elif entry:
            entry.follow(self._desk.results)

    # Which pile, and which way through it

    def choose_pile(self, round_id: str) -> None:
        self.pile_id = round_id
        self._desk.station.remember("round", round_id)
        self.choose_way(Way.PAPERS if self.way is Way.PUZZLE else self.way)

    def choose_way(self, way: Way, puzzle_id: str = "") -> None:
        self._order = papers.pile_order(self._desk, self.pile_id) if way.is_check or puzzle_id else []
        self.way, self.puzzle_id, self._last_opened = way, puzzle_id, ""
        self._began_with_outdated_marks = bool(puzzle_id and self.to_look_at_again)
        self.close_paper()

    @property
    def looking_again(self) -> bool:
        """Going through one puzzle after its answer key changed, which passes over the papers that are not affected."""
        return self._began_with_outdated_marks and bool(self.puzzle_id)

    @property
    def puzzle(self) -> Puzzle | None:
        return next((p for p in self._desk.event.round(self.pile_id).puzzles if p.id == self.puzzle_id), None)

    def toggle_continuous_round(self) -> bool:
        """Its booklets arrive mixed into every pile. False if the event has none."""
        continuous = [
            round_.id for round_ in self._desk.event.rounds if round_.continuous and not self.puzzle_id
        ]
        if continuous:
            self.round_id = continuous[0] if self.round_id == self.pile_id else self.pile_id
            self.changed.emit()
        return bool(continuous)

    def next_in_pile(self, step: int = 1) -> Competitor | None:
        """The next row of the grid, or the next booklet in the order in which the pile was entered."""
        if self.way is Way.PAPERS or self.round_id != self.pile_id:
            return None
        event, result = self._desk.event, self._desk.results.rounds[self.pile_id]
        everyone = [who.id for who in event.entrants(self.pile_id)]
        order = everyone if self.way is Way.GRID else list(dict.fromkeys([*self._order, *everyone]))
        order = order[::step]
        at = order.index(self._last_opened) + 1 if self._last_opened in order else 0
        wraps = self.way.is_check or self.looking_again
        due = (who for who in order[at:] + order[:at] * wraps if self._is_due(result, who))
        return next(map(event.competitor, due), None)

    def _is_due(self, result: RoundResult, who: str) -> bool:
        paper = result.pile.get(who)
        if self.way is Way.GRID or paper is None:
            return self.way is Way.GRID
        if self.looking_again:
            return who in self.to_look_at_again
        return (
            paper.solved and who not in result.checked if self.way.is_check else paper.status is Status.MARKED
        )

    @property
    def to_look_at_again(self) -> set[str]:
        """The entrants whose mark for the chosen puzzle was judged against an earlier answer key."""
        found = self._desk.results.rounds[self.pile_id].to_look_at_again
        return {
            who for who, parts in found.items() if any(part.puzzle.id == self.puzzle_id for part in parts)
        }

    # The open paper

    def _entry_for(self, who: Competitor) -> PaperEntry:
        results, saved = self._desk.results, self._desk.event.paper(self.round_id, who.id)
        if self.puzzle_id:
            return PuzzleEntry(results, self.round_id, who, self.puzzle_id)
        if self.way.is_check and saved and saved.solved:
            return (EyeCheck if self.way is Way.BY_EYE else BlindCheck)(results, self.round_id, who)
        return PaperEntry(results, self.round_id, who)

    def _may_draft(self, entry: PaperEntry) -> bool:
        """A final round's draft is left alone, in case the round is reopened."""
        return entry.keeps_draft and not self._desk.event.is_locked(entry.sheet.round.id)

    def _new_entry(self, entrant_id: str) -> PaperEntry:
        entry = self._entry_for(self._desk.event.competitor(entrant_id))
        has_marks = entry.saved is not None and entry.saved.status is Status.MARKED
        entry.set_modes(totals_only=self.totals_only and not has_marks, typing_answers=self.typing_answers)
        if self._may_draft(entry) and (draft := self.drafts.find(self.round_id, entrant_id)):
            entry.resume(draft)
        self._refused_keys = 0
        return entry

    def open_paper(self, round_id: str, entrant_id: str, *, clicked: bool = False) -> None:
        if self.puzzle_id and round_id != self.pile_id:
            self.way, self.puzzle_id = Way.PAPERS, ""
        self.round_id, self._last_opened = round_id, entrant_id
        self.entry = self._new_entry(entrant_id)
        if clicked:
            self.entry.watch_for_a_number()
        if self.entry.question and self.way is Way.PAPERS:
            self.refused.emit()
        self.changed.emit()

    def close_paper(self) -> None:
        self._put_down()
        self.changed.emit()

    def _put_down(self) -> None:
        entry, self.entry, self.round_id = self.entry, None, self.pile_id
        if entry and entry.changed and not (entry.keeps_draft or entry.finished):
            self.abandoned.emit(entry.competitor)

    def set_modes(self, *, totals_only: bool, typing_answers: bool) -> None:
        self.totals_only, self.typing_answers = totals_only, typing_answers
        if self.entry:
            self.entry.set_modes(totals_only=totals_only, typing_answers=typing_answers)
        self.settle()

    @property
    def shown_paper(self) -> Paper | None:
        """The saved paper on screen, while nothing in it has been changed."""
        entry = self.entry
        untouched = entry and entry.keeps_draft and not entry.changed and entry.seen == digest_of(entry.saved)
        return entry.saved if entry and untouched else None

    # Saving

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
                self._put_down()
        self.changed.emit()

    def _keep_draft(self, entry: PaperEntry) -> None:
        if entry.keeps_draft and entry.changed:
            self.drafts_are_safe = self.drafts.keep(entry.draft())
        elif self._may_draft(entry):
            self.drafts.drop(entry.sheet.round.id, entry.competitor.id)

    def _store(self, entry: PaperEntry, paper: Paper) -> None:
        if entry.confirms:
            papers.check_paper(self._desk, paper)
        elif isinstance(entry, PuzzleEntry) and paper.solved:
            papers.save_marks(self._desk, paper, entry.seen_marks)
        else:
            papers.save_paper(self._desk, paper, entry.seen)

    def _save(self, entry: PaperEntry, paper: Paper) -> None:
        try:
            self._store(entry, paper)
        except Outdated as outdated:
            self._outdated(entry, paper, outdated)
        except StorageTrouble as trouble:
            entry.save_failed(str(trouble), self._live.rescue_wanted.emit)
        except Refusal as refusal:
            entry.save_failed(str(refusal))
        else:
            if entry.keeps_draft:
                self.drafts.drop(paper.round_id, paper.entrant_id)
            self.saved.emit(self._desk.event.paper(paper.round_id, paper.entrant_id), entry.confirms)

    def _say_when_it_is_back(self) -> None:
        if self.entry and not self._live.trouble and self.entry.place_is_back():
            self.changed.emit()

    def _outdated(self, entry: PaperEntry, paper: Paper, outdated: Outdated) -> None:
        def chosen(settled: Paper, digest: str) -> None:
            entry.question, entry.seen = None, digest
            entry.done(settled)
            self.settle()

        def compare() -> None:
            from ...services.conflicts import compare_with_saved

            self._live.poll()
            if comparison := compare_with_saved(self._desk, paper, chosen):
                self.clashed.emit(comparison)

        if entry.confirms or isinstance(entry, PuzzleEntry):
            entry.save_failed(f"{outdated} {self.tr('Leave it, and open it again.')}")
        else:
            entry.save_was_outdated(str(outdated), outdated.digest, compare)
            compare()
