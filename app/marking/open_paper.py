"""The state of the paper that is on screen. `PaperEntry` adds what keys and clicks do to it."""

from collections.abc import Mapping

from ..domain.competitors import Competitor
from ..domain.finish import Finish
from ..domain.marks import Mark
from ..domain.papers import Paper, digest_of
from ..domain.points import Points
from ..domain.rounds import Round
from ..scoring.results import Results
from ..scoring.rounds import RoundResult
from .guards import opening_question, outdated_cover
from .key_router import KeyRouter
from .mark_list import MarkList
from .questions import Question
from .store import PaperStore


def _finish_of(paper: Paper | None) -> Finish:
    return paper.finish if paper else Finish()


class OpenPaper(KeyRouter):
    """It stays open until `finished` holds a paper to save, or `dismissed` is set."""

    keeps_draft = True
    is_whole_paper = True  # rather than one puzzle of it
    shows_saved_time = True

    def __init__(self, results: Results, round_id: str, competitor: Competitor) -> None:
        super().__init__()
        self.results = results
        self.competitor = competitor
        self.saved = results.event.paper(round_id, competitor.id)
        self.seen_digest = digest_of(self.saved)  # of the saved paper that this one would replace
        self.lay_out(results.event.round(round_id))
        # A saved total, or one that did not match, stands until another is typed: Enter cannot skip the check.
        self.kept_total: Points | None = self.saved.total if self.saved else None
        self.early_finish = _finish_of(self.saved)
        self.suspects: tuple[int, ...] = ()  # the positions of the marks that may be wrong
        self.total_question: Question | None = None  # the last that was asked about the marks and their total
        self.retry_question: Question | None = None  # the last that was asked about a failed save
        self.waits_for_storage = False  # that save failed because of the event's file or server
        self.finished: Paper | None = None
        self.only_checked = False  # `finished` is the saved paper, found to be right
        self.dismissed = False
        self.ask_opening_question()

    def lay_out(self, round_: Round, marks: Mapping[str, Mark] | None = None) -> None:
        """Start a new mark list, with these marks or else with those that the paper opens with."""
        opening = self._new_mark_list(round_, self._opening_marks(round_))
        self._unchanged_marks = dict(opening.marks)
        self.mark_list = opening if marks is None else self._new_mark_list(round_, marks)

    def ask_opening_question(self) -> None:
        """While it waits, the saved paper is only shown."""
        self.question = self._opening_question()
        self.read_only = self.question is not None

    # What the checks and the marking of one puzzle do differently

    def _new_mark_list(self, round_: Round, marks: Mapping[str, Mark]) -> MarkList:
        return MarkList(round_, marks)

    def _opening_marks(self, round_: Round) -> dict[str, Mark]:
        return self.saved_marks

    def _opening_question(self) -> Question | None:
        return opening_question(self.results, self.round, self.competitor, self.allow_changes, self.dismiss)

    @property
    def total_required(self) -> bool:
        return self.results.event.rules.require_total

    def save_to(self, store: PaperStore, paper: Paper) -> None:
        if self.only_checked:
            store.check_paper(paper)
        else:
            store.save_paper(paper, self.seen_digest)

    # How it stands

    @property
    def round(self) -> Round:
        return self.mark_list.round

    @property
    def field(self) -> RoundResult:
        """The saved papers that this one competes with."""
        return self.results.rounds[self.round.id].for_division_of(self.competitor.id)

    @property
    def saved_marks(self) -> dict[str, Mark]:
        return dict(self.saved.marks) if self.saved else {}

    @property
    def outdated_cover(self) -> str:
        return outdated_cover(self.saved, self.round) if self.saved else ""

    @property
    def changed(self) -> bool:
        return (
            bool(self.mark_list.typed)
            or self.mark_list.marks != self._unchanged_marks
            or self.early_finish != _finish_of(self.saved)
        )

    @property
    def hides_sum(self) -> bool:
        """A marker who can see the sum may copy it instead of the cover's."""
        return self.total_required and not self.read_only

    def is_asking(self, question: Question | None) -> bool:
        return question is not None and self.question is question

    # Where the answer to a question can lead

    def allow_changes(self) -> None:
        self.read_only = False

    def dismiss(self) -> None:
        self.dismissed = True

    def finish(self, paper: Paper) -> None:
        self.finished, self.only_checked, self.follow_up = paper, False, None

    def finish_as_checked(self) -> None:
        self.finished, self.only_checked, self.follow_up = self.saved, True, None
