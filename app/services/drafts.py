"""Half-entered papers, kept in the user's data folder so that they count for nothing in the event."""

import json
from contextlib import suppress
from pathlib import Path

from ..domain.identity import paper_id
from ..marking.draft import Draft
from .desk import Desk


class Drafts:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._folder = desk.station.folder / "drafts" / desk.event.id
        self._drafts: dict[tuple[str, str], Draft] = {}
        for file in sorted(self._folder.glob("*.json")):
            with suppress(OSError, ValueError, TypeError):
                draft = Draft(**json.loads(file.read_text(encoding="utf-8")))
                self._drafts[draft.round_id, draft.entrant_id] = draft

    def _file(self, round_id: str, entrant_id: str) -> Path:
        return self._folder / f"{paper_id(round_id, entrant_id)}.json"

    def find(self, round_id: str, entrant_id: str) -> Draft | None:
        return self._drafts.get((round_id, entrant_id))

    def all(self) -> list[Draft]:
        event = self._desk.event
        return [
            d
            for d in self._drafts.values()
            if event.has_round(d.round_id) and d.entrant_id in event.entrants_by_id(event.round(d.round_id))
        ]

    def papers(self) -> list[tuple[str, str]]:
        return [(draft.round_id, draft.entrant_id) for draft in self.all()]

    def keep(self, draft: Draft) -> bool:
        """False if it could not be written, and so will not outlive the program."""
        self._drafts[draft.round_id, draft.entrant_id] = draft
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            # In place and in one write, padded over what was there: replacing the file would make every key
            # wait for the disk.
            file = self._file(draft.round_id, draft.entrant_id)
            with file.open("r+b" if file.exists() else "wb") as stream:
                stream.write(json.dumps(vars(draft)).encode().ljust(file.stat().st_size))
        except OSError:
            return False
        return True

    def drop(self, round_id: str, entrant_id: str) -> None:
        if self._drafts.pop((round_id, entrant_id), None):
            with suppress(OSError):
                self._file(round_id, entrant_id).unlink()
