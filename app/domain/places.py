"""Where an event is kept: a file, or a PostgreSQL database."""

import re
from dataclasses import dataclass, field
from pathlib import Path

_URL = re.compile(r"postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
# Up to the last @, since people do not escape the one in their password.
_PASSWORD = re.compile(rf"({_URL.pattern}[^:/@\s]*):.*@", re.IGNORECASE)
_PASSWORD_OPTION = re.compile(r"[?&](?:ssl)?password=[^&\s]*(&?)", re.IGNORECASE)


def without_passwords(text: str) -> str:
    text = _PASSWORD_OPTION.sub(lambda found: found[0][0] if found[1] else "", text)
    return _PASSWORD.sub(r"\1@", text)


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
