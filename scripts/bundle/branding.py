"""The icon and the version, in the forms that Windows and macOS keep inside a program."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from app import VERSION
from app.bundled import ICONS


def icon_in(folder: Path, system: str = sys.platform) -> str | None:
    ending = {"win32": "ico", "darwin": "icns"}.get(system)
    if ending is None:
        return None
    reader = QImageReader(str(ICONS / "tallyroom.svg"))
    reader.setScaledSize(QSize(256, 256))
    if not reader.read().save(icon := str(folder / f"tallyroom.{ending}")):
        sys.exit(f"{icon} could not be written.")
    return icon


def version_resource() -> object:
    """What Windows shows among a program's properties."""
    if sys.platform != "win32":
        return None
    from PyInstaller.utils.win32 import versioninfo

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": "Tallyroom",
        "FileDescription": "Tallyroom",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "LegalCopyright": "The Tallyroom authors, under the MIT licence",
    }
    english, unicode = 0x0409, 0x04B0
    table = versioninfo.StringTable(
        f"{english:04X}{unicode:04X}", [versioninfo.StringStruct(*each) for each in texts.items()]
    )
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            versioninfo.StringFileInfo([table]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [english, unicode])]),
        ],
    )
