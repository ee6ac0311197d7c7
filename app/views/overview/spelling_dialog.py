"""Choosing one spelling for a country, team or category that has several."""

from collections import Counter

from PySide6.QtWidgets import QWidget

from ...domain.refusal import listed, quoted
from ...language import tr
from ...review.doubles import TwoSpellings
from ...services import competitors
from ...services.desk import Desk
from ...spellings import spellings_of
from ..widgets.basic import Choices
from ..widgets.rank_moves import ChangeForm


class SpellingDialog(ChangeForm):
    def __init__(self, parent: QWidget, desk: Desk, found: TwoSpellings) -> None:
        title = tr("Make one of {spellings}", spellings=listed(list(map(quoted, found.spellings))))
        super().__init__(parent, desk, title, tr("Use this spelling"))
        self._found = found
        counts = Counter(spellings_of(desk.event.roster, found.group))
        choices = [(tr("{name}  (used by {n})", name=name, n=counts[name]), name) for name in found.spellings]
        self.spelling = Choices(tr("Spelling for all"), choices)
        self.form.addRow(tr("Spelling for all"), self.spelling)
        self.spelling.setFocus()

    def apply(self) -> None:
        found, chosen = self._found, self.spelling.currentData()
        self.carry_out(lambda desk: competitors.use_one_spelling(desk, found.group, found.spellings, chosen))
