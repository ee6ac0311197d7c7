"""Where the bundled files are. `app`, `db` and `resources` are siblings, installed or not."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent

MIGRATIONS = _ROOT / "db"
FONTS = _ROOT / "resources" / "fonts"
ICONS = _ROOT / "resources" / "icons"
TEMPLATES = _ROOT / "resources" / "templates"
