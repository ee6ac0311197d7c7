"""Renaming a category, country, club or team everywhere, or merging it into another."""

from collections import Counter

from PySide6.QtWidgets import QWidget

from ...domain.event import Event
from ...domain.refusal import quoted
from ...domain.text import tidy
from ...language import tr
from ...language.alphabet import alphabetical
from ...services import competitors
from ...services.desk import Desk
from ...spellings import Group, spellings_of
from ..widgets.basic import Choices, field
from ..widgets.rank_moves import ChangeForm


def groups_in_use(event: Event) -> list[tuple[str, str]]:
    titles = {
        Group.CATEGORY: tr("Category"),
        Group.COUNTRY: tr("Country"),
        Group.CLUB: tr("Club or school"),
        Group.TEAM: tr("Team"),
    }
    return [(title, group.value) for group, title in titles.items() if any(spellings_of(event.roster, group))]


class RenameDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk, tr("Rename or merge everywhere"), tr("Rename"))
        self.group = Choices(tr("What"), groups_in_use(desk.event))
        self.old = Choices(tr("Present name"))
        self.new = field(tr("New name"), hint=tr("One that is in use merges the two"))
        for box in self.group, self.old, self.new:
            self.form.addRow(box.accessibleName(), box)
        self.group.currentIndexChanged.connect(self._offer)
        self._offer()
        self.group.setFocus()

    def _counts(self) -> Counter[str]:
        return Counter(spellings_of(self.desk.event.roster, Group(self.group.currentData())))

    def _offer(self) -> None:
        counts = self._counts()
        self.old.offer(
            (tr("{name}  (used by {n})", name=name, n=counts[name]), name)
            for name in sorted(counts, key=alphabetical)
        )

    def apply(self) -> None:
        group, old, new = Group(self.group.currentData()), self.old.currentData(), tidy(self.new.text())
        others = (name for name in self._counts() if name.casefold() != old.casefold())
        existing = next((name for name in others if name.casefold() == new.casefold()), "")
        warning = (
            tr("This makes one of {old} and {new}.", old=quoted(old), new=quoted(existing))
            if existing
            else ""
        )
        self.carry_out(
            lambda desk: competitors.use_one_spelling(desk, group, [old], existing or new), warning
        )
