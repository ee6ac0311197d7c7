"""A real CUPS server of the tests' own, with one printer that keeps its jobs waiting."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from scripts.display import running

# The library reads this once, so it is set before any test can ask for a printer. No test then sees a real one.
SOCKET = Path(tempfile.gettempdir(), f"tallyroom-cups-{os.getpid()}.sock")
os.environ["CUPS_SERVER"] = str(SOCKET)

_PATH = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
CUPSD, LPADMIN = shutil.which("cupsd", path=_PATH), shutil.which("lpadmin", path=_PATH)
_SERVER = (
    f"Listen {SOCKET}\nBrowsing No\n<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"
)
_FOLDERS = "ServerRoot", "StateDir", "CacheDir", "RequestRoot", "TempDir"


@contextmanager
def print_server(folder):
    """It gives a function that counts the jobs that have arrived."""
    folder.mkdir()
    places = [f"{setting} {folder}" for setting in _FOLDERS]
    logs = [f"{log}Log {folder}/log" for log in ("Access", "Error", "Page")]
    (folder / "files.conf").write_text("\n".join([*places, *logs, f"Printcap {folder}/printcap", ""]))
    (folder / "cupsd.conf").write_text(_SERVER)
    with running([CUPSD, "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"]):
        give_up = time.monotonic() + 30
        while not SOCKET.exists():
            assert time.monotonic() < give_up, (folder / "log").read_text()
            time.sleep(0.05)
        add = [LPADMIN, "-p", "Desk", "-v", "file:///dev/null", "-o", "printer-is-accepting-jobs=true"]
        subprocess.run(add, check=True)
        subprocess.run([shutil.which("cupsaccept", path=_PATH), "Desk"], check=True)
        subprocess.run([LPADMIN, "-d", "Desk"], check=True)
        yield lambda: len(subprocess.check_output(["lpstat", "-o"]).splitlines())
