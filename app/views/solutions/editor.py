"""Each mark with its picture, beside the booklet's page. It changes a `Selection`, and stores nothing."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidgetItem, QStackedWidget, QWidget

from ...domain.solutions import Box, Solution
from ...importers.solutions.figures import Figure
from ...importers.solutions.selection import Pick, Selection
from ...language import tr
from ..widgets.basic import STRETCH, Choices, Label, TextList, button, column, holder, row, scrolling
from .page_view import PageView
from .thumbnails import SIZE, Thumbnails


def _origin(pick: Pick | None) -> str:
    if pick is None:
        return "⚠ " + tr("No picture")
    if isinstance(pick, Figure):
        return tr("Page {page}", page=pick.page)
    return tr("As it is saved") if isinstance(pick, Solution) else tr("Pasted")


class SelectionEditor(QWidget):
    changed = Signal()

    def __init__(self, selection: Selection, saved: Mapping[str, bytes]) -> None:
        super().__init__()
        self.selection = selection
        self._pages = selection.booklet.pages if selection.booklet else {}
        self._thumbnails = Thumbnails(self._pages, saved)
        self._page = min(self._pages, default=0)
        self.marks, self.view = TextList(tr("Marks")), PageView()
        self.marks.setIconSize(SIZE)
        for _ in selection.picks:
            QListWidgetItem(self.marks)
        choices = [(str(part), at) for at, part in enumerate(selection.round.parts)]
        self.owner = Choices(tr("This picture is for"), choices)
        self.owner.setMinimumWidth(220)
        self._lay_out()
        self.marks.currentRowChanged.connect(self._mark_chosen)
        self.owner.activated.connect(self._reassign)
        self.view.picked.connect(self._figure_picked)
        self.view.adjusted.connect(self._adjust)
        self.view.drawn.connect(lambda box: self._change(lambda at: selection.draw(self._page, box, at)))
        self.marks.setCurrentRow(0)

    def _lay_out(self) -> None:
        self._skip = button(
            tr("Skip this picture, and move the later ones up"), lambda: self._change(self.selection.skip)
        )
        self._pass_on = button(
            tr("Move this and the later ones down"), lambda: self._change(self.selection.pass_on)
        )
        self._remove = button(tr("No picture"), lambda: self.give(None))
        left = holder(
            column(self.marks, self._skip, row(self._pass_on, self._remove, grow=self._pass_on), spacing=6)
        )
        left.setMinimumWidth(400)
        self._page_number = Label()
        turning = button("◀", lambda: self._turn(-1)), self._page_number, button("▶", lambda: self._turn(1))
        turning[0].setAccessibleName(tr("Previous page"))
        turning[2].setAccessibleName(tr("Next page"))
        advice = tr(
            "Drag a box or its edge to adjust it. Click an unused box, or draw a new one, to give it to the chosen mark."
        )
        tools = row(Label(self.owner.accessibleName()), self.owner, STRETCH, *turning)
        self._scroll = scrolling(column(self.view))
        page = holder(
            column(
                tools, self._scroll, Label(advice, 13, tone="quiet", wrap=True), spacing=6, grow=self._scroll
            )
        )
        invitation = Label(tr("Drop the round's solution booklet here"), 22, bold=True, wrap=True)
        hint = Label(
            tr("Or choose a mark, and paste a picture for it with Ctrl+V."), 15, tone="quiet", wrap=True
        )
        for label in invitation, hint:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        right = QStackedWidget()
        right.addWidget(holder(column(STRETCH, invitation, hint, STRETCH, margin=30), "card"))
        right.addWidget(page)
        right.setCurrentIndex(1 if self._pages else 0)
        self.setLayout(row(left, right, spacing=14, grow=right))

    @property
    def _pick(self) -> Pick | None:
        return self.selection.picks[self.marks.currentRow()]

    def give(self, picture: bytes | None) -> None:
        """To the chosen mark. After a picture, the next mark is chosen, ready for its own."""
        at = self.marks.currentRow()
        self.selection.picks[at] = picture
        self.marks.setCurrentRow(min(at + bool(picture), self.marks.count() - 1))
        self._show()

    def _change(self, change: Callable[[int], None]) -> None:
        change(self.marks.currentRow())
        self._mark_chosen()

    def _figure_picked(self, figure: Figure) -> None:
        if figure in self.selection.picks:
            self.marks.setCurrentRow(self.selection.picks.index(figure))
        else:
            self._change(lambda at: self.selection.give(figure, at))

    def _adjust(self, figure: Figure, box: Box) -> None:
        if figure in self.selection.picks:
            self._figure_picked(figure)
        self.selection.adjust(figure, box)
        self._show()

    def _reassign(self, position: int) -> None:
        if isinstance(pick := self._pick, Figure):
            self.selection.give(pick, position)
            self.marks.setCurrentRow(position)
            self._show()

    def _turn(self, by: int) -> None:
        numbers = list(self._pages)
        self._page = numbers[max(0, min(numbers.index(self._page) + by, len(numbers) - 1))]
        self._show()

    def _mark_chosen(self) -> None:
        if isinstance(pick := self._pick, Figure):
            self._page = pick.page
        self._show()
        if isinstance(pick, Figure):
            place = self.view.on_screen(pick.box).toRect()
            self._scroll.ensureVisible(place.center().x(), place.center().y(), 0, place.height() // 2 + 30)

    def _show(self) -> None:
        given = list(zip(self.selection.round.parts, self.selection.picks, strict=True))
        for at, (part, pick) in enumerate(given):
            self.marks.item(at).setText(f"{part}\N{LINE SEPARATOR}{_origin(pick)}")
            self.marks.item(at).setIcon(self._thumbnails.of(pick))
        chosen = self._pick if isinstance(self._pick, Figure) else None
        for control in self._skip, self._pass_on, self.owner:
            control.setEnabled(chosen is not None)
        self._remove.setEnabled(self._pick is not None)
        self.owner.setCurrentIndex(self.marks.currentRow())
        if self._pages:
            figures = (figure for figure in self.selection.figures if figure.page == self._page)
            labels = {
                figure: " ".join(part.label for part, pick in given if pick == figure) for figure in figures
            }
            self.view.show_page(self._pages[self._page], labels, chosen)
            self._page_number.setText(tr("Page {page}", page=self._page))
        self.changed.emit()
