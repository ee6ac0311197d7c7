"""One editor for each way to score a puzzle."""

import re

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from ...domain.kinds import AnswerKey, Incomplete, Items, Judged, Kind, Ranked, Whole
from ...domain.points import parse_points, show_points
from ...domain.refusal import Refusal, at
from ...domain.rounds import Part, Puzzle
from ...domain.text import tidy
from ..widgets.basic import Choices, field
from .fields import count_in, optional_points_in, points_in, points_text

KEY_SEPARATOR = " | "


def answers_in(box: QLineEdit) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, box.text().split(KEY_SEPARATOR.strip()))))


class Editor(QWidget):
    title = ""

    def load(self, puzzle: Puzzle) -> bool:
        """Show this puzzle, if it is of this editor's kind."""
        raise NotImplementedError

    def parts(self, old: Puzzle | None) -> tuple[Part, ...]:
        raise NotImplementedError


class OnePartEditor(Editor):
    def __init__(self) -> None:
        super().__init__()
        self.form = QFormLayout(self)
        self.form.setContentsMargins(0, 0, 0, 0)

    def add_field(self, name: str, hint: str = "") -> QLineEdit:
        box = field(name, hint=hint)
        self.form.addRow(name, box)
        return box

    def show_kind(self, kind: Kind) -> bool:
        raise NotImplementedError

    def kind(self) -> Kind:
        raise NotImplementedError

    def load(self, puzzle: Puzzle) -> bool:
        return len(puzzle.parts) == 1 and self.show_kind(puzzle.parts[0].kind)

    def parts(self, old: Puzzle | None) -> tuple[Part, ...]:
        return (old.parts[0].with_kind(self.kind()) if old and len(old.parts) == 1 else Part(self.kind()),)


class WholeEditor(OnePartEditor):
    def __init__(self) -> None:
        super().__init__()
        self.title = self.tr("Right or wrong")
        self.points = self.add_field(self.tr("Points"))

    def show_kind(self, kind: Kind) -> bool:
        if type(kind) is Whole:
            self.points.setText(show_points(kind.points))
        return type(kind) is Whole

    def kind(self) -> Kind:
        return Whole(points_in(self.points))


class AnswerKeyEditor(OnePartEditor):
    def __init__(self) -> None:
        super().__init__()
        self.title = self.tr("With an answer key")
        self.points = self.add_field(self.tr("Points"))
        self.answers = self.add_field(
            self.tr("Answer key"), self.tr("Put | between several accepted answers")
        )

    def show_kind(self, kind: Kind) -> bool:
        if isinstance(kind, AnswerKey):
            self.points.setText(show_points(kind.points))
            self.answers.setText(KEY_SEPARATOR.join(kind.answers))
        return isinstance(kind, AnswerKey)

    def kind(self) -> Kind:
        return AnswerKey(points_in(self.points), answers_in(self.answers))


class JudgedEditor(OnePartEditor):
    def __init__(self) -> None:
        super().__init__()
        self.title = self.tr("Judged: any points up to a maximum")
        self.up_to = self.add_field(self.tr("Up to"))

    def show_kind(self, kind: Kind) -> bool:
        if isinstance(kind, Judged):
            self.up_to.setText(show_points(kind.up_to))
        return isinstance(kind, Judged)

    def kind(self) -> Kind:
        return Judged(points_in(self.up_to))


class ItemsEditor(OnePartEditor):
    def __init__(self) -> None:
        super().__init__()
        self.title = self.tr("Items: points for each one found")
        self.items = self.add_field(self.tr("Items"), self.tr("How many there are to find"))
        self.each = self.add_field(self.tr("Points for each"))
        self.all = self.add_field(self.tr("Points for all"), self.tr("Only if finding all is worth more"))
        self.miss = self.add_field(self.tr("Cost of a miss"), self.tr("Only if a missed item costs points"))

    def show_kind(self, kind: Kind) -> bool:
        if isinstance(kind, Incomplete) and kind.each is not None:
            self.each.setText(show_points(kind.each))
            return True
        if isinstance(kind, Items):
            self.items.setText(str(kind.items))
            self.each.setText(show_points(kind.each))
            self.all.setText(points_text(kind.all))
            self.miss.setText(points_text(-kind.miss or None))
        return isinstance(kind, Items)

    def kind(self) -> Kind:
        miss = -abs(optional_points_in(self.miss) or 0)
        return Items(count_in(self.items), points_in(self.each), optional_points_in(self.all), miss)


class RankedEditor(OnePartEditor):
    def __init__(self) -> None:
        super().__init__()
        self.title = self.tr("Ranked: awards for the best values")
        self.awards = self.add_field(self.tr("Awards"), "14, 11, 8, 5, 2")
        directions = [
            (self.tr("Choose"), ""),
            (self.tr("The lowest"), "lowest"),
            (self.tr("The highest"), "highest"),
        ]
        self.best = Choices(self.tr("Best value"), directions)
        ties = [
            (self.tr("The next value gets the next award"), "next"),
            (self.tr("Tied places use up awards"), "skip"),
        ]
        self.ties = Choices(self.tr("After a tie"), ties)
        self.allow_zero = QCheckBox(self.tr("0 is a real value, not a wrong answer"))
        for box in self.best, self.ties:
            self.form.addRow(box.accessibleName(), box)
        self.form.addRow("", self.allow_zero)

    def show_kind(self, kind: Kind) -> bool:
        if isinstance(kind, Incomplete) and kind.awards:
            self.awards.setText(", ".join(map(show_points, kind.awards)))
            return True
        if isinstance(kind, Ranked):
            self.awards.setText(", ".join(map(show_points, kind.awards)))
            self.best.setCurrentIndex(max(0, self.best.findData(kind.best)))
            self.ties.setCurrentIndex(self.ties.findData(kind.ties))
            self.allow_zero.setChecked(kind.allow_zero)
        return isinstance(kind, Ranked)

    def kind(self) -> Kind:
        with at(self.awards.accessibleName()):
            awards = tuple(map(parse_points, re.findall(r"[^\s,;]+", self.awards.text())))
        if not self.best.currentData():
            raise Refusal(self.tr("Choose whether the lowest or the highest value is best."))
        return Ranked(awards, self.best.currentData(), self.ties.currentData(), self.allow_zero.isChecked())
