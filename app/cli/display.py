"""Whether the window can open here. Qt aborts the process when it cannot, so this is asked first."""

import ctypes
import os
import sys
from collections.abc import Mapping
from importlib.util import find_spec

from ..domain.places import Place
from ..services.desk import Desk
from ..services.station import Station

# Each library that Qt loads, and the Debian or Ubuntu package that has it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def _platform() -> str:
    """The Qt platform that Linux will use, or nothing if there is no screen."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen.partition(";")[0].partition(":")[0]
    return "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"


def _x_server_answers() -> bool:
    if not os.environ.get("DISPLAY"):
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # the missing libraries are reported instead
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed


def has_display() -> bool:
    return not sys.platform.startswith("linux") or _platform() != "xcb" or _x_server_answers()


def missing_packages(libraries: Mapping[str, str]) -> list[str]:
    missing = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def window_problem() -> str:
    """Why the window cannot open, with the remedy. Empty if it can."""
    if not has_display():
        return "There is no display for the window. Start Tallyroom on a desktop, or see: tallyroom --help"
    if find_spec("PySide6") is None:
        return "The window needs Qt. Install it with: pip install PySide6-Essentials"
    libraries = QT_LIBRARIES | (X11_LIBRARIES if _platform() == "xcb" else {})
    if sys.platform.startswith("linux") and (missing := missing_packages(libraries)):
        return (
            "The window needs system libraries that are not installed. On Debian or Ubuntu, run:\n"
            f"  sudo apt-get install {' '.join(missing)}"
        )
    return ""


def open_window(station: Station, event: Desk | Place | None) -> None:
    from ..views.shell.application import run

    run(station, event)
