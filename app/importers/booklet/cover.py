"""What a cover says besides its list: the round's title, author, minutes and total."""

import re

from ...domain import limits
from ...domain.points import Points, local_points
from ...domain.refusal import listed
from ...domain.text import tidy
from ...language import tr
from .evidence import Candidate, Evidence
from .mention import sum_of
from .names import ROUND_TITLE, has_word, in_title_case, is_furniture, is_round_title, is_title, is_unusual
from .scan import Scan
from .totals import points_in_title, speaks_of_the_round
from .vocabulary import BONUS, CREDIT, FIGURE, MINUTES, UNIT

_LINES_ABOVE, _LINES_BELOW = 25, 8
_LONGEST_TITLE = 80
_CREDIT = re.compile(rf"\W*{CREDIT}(?:(?: \w+)?\s*:\s*|\s*-\s*|\s+|$)(.*)", re.I)
_CREDIT_INSIDE = re.compile(r"\b(?:puzzles|written|set) by:?\s+(.*)", re.I)
_NEXT_SENTENCE = re.compile(r"(?<=[^\W\d]{3})\. .*| [0-9]+\.(?: .*)?$")
_GOES_ON = re.compile(r"(?:^|\s)(?:and|&|\+)$|,$", re.I)
_CARRIES_ON = re.compile(r"(?:and|&|\+)(?:\s|$)", re.I)
_MINUTES = re.compile(
    rf"(?:([0-9])\s*(?:hours?|h)\W*(?:and\s+)?)?(?<![0-9])(?<![0-9][:.])([0-9]{{1,3}})[\s-]*{MINUTES}"
    r"|\b(?:time|duration|minutes)[^:\t0-9]{0,8}[:\t]\s*(?:([0-9]) hours?|([0-9]{2,3})'?)\s*(?:\t|$)",
    re.I,
)
_NOT_THE_LENGTH = re.compile(
    rf"{BONUS}|penalty|\b(?:saved|early|late|extra|additional|before|after|last)\b", re.I
)
_AFTER_A_TITLE = re.compile(rf"[\s,(\[/:-]*(?:time\W*)?{FIGURE}\s*(?:{MINUTES}|{UNIT}|puzzles).*", re.I)
_PART = re.compile(r"(?:Part|PART|Set|Bölüm|Teil) (?:[0-9]{1,2}|[IVX]{1,4})\b(?=\s*[-:]|$)")
_CLOCK = re.compile(r"[0-9]:[0-9]{2}")
_FORM_FIELD = re.compile(r"\w+:(?:\s|$)")


class Cover:
    """The lines above a list, and those under it on the same page."""

    def __init__(self, scan: Scan, chosen: Candidate) -> None:
        self._scan, self._chosen = scan, chosen
        first = min(mention.line for mention in chosen.mentions)
        end = max(mention.next_line for mention in chosen.mentions)
        page = scan.lines[end - 1].page
        self._above = sorted({*range(min(first, _LINES_ABOVE)), *range(max(0, first - _LINES_ABOVE), first)})
        below = range(end, min(len(scan.lines), end + _LINES_BELOW)) if chosen.is_cover else ()
        self._around = [*self._above, *(at for at in below if scan.lines[at].page == page)]
        self._span = range(first, end)

    def _text(self, at: int) -> str:
        return self._scan.lines[at].text

    def title(self) -> str:
        """Such as "Round 2: Waterways", or else the booklet's first line if that is a title."""
        found = [
            (at, cell, mark)
            for at in self._around
            for cell in self._text(at).split("\t")
            if (mark := _round_mark(cell))
        ]
        titles = [_AFTER_A_TITLE.sub("", cell[mark.start() :]).strip(" :-,/") for _, cell, mark in found]
        for title, (_, _, mark) in zip(titles, found, strict=True):
            if has_word(title[len(mark[0]) :]):  # a running header has only the number
                return in_title_case(title)
        if found:
            at, cell, mark = found[-1]
            return in_title_case(": ".join([mark[0], *self._subtitle(at, cell)]))
        is_one_title = self._above and self._scan.headings[0] and "\t" not in self._text(0)
        return in_title_case(self._text(0)) if is_one_title and _could_be_title(self._text(0)) else ""

    def _subtitle(self, at: int, cell: str) -> list[str]:
        """The cell after "Round 2", or the line under it."""
        cells = self._text(at).split("\t")
        following = cells[cells.index(cell) + 1 :] + (
            self._text(at + 1).split("\t") if at + 1 in self._above else []
        )
        return [text for text in following[:1] if _could_be_title(text) and is_title(text)]

    def minutes(self) -> int | None:
        texts = list(map(self._text, self._around))
        timed = [text for text in texts if _CLOCK.search(text)]
        for text in (
            text for text in texts if text not in timed or not timed[2:]
        ):  # a timetable has every round's
            if (found := _MINUTES.search(text)) and not _NOT_THE_LENGTH.search(text[: found.end() + 8]):
                return 60 * int(found[1] or found[3] or 0) + int(found[2] or found[4] or 0) or None
        return None

    def author(self) -> str:
        for at in self._around:
            cells = self._text(at).split("\t")
            for column, cell in enumerate(cells):
                if found := _CREDIT.fullmatch(cell) or _CREDIT_INSIDE.search(cell):
                    name = found[1] or "".join(cells[column + 1 : column + 2])
                    if len(cells) > 2 and cell.isalpha():
                        break  # the title of a table's column
                    names = _NEXT_SENTENCE.sub("", tidy(self._with_more_names(name, at)))
                    return in_title_case(names.strip(" .,")[: limits.NAME_LENGTH])
        return ""

    def _with_more_names(self, names: str, at: int) -> str:
        while (at := at + 1) in self._around and (
            not names or _GOES_ON.search(names) or _CARRIES_ON.match(self._text(at))
        ):
            names += " " + self._text(at)
        return names

    def total(self, evidence: Evidence, warnings: list[str]) -> Points | None:
        """The one that the list meets. Otherwise the one that is meant for it, so that the difference shows."""
        if met := evidence.total_met_by(self._chosen.mentions):
            return met
        stated = {at: total.points for at, total in self._scan.totals.items()}
        on_cover = [
            points
            for at, points in stated.items()
            if at in self._around or (self._chosen.is_cover and at in self._span)
        ]
        # Further away, a total below the list's sum is that of one puzzle, or a sum in its instructions.
        totals = (
            on_cover
            or self._totals_in_titles()
            or [p for p in stated.values() if 2 * p > sum_of(self._chosen.mentions)]
        )
        if len(set(totals)) > 1:
            warnings.append(
                tr(
                    "The booklet states several totals: {list}. The largest was taken.",
                    list=listed([local_points(t) for t in totals]),
                )
            )
        return max(totals, default=None)

    def _totals_in_titles(self) -> list[Points]:
        """The nearest, since a timetable further up gives those of other rounds."""
        largest = max(mention.points for mention in self._chosen.mentions)
        for text in map(self._text, reversed(self._above)):
            points = points_in_title(text)
            alone = not has_word(re.sub(UNIT, "", text, flags=re.I))
            if points and points > largest and (speaks_of_the_round(text) or alone):
                return [points]
        return []


def _round_mark(cell: str) -> re.Match[str] | None:
    return ROUND_TITLE.search(cell) if is_round_title(cell) else _PART.match(cell)


def _could_be_title(text: str) -> bool:
    plain = has_word(text) and not (is_furniture(text) or is_unusual(text) or _FORM_FIELD.match(text))
    return (
        plain and len(text) <= _LONGEST_TITLE and not text.endswith((".", ":")) and not points_in_title(text)
    )
