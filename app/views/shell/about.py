"""The About box."""

import platform

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from ... import VERSION
from ...language import tr
from ..widgets.basic import STRETCH, Label, column, holder
from ..widgets.dialogs import show_reading

_WIDTH = 520


def show_about(window: QWidget) -> None:
    lines = (
        tr("The offline marking station for puzzle championships."),
        tr(
            "Tallyroom is free software under the MIT licence. It uses Qt under the LGPL, and other libraries and fonts "
            "under licences of their own. The file LICENSE that comes with it lists them."
        ),
        tr("The Hungarian and Japanese translations are model-made."),
        f"Python {platform.python_version()} · Qt {qVersion()} · {platform.system()} {platform.release()}",
    )
    content = holder(column(*(Label(line, wrap=True) for line in lines), STRETCH))
    dialog = show_reading(window, f"Tallyroom {VERSION}", content, _WIDTH)
    dialog.resize(_WIDTH, dialog.heightForWidth(_WIDTH))
