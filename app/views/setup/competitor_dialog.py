"""Adding a competitor, or changing one."""

import re
import unicodedata
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from ...domain.competitors import Competitor, Participation, parse_number
from ...domain.text import tidy
from ...language import tr, tr_context
from ...services import competitors
from ...services.desk import Desk
from ..widgets.basic import Choices, field, tick_box
from ..widgets.rank_moves import ChangeForm
from .fields import figures_in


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


class CompetitorDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, old: Competitor | None = None) -> None:
        title = tr("Edit competitor") if old else tr("Add a competitor")
        super().__init__(parent, desk, title, tr_context("verb", "Change") if old else tr("Add"))
        self._old = old
        self.name = field(tr("Name"), old.name if old else "")
        self.latin_name = field(
            tr("Latin name"),
            old.latin_name if old else "",
            tr("Optional: a spelling that the announcer can read"),
        )
        self.country = field(tr("Country"), old.country if old else "", tr("Optional"))
        self.number = field(tr("Number"), str(old.number if old else competitors.next_number(desk.event)))
        self.team = field(tr("Team"), old.team if old else "", tr("Optional"))
        self.participation = Choices(
            tr("Status"), participation_choices(), old.participation.value if old else None
        )
        self.categories = field(
            tr("Categories"),
            ", ".join(old.categories) if old else "",
            tr("Optional, such as Under 18, Newcomer"),
        )
        self.official = tick_box(tr("Counts for the official ranks"), old.official if old else True)
        for box in (
            self.name,
            self.latin_name,
            self.country,
            self.number,
            self.team,
            self.categories,
            self.official,
            self.participation,
        ):
            self.form.addRow(box.accessibleName(), box)
        self.form.setRowVisible(self.participation, old is not None)
        self.name.textChanged.connect(self._show_latin_name)
        self._show_latin_name()
        if old is None:
            self.offer_another(self.name, self._clear)
        self.name.setFocus()

    def _show_latin_name(self) -> None:
        wanted = bool(self.latin_name.text()) or _has_letters_outside_latin(self.name.text())
        self.form.setRowVisible(self.latin_name, wanted)

    def _clear(self) -> None:
        self.latin_name.clear()
        self.number.setText(str(competitors.next_number(self.desk.event)))
        self.name.clear()

    def apply(self) -> None:
        number, name = parse_number(figures_in(self.number)), tidy(self.name.text())
        competitor = replace(
            self._old or Competitor(number, name),
            number=number,
            name=name,
            latin_name=tidy(self.latin_name.text()),
            country=tidy(self.country.text()),
            team=tidy(self.team.text()),
            official=self.official.isChecked(),
            categories=tuple(
                dict.fromkeys(filter(None, map(tidy, re.split("[,、，]", self.categories.text()))))
            ),
            participation=Participation(self.participation.currentData()),
        )
        if self._old:
            self.carry_out(partial(competitors.change_competitor, competitor=competitor, seen=self._old))
        else:
            competitors.add_competitor(self.desk, competitor)
