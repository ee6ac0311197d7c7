"""The open event, as the marking loop needs it. `marking.store.PaperStore` says what each method promises."""

from collections.abc import Mapping

from ..domain.marks import Mark
from ..domain.papers import Paper
from ..scoring.results import Results
from . import papers
from .desk import Desk


class DeskPaperStore:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @property
    def results(self) -> Results:
        return self._desk.results

    def save_paper(self, paper: Paper, seen_digest: str) -> None:
        papers.save_paper(self._desk, paper, seen_digest)

    def save_marks(self, paper: Paper, seen_marks: Mapping[str, Mark | None]) -> None:
        papers.save_marks(self._desk, paper, seen_marks)

    def check_paper(self, paper: Paper) -> None:
        papers.check_paper(self._desk, paper)

    def pile_order(self, round_id: str) -> list[str]:
        return papers.pile_order(self._desk, round_id)

    def last_pile(self) -> str:
        return self._desk.station.setting("round")

    def remember_pile(self, round_id: str) -> None:
        self._desk.station.remember("round", round_id)
