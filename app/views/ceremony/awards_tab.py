"""The list of awards, beside who takes the chosen one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import groupby

from ...domain.awards import Award, AwardFor, Ceremony
from ...domain.event import Event
from ...domain.refusal import listed
from ...domain.text import join_with_dots
from ...language import tr, tr_count
from ...reports.awards import outcome_columns, outcome_rows
from ...reports.table import Table
from ...review.awards import Outcome, ceremony_of, outcomes, usual_title
from ...services.awards import set_ceremony
from ..setup.list_buttons import ListButtons
from ..widgets.basic import STRETCH, Label, OneLine, button, column, row, tick_box
from ..widgets.dialogs import attempt, confirm
from ..widgets.live_event import EventPage, LiveEvent
from ..widgets.note_list import Note, NoteList
from ..widgets.table_view import TableView
from .award_dialog import AwardDialog


def _title(outcomes: list[Outcome], event: Event) -> str:
    """Of an award, which has an outcome in each division."""
    award = outcomes[0].award
    return outcomes[0].title if len(outcomes) == 1 else award.name or usual_title(event, award)


def _note(outcomes: list[Outcome], event: Event) -> Note:
    award, title = outcomes[0].award, _title(outcomes, event)
    names = [prize.standing.competitor.name for outcome in outcomes for prize in outcome.prizes]
    places = tr_count("{n} place", "{n} places", award.places) if award.has_places else ""
    passed_over = sum(len(outcome.passed_over) for outcome in outcomes)
    text = join_with_dots(
        places,
        tr("in each division") if outcomes[1:] else listed(names, 1) or tr("no winner yet"),
        tr("passed over: {count}", count=passed_over) if passed_over else "",
    )
    return Note(title, text) if names else Note(f"⚠ {title}", text, "warning")


class AwardsTab(EventPage):
    def __init__(self, live: LiveEvent) -> None:
        super().__init__(live)
        self._outcomes: list[list[Outcome]] = []  # by award, and then by division
        self.list = NoteList(tr("Awards"))
        self.list.setFixedWidth(380)
        self.list.currentRowChanged.connect(self._show_chosen)
        self.list.doubleClicked.connect(self._edit)
        self.buttons = ListButtons(
            tr("Add award…"), add=self._add, edit=self._edit, move=self._move, remove=self._remove
        )
        self._usual = button(tr("Back to the usual list…"), self._ask_to_go_back)
        self.buttons.line.addWidget(self._usual)
        self.one_prize_each = tick_box(tr("One prize a person: the earlier, lesser one passes down"))
        self.one_prize_each.clicked.connect(self._set_one_prize_each)
        self._title, self._sponsor, self._left_out = (
            OneLine("", 18, bold=True),
            OneLine(tone="quiet"),
            Label(wrap=True),
        )
        self.winners = TableView(tr("Winners"), lambda *_: self._edit(), sortable=False)
        advice = tr(
            "In the order of the ceremony. The slides, the announcer's list and the certificates follow this list."
        )
        chosen = column(self._title, self._sponsor, self.winners, spacing=4)
        both = row(self.list, chosen, spacing=12, grow=chosen)
        options = row(self.one_prize_each, STRETCH)
        self.setLayout(
            column(
                Label(advice, tone="quiet", wrap=True),
                self._left_out,
                both,
                options,
                self.buttons,
                margin=12,
                grow=both,
            )
        )
        self.setFocusProxy(self.list)

    def reload(self) -> None:
        event, ceremony = self.desk.event, ceremony_of(self.desk.results)
        self._outcomes = [
            list(some) for _, some in groupby(outcomes(self.desk.results), lambda each: each.position)
        ]
        self.list.show_notes([_note(some, event) for some in self._outcomes])
        self.list.setCurrentRow(max(0, self.list.currentRow()))
        self.one_prize_each.setChecked(ceremony.one_prize_each)
        self._usual.setVisible(event.ceremony is not None)
        awarded = {
            award.among.casefold() for award in ceremony.awards if award.given_for is AwardFor.CATEGORY
        }
        without = [name for name in event.categories_across_divisions if name.casefold() not in awarded]
        self._left_out.say(
            tr("These categories have no award: {names}.", names=listed(without)) if without else "", "quiet"
        )
        self._show_chosen()

    def _show_chosen(self) -> None:
        at = self.list.currentRow()
        chosen = self._outcomes[at] if 0 <= at < len(self._outcomes) else []
        self.buttons.show_selection([at] if chosen else [], len(self._outcomes))
        self._title.setText(_title(chosen, self.desk.event) if chosen else "")
        self._sponsor.setText(chosen[0].award.sponsor if chosen else "")
        is_by_hand = chosen and chosen[0].award.given_for is AwardFor.BY_HAND
        self.winners.empty_text = (
            tr("Name the winner with Edit.") if is_by_hand else tr("Nobody takes this award so far.")
        )
        self.winners.show_table(
            Table(
                "", "", "", outcome_columns(), [row_ for outcome in chosen for row_ in outcome_rows(outcome)]
            )
        )

    def _saver(self) -> Callable[[Ceremony | None, str], None]:
        """It refuses to save over what another station has changed since now."""
        seen = self.desk.event.ceremony
        return lambda ceremony, subject: set_ceremony(self.desk, ceremony, seen, subject)

    def _replacer(self, start: int, end: int) -> Callable[..., None]:
        """For putting other awards in the place of those from `start` up to `end`, and choosing the first of them."""
        ceremony, save = ceremony_of(self.desk.results), self._saver()
        subject = _title(self._outcomes[start], self.desk.event) if end > start else ""

        def put(*awards: Award) -> None:
            save(
                replace(ceremony, awards=(*ceremony.awards[:start], *awards, *ceremony.awards[end:])), subject
            )
            self.list.setCurrentRow(min(start, self.list.count() - 1))

        return put

    def _add(self) -> None:
        """Before the chosen one, so that the greatest stays last."""
        at = max(0, self.list.currentRow())
        AwardDialog(self, self.desk.event, None, self._replacer(at, at)).open()

    def _edit(self) -> None:
        at = self.list.currentRow()
        AwardDialog(self, self.desk.event, self._outcomes[at][0].award, self._replacer(at, at + 1)).open()

    def _move(self, by: int) -> None:
        at = self.list.currentRow()
        first = min(at, at + by)
        upper, lower = (some[0].award for some in self._outcomes[first : first + 2])
        if attempt(self, partial(self._replacer(first, first + 2), lower, upper)):
            self.list.setCurrentRow(at + by)

    def _remove(self) -> None:
        attempt(self, self._replacer(self.list.currentRow(), self.list.currentRow() + 1))

    def _set_one_prize_each(self, wanted: bool) -> None:
        attempt(
            self, partial(self._saver(), replace(ceremony_of(self.desk.results), one_prize_each=wanted), "")
        )
        self.reload()

    def _ask_to_go_back(self) -> None:
        detail = tr("That has the categories, the teams and the top 10. Undo brings your own list back.")
        confirm(
            self,
            tr("Go back to the usual list of awards?"),
            detail,
            tr("Go back"),
            partial(self._saver(), None, ""),
        )
