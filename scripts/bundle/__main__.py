"""python scripts/run.py bundle      makes dist/tallyroom"""

from app.bundled import ROOT

from . import build

print(f"Copy {build(ROOT / 'dist')} to the stick, and start tallyroom in it.")
