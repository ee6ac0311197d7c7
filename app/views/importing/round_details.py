"""The round's name, author, minutes and total, as the cover offers them and the user settles them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from ...domain.rounds import Round, numbered_round_name
from ...domain.text import join_with_dots, tidy
from ...importers.booklet.plan import RoundDetails, filled_in
from ...importers.booklet.reading import Booklet
from ...importers.tables.column_roles import round_number
from ...language import LANGUAGES, tr, tr_count
from ..setup.fields import optional_count_in, optional_points_in, points_text
from ..widgets.basic import Label, OneLine, button, column, field, holder, row


class RoundDetailsForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name, self.author = field(tr("Round's name")), field(tr("Author"))
        self.minutes, self.total = field(tr("Minutes")), field(tr("Stated total"))
        self._boxes = self.name, self.author, self.minutes, self.total
        self.minutes.setFixedWidth(52)
        self.total.setFixedWidth(68)
        for box in self._boxes:
            box.textEdited.connect(self.changed)
        self._differing: dict[QLineEdit, str] = {}
        self.offer = OneLine(size=13, tone="quiet")
        self._offer_line = holder(row(self.offer, button(tr("Use that"), self._take_offer), grow=self.offer))
        titles = tr("Name"), tr("Author"), tr("Minutes"), tr("Total")
        boxes = (
            piece for title, box in zip(titles, self._boxes, strict=True) for piece in (Label(title), box)
        )
        self.setLayout(column(row(*boxes), self._offer_line, spacing=4))

    def forget_edits(self) -> None:
        for box in self._boxes:
            box.setModified(False)

    def show_cover(self, round_: Round, booklet: Booklet) -> None:
        """What the user typed stays. A title replaces a name like "Round 2" only if it is of that round."""
        details = filled_in(round_, booklet)
        number = round_number(round_.name)
        is_its_title = (
            round_.name in {numbered_round_name(number, code) for code in LANGUAGES}
            and round_number(booklet.title) == number
        )
        texts = booklet.title if is_its_title else details.name, details.author, str(details.minutes or "")
        for box, text in zip(self._boxes, (*texts, points_text(details.stated_total)), strict=True):
            if not box.isModified():
                box.setText(text)
                box.setCursorPosition(0)
        on_cover = {
            self.name: booklet.title,
            self.author: booklet.author,
            self.minutes: str(booklet.minutes or ""),
        }
        self._differing = {
            box: text
            for box, text in on_cover.items()
            if text not in ("", box.text()) and not box.isModified()
        }
        said = [
            tr_count("{n} minute", "{n} minutes", int(text)) if box is self.minutes else text
            for box, text in self._differing.items()
        ]
        self.offer.setText(tr("The cover says: {details}", details=join_with_dots(*said)))
        self._offer_line.setVisible(bool(said))

    def _take_offer(self) -> None:
        for box, text in self._differing.items():
            box.setText(text)
            box.setModified(True)
        self.changed.emit()

    def details(self) -> RoundDetails:
        name, author = tidy(self.name.text()), tidy(self.author.text())
        return RoundDetails(name, author, optional_count_in(self.minutes), optional_points_in(self.total))
