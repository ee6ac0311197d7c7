"""What belongs to this laptop rather than to an event, since event files are copied."""

import json
import os
import platform
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from ..domain import limits
from ..domain.places import Place, Server, place_from, place_key, shown_in_full
from ..domain.refusal import StorageTrouble
from ..domain.text import tidy
from .files import write_whole

_RECENT_EVENTS = 8


def _moved_key(place: Place, event_id: str) -> str:
    return f"left {event_id} {place_key(place)}"


def _name_key(place: Place) -> str:
    return f"name {place_key(place)}"


class Station:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or Path(os.environ.get("TALLYROOM_HOME") or user_data_path("Tallyroom", False))
        self._file = self.folder / "station.json"
        self._settings: dict[str, Any] = {}
        self._unsaved: dict[str, Any] = {}
        self._reload()

    def _reload(self) -> None:
        with suppress(OSError, ValueError, TypeError):
            self._settings |= json.loads(self._file.read_text(encoding="utf-8"))

    def setting(self, key: str, default: str = "") -> str:
        value = self._settings.get(key)
        return value if isinstance(value, str) else default

    def remember(self, key: str, value: str | list[str]) -> None:
        """If the folder cannot be written, the setting lasts until the program ends, and the marking goes on."""
        self._reload()
        self._unsaved[key] = value
        self._settings |= self._unsaved
        with suppress(OSError, StorageTrouble):
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._file, json.dumps(self._settings, indent=1).encode())
            self._unsaved.clear()

    @property
    def name(self) -> str:
        """Laptops from one supplier may share a host name, hence the random ending."""
        if not self.setting("station"):
            self.remember("station", f"{platform.node() or 'laptop'}-{uuid.uuid4().hex[:6]}")
        return self.setting("station")

    @property
    def marker(self) -> str:
        return self.setting("marker")

    def set_marker(self, name: str) -> None:
        self.remember("marker", tidy(name)[: limits.NAME_LENGTH])

    @property
    def language(self) -> str:
        """The code of the window's language. Empty until someone has chosen one."""
        return self.setting("language")

    def set_language(self, code: str) -> None:
        self.remember("language", code)

    @property
    def recent_events(self) -> list[Place]:
        places = self._settings.get("recent")
        return (
            [place_from(text) for text in places if isinstance(text, str)] if isinstance(places, list) else []
        )

    def event_name_at(self, place: Place) -> str:
        """As it was last seen, so that the start screen opens no file and waits for no server."""
        return self.setting(_name_key(place))

    def went_on_at(self, place: Place, event_id: str) -> Place | None:
        """Where this laptop moved the event to from that place. None once that has been merged or dismissed."""
        later = self.setting(_moved_key(place, event_id))
        return place_from(later) if later else None

    def note_going_on(self, left: Place, at: Place, event_id: str) -> None:
        self.remember(_moved_key(left, event_id), shown_in_full(at))
        self.forget_leaving(at, event_id)

    def forget_leaving(self, place: Place, event_id: str) -> None:
        if self.went_on_at(place, event_id):
            self.remember(_moved_key(place, event_id), "")

    def note_event_name(self, place: Place, name: str) -> None:
        if name != self.event_name_at(place):
            self.remember(_name_key(place), name)

    def note_opened(self, place: Place) -> None:
        if isinstance(place, Server) and not place.may_be_shown:
            return
        places = [place, *(each for each in self.recent_events if place_key(each) != place_key(place))]
        self.remember("recent", list(map(shown_in_full, places[:_RECENT_EVENTS])))
