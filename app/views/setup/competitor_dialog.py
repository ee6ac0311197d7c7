"""Adding a competitor, or changing one."""

import unicodedata
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from ...domain.competitors import Competitor, Participation
from ...domain.event import Event
from ...domain.start_numbers import parse_start_number
from ...domain.text import tidy
from ...language import tr, tr_context
from ...services import competitors
from ...services.desk import Desk
from ..widgets.basic import Choices, field, tick_box
from ..widgets.rank_moves import ChangeForm
from .fields import birth_in, figures_in, names_in


def _has_letters_outside_latin(name: str) -> bool:
    letters = (
        c for c in unicodedata.normalize("NFKD", name) if unicodedata.category(c) in ("Lu", "Ll", "Lo")
    )
    return any(not unicodedata.name(letter, "").startswith("LATIN") for letter in letters)


def participation_choices() -> list[tuple[str, str]]:
    return [
        (tr("Competing"), Participation.COMPETING.value),
        (tr("Withdrawn: keeps their papers"), Participation.WITHDRAWN.value),
        (tr("Disqualified: listed without a rank"), Participation.DISQUALIFIED.value),
    ]


def division_box(event: Event, chosen: str = "") -> Choices:
    """Left empty, a birth may still put them into one."""
    by_birth = any(event.rules.division_named(each.name) for each in event.rules.birth_categories)
    nothing = tr("By birth") if by_birth else tr("Choose")
    return Choices(tr("Division"), [(nothing, ""), *((name, name) for name in event.rules.divisions)], chosen)


class CompetitorDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, old: Competitor | None = None) -> None:
        title = tr("Edit competitor") if old else tr("Add a competitor")
        super().__init__(parent, desk, title, tr_context("verb", "Change") if old else tr("Add"))
        self._old, rules, optional = old, desk.event.rules, tr("Optional")
        self.name = field(tr("Name"))
        self.latin_name = field(tr("Latin name"), hint=tr("Optional: a spelling that the announcer can read"))
        self.country = field(tr("Country"), hint=optional)
        self.club = field(tr("Club or school"), hint=optional)
        self.born = field(tr("Born"), hint=tr("Such as 2008, or 2008-05-17"))
        self.division = division_box(desk.event)
        self.number = field(tr("Number"), competitors.number_for_newcomer(desk.event))
        self.team = field(tr("Team"), hint=optional)
        self.categories = field(tr("Categories"), hint=tr("Optional, such as Under 18, Newcomer"))
        self.official = tick_box(tr("Counts for the official ranks"), True)
        self.participation = Choices(tr("Status"), participation_choices())
        shown: dict[QWidget, object] = {
            self.name: True,
            self.latin_name: True,
            self.country: True,
            self.club: rules.has_contest_rules or any(who.club for who in desk.event.roster),
            self.born: rules.birth_categories or (old and old.born),
            self.division: rules.divisions,
            self.number: True,
            self.team: True,
            self.categories: True,
            self.official: True,
            self.participation: old,
        }
        for box, is_shown in shown.items():
            self.form.addRow(box.accessibleName(), box)
            self.form.setRowVisible(box, bool(is_shown))
        if rules.has_contest_rules:  # under so many rows, the ranks that move would not fit a small screen
            self.show_beside(self.consequences)
        if old:
            self._show(old)
        else:
            self.offer_another(self.name, self._clear)
            self.division.activated.connect(self._suggest_number)
        self._last_club = self.club.text()
        self.club.textEdited.connect(self._let_team_follow)
        self.name.textChanged.connect(self._show_latin_name)
        self._show_latin_name()
        self.name.setFocus()

    def _show(self, who: Competitor) -> None:
        division_named = self.desk.event.rules.division_named
        texts = {
            self.name: who.name,
            self.latin_name: who.latin_name,
            self.country: who.country,
            self.club: who.club,
            self.born: who.born,
            self.number: who.start_number,
            self.team: who.team,
            self.categories: ", ".join(name for name in who.categories if not division_named(name)),
        }
        for box, text in texts.items():
            box.setText(text)
        divisions = list(filter(None, map(division_named, who.categories)))
        self.division.setCurrentIndex(self.division.findData(divisions[0]) if len(divisions) == 1 else 0)
        self.official.setChecked(who.official)
        self.participation.setCurrentIndex(self.participation.findData(who.participation.value))

    def _show_latin_name(self) -> None:
        wanted = bool(self.latin_name.text()) or _has_letters_outside_latin(self.name.text())
        self.form.setRowVisible(self.latin_name, wanted)

    def _suggest_number(self) -> None:
        if not self.number.isModified():
            self.number.setText(competitors.number_for_newcomer(self.desk.event, self.division.currentData()))

    def _let_team_follow(self, club: str) -> None:
        """Where a team's best members count, a school is its pupils' team until another is typed."""
        if self.desk.event.rules.team_best and self.team.text() == self._last_club:
            self.team.setText(club)
        self._last_club = club

    def _clear(self) -> None:
        for box in self.latin_name, self.born, self.name, self.number:
            box.setText("")
        self._suggest_number()

    def _categories(self) -> tuple[str, ...]:
        """In their old order if they are the same."""
        chosen = tuple(dict.fromkeys(filter(None, [self.division.currentData(), *names_in(self.categories)])))
        return self._old.categories if self._old and set(self._old.categories) == set(chosen) else chosen

    def apply(self) -> None:
        number, name = parse_start_number(figures_in(self.number)), tidy(self.name.text())
        competitor = replace(
            self._old.with_start_number(number)
            if self._old
            else competitors.new_competitor(self.desk.event, number, name),
            name=name,
            latin_name=tidy(self.latin_name.text()),
            country=tidy(self.country.text()),
            club=tidy(self.club.text()),
            born=birth_in(self.born),
            team=tidy(self.team.text()),
            official=self.official.isChecked(),
            categories=self._categories(),
            participation=Participation(self.participation.currentData()),
        )
        if self._old:
            self.carry_out(partial(competitors.change_competitor, competitor=competitor, seen=self._old))
        else:
            competitors.add_competitor(self.desk, competitor)
