"""The categories by birth in a form: a line for each, and an empty one after the last."""

from collections.abc import Sequence
from dataclasses import astuple
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from ...domain.births import BirthCategory
from ...domain.text import tidy
from ...language import tr
from ..widgets.basic import Label, field
from .fields import birth_in


class BirthCategoryLines(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Categories by birth"))
        self.lines: list[tuple[QLineEdit, QLineEdit, QLineEdit]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._titles = tr("Category by birth"), tr("Born from"), tr("Born until")
        for at, title in enumerate(self._titles):
            self._grid.addWidget(Label(title), 0, at)
        self._add_line()

    def _add_line(self) -> None:
        name, first, last = (
            field(title, hint="" if at == 0 else tr("Year or date")) for at, title in enumerate(self._titles)
        )
        for at, box in enumerate((name, first, last)):
            self._grid.addWidget(box, len(self.lines) + 1, at)
            box.textEdited.connect(self._edited)
        for one, other in pairwise([*(self.lines[-1][2:] if self.lines else ()), name, first, last]):
            QWidget.setTabOrder(one, other)
        self.lines.append((name, first, last))

    def _edited(self) -> None:
        self._end_on_an_empty_line()
        self.edited.emit()

    def _end_on_an_empty_line(self) -> None:
        used = max(
            (at for at, line in enumerate(self.lines, 1) if any(box.text() for box in line)), default=0
        )
        if used == len(self.lines):
            self._add_line()
        for at, line in enumerate(self.lines):
            is_shown = at <= used or any(box.hasFocus() for box in line)
            for box in line:
                box.setVisible(is_shown)

    def show_categories(self, categories: Sequence[BirthCategory]) -> None:
        while len(self.lines) < len(categories):
            self._add_line()
        for at, line in enumerate(self.lines):
            texts = astuple(categories[at]) if at < len(categories) else ("", "", "")
            for box, text in zip(line, texts, strict=True):
                box.setText(text)
        self._end_on_an_empty_line()

    def categories(self) -> tuple[BirthCategory, ...]:
        return tuple(
            BirthCategory(tidy(name.text()), birth_in(first), birth_in(last))
            for name, first, last in self.lines
            if tidy(name.text() + first.text() + last.text())
        )
