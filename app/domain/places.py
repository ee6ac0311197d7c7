"""Where an event is kept: a file, or a PostgreSQL database."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from ..language import tr

_URL = re.compile(r"postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
_PASSWORD_KEY = r"\b(?:(?:ssl)?pass(?!file)\w*|pwd)\s*="
# People do not escape what their password holds, so it runs to the last @, or as an option to the next one.
_PASSWORD = re.compile(r"([\w+]+://[^:/\n]*):(.*)@")
_PASSWORD_OPTION = re.compile(rf"([?&]){_PASSWORD_KEY}(.*?)(&(?=\w+=)|$)", re.IGNORECASE | re.MULTILINE)
_STRAY_PASSWORD = re.compile(rf"{_PASSWORD_KEY}.*|(?<=\w\w):[^\s/]\S*(?=@)", re.IGNORECASE)
# What is left of a correct address. Of any other, nobody can tell which part is the password.
_OPTION = r"(user|host|port|dbname|options|application_name|connect_timeout|passfile|ssl(mode|cert|key|rootcert))=[^&;@\s]*"
_PLAIN_ADDRESS = re.compile(
    rf"{_URL.pattern}([\w.%-]+@)?([\w.%-]*|\[[\w:.%]+\])(:\d{{1,5}})?(/[\w.%-]*)?(\?{_OPTION}(&{_OPTION})*)?",
    re.IGNORECASE,
)
_SIGN_OF_AN_ADDRESS = re.compile(rf"://|{_PASSWORD_KEY}|\w:.*@", re.IGNORECASE)
_SIGN_OF_A_FILE = re.compile(r"^(/[^/]|[~.]|\w:[/\\])|^(?!postgres\w*:).*\.tally$", re.IGNORECASE)


def _without_url_passwords(text: str) -> str:
    while _PASSWORD_OPTION.search(text):
        text = _PASSWORD_OPTION.sub(lambda found: found[1] if found[3] else "", text)
    return _PASSWORD.sub(r"\1@", text)


def without_passwords(text: str) -> str:
    """For any text that may quote an address, however that was mistyped."""
    return _STRAY_PASSWORD.sub("", _without_url_passwords(text))


def password_in(url: str) -> str:
    found = re.search(r"([?&])password=(.*?)(&\w+=|$)", url) or _PASSWORD.search(url)
    return unquote(found[2]) if found else ""


@dataclass(frozen=True)
class Server:
    """Shown, logged and remembered without its password."""

    url: str = field(repr=False)
    password: str = field(default="", repr=False)  # typed apart from the URL

    @property
    def address(self) -> str:
        """To connect to. Empty unless it is a PostgreSQL URL."""
        return _without_url_passwords(self.url) if _URL.match(self.url) else ""

    @property
    def may_be_shown(self) -> bool:
        return bool(_PLAIN_ADDRESS.fullmatch(self.address))

    def __str__(self) -> str:
        return self.address if self.may_be_shown else tr("The server at that address")


Place = Path | Server


def place_from(text: str) -> Place:
    """A mistyped address is a server too, since a file's name would be shown in full."""
    address = text.strip()
    is_address = _URL.match(address) or (
        _SIGN_OF_AN_ADDRESS.search(address) and not _SIGN_OF_A_FILE.search(address)
    )
    return Server(address) if is_address else Path(text)


def shown_in_full(place: Place) -> str:
    return str(place.absolute() if isinstance(place, Path) else place)


def place_key(place: Place) -> str:
    """The same for e.tally and E.TALLY on Windows, where they are one file."""
    return os.path.normcase(shown_in_full(place)) if isinstance(place, Path) else shown_in_full(place)
