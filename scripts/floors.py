"""Run the tests with the lowest version of each library that pyproject.toml allows.

python3 scripts/run.py floors [ARGS]      ARGS go to pytest
"""

import os
import re
import subprocess
import sys
import tomllib
import venv

from app.bundled import ROOT

_ENVIRONMENT = ROOT / "build" / "floors"


def lowest(requirement: str) -> str:
    """ "Babel>=2.14,<3" gives "Babel==2.14"."""
    found = re.match(r"([^<>=]+)>=([\d.]+)", requirement)
    return f"{found[1]}=={found[2]}" if found else sys.exit(f"{requirement} has no lowest version.")


def main(arguments: list[str]) -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = project["dependencies"] + project["optional-dependencies"]["test"]
    venv.create(_ENVIRONMENT, with_pip=True)
    python = _ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
    return subprocess.call([*pip, *map(lowest, requirements)]) or subprocess.call(
        [python, "-m", "pytest", *arguments], cwd=ROOT
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
