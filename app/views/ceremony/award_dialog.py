"""Adding an award, or changing one."""

import re
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ... import search
from ...countries import local_country
from ...domain.awards import Award, AwardFor
from ...domain.competitors import Competitor
from ...domain.event import Event
from ...domain.refusal import Refusal
from ...domain.text import folded, tidy
from ...language import tr, tr_context
from ...language.alphabet import alphabetical
from ...review.awards import usual_title
from ..setup.fields import by_label, count_in
from ..widgets.basic import Choices, Label, field
from ..widgets.choices import round_choices
from ..widgets.dialogs import FormDialog


def _kinds(event: Event, old: Award | None) -> list[tuple[str, str]]:
    """Those that this event has a use for."""
    kinds = {
        AwardFor.BY_HAND: (tr("Anything else, given by hand"), True),
        AwardFor.OVERALL: (tr("Overall ranking"), True),
        AwardFor.OFFICIAL: (tr("Official ranking"), not all(who.official for who in event.roster)),
        AwardFor.CATEGORY: (tr("A category"), event.categories),
        AwardFor.TEAMS: (tr("Teams"), event.teams),
        AwardFor.ROUND: (tr("Round winners"), event.rounds),
        AwardFor.COUNTRY: (tr("The best of a country"), any(who.country for who in event.roster)),
    }
    return [
        (text, kind.value) for kind, (text, used) in kinds.items() if used or (old and old.given_for is kind)
    ]


def _among(event: Event, kind: AwardFor) -> list[tuple[str, str]]:
    if kind is AwardFor.COUNTRY:
        countries = {(local_country(who.country), who.country) for who in event.roster if who.country}
        return [(tr("Every country"), ""), *sorted(countries, key=lambda each: alphabetical(each[0]))]
    if kind is AwardFor.ROUND:
        return [(tr("Every round"), ""), *round_choices(event)]
    return [(name, name) for name in event.categories] if kind is AwardFor.CATEGORY else []


def _as_typed(event: Event, award: Award) -> str:
    people = (event.competitor(id_) for id_ in award.winners if event.has_entrant(id_))
    typed = [who.name if who.id in event.teams else who.start_number for who in people]
    return ", ".join(filter(None, [*typed, award.other_winner]))


class AwardDialog(FormDialog):
    def __init__(
        self, parent: QWidget, event: Event, old: Award | None, save: Callable[[Award], object]
    ) -> None:
        super().__init__(
            parent,
            tr("Edit award") if old else tr("Add an award"),
            tr_context("verb", "Change") if old else tr("Add"),
        )
        self._event, self._old, self._save = event, old, save
        self.given_for = Choices(tr("Given for"), _kinds(event, old), old and old.given_for.value)
        self.among = Choices(tr_context("which category, round or country", "Which"))
        self.places = field(tr("Places"), str(old.places if old else 3))
        self.name = field(tr("Name"), old.name if old else "")
        self.winners = field(
            tr("Winner"), _as_typed(event, old) if old else "", tr("Numbers or names, or empty for now")
        )
        self._found = Label(bold=True, wrap=True)
        self.sponsor = field(
            tr("Sponsor's line"), old.sponsor if old else "", tr("Optional, such as Given by the Puzzle Shop")
        )
        for box in (
            self.given_for,
            self.among,
            self.places,
            self.name,
            self.winners,
            self._found,
            self.sponsor,
        ):
            self.form.addRow(box.accessibleName(), box)
        self.given_for.currentIndexChanged.connect(self._offer)
        self.among.currentIndexChanged.connect(self._show_rows)
        self.winners.textChanged.connect(self._show_rows)
        self._offer()
        (
            self.winners if old and self._kind is AwardFor.BY_HAND else self.name if old else self.given_for
        ).setFocus()

    @property
    def _kind(self) -> AwardFor:
        return AwardFor(self.given_for.currentData())

    def _offer(self) -> None:
        """An award keeps a category or country in which nobody is yet."""
        choices, old = _among(self._event, self._kind), self._old
        kept = old.among if old and old.given_for is self._kind else None
        if old and kept and kept not in [value for _, value in choices]:
            choices.append((usual_title(self._event, old), kept))
        self.among.offer(choices, kept)
        self.among.fit_texts()
        self._show_rows()

    def _show_rows(self) -> None:
        is_by_hand = self._kind is AwardFor.BY_HAND
        has_places = not is_by_hand and self.among.currentData() != ""
        self.name.setPlaceholderText(tr("Such as Best puzzle") if is_by_hand else tr("Empty: the usual name"))
        self._found.setText(self._winners_in_words())
        shown = {
            self.among: self.among.count(),
            self.places: has_places,
            self.winners: is_by_hand,
            self._found: is_by_hand and self._found.text(),
        }
        for box, is_shown in shown.items():
            self.form.setRowVisible(box, bool(is_shown))

    def _winners(self) -> tuple[list[Competitor], str]:
        """The competitors and teams that are named, and whoever else is."""
        entrants, others = [], []
        known = {folded(who.name) for who in (*self._event.roster, *self._event.teams.values())}
        whole = tidy(self.winners.text())
        pieces = [whole] if folded(whole) in known else map(tidy, re.split("[,、，]", whole))
        for piece in filter(None, pieces):
            if search.is_number(piece) or self._event.numbered(piece) or folded(piece) in known:
                entrants.append(
                    self._event.find_entrant(str(int(piece)) if search.is_number(piece) else piece)
                )
            else:
                others.append(piece)
        return entrants, ", ".join(others)

    def _winners_in_words(self) -> str:
        try:
            entrants, other = self._winners()
        except Refusal as refusal:
            return str(refusal)
        return ", ".join(
            [*map(str, entrants), *([tr("{name} (not a competitor)", name=other)] if other else [])]
        )

    def apply(self) -> None:
        entrants, other = self._winners() if self._kind is AwardFor.BY_HAND else ([], "")
        winners = tuple(dict.fromkeys(who.id for who in entrants))
        with by_label(places=self.places):
            places = count_in(self.places) if self.form.isRowVisible(self.places) else 3
            details = tidy(self.name.text()), tidy(self.sponsor.text()), winners, other
            award = Award(self._kind, self.among.currentData() or "", places, *details)
        self._save(award)
