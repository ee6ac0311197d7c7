import os
import subprocess
import sys

import pytest

from .builders import ROOT


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the kill trial forks")
def test_no_confirmed_paper_is_lost_when_the_window_is_killed_while_it_saves():
    command = [sys.executable, "-m", "scripts.kill_trial", "--kills", "20", "--seed", "4"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout.startswith("20 kills")) == (0, True), done.stderr
