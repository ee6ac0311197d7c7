"""One paper after another: which pile, which paper is open, its draft, and saving it."""

from collections.abc import Callable
from dataclasses import dataclass

from ..domain.competitors import Competitor
from ..domain.consistency import not_their_round
from ..domain.event import Event
from ..domain.papers import Paper, Status, digest_of
from ..domain.refusal import Outdated, Refusal, StorageTrouble
from ..domain.rounds import ListedPart, Puzzle, Round
from ..language import tr
from ..scoring.results import Results
from .checks import BlindCheck, EyeCheck
from .draft import DraftStore, draft_of, offer_draft
from .failed_saves import ask_to_retry, ask_whose_paper_stands, tell_that_storage_is_back
from .keys import Key, Press
from .message import Message, MessageKind, join_sentences
from .methods import MarkingMethod
from .news import abandoned_news, saved_news
from .one_puzzle import PuzzleEntry
from .paper_entry import PaperEntry
from .pile import PileWalk, pile_to_start_with, to_look_at_again
from .questions import YES
from .store import PaperStore

# Takes the paper that was put together from two versions, and the digest of the saved one that it replaces.
TakeChosenPaper = Callable[[Paper, str], None]


@dataclass(frozen=True)
class LoopHooks:
    """What the loop asks of the screen."""

    redraw: Callable[[], None]
    alarm: Callable[[], None]
    compare: Callable[[Paper, TakeChosenPaper], None]  # this paper with the one that someone else has saved
    save_elsewhere: Callable[[], None]  # the whole event, whose file or server has failed


