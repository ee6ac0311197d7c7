"""The documents that can be printed or exported, and what each may be narrowed to."""

from dataclasses import dataclass

from .printouts import Request


@dataclass(frozen=True)
class Document:
    title: str
    takes: tuple[str, ...] = ()  # fields of a Request
    needs_round: bool = False

    def narrowed(self, wishes: Request) -> Request:
        """Without the wishes that mean nothing here, so that one sheet has one request."""
        return Request(wishes.kind, **{field: getattr(wishes, field) for field in self.takes})


_ROUND = ("round_id",)
DOCUMENTS = {
    "standings": Document("Standings", ("round_id", "category")),
    "round": Document("Round results", ("round_id", "details"), needs_round=True),
    "categories": Document("Categories"),
    "countries": Document("Best of each country"),
    "teams": Document("Team standings", _ROUND),
    "results": Document("Standings and every round", ("details",)),
    "slips": Document("Slips", _ROUND, needs_round=True),
    "personal": Document("Personal reports", ("competitor_id",)),
    "statistics": Document("Statistics for authors", _ROUND),
    "marks": Document("Marks", _ROUND, needs_round=True),
    "book": Document("Results book"),
    "announcer": Document("Announcer's list", ("top",)),
    "slides": Document("Ceremony slides", ("top",)),
    "certificates": Document("Certificates", ("competitor_id", "category")),
    "sheets": Document("Marking sheets", _ROUND, needs_round=True),
    "stickers": Document("Number stickers", _ROUND),
    "cards": Document("Desk cards", ("competitor_id",)),
    "competitors": Document("Entry list"),
    "timetable": Document("Timetable"),
    "puzzles": Document("Puzzle list", _ROUND, needs_round=True),
    "keys": Document("Marker's card"),
    "protests": Document("Protests"),
    "history": Document("History", ("round_id", "competitor_id", "marker")),
}
