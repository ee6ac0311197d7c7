"""Where an event is kept: a file, or a PostgreSQL database."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

_URL = re.compile(r"postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
# People do not escape what their password holds, so it runs to the last @, or as an option to the next one.
_PASSWORD = re.compile(rf"({_URL.pattern}[^:/\n]*):(.*)@", re.IGNORECASE)
_PASSWORD_OPTION = re.compile(r"([?&])(?:ssl)?password=(.*?)(&(?=\w+=)|$)", re.IGNORECASE | re.MULTILINE)


def without_passwords(text: str) -> str:
    while _PASSWORD_OPTION.search(text):
        text = _PASSWORD_OPTION.sub(lambda found: found[1] if found[3] else "", text)
    return _PASSWORD.sub(r"\1@", text)


def password_in(url: str) -> str:
    found = re.search(r"([?&])password=(.*?)(&\w+=|$)", url) or _PASSWORD.search(url)
    return unquote(found[2]) if found else ""


@dataclass(frozen=True)
class Server:
    """Shown, logged and remembered without its password."""

    url: str = field(repr=False)
    password: str = field(default="", repr=False)  # typed apart from the URL

    def __str__(self) -> str:
        return without_passwords(self.url)


Place = Path | Server


def place_from(text: str) -> Place:
    return Server(text) if _URL.match(text) else Path(text)


def shown_in_full(place: Place) -> str:
    return str(place.absolute() if isinstance(place, Path) else place)
