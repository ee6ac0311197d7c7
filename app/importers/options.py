"""What a user can say about a table when it is not plain from the table itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ..language import tr, translatable


class Subject(StrEnum):
    COMPETITORS = "competitors"
    MARKS = "marks"
    SCORES = "scores"


class ColumnRole(StrEnum):
    NUMBER = "number"
    NAME = "name"
    LATIN_NAME = "latin-name"
    FIRST_NAME = "first-name"
    LAST_NAME = "last-name"
    COUNTRY = "country"
    CLUB = "club"
    BORN = "born"
    TEAM = "team"
    MEMBER = "member"  # of the team on that row
    OFFICIAL = "official"
    UNOFFICIAL = "unofficial"
    CATEGORY = "category"
    ROUND = "round"
    TOTAL = "total"
    STATUS = "status"
    MINUTES_LEFT = "minutes-left"
    TIME_LEFT = "time-left"
    ERRORS = "errors"
    MINOR_MISTAKE = "minor-mistake"
    ADJUSTMENT = "adjustment"
    REASON = "reason"
    IGNORE = "ignore"

    @property
    def in_words(self) -> str:
        return tr(ROLE_NAMES[self])


ROLE_NAMES = {
    ColumnRole.NUMBER: translatable("Number"),
    ColumnRole.NAME: translatable("Name"),
    ColumnRole.LATIN_NAME: translatable("Latin name"),
    ColumnRole.FIRST_NAME: translatable("First name"),
    ColumnRole.LAST_NAME: translatable("Last name"),
    ColumnRole.COUNTRY: translatable("Country"),
    ColumnRole.CLUB: translatable("Club or school"),
    ColumnRole.BORN: translatable("Born"),
    ColumnRole.TEAM: translatable("Team"),
    ColumnRole.MEMBER: translatable("A team's member"),
    ColumnRole.OFFICIAL: translatable("Official"),
    ColumnRole.UNOFFICIAL: translatable("Unofficial"),
    ColumnRole.CATEGORY: translatable("Category"),
    ColumnRole.ROUND: translatable("A round"),
    ColumnRole.TOTAL: translatable("Total"),
    ColumnRole.STATUS: translatable("Status"),
    ColumnRole.MINUTES_LEFT: translatable("Minutes left"),
    ColumnRole.TIME_LEFT: translatable("Time left"),
    ColumnRole.ERRORS: translatable("Errors"),
    ColumnRole.MINOR_MISTAKE: translatable("Minor mistake"),
    ColumnRole.ADJUSTMENT: translatable("Adjustment"),
    ColumnRole.REASON: translatable("Reason"),
    ColumnRole.IGNORE: translatable("– not used –"),
}


# A column holds one of those, or the marks of the part at this position.
Use = ColumnRole | str


@dataclass(frozen=True)
class Options:
    encoding: str = ""
    decimal: str = ""  # "comma" or "point"
    sheet: str = ""
    header_row: int | None = None  # 0: there is none
    columns: Mapping[str | int, str] = field(default_factory=dict)  # by header, letter or position
    rounds: str = ""  # a pattern for the headers of round columns
    replace: bool = False
    # From a row to a competitor's number or code, or to nobody.
    matches: Mapping[int, int | str | None] = field(default_factory=dict)
