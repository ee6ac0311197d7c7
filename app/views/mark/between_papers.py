"""What the prompt says while no paper is open."""

from dataclasses import replace

from PySide6.QtCore import QObject

from ...domain.competitors import Competitor
from ...marking.keys import Key
from ...services.desk import Desk
from .finder import Finder
from .guidance import Keys
from .loop import MarkingLoop
from .prompt import Message, Mood


class BetweenPapers(QObject):
    def __init__(self, desk: Desk, loop: MarkingLoop) -> None:
        super().__init__(loop)
        self._desk, self._loop = desk, loop
        self.news: Message | None = None

    def _choosing(self) -> Keys:
        return ("+", self.tr("Next match")), ("-", self.tr("Previous match")), (Key.ESCAPE, self.tr("Cancel"))

    def late_entrant(self, problem: str) -> Message:
        keys = (Key.ENTER, self.tr("Add, and open their paper")), (Key.ESCAPE, self.tr("Cancel"))
        detail = self.tr("They will be in every round at once.")
        return Message(
            problem or self.tr("Add a late entrant"), detail, keys, Mood.STOP if problem else Mood.PLAIN
        )

    def picking(self, question: str) -> Message:
        return Message(
            question,
            self.tr("Type its number, or click it."),
            ((Key.ENTER, self.tr("Take it")), *self._choosing()),
        )

    def finding(self, box: Finder) -> Message:
        if box.matches.lines and not box.matches.currentIndex().isValid():
            return Message(self.tr("Which of these?"), self.tr("Type more, or choose one."), self._choosing())
        following = None if box.text() else self._loop.next_in_pile()
        enter = self.tr("Next: {who}").format(who=following) if following else self.tr("Open the paper")
        keys: Keys = (Key.ENTER, enter), ("/", self.tr("Another round")), *self._continuous_key()
        message = self.news or self._invitation(following)
        if self._loop.looking_again and not self._loop.to_look_at_again:
            done = self.tr(
                "Every mark for this puzzle has been looked at again. F10 goes back to entering papers."
            )
            message = replace(message, detail=done)
        return replace(message, keys=keys)

    def _invitation(self, following: Competitor | None) -> Message:
        event, loop = self._desk.event, self._loop
        advice = self.tr("Type the competitor's number, or a few letters of the name.")
        if not event.competitors:
            advice = self.tr("There are no competitors yet. Add them in Setup, or one at a time with F7.")
        elif event.round(loop.round_id).team:
            advice = self.tr("Type a few letters of the team, or any member's number.")
        if following:
            advice = self.tr("Enter opens the next in the pile. For another, type its number.")
        result = self._desk.results.rounds[loop.round_id]
        if loop.way.is_check and len(result.checked) == result.solved:
            return Message(
                self.tr("Nothing is left to check in this pile"),
                self.tr("F10 goes back to entering papers."),
                mood=Mood.DONE,
            )
        return Message(self.tr("Whose paper is next?"), advice)

    def _continuous_key(self) -> Keys:
        loop = self._loop
        continuous = next((r for r in self._desk.event.rounds if r.continuous and r.id != loop.pile_id), None)
        if continuous is None or loop.puzzle_id:
            return ()
        if loop.round_id != loop.pile_id:
            return (("*", self.tr("Back to the pile")),)
        return (("*", self.tr("One paper of {round}").format(round=continuous.name)),)