class MarkingLoop:
    """Every step, a save included, ends before the next key is read, so no key can fall between two papers."""

    def __init__(self, store: PaperStore, drafts: DraftStore, hooks: LoopHooks) -> None:
        self._store, self.drafts, self._hooks = store, drafts, hooks
        self.entry: PaperEntry | None = None
        self.walk = PileWalk()
        self.news: Message | None = None  # what was last done, to be shown until the next paper is opened
        self.drafts_are_safe = True  # the last one could be written
        self._totals_only = self._typing_answers = False
        self._alarms_given = 0  # for the open paper's refused keys
        last = store.last_pile()
        self.pile_id = last if self.event.has_round(last) else pile_to_start_with(self.results)
        self.round_id = self.pile_id  # differs only while a single paper of another round is entered

    @property
    def results(self) -> Results:
        return self._store.results

    @property
    def event(self) -> Event:
        return self.results.event

    @property
    def round(self) -> Round:
        return self.event.round(self.round_id)

    @property
    def method(self) -> MarkingMethod:
        return self.walk.method

    @property
    def puzzle(self) -> Puzzle | None:
        """The one that is being marked across the pile."""
        puzzles = self.event.round(self.pile_id).puzzles
        return next((puzzle for puzzle in puzzles if puzzle.id == self.walk.puzzle_id), None)

    @property
    def shown_paper(self) -> Paper | None:
        """The saved paper on screen, while nothing in it has been changed."""
        entry = self.entry
        if entry and entry.keeps_draft and not entry.changed and entry.seen_digest == digest_of(entry.saved):
            return entry.saved
        return None

    @property
    def part_in_view(self) -> ListedPart | None:
        """The one whose solution shows: the cursor's, or between papers the one that the next will begin with."""
        if self.entry and (parts := self.entry.mark_list.parts):
            return parts[min(self.entry.mark_list.cursor, len(parts) - 1)]
        return next((part for part in self.round.parts if self.walk.puzzle_id in ("", part.puzzle.id)), None)

    # Changes from outside

    def follow(self) -> None:
        """Keep up with a change to the event, which may have removed the round, the puzzle or the competitor."""
        event, entry = self.event, self.entry
        if not event.has_round(self.pile_id):
            self.pile_id = pile_to_start_with(self.results)
        if not event.has_round(self.round_id):
            self.round_id, self.entry, self.walk = self.pile_id, None, PileWalk()
        elif self.walk.puzzle_id and self.puzzle is None:
            self.entry, self.walk = None, PileWalk()
        elif entry and entry.competitor.id not in event.entrants_by_id(self.round):
            self.entry = None
        elif entry and self._shows_outdated_paper(entry):
            still_saved = event.paper(self.round_id, entry.competitor.id)
            self.entry = self._new_entry(entry.competitor.id) if still_saved else None
        elif entry:
            entry.follow(self.results)

    def _shows_outdated_paper(self, entry: PaperEntry) -> bool:
        """It is only being read, and has since been changed, made final or reopened."""
        if not entry.read_only or entry.finished:
            return False
        is_locked, was_locked = (
            event.is_locked(self.round_id) for event in (self.event, entry.results.event)
        )
        return is_locked != was_locked or self.event.paper(self.round_id, entry.competitor.id) != entry.saved

    def storage_is_back(self) -> None:
        if self.entry and tell_that_storage_is_back(self.entry):
            self._hooks.redraw()

    # Which pile, and by which method

    def choose_pile(self, round_id: str) -> None:
        self.pile_id = round_id
        self._store.remember_pile(round_id)
        self.choose_method(MarkingMethod.PAPERS if self.method is MarkingMethod.PUZZLE else self.method)

    def choose_method(self, method: MarkingMethod, puzzle_id: str = "") -> None:
        self.news = None
        order = self._store.pile_order(self.pile_id) if method.is_check or puzzle_id else []
        looking_again = bool(puzzle_id and to_look_at_again(self.results.rounds[self.pile_id], puzzle_id))
        self.walk = PileWalk(method, puzzle_id, looking_again, order)
        self.close_paper()

    def toggle_continuous_round(self) -> None:
        """For one paper of the round that runs all along, whose booklets arrive mixed into every pile."""
        continuous = next((round_.id for round_ in self.event.rounds if round_.continuous), None)
        if continuous is None or self.walk.puzzle_id:
            self._hooks.alarm()
        else:
            self.round_id = continuous if self.round_id == self.pile_id else self.pile_id
            self._hooks.redraw()

    def next_in_pile(self, step: int = 1) -> Competitor | None:
        return self.walk.next(self.results, self.pile_id, step) if self.round_id == self.pile_id else None

    # Opening and closing a paper

    def open_paper(self, round_id: str, entrant_id: str, *, clicked: bool = False) -> None:
        if not self.event.takes_part(entrant_id, round_ := self.event.round(round_id)):
            why = not_their_round(round_, self.event.competitor(entrant_id))
            self.news = Message(why, kind=MessageKind.QUESTION)
            self.close_paper()
            return
        if self.walk.puzzle_id and round_id != self.pile_id:
            self.walk = PileWalk()
        self.round_id, self.walk.last_opened, self.news = round_id, entrant_id, None
        self.entry = self._new_entry(entrant_id)
        if clicked:
            self.entry.watch_for_a_number()
        if self.entry.question and self.method is MarkingMethod.PAPERS:
            self._hooks.alarm()  # the marker expects an empty paper, and may not be looking
        self._hooks.redraw()

    def open_first_draft(self) -> None:
        """As the event is opened, go on with a paper of this pile that was left half entered."""
        drafts = [draft for draft in self.drafts.all() if draft.round_id == self.pile_id]
        if drafts and not self.event.is_locked(self.pile_id):
            self.open_paper(self.pile_id, drafts[0].entrant_id)

    def open_next(self, step: int = 1) -> None:
        """In the grid, the cursor keeps its column."""
        if who := self.next_in_pile(step):
            self.go_to_paper(who.id, self.entry.mark_list.cursor if self.entry else None)

    def go_to_paper(self, entrant_id: str, position: int | None = None) -> None:
        """Open it, unless another has unsaved marks, and put the cursor on that position."""
        is_open = self.entry is not None and self.entry.competitor.id == entrant_id
        if self.entry and self.entry.changed and not is_open:
            self.halt(
                tr("This row is not saved yet. Clear this, and finish the row before going to another.")
            )
            return
        if not is_open:
            self.open_paper(self.round_id, entrant_id)
        if (entry := self.entry) and position is not None:
            move = entry.mark_list.go_to if entry.read_only else entry.click
            move(min(position, entry.mark_list.end))
        self._after_step()

    def close_paper(self) -> None:
        self._close()
        self._hooks.redraw()

    def _close(self) -> None:
        entry, self.entry, self.round_id = self.entry, None, self.pile_id
        if entry and entry.changed and not (entry.keeps_draft or entry.finished):
            self.news = abandoned_news(entry.competitor)

    def _new_entry(self, entrant_id: str) -> PaperEntry:
        entry = self._entry_by_method(self.event.competitor(entrant_id))
        has_marks = entry.saved is not None and entry.saved.status is Status.MARKED
        entry.set_modes(totals_only=self._totals_only and not has_marks, typing_answers=self._typing_answers)
        if self._uses_drafts(entry) and (draft := self.drafts.find(self.round_id, entrant_id)):
            offer_draft(entry, draft)
        self._alarms_given = 0
        return entry

    def _entry_by_method(self, who: Competitor) -> PaperEntry:
        saved = self.event.paper(self.round_id, who.id)
        if self.walk.puzzle_id:
            return PuzzleEntry(self.results, self.round_id, who, self.walk.puzzle_id)
        if self.method.is_check and saved and saved.solved:
            check = EyeCheck if self.method is MarkingMethod.BY_EYE else BlindCheck
            return check(self.results, self.round_id, who)
        return PaperEntry(self.results, self.round_id, who)

    # What the marker does to the open paper

    def act(self, action: Callable[[PaperEntry], None]) -> None:
        """Do something to the open paper, with all that follows from it: its draft, an alarm, saving and closing."""
        if self.entry:
            action(self.entry)
        else:
            self._hooks.alarm()
        self._after_step()

    def press(self, key: Press) -> None:
        self.act(lambda entry: entry.press(key))

    def halt(self, why: str) -> None:
        self.act(lambda entry: entry.halt(why))

    def take_back_mark(self) -> bool:
        """Undo, while a paper is open. With no mark to take back it refuses, and never undoes the paper before."""
        if self.entry and self.entry.changed:
            self.press(Key.BACK)
            return True
        self._hooks.alarm()
        return False

    def retry_failed_save(self) -> None:
        if self.entry and self.entry.is_asking(self.entry.retry_question):
            self.press(YES)

    @property
    def totals_only(self) -> bool:
        return self.entry.mark_list.as_total if self.entry else self._totals_only

    @property
    def typing_answers(self) -> bool:
        return self.entry.mark_list.typing_answers if self.entry else self._typing_answers

    def toggle_totals_only(self) -> None:
        self.set_modes(totals_only=not self.totals_only, typing_answers=self.typing_answers)

    def toggle_typing_answers(self) -> None:
        self.set_modes(totals_only=self.totals_only, typing_answers=not self.typing_answers)

    def set_modes(self, *, totals_only: bool, typing_answers: bool) -> None:
        self._totals_only, self._typing_answers = totals_only, typing_answers
        if self.entry:
            self.entry.set_modes(totals_only=totals_only, typing_answers=typing_answers)
        self._after_step()

    # What follows from a step

    def _after_step(self) -> None:
        if entry := self.entry:
            self._keep_draft(entry)
            if entry.finished:
                self._save(entry, entry.finished)
            if entry.refused_keys != self._alarms_given:
                self._alarms_given = entry.refused_keys
                self._hooks.alarm()
            if entry.dismissed or entry.finished:
                self._close()
        self._hooks.redraw()

    def _uses_drafts(self, entry: PaperEntry) -> bool:
        """A final round's draft is left alone, in case the round is reopened."""
        return entry.keeps_draft and not self.event.is_locked(entry.round.id)

    def _keep_draft(self, entry: PaperEntry) -> None:
        if entry.keeps_draft and entry.changed:
            self.drafts_are_safe = self.drafts.keep(draft_of(entry))
        elif self._uses_drafts(entry):
            self.drafts.drop(entry.round.id, entry.competitor.id)

    def _save(self, entry: PaperEntry, paper: Paper) -> None:
        try:
            entry.save_to(self._store, paper)
        except Outdated as outdated:
            self._ask_about_outdated(entry, paper, outdated)
        except StorageTrouble as trouble:
            ask_to_retry(entry, str(trouble), self._hooks.save_elsewhere)
        except Refusal as refusal:
            ask_to_retry(entry, str(refusal))
        else:
            if entry.keeps_draft:
                self.drafts.drop(paper.round_id, paper.entrant_id)
            saved = self.event.paper(paper.round_id, paper.entrant_id) or paper
            self.news = saved_news(
                self.results, saved, only_checked=entry.only_checked, whole_paper=entry.is_whole_paper
            )

    def _ask_about_outdated(self, entry: PaperEntry, paper: Paper, outdated: Outdated) -> None:
        def save_chosen(chosen: Paper, replaced_digest: str) -> None:
            entry.question, entry.seen_digest = None, replaced_digest
            entry.finish(chosen)
            self._after_step()

        def compare() -> None:
            self._hooks.compare(paper, save_chosen)

        if entry.only_checked or not entry.is_whole_paper:
            ask_to_retry(entry, join_sentences(str(outdated), tr("Leave it, and open it again.")))
        else:
            ask_whose_paper_stands(entry, outdated, compare)
            compare()
