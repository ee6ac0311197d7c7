"""A round's puzzles in the booklet's order, down one column and then the next, ending at the end line."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from ...domain.marks import Mark
from ...domain.points import Points, local_points
from ...domain.rounds import ListedPart, Round
from ...language import tr
from ...marking.mark_list import Expecting
from ...marking.paper_entry import PaperEntry
from ..widgets.basic import SingleClicks, own_viewport
from ..widgets.theme import colours, font
from .card_layout import Card, arrange
from .part_row import PartRow, RowState, paint_frame, room_for_labels
from .puzzle_card import PuzzleCard

_GLIMPSE = 56  # pixels of a neighbour that is too tall to show whole
_TYPED = (Expecting.COUNT, Expecting.NUMBER, Expecting.POINTS, Expecting.ANSWER)


_IDLE = RowState()


class EndLine(SingleClicks, QWidget):
    def __init__(self, clicked: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self._clicked, self.current = clicked, False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.current:
                paint_frame(painter, self.rect(), current=True)
            painter.setFont(font(13, bold=self.current))
            painter.setPen(QColor(colours().ink if self.current else colours().quiet))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, tr("—  end of the paper  —"))


class MarkListView(QScrollArea):
    def __init__(self, clicked: Callable[[int, str | None], None]) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        own_viewport(self)
        self._clicked = clicked
        self._parts: tuple[ListedPart, ...] = ()
        self._canvas = QWidget()
        self.setWidget(self._canvas)
        self._round: Round | None = None
        self._puzzle_id, self._label_room, self._cursor, self._shows_sums = "", 0, 0, False
        self._placed: list[tuple[Card, QRect]] = []
        self.rows: list[PartRow] = []
        self.cards: list[PuzzleCard] = []
        self._end = EndLine(lambda: clicked(len(self.rows), None), self._canvas)

    def show_parts(self, round_: Round, puzzle_id: str = "") -> None:
        """With a puzzle, only its parts."""
        if round_ is self._round and puzzle_id == self._puzzle_id:
            return
        self._round, self._puzzle_id = round_, puzzle_id
        parts = tuple(part for part in round_.parts if puzzle_id in ("", part.puzzle.id))
        if parts == self._parts:
            return
        _discard(self.rows)
        self._parts, self._label_room = parts, room_for_labels(parts)
        self.rows = [
            PartRow(part, self._label_room, partial(self._clicked, at), self._canvas)
            for at, part in enumerate(parts)
        ]
        self._end.setVisible(bool(self.rows))
        self._arrange()
        for row in self.rows:
            row.show()
        self.viewport().update()

    def show_entry(self, entry: PaperEntry | None) -> None:
        marking = entry is not None and not entry.mark_list.as_total
        on_screen = entry.mark_list.marks_on_screen() if entry else {}
        has_cursor = entry and marking and (entry.is_browsing or not entry.read_only)
        cursor = entry.mark_list.cursor if entry and has_cursor else -1
        for at, row in enumerate(self.rows):
            if entry is None:
                row.show_state(_IDLE)
                continue
            mark, was = on_screen.get(row.part.key), row.state
            look = mark, at == cursor, at in entry.suspects, not marking
            if (
                at == cursor
                or row.part.kind.depends_on_field
                or look != (was.mark, was.current, was.suspect, was.idle)
            ):
                is_typed = at == cursor and entry.mark_list.expecting in _TYPED and not entry.read_only
                typed = entry.mark_list.typed if is_typed else None
                row.show_state(RowState(mark, _points(entry, row.part, mark), at == cursor, typed, *look[2:]))
        if self._end.current != (cursor == len(self.rows)):
            self._end.current = not self._end.current
            self._end.update()
        self._cursor, self._shows_sums = (
            max(0, min(cursor, len(self.rows))),
            bool(entry and not entry.hides_sum),
        )
        self._show_subtotals()
        self._scroll_to_cursor()

    def _show_subtotals(self) -> None:
        subtotals: Counter[str] = Counter()
        for row in (row for row in self.rows if self.cards and row.state.mark and self._shows_sums):
            subtotals[row.part.puzzle.id] += row.state.points
        for card in self.cards:
            has_one = card.puzzle.id in subtotals and not card.puzzle.void
            subtotal = local_points(subtotals[card.puzzle.id]) if has_one else ""
            card.show_subtotal(subtotal, idle=self.rows[0].state.idle)

    def _scroll_to_cursor(self) -> None:
        """The current puzzle and both its neighbours show, or as much of them as there is room for."""
        bar, room = self.verticalScrollBar(), self.viewport().height()
        if not bar.maximum():
            return
        at = next(
            at
            for at, (card, _) in enumerate(self._placed)
            if any(self._cursor in each.positions for each in card.lines)
        )
        row, own = [*self.rows, self._end][self._cursor].geometry(), self._placed[at][1]
        near = [place for _, place in self._placed[max(0, at - 1) : at + 2] if place.left() == own.left()]
        wanted = next(
            (
                each
                for each in (near[0].united(near[-1]), own.adjusted(0, -_GLIMPSE, 0, _GLIMPSE))
                if each.height() <= room
            ),
            row.adjusted(0, -_GLIMPSE, 0, _GLIMPSE),
        )
        if wanted.top() < bar.value() or wanted.bottom() >= bar.value() + room:
            bar.setValue(wanted.top())  # as far as it can go, so that the list moves seldom

    def _arrange(self) -> None:
        size = self.viewport().size()
        self._placed, places, height = arrange(
            self._parts, [row.lines for row in self.rows], size.width(), size.height()
        )
        for at, widget in enumerate([*self.rows, self._end]):
            widget.setGeometry(places[at])
        _discard(self.cards)
        self.cards = [self._card(card, place, places) for card, place in self._placed if card.has_head]
        self._canvas.resize(size.width(), max(height, size.height()))
        self._cursor = min(self._cursor, len(self.rows))
        self._show_subtotals()

    def _card(self, card: Card, place: QRect, rows: dict[int, QRect]) -> PuzzleCard:
        puzzle = self._parts[card.lines[0].positions[0]].puzzle
        nested = (list(lines) for group, lines in groupby(card.lines, lambda line: line.in_brackets) if group)
        brackets = [
            rows[lines[0].positions[0]].united(rows[lines[-1].positions[0]]).translated(-place.topLeft())
            for lines in nested
        ]
        label = self._round.puzzle_labels[puzzle.id] if self._round else ""
        widget = PuzzleCard(puzzle, label, self._label_room, brackets, self._canvas)
        widget.setGeometry(place)
        widget.lower()
        widget.show()
        return widget

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()
        self._scroll_to_cursor()


def _discard(widgets: Iterable[QWidget]) -> None:
    for widget in widgets:
        widget.hide()
        widget.deleteLater()


def _points(entry: PaperEntry, part: ListedPart, mark: Mark | None) -> Points:
    if mark is None:
        return 0
    if not part.kind.depends_on_field or entry.competitor.disqualified:
        return part.kind.points_for(mark)
    field = entry.results.rounds[entry.mark_list.round.id].marks_seen(part, apart_from=entry.competitor.id)
    return part.kind.price(field + Counter([mark]))[mark]
