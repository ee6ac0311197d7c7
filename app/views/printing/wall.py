"""The sheets that were printed, and which of them no longer match."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ...domain.printouts import Request
from ...language import tr, tr_count
from ...review.printouts import OnTheWall, on_the_wall
from ...services import documents, printouts
from ...services.desk import Desk
from ..widgets.background import Job
from ..widgets.basic import Label, button, column, on_choice
from ..widgets.dialogs import attempt
from ..widgets.note_list import Note, NoteList
from .saving import page_setup


class WallPanel(QWidget):
    def __init__(
        self, desk: Desk, show: Callable[[Request], None], reprint: Callable[[list[Request]], None]
    ) -> None:
        super().__init__()
        self.setFixedWidth(230)
        self._desk = desk
        self.sheets: list[OnTheWall] = []
        self.list = NoteList(tr("On the wall"))
        on_choice(self.list, lambda at: show(self.sheets[at].printout.request))
        self._reprint = button("", lambda: reprint(self._stale()), primary=True)
        self.pages = Label(tone="quiet")
        self._counting: Job[int] | None = None
        self._take_down = button(tr("It is off the wall"), self._forget)
        self.list.currentRowChanged.connect(lambda at: self._take_down.setEnabled(at >= 0))
        self.setLayout(
            column(
                Label(tr("On the wall"), 16, bold=True),
                self.list,
                self._reprint,
                self.pages,
                self._take_down,
                spacing=6,
            )
        )

    def _stale(self) -> list[Request]:
        return [sheet.printout.request for sheet in self.sheets if sheet.changes]

    def _note(self, sheet: OnTheWall) -> Note:
        version = tr("Version {number}", number=sheet.printout.version)
        if sheet.changes:
            return Note(
                f"⚠ {sheet.title}",
                tr("{version} is stale: {changes}", version=version, changes=sheet.changes),
                "warning",
            )
        return Note(f"✓ {sheet.title}", f"{version}: {sheet.printout.printed}", "right")

    def reload(self) -> None:
        self.sheets = on_the_wall(self._desk.results)
        self.list.show_notes([self._note(sheet) for sheet in self.sheets])
        self.setVisible(bool(self.sheets))
        self._reprint.setText(tr("Reprint the stale: {count}", count=len(self._stale())))
        self._reprint.setEnabled(bool(self._stale()))
        self._take_down.setEnabled(self.list.currentRow() >= 0)

    def count_pages(self) -> None:
        """Say how many a reprint would take."""

        def say(text: str) -> None:
            self._counting = None
            self.pages.say(text, "quiet")

        if self._counting:
            self._counting.cancel()
        say("")
        if stale := self._stale():
            make, setup = (
                partial(documents.together, self._desk.results, stale),
                page_setup(self._desk.station),
            )
            self._counting = Job(
                self,
                lambda: make().page_count(setup),
                lambda n: say(tr_count("{n} page", "{n} pages", n)),
                lambda _: say(""),
            )

    def _forget(self) -> None:
        attempt(
            self,
            partial(printouts.take_down, self._desk, self.sheets[self.list.currentRow()].printout.request),
        )
