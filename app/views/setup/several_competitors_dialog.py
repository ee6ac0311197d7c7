"""Changing several competitors at once."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import QWidget

from ...domain.competitors import Competitor, Participation
from ...domain.refusal import Refusal, listed
from ...domain.text import tidy
from ...language import tr, tr_context, tr_count
from ...language.right_to_left import without_isolates
from ...services import competitors
from ...services.desk import Desk
from ...spellings import Group, spellings_of
from ..widgets.basic import Choices, Label
from ..widgets.rank_moves import ChangeForm
from .competitor_dialog import participation_choices


class _PickOrType(Choices):
    """A name that the event has, or a new one. Left empty, it changes nothing."""

    def __init__(self, name: str, known: Iterable[str], nothing: str = "") -> None:
        self._known = {each.casefold(): each for each in sorted(set(known))}
        self._nothing = nothing
        super().__init__(
            name, [(text, text) for text in ["", *filter(None, [nothing]), *self._known.values()]]
        )
        self.setEditable(True)
        self.setInsertPolicy(Choices.InsertPolicy.NoInsert)
        self.setCompleter(None)  # type: ignore[arg-type]  # it would turn a new "Red" into an old "Red Kites"
        if box := self.lineEdit():
            box.setPlaceholderText(tr("Empty: as it is"))

    def chosen(self) -> str | None:
        typed = tidy(without_isolates(self.currentText()))
        return (
            None if not typed else "" if typed == self._nothing else self._known.get(typed.casefold(), typed)
        )


class SeveralCompetitorsDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, people: list[Competitor]) -> None:
        title = tr_count("Edit {n} competitor", "Edit {n} competitors", len(people))
        super().__init__(parent, desk, title, tr_context("verb", "Change"))
        self._ids, roster, as_it_is = (
            [who.id for who in people],
            desk.event.roster,
            (tr("As each has it"), ""),
        )
        self.add_category = _PickOrType(
            tr("Put into a category"), [*desk.event.categories, *desk.event.rules.divisions]
        )
        theirs = sorted(set(spellings_of(people, Group.CATEGORY)))
        self.remove_category = Choices(
            tr("Take out of a category"), [as_it_is, *((name, name) for name in theirs)]
        )
        self.team = _PickOrType(tr("Team"), spellings_of(roster, Group.TEAM), tr("(no team)"))
        self.country = _PickOrType(tr("Country"), spellings_of(roster, Group.COUNTRY), tr("(no country)"))
        self.club = _PickOrType(tr("Club or school"), spellings_of(roster, Group.CLUB), tr("(none)"))
        self.official = Choices(tr("Official"), [as_it_is, (tr("Yes"), "yes"), (tr("No"), "no")])
        self.participation = Choices(tr("Status"), [as_it_is, *participation_choices()])
        self.form.addRow(Label(listed([who.name for who in people], 4), tone="quiet", wrap=True))
        for box in (
            self.add_category,
            self.remove_category,
            self.team,
            self.club,
            self.country,
            self.official,
            self.participation,
        ):
            self.form.addRow(box.accessibleName(), box)
        self.form.setRowVisible(self.remove_category, bool(theirs))
        self.form.setRowVisible(
            self.club, desk.event.rules.has_contest_rules or any(who.club for who in roster)
        )
        self.add_category.setFocus()

    def apply(self) -> None:
        official, participation = self.official.currentData(), self.participation.currentData()
        wanted: dict[str, Any] = {
            "add_category": self.add_category.chosen(),
            "remove_category": self.remove_category.currentData() or None,
            "team": self.team.chosen(),
            "club": self.club.chosen(),
            "country": self.country.chosen(),
            "official": official == "yes" if official else None,
            "participation": Participation(participation) if participation else None,
        }
        if not (changes := {key: value for key, value in wanted.items() if value is not None}):
            raise Refusal(tr("Nothing would change. Fill in what they are all to have."))
        self.carry_out(lambda desk: competitors.change_competitors(desk, self._ids, **changes))
