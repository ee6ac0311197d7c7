"""Choosing a printer and its pages, in the system's own dialog."""

from collections.abc import Callable

from PySide6.QtGui import QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrintEngine, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from ...reports.drawing.canvas import PageSetup
from ..widgets.dialogs import attempt

# Where Qt keeps the options that it hands to CUPS, as names and values in turn: PPK_CupsOptions in its qcups_p.h.
_CUPS_OPTIONS = 0xFE00


def has_a_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def new_printer(setup: PageSetup, name: str = "") -> QPrinter:
    """One for each job, or its copies and pages would carry over to the next. `name` is the printer to start from."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if name in QPrinterInfo.availablePrinterNames():
        printer.setPrinterName(name)
    printer.setPageSize(
        QPageSize(QPageSize.PageSizeId.Letter if setup.paper == "letter" else QPageSize.PageSizeId.A4)
    )
    printer.setFullPage(True)  # the pages have margins of their own, and stickers must meet their labels
    return printer


def ask_for_printer(parent: QWidget, printer: QPrinter, then: Callable[[], object]) -> None:
    dialog = QPrintDialog(printer, parent)
    dialog.finished.connect(lambda accepted: accepted and attempt(parent, then))
    dialog.finished.connect(dialog.deleteLater)
    QDialog.open(dialog)  # its own overload wants a slot by name


def cups_prints_every_page(printer: QPrinter, count: int) -> bool:
    """Qt's dialog for CUPS leaves "Pages" and "Odd pages" to the server, and says of itself that all are printed."""
    listed = printer.printEngine().property(QPrintEngine.PrintEnginePropertyKey(_CUPS_OPTIONS)) or []
    options = dict(zip(listed[::2], listed[1::2], strict=True))
    ranges, left_out = (
        QPageRanges.fromString(options.get("page-ranges", "")),
        {"odd": 0, "even": 1}.get(options.get("page-set", "")),
    )
    return all(
        page % 2 != left_out and (ranges.isEmpty() or ranges.contains(page)) for page in range(1, count + 1)
    )
