"""What marking needs from the layers above it, which it may not import."""

from collections.abc import Mapping
from typing import Protocol

from ..domain.marks import Mark
from ..domain.papers import Paper
from ..scoring.results import Results


class PaperStore(Protocol):
    """The open event. A write that fails raises a `Refusal`."""

    @property
    def results(self) -> Results: ...

    def save_paper(self, paper: Paper, seen_digest: str) -> None:
        """Raises `Outdated` unless the saved paper still has that digest."""

    def save_marks(self, paper: Paper, seen_marks: Mapping[str, Mark | None]) -> None:
        """Only the parts in `seen_marks`. Raises `Outdated` if someone else has marked them otherwise."""

    def check_paper(self, paper: Paper) -> None:
        """Record that this saved paper agrees with its booklet."""

    def pile_order(self, round_id: str) -> list[str]:
        """The ids of the entrants, in the order in which their papers were first entered."""

    def last_pile(self) -> str:
        """The id of the round that this laptop was last marking."""

    def remember_pile(self, round_id: str) -> None: ...
