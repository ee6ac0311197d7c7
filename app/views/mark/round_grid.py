"""The round as a grid, with the open paper's row following the keys."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from ...domain import marks
from ...domain.competitors import Competitor
from ...domain.marks import Mark, Verdict
from ...domain.papers import Status
from ...domain.points import local_points
from ...domain.rounds import ListedPart
from ...language import tr
from ...marking.mark_list import Expecting
from ...marking.paper_entry import PaperEntry
from ...reports.table import EMPTY, Cell, Column, ColumnKind, Row, Table, Tone
from ...scoring.results import Results
from ...scoring.rounds import RoundResult
from ..widgets.basic import SingleClicks
from ..widgets.table_view import TableView
from .lookups import paper_text

_SIGNS = {Verdict.RIGHT: "✓", Verdict.WRONG: "✗", Verdict.BLANK: "·", Verdict.UNMARKED: "?"}
_FIRST_MARK = 2


def _mark_cell(part: ListedPart, mark: Mark | None) -> Cell:
    verdict = marks.verdict(mark, part.kind.points_for(mark) if mark else 0, part.kind.maximum)
    if mark and mark[1:] and not mark.startswith(marks.ANSWER):
        return Cell(mark[1:])
    return Cell(_SIGNS[verdict], tone=Tone.PLAIN if verdict in (Verdict.RIGHT, Verdict.WRONG) else Tone.QUIET)


def _row(who: Competitor, cells: list[Cell], last: Cell) -> Row:
    return Row([Cell(who.start_number, who.number, Tone.QUIET), Cell(who.name), *cells, last], who)


class RoundGrid(SingleClicks, TableView):
    def __init__(self, clicked: Callable[[str, int | None], None]) -> None:
        """`clicked` gets an entrant, and a part's position unless the click was on the number or the name."""
        super().__init__(tr("The round as a grid"), lambda *_: None, sortable=False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setShowGrid(True)
        self.verticalHeader().setMinimumSectionSize(22)
        self.verticalHeader().setDefaultSectionSize(22)
        self.setObjectName("grid")
        self._shown: tuple[RoundResult, object] | None = None
        self._places: dict[str, int] = {}
        self._known: dict[str, tuple[object, Row]] = {}
        self._open = ""
        self.clicked.connect(
            lambda at: clicked(
                self.table_model.rows[at.row()].about.id,
                at.column() - _FIRST_MARK if at.column() >= _FIRST_MARK else None,
            )
        )

    def _saved_row(self, result: RoundResult, who: Competitor) -> Row:
        paper = result.pile.get(who.id)
        source = paper, who, result.scores.get(who.id)
        if self._known.get(who.id, (None,))[0] != source:
            marked = paper if paper and paper.status is Status.MARKED else None
            cells = [_mark_cell(p, marked.marks.get(p.key)) if marked else EMPTY for p in result.round.parts]
            self._known[who.id] = source, _row(who, cells, Cell(paper_text(result, who.id)))
        return self._known[who.id][1]

    def show_round(self, results: Results, round_id: str) -> None:
        result, people = results.rounds[round_id], results.event.entrants(round_id)
        if self._shown and self._shown[0] is result and self._shown[1] == people:
            return
        if not self._shown or self._shown[0].round is not result.round:
            self._known = {}
        self._shown, self._places = (result, people), {who.id: at for at, who in enumerate(people)}
        parts = [
            Column(p.label, ColumnKind.DETAIL, p.title, local_points(p.kind.maximum))
            for p in result.round.parts
        ]
        columns = [
            Column(tr("No."), ColumnKind.NUMBER),
            Column(tr("Name"), ColumnKind.NAME, width=0.8),
            *parts,
            Column(tr("Score"), ColumnKind.SCORE),
        ]
        self.show_table(Table("", "", "", columns, [self._saved_row(result, who) for who in people]))

    def show_entry(self, entry: PaperEntry | None) -> None:
        if self._open in self._places and self._open in self._known:
            self.table_model.replace_row(self._places[self._open], self._known[self._open][1])
        self._open = entry.competitor.id if entry else ""
        if entry is None:
            self.clearSelection()
            return
        mark_list, at = entry.mark_list, self._places[self._open]
        if not entry.read_only:
            on_screen = mark_list.marks_on_screen()
            cells = [
                _mark_cell(part, on_screen[part.key]) if part.key in on_screen else EMPTY
                for part in mark_list.parts
            ]
            self.table_model.replace_row(
                at,
                _row(
                    entry.competitor,
                    cells,
                    Cell(mark_list.typed_for_display if mark_list.expecting is Expecting.TOTAL else ""),
                ),
            )
        place = mark_list.end if mark_list.as_total else min(mark_list.cursor, mark_list.end)
        self.setCurrentIndex(self.table_model.index(at, _FIRST_MARK + place))
