"""Above a booklet's text: its password, the pages or the round to read, and how far the reading has got."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QProgressBar, QWidget

from ...domain.text import join_with_dots
from ...importers.booklet.reading import Booklet
from ...language import tr
from ..widgets.basic import STRETCH, Choices, Label, button, field, holder, row


class BookletBar(QWidget):
    """Each control shows only for a booklet that needs it."""

    read_again = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.password = field(tr("Password"))
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        self.password.setFixedWidth(220)
        self.password.returnPressed.connect(self.read_again)
        unlock = button(tr("Open the PDF"), self.read_again.emit)
        self._locked = holder(row(Label(tr("This PDF's password")), self.password, unlock))
        self.pages = field(tr("Pages"), hint=tr("All, or such as 3-4"))
        self.pages.setFixedWidth(175)
        self.pages.editingFinished.connect(self._pages_edited)
        self._paged = holder(row(Label(tr("Pages")), self.pages))
        self.portion = Choices(tr("Which of the file's rounds"))
        self.portion.setMinimumWidth(380)
        self._several = holder(row(Label(tr("The file holds several rounds. Read"), bold=True), self.portion))
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Reading the booklet"))
        self.progress.setFixedSize(220, 8)
        self._reading = holder(row(Label(tr("Reading…"), tone="quiet"), self.progress))
        self.setLayout(row(self._locked, self._paged, self._several, self._reading, STRETCH, spacing=18))
        self.begin(is_pdf=False)

    def begin(self, *, is_pdf: bool) -> None:
        """The password stays, since one contest's booklets tend to share it."""
        self.pages.setText("")
        self._paged.setVisible(is_pdf)
        for piece in self._locked, self._several, self._reading:
            piece.hide()

    def _pages_edited(self) -> None:
        if self.pages.isModified():
            self.pages.setModified(False)
            self.read_again.emit()

    def ask_for_password(self) -> None:
        self._locked.show()
        self.password.selectAll()
        self.password.setFocus()

    def show_progress(self, done: int, of: int) -> None:
        self.progress.setRange(0, of)
        self.progress.setValue(done)
        self._reading.show()

    def end_reading(self) -> None:
        self._reading.hide()
        self._locked.hide()

    def show_booklet(self, booklet: Booklet) -> None:
        self.end_reading()
        has_pages = len({portion.pages for portion in booklet.portions}) > 1
        titles = [
            join_with_dots(portion.title, tr("p. {pages}", pages=portion.pages) if has_pages else "")
            for portion in booklet.portions
        ]
        self.portion.offer([(title, at) for at, title in enumerate(titles)], booklet.portion)
        self._several.setVisible(bool(titles))
