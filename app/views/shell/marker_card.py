"""The marker's card under F1."""

from PySide6.QtWidgets import QWidget

from ...domain.printouts import Request
from ...language import tr
from ...reports.marker_card import marker_card
from ..widgets.basic import Label, button, column, holder
from ..widgets.dialogs import show_reading
from ..widgets.table_view import TableView
from .workspace import Workspace


def show_marker_card(window: QWidget, workspace: Workspace | None) -> None:
    """It is printed from an open event's Print page."""

    def print_it() -> None:
        assert workspace
        dialog.accept()
        workspace.show_page("printing")
        workspace.printing.show_request(Request("keys"))

    card = marker_card()
    view = TableView(tr("Marker's card"), lambda *_: None, sortable=False)
    view.verticalHeader().setDefaultSectionSize(24)
    view.show_table(card)
    to_print = button(tr("Print…"), print_it)
    to_print.setEnabled(workspace is not None)
    dialog = show_reading(window, card.title, holder(column(Label(card.subtitle), view)), 820, to_print)
