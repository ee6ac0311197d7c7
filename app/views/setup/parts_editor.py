"""The editor for a puzzle in several parts, each marked on its own."""

import re
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ...domain.kinds import AnswerKey, Whole
from ...domain.points import parse_points, show_points
from ...domain.refusal import at
from ...domain.rounds import Part, Puzzle, new_part_key, part_letters
from ...domain.text import tidy
from ..widgets.basic import STRETCH, Label, button, column, field, row, scrolling
from .fields import points_in
from .kind_editors import KEY_SEPARATOR, Editor, answers_in

_REPEATED = re.compile(r"\s*([1-9][0-9]?)\s*[x×*]\s*(\S+)\s*")


class _PartLine(QWidget):
    def __init__(self, editor: "PartsEditor", part: Part | None) -> None:
        super().__init__()
        self._key = part.key if part else new_part_key()
        self.letter = Label(bold=True)
        self.letter.setFixedWidth(20)
        self.points = field(
            self.tr("Points"), show_points(part.kind.maximum) if part else "", self.tr("Points")
        )
        self.points.setFixedWidth(80)
        self.name = field(self.tr("Name"), part.name if part else "", self.tr("Name, if any"))
        keys = KEY_SEPARATOR.join(part.kind.accepted_answers) if part else ""
        self.answers = field(self.tr("Answer key"), keys, self.tr("Key, if any"))
        self.label = field(self.tr("Label in the booklet"), part.label if part else "", self.tr("Label"))
        self.label.setFixedWidth(64)
        if not self.label.text():
            self.label.hide()  # few booklets label their parts
        up, remove = button("▲", lambda: editor.move_up(self)), button("✕", lambda: editor.remove(self))
        up.setAccessibleName(self.tr("Move this part up"))
        remove.setAccessibleName(self.tr("Remove this part"))
        self.controls = self.points, self.name, self.answers, self.label, up, remove
        self.setLayout(row(self.letter, *self.controls, spacing=4))

    def parts(self) -> Iterator[Part]:
        """ "4 × 20" stands for four parts, as in a booklet's nested parts."""
        repeated, answers = _REPEATED.fullmatch(self.points.text()), answers_in(self.answers)
        with at(self.tr("Part {letter}").format(letter=self.letter.text())):
            points = parse_points(repeated[2]) if repeated else points_in(self.points)
            kind = AnswerKey(points, answers) if answers else Whole(points)
        if repeated:
            yield from (Part(kind, tidy(self.name.text())) for _ in range(int(repeated[1])))
        else:
            yield Part(kind, tidy(self.name.text()), self._key, tidy(self.label.text()))


class PartsEditor(Editor):
    def __init__(self) -> None:
        super().__init__()
        self.title = self.tr("In parts, each right or wrong")
        self.lines: list[_PartLine] = []
        self._list = column(spacing=4)
        scroll = scrolling(column(self._list, STRETCH), 118)
        self._add = button(self.tr("Add a part"), lambda: self.add().points.setFocus())
        hint = Label(self.tr("4 x 20 as the points makes four parts."), 13, tone="quiet")
        self.setLayout(column(scroll, row(self._add, hint, STRETCH)))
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
        """The lines are strung after the button, which then moves to their end."""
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
        return tuple(part for line in filled for part in line.parts())
