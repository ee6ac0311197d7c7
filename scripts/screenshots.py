"""Draw the pictures in docs/images from the sample event: python -m scripts.screenshots"""

import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.services.station import Station
from app.views.shell.window import MainWindow

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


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
    for key in "11.101.11..1.011.10111.101.1":
        workspace.mark.press(key)
    save(window, "mark")
    workspace.show_page("results")
    save(window, "results")
    workspace.show_page("overview")
    save(window, "overview")
    workspace.show_page("ceremony")
    workspace.ceremony.setCurrentWidget(workspace.ceremony.ceremony)
    workspace.ceremony.ceremony.go_to(11)
    save(window, "ceremony")
    window.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
