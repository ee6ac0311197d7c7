"""Naming an event's database on a PostgreSQL server."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from ...domain.places import Server, place_from
from ...domain.refusal import PasswordNeeded, Refusal
from ...language import tr
from ..widgets.basic import field
from ..widgets.dialogs import FormDialog, busy


class ServerDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        verb: str,
        use: Callable[[Server], object],
        known: Server | None = None,
    ) -> None:
        super().__init__(parent, title, verb)
        self.widen(640)
        self._use = use
        self.address = field(tr("Address"), str(known or ""), "postgresql://marker@192.168.1.10/championship")
        self.password = field(tr("Password"), hint=tr("It is never stored"))
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        for box in self.address, self.password:
            self.form.addRow(box.accessibleName(), box)
        (self.password if known else self.address).setFocus()

    def apply(self) -> None:
        place = place_from(self.address.text().strip())
        if not (isinstance(place, Server) and place.address):
            raise Refusal(tr("Write the address like postgresql://user@host/database."))
        try:
            with busy():
                self._use(replace(place, password=self.password.text()))
        except PasswordNeeded as refusal:
            self.password.setFocus()
            self.password.selectAll()
            raise Refusal(tr("The server wants another password. Type it again.")) from refusal
