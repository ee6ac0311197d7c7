"""The editor for a puzzle in several parts, each marked on its own."""

import re
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ...domain.kinds import AnswerKey, Whole
from ...domain.points import parse_points
from ...domain.refusal import at
from ...domain.rounds import Part, Puzzle, new_part_key, part_letters
from ...domain.text import tidy
from ...language import tr, translatable
from ..widgets.basic import STRETCH, Label, button, column, field, row, scrolling
from .fields import figures_in, points_in, points_text
from .kind_editors import KEY_SEPARATOR, PuzzleEditor, answers_in

_REPEATED = re.compile(r"\s*([1-9][0-9]?)\s*[x×*]\s*(\S+)\s*")


def _fit_hint(box: QLineEdit, least: int) -> None:
    box.setFixedWidth(max(least, box.fontMetrics().horizontalAdvance(box.placeholderText()) + 24))


class _PartLine(QWidget):
    def __init__(self, editor: "PartsEditor", part: Part | None) -> None:
        super().__init__()
        self._key = part.key if part else new_part_key()
        self._group = part.group if part else 0
        self.letter = Label(bold=True)
        self.letter.setFixedWidth(20)
        self.points = field(tr("Points"), points_text(part.kind.maximum) if part else "", tr("Points"))
        _fit_hint(self.points, 80)
        self.name = field(tr("Name"), part.name if part else "", tr("Name"))
        keys = KEY_SEPARATOR.join(part.kind.accepted_answers) if part else ""
        self.answers = field(tr("Answer key"), keys, tr("Answer key"))
        self.label = field(tr("Label in the booklet"), part.label if part else "", tr("Label"))
        _fit_hint(self.label, 64)
        if not self.label.text():
            self.label.hide()  # few booklets label their parts
        up, remove = button("▲", lambda: editor.move_up(self)), button("✕", lambda: editor.remove(self))
        up.setAccessibleName(tr("Move this part up"))
        remove.setAccessibleName(tr("Remove this part"))
        self.controls = self.points, self.name, self.answers, self.label, up, remove
        self.setLayout(row(self.letter, *self.controls, spacing=4))

    def parts(self, new_group: int) -> Iterator[Part]:
        """ "4 × 20" stands for four parts, as in a booklet's nested parts."""
        repeated, answers = _REPEATED.fullmatch(figures_in(self.points)), answers_in(self.answers)
        with at(tr("Part {letter}", letter=self.letter.text())):
            points = parse_points(repeated[2]) if repeated else points_in(self.points)
            kind = AnswerKey(points, answers) if answers else Whole(points)
        if repeated:
            yield from (Part(kind, tidy(self.name.text()), group=new_group) for _ in range(int(repeated[1])))
        else:
            yield Part(kind, tidy(self.name.text()), self._key, tidy(self.label.text()), group=self._group)


class PartsEditor(PuzzleEditor):
    title = translatable("In parts, each right or wrong")

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_PartLine] = []
        self._list = column(spacing=4)
        scroll = scrolling(column(self._list, STRETCH), 118)
        self._add = button(tr("Add a part"), lambda: self.add().points.setFocus())
        hint = Label(tr("4 x 20 as the points makes four parts."), 13, tone="quiet", wrap=True)
        self.setLayout(column(scroll, row(self._add, hint, grow=hint)))
        self.add()
        self.add()

    def add(self, part: Part | None = None) -> _PartLine:
        self.lines.append(_PartLine(self, part))
        self._relist()
        return self.lines[-1]

    def remove(self, line: _PartLine) -> None:
        self.lines.remove(line)
        line.hide()
        line.deleteLater()
        self._relist()

    def move_up(self, line: _PartLine) -> None:
        at_ = self.lines.index(line)
        self.lines.insert(max(0, at_ - 1), self.lines.pop(at_))
        self._relist()

    def _relist(self) -> None:
        for at_, line in enumerate(self.lines):
            self._list.removeWidget(line)
            self._list.insertWidget(at_, line)
            line.letter.setText(part_letters(at_))
        self._order_tabs()

    def _order_tabs(self) -> None:
        """Tab goes through the lines and then to the button. Qt needs the button at the start too, as the chain's anchor."""
        controls = [control for line in self.lines for control in line.controls]
        for one, following in pairwise([self._add, *controls, self._add] if controls else []):
            QWidget.setTabOrder(one, following)

    def showEvent(self, event: QShowEvent) -> None:
        # Being put into a dialog resets the order.
        self._order_tabs()

    def load(self, puzzle: Puzzle) -> bool:
        parts = (
            [Part(Whole(points)) for points in puzzle.incomplete.split] if puzzle.incomplete else puzzle.parts
        )
        if len(parts) > 1:
            for line in list(self.lines):
                self.remove(line)
            for part in parts:
                self.add(part)
        return len(parts) > 1

    def parts(self, old: Puzzle | None) -> tuple[Part, ...]:
        filled = [
            line for line in self.lines if line.points.text() or line.name.text() or line.answers.text()
        ]
        unused = max((part.group for part in old.parts), default=0) + 1 if old else 1
        return tuple(
            part for at_, line in enumerate(filled) for part in line.parts(unused + at_ if filled[1:] else 0)
        )
