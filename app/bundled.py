"""Where the bundled files are. `app`, `db` and `resources` are siblings, installed or not."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

MIGRATIONS = ROOT / "db"
FONTS = ROOT / "resources" / "fonts"
ICONS = ROOT / "resources" / "icons"
LOCALE = ROOT / "resources" / "locale"
SITE = ROOT / "resources" / "site"
TEMPLATES = ROOT / "resources" / "templates"
DESKTOP_ENTRY = ROOT / "resources" / "tallyroom.desktop"
