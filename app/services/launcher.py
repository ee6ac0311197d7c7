"""Putting Tallyroom into a Linux desktop's applications menu, wherever it is installed."""

import re
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from ..bundled import DESKTOP_ENTRY, ICONS, ROOT
from .files import write_whole


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    package = __name__.removesuffix(".services.launcher")
    return [sys.executable, str(ROOT / "main.py")] if package == "app" else [sys.executable, "-m", package]


def _argument(word: str) -> str:
    """The format escapes twice: once inside the quotation marks, and once for the whole value."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("\\", "\\\\").replace("%", "%%") + '"'


def add_to_menu() -> Path:
    entry = DESKTOP_ENTRY.read_text(encoding="utf-8")
    entry = entry.replace("Exec=tallyroom", f"Exec={' '.join(map(_argument, _command()))}")
    entry = entry.replace("Icon=tallyroom", f"Icon={ICONS / 'tallyroom.svg'}")
    target = user_data_path("applications") / DESKTOP_ENTRY.name
    with suppress(OSError):  # writing then says what is wrong
        target.parent.mkdir(parents=True, exist_ok=True)
    write_whole(target, entry.encode())
    return target
