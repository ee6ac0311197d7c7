"""A short run of scripts/stations_trial.py."""

import subprocess
import sys

import pytest

from .builders import ROOT


@pytest.mark.usefixtures("postgresql_is_installed")
def test_stations_lose_no_paper_and_miss_no_clash_across_a_crash_of_the_server():
    command = [sys.executable, "-m", "scripts.stations_trial", "--competitors=5", "--stations=3"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert "Papers: 70, of which confirmed: 70\nContested: 7, of which reported as clashes: 7" in run.stdout
