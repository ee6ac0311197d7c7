"""Trying a change in memory, so that a form can show what it would do."""

from collections.abc import Callable, Mapping

from ..domain.commands import Action
from ..domain.consistency import check_change
from ..domain.text import join_with_dots
from ..scoring.results import Results
from .desk import Decision, Desk
from .side_effects import with_side_effects


class Rehearsal(Desk):
    """A desk that stores nothing. The change is made at once, and refused here if it would be refused there."""

    def __init__(self, desk: Desk, change: Callable[[Desk], object]) -> None:
        self.station, self.results, self._reason = desk.station, desk.results, ""
        self.reopening = ""  # the sentence that says which final rounds the change would reopen
        change(self)

    def change(
        self,
        action: Action,
        subject: str,
        decide: Decision,
        *,
        id_: str = "",
        pictures: Mapping[str, bytes] | None = None,
    ) -> bool:
        after = decide(self.event, self.stamp_now())
        check_change(self.event, after)
        after, reopening = with_side_effects(self.results, after)
        self.results, self.reopening = Results(after, self.results), join_with_dots(self.reopening, reopening)
        return True


def rehearse(desk: Desk, action: Callable[[Desk], object]) -> Results:
    """The results as they would be after an action."""
    return Rehearsal(desk, action).results
