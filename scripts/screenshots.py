"""Draw the pictures in docs/images from the sample event: python scripts/screenshots.py"""

import os
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication  # noqa: E402

from app.services.station import Station  # noqa: E402
from app.views.window import MainWindow  # noqa: E402

IMAGES = ROOT / "docs" / "images"


def save(window: MainWindow, name: str) -> None:
    QApplication.processEvents()
    assert window.workspace
    window.workspace.grab().save(str(IMAGES / f"{name}.png"), quality=0)


def main(folder: Path) -> None:
    station = Station(folder)
    station.set_marker("Night shift")
    window = MainWindow(station)
    window.set_theme("light")
    window.resize(1366, 740)
    window.show()
    window.open_sample()
    assert window.workspace
    workspace, results = window.workspace, window.workspace.live.desk.results
    round_id = workspace.mark.loop.round_id
    workspace.open_paper(round_id, results.progress(round_id).missing[5].id)
    for key in "11.101.11..1.01":
        workspace.mark.press(key)
    save(window, "mark")
    workspace.show_page("results")
    save(window, "results")
    window.close()


if __name__ == "__main__":
    application = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
