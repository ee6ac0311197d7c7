"""The words and keys that the prompt shows at each moment of the marking loop."""

from PySide6.QtCore import QObject

from ...domain import marks
from ...domain.marks import Verdict
from ...domain.papers import Paper
from ...domain.points import show_points
from ...domain.rounds import ListedPart
from ...domain.text import join_with_dots
from ...marking.bonus import MinutesLeft
from ...marking.keys import Key, Press
from ...marking.mark_list import Wants
from ...marking.one_puzzle import PuzzleEntry
from ...marking.paper_entry import PaperEntry
from ...marking.second_look import SecondLook
from ...scoring.results import Results
from ...scoring.rounds import Working
from .prompt import Message, Mood

Keys = tuple[tuple[Press, str], ...]


class Guidance(QObject):
    def stopped(self, why: str) -> Message:
        detail = self.tr("Entry has stopped. Nothing typed since has been taken.")
        return Message(why, detail, ((Key.BACK, self.tr("Clear this and go on")),), Mood.STOP)

    def for_entry(self, entry: PaperEntry) -> Message:
        sheet = entry.sheet
        if entry.stop:
            return self.stopped(entry.stop)
        if question := entry.question:
            choices = tuple((choice.key, choice.label) for choice in question.choices)
            return Message(question.headline, question.detail, choices, Mood.QUESTION)
        if isinstance(entry.follow_up, SecondLook | MinutesLeft):
            return self._for_aside(entry.follow_up)
        if sheet.part:
            return self._for_part(entry, sheet.part)
        if isinstance(entry, PuzzleEntry):
            return Message(self.tr("End of the puzzle"), "", ((Key.ENTER, self.tr("Save")), *self._moving()))
        if sheet.wants is Wants.END:
            keys_at_end = (Key.ENTER, self.tr("Go to the total")), *self._moving()
            return Message(self.tr("End of the paper"), self._unmarked(entry), keys_at_end)
        return self._for_total(entry)

    def _for_aside(self, aside: SecondLook | MinutesLeft) -> Message:
        if isinstance(aside, MinutesLeft):
            headline = self.tr("Full minutes left:   {typed}_").format(typed=aside.typed)
            working = aside.working
            bonus = self.tr("a bonus of {points} points").format(points=show_points(working.bonus))
            return Message(
                headline,
                join_with_dots(bonus, self._forfeit(working)),
                ((Key.ENTER, self.tr("Save")), (Key.ESCAPE, self.tr("Back"))),
                Mood.QUESTION,
            )
        headline = self.tr("{part}: its value once more   {typed}_").format(
            part=aside.waiting[0], typed=aside.typed
        )
        keys = (Key.ENTER, self.tr("Take it")), ("/", self.tr("Wrong")), (".", self.tr("Blank"))
        return Message(headline, self.tr("The total does not cover ranked puzzles."), keys, Mood.QUESTION)

    def _forfeit(self, working: Working) -> str:
        lost = self.tr("the puzzle with the minor mistake loses its {points}")
        return lost.format(points=show_points(-working.forfeit)) * bool(working.forfeit)

    def _moving(self) -> Keys:
        return (Key.BACK, self.tr("Take back")), ("-", self.tr("Previous"))

    def _for_part(self, entry: PaperEntry, part: ListedPart) -> Message:
        sheet = entry.sheet
        right, wrong, blank = self.tr("Right"), self.tr("Wrong"), self.tr("Blank")
        take = Key.ENTER, self.tr("Take it")
        all_marked = len(sheet.marks) == sheet.end
        onwards = self.tr("Go to the total") if all_marked else self.tr("Rest are blank")
        rest = Key.ENTER, self.tr("Save") if isinstance(entry, PuzzleEntry) else onwards
        enter, moving = take if sheet.typed else rest, (*self._moving(), ("+", self.tr("Next")))
        by_wants: dict[Wants, tuple[str, Keys]] = {
            Wants.TICK: (
                "",
                (("1", right), ("0", wrong), (".", blank), ("*", self.tr("Partial")), rest, *moving),
            ),
            Wants.DIGIT: (self.tr("how many?"), (("*", self.tr("All")), (".", blank), rest, *moving)),
            Wants.COUNT: (self.tr("how many?"), (enter, ("*", self.tr("All")), (".", blank), *moving)),
            Wants.NUMBER: (
                self.tr("value?") if part.kind.depends_on_field else self.tr("points?"),
                (enter, ("/", wrong), (".", blank), *moving),
            ),
            Wants.POINTS: (self.tr("partial points?"), (take, self._moving()[0])),
            Wants.ANSWER: (
                self.tr("answer?"),
                (take if sheet.typed else (Key.ENTER, blank), ("/", wrong), self._moving()[0]),
            ),
        }
        asked, keys = by_wants[sheet.wants]
        headline = f"{part.label}   {part.title}" + (f" – {asked}   {sheet.typed}_" if asked else "")
        worth = self.tr("{points} points").format(points=show_points(part.kind.maximum))
        return Message(headline, join_with_dots(worth, part.kind.terms, part.puzzle.note), keys)

    def _unmarked(self, entry: PaperEntry) -> str:
        labels = [part.label for part in entry.sheet.parts if part.key not in entry.sheet.marks]
        return self.tr("Not marked yet: {parts}").format(parts=", ".join(labels)) if labels else ""

    def _for_total(self, entry: PaperEntry) -> Message:
        sheet = entry.sheet
        headline = self.tr("Total on the cover:   {typed}_").format(typed=sheet.typed)
        if entry.kept_total is not None:
            advice = self.tr("Enter alone keeps {total}.").format(total=show_points(entry.kept_total))
        elif sheet.as_total:
            advice = self.tr("This paper is entered as one total.")
        elif entry.total_required:
            advice = self.tr("It is checked against the marks.")
        else:
            advice = self.tr("Type it to have it checked against the marks, or just press Enter.")
        bonus = self.tr("Leave the time bonus out.") * bool(sheet.round.bonus)
        if sheet.as_total:
            return Message(headline, f"{advice} {bonus}".strip(), ((Key.ENTER, self.tr("Save")),))
        ranked = self.tr("Leave ranked puzzles out.") * any(p.kind.depends_on_field for p in sheet.parts)
        void = self.tr("Count void puzzles, as the cover does.") * any(p.puzzle.void for p in sheet.parts)
        detail = " ".join(filter(None, [advice, ranked, void, bonus, self._unmarked(entry)]))
        return Message(headline, detail, ((Key.ENTER, self.tr("Save")), *self._moving()))

    def echo(self, entry: PaperEntry) -> str:
        """The mark just taken, such as "7 of 8 = 35"."""
        part = entry.sheet.last_marked
        mark = entry.sheet.marks.get(part.key) if part else None
        if part is None or mark is None:
            return ""
        if part.puzzle.void:
            return self.tr("void")
        seen, points = part.kind.describe(mark), part.kind.points_for(mark)
        if seen:
            return seen if part.kind.depends_on_field else f"{seen} = {show_points(points)}"
        words = {
            Verdict.WRONG: "✗ 0",
            Verdict.BLANK: self.tr("blank"),
            Verdict.RIGHT: f"✓ {show_points(points)}",
        }
        return words.get(marks.verdict(mark, points, part.kind.maximum), show_points(points))

    def saved(self, results: Results, paper: Paper, *, checked: bool, whole: bool) -> Message:
        result, who = results.rounds[paper.round_id], results.event.competitor(paper.entrant_id)
        points = self.tr("{points} points").format(points=show_points(result.scores.get(who.id, 0)))
        headline = (
            self.tr("Checked: {who} – {what}") if checked else self.tr("Saved: {who} – {what}")
        ).format(who=who, what=points if paper.solved else paper.status)
        doubts, working = self._doubts(results, paper) * whole, result.working(paper)
        bonus = working.bonus
        early = self.tr("with a time bonus of {points}").format(points=show_points(bonus)) * bool(bonus)
        best = self.tr("the best score so far") * result.won(who.id)
        return Message(
            headline,
            join_with_dots(result.round.name, early, self._forfeit(working), best, *doubts),
            mood=Mood.QUESTION if doubts else Mood.DONE,
        )

    def _doubts(self, results: Results, paper: Paper) -> list[str]:
        round_, each = results.event.round(paper.round_id), results.event.rules.rounds_each
        doubts = []
        if paper.total_differs(round_):
            doubts.append(
                self.tr("flagged: the cover says {total}").format(total=show_points(paper.total or 0))
            )
        elif part := round_.part(paper.shifted_from):
            doubts.append(
                self.tr("flagged: the marks from {label} on may be one place off").format(label=part.label)
            )
        if unmarked := paper.unmarked(round_):
            doubts.append(
                self.tr("not marked yet: {parts}").format(parts=", ".join(p.label for p in unmarked))
            )
        if each and results.paper_counts[paper.entrant_id] > each:
            doubts.append(self.tr("more than {each} rounds now count for them").format(each=each))
        return doubts
