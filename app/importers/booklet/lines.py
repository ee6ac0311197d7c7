"""What one line of a booklet could be: puzzles with their points, a heading, the total, or none of these."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice

from ...domain.points import Points
from ...search import words
from .worth import UNIT, N, Worth, figure, worth_at

_LONGEST_LINE = 300
_LONGEST_NAME = 90
_MOST_ON_A_LINE = 20
SECTION = 1000  # "B3" and "2.3" are number 2003, so that they sort and count like any other
_NUMBERING = re.compile(
    r"\s*(?:(?:(?:puzzles?|task|problem|no\.?|nr\.?|#|p|q)\s*#?(?P<worded>[0-9]{1,3})(?:-(?P<to>[0-9]{1,3}))?\b\s*[.):-]*)"
    r"|(?P<first>[0-9]{1,3}) ?[-&] ?(?P<last>[0-9]{1,3})(?:[.):]\s|\s(?=(?-i:[A-Z])))"
    r"|(?:(?P<letter>(?-i:[A-H]))\.?|(?P<section>[0-9]{1,2})\.)(?P<within>[0-9]{1,2})[.):]?\s(?=\W*[^\W\d]{2})"
    r"|\(?(?P<plain>[0-9]{1,3})(?:[.):](?![0-9])|\s+-\s|\t|\s{2,}))"
    rf"(?!\s*{UNIT}(?:\s*$|\s*[-:\t]))\s*",
    re.I,
)
_WORD = re.compile(r"[^\W\d_]\.?[^\W\d_]|[\u3040-\ud7af]")
_MAY_BE_POINTS = re.compile(r"(?i)[0-9]|(?:\?|\btb[acd]|\bxx)\W*(?:p\w+\W*)?$")
_SECOND_NUMBERING = re.compile(r"\s([0-9]{1,3})[.)]\s+(?=[^\W\d])")
_BARE_NUMBERING = re.compile(r"\s*([0-9]{1,2})\s+(?=[^\W\d])")
_LETTERING = re.compile(r"^\(?(?:[A-Za-z]|[IVX]{2,5})[.)] ")
_BULLET = re.compile(r"^[\s•●○▪■◦*·>#|\uf0b7-]+")
_NAME_MAY_END = re.compile(
    r"(?<=[\s:.…_=|-])(?=[0-9(\[?]|up\s+to|max|tb[acd]|xx)|(?<=[^\W\d]|\))(?=[(\[])", re.I
)
_TOTAL_WORD = (
    r"(?:(?:grand|round)\s+)?(?:total|totaal|totale|összesen|gesamt\w*|summe|sum|celkem|ukupno|toplam|razem"
    r"|max(?:imum|\.)?(?:\s+possible)?(?=\s*(?:points|score|:)))"
)
_TOTAL = re.compile(
    rf"(?:^|[\t,;|(-]\s*|\s\s){_TOTAL_WORD}(?:\s+(?:points|score|possible|available|of|for|th[ei]s?|round|is))*"
    rf"[\s:=._/-]*({N})(?![0-9:])(?!\s*(?:min|puzz|pages|hours))",
    re.I,
)
_TOTAL_AFTER = re.compile(
    rf"(?:(?:a\s+total\s+of|out\s+of)\s+({N})\s*{UNIT}|({N})\s*{UNIT}\s+(?:in\s+)?(?:total|altogether))", re.I
)
_ROUND_WORTH = re.compile(rf"\b(?:round|test|set|contest)\s+is\s+worth\s+({N})\s*{UNIT}", re.I)
_ROUND_TITLE = re.compile(r"\bround\s+[0-9]|\b[0-9]+\s*min(?:ute)?s?\b", re.I)
_RULE = re.compile(r"\b(?:per|each|every|bonus|penalty|if|for)\b", re.I)
_MONTH = "jan(uary)?|feb(ruary)?|march|april|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
_NOT_A_NAME = re.compile(
    rf"(?:^(?:round|part|page|day|set|section|table|version|edition|time|duration|date|name|country|example|solution|answer"
    rf"|score|points|sub-?total|total|{_MONTH})\W*[0-9]*\W*$)"
    r"|\bround\s+[0-9]|^(?:page|part)\s+[0-9]|^(?:time|duration|date|name|country|answer[\w ]*|note|rules|example)\s*:"
    r"|^(?:partial\s+(?:scor|point|credit)|scoring\b|time limit|(?:wrong|incorrect|correct)\s+(?:answer|solution))"
    r"|\b(?:bonus|penalty)(?:\s*$|\s*:|\s+(?:points?|for|of|per)\b)|\bsub-?total|\btotal$|^[0-9]+ puzzles$"
    r"|\b(?:championships?|minutes|copyright|authors?|testers?|test.?solvers?|tested|thanks|booklet|grand prix)\b|©"
    rf"|\b(?:puzzles|written|edited) by\b|\b[0-9]+(?:st|nd|rd|th)?\s+(?:{_MONTH})\b|https?:|www\.|@",
    re.I,
)
_SENTENCE_END = re.compile(
    r"\b(?:worth|is|are|be|gets?|gives?|scores?|earns?|receives?|loses?|costs?|awarded|of|for|to|from|with|and|or|by|the|an"
    r"|minus|plus|than|exactly|at|in|example|extra|additional)$"
)
_SENTENCE_WORD = re.compile(
    r"\b(?:you|will|must|should|may|are|gets|gives|earns|scores|worth|if)\b|^(?:You|Each|Every|There|If|This) [a-z]"
)
_PART_LETTER = re.compile(
    r"\s*(?:(?:part|grid)\s+[a-h1-9]\b[.):]?|\(?[a-h][.)]|[0-9]{1,2}[a-h]\b[.):]?)\s*", re.I
)


@dataclass
class Entry:
    """A puzzle as one place in the text has it."""

    line: int
    name: str
    number: int | None = None
    worth: Worth | None = None
    column: int = 0
    span: int = 1  # "4-6" numbers three grids
    body: list[str] = field(default_factory=list)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Alike however a name is spaced or capitalised."""
    return "".join(words(name)) or name


def points_of(entry: Entry) -> Points:
    worth = entry.worth
    return 0 if worth is None else worth.total or (worth.awards[0] if worth.awards else 0)


def normalised(line: str) -> str:
    line = re.sub("[‐‑‒–—−]", "-", line[: _LONGEST_LINE * 4].replace("\xa0", " ").replace("**", ""))
    line = re.sub(r"[^\S\t]{2,}", "  ", line)
    line = re.sub(r"(?:[._·…] ?){3,}/?|…|\|", "\t", line)
    return re.sub(r" {0,2}\t\s*", "\t", line).strip()[: _LONGEST_LINE + 1]


def stated_total(line: str) -> tuple[Points, str] | None:
    """The total, and what stands before it."""
    line = re.sub(r"(?<![0-9])([1-9])[. ]([0-9]{2}0)(?![0-9])", r"\1\2", line)  # "1.000", "1 200"
    if found := _TOTAL.search(line) or _TOTAL_AFTER.search(line) or _ROUND_WORTH.search(line):
        return figure(next(filter(None, found.groups()))), line[: found.start()].rstrip(" ,;(")
    return None


def total_in_title(line: str) -> Points | None:
    """Such as "Round 2 (400 points)" or "45 minutes, 400 points"."""
    titled = len(line) < 100 and _ROUND_TITLE.search(line) and not _RULE.search(line)
    figures = re.findall(rf"(?<![0-9])({N})\s*{UNIT}", line, re.I) if titled else []
    return figure(figures[0]) if len(figures) == 1 else None


def _clean(name: str) -> str:
    name = re.sub(r":\s*(?:standard|classic)\b\.?(?!\s+[^\W\d])", "", name, flags=re.I)
    return " ".join(name.split()).strip(" :-.,=/*")


def is_name(name: str, *, numbered: bool) -> bool:
    if len(name) > _LONGEST_NAME or len(name.split()) > 11 or not _WORD.search(name):
        return False
    bare = re.sub(r"\(.*?\)", "", name).strip()
    lower_words = re.findall(r"(?<![\w'(-])[a-z]{2,}\b", bare)
    prose = (
        len(lower_words) > 4
        or _SENTENCE_END.search(name)
        or _SENTENCE_WORD.search(bare)
        or re.search(r"[a-z]{3}[.!?] +[A-Z]", name)
    )
    return not prose and name.count("(") == name.count(")") and (numbered or not _NOT_A_NAME.search(bare))


def _numbering(line: str) -> tuple[int | None, int, int]:
    """The number, how many numbers it spans, and where it ends."""
    found = _NUMBERING.match(line)
    if not found:
        return None, 1, 0
    if found["within"]:
        section = ord(found["letter"]) - ord("A") + 1 if found["letter"] else int(found["section"])
        return section * SECTION + int(found["within"]), 1, found.end()
    number = int(found["worded"] or found["first"] or found["plain"])
    span = int(found["to"] or found["last"] or number) - number + 1
    return (number, span, found.end()) if 0 < span <= 30 else (None, 1, 0)


def _ends_sentence(before: str, name: str) -> bool:
    """Points after a full stop belong to the next sentence, and a time or a range is not points."""
    stop = before.rstrip().endswith(".") and len(re.findall(r" [a-z]", name)) > 1
    return stop or bool(re.search(r"[0-9][:.-]$", before))


def _runs_into_name(line: str, end: int, worth: Worth) -> bool:
    """Such as "Tapa 10 20 35", or "Sudoku 2, 30 points"."""
    if worth.sure:
        return len(worth.parts) == 2 and bool(re.match(r"[^\W\d] [123], ", line[max(end - 2, 0) :]))
    return bool(re.search(r"\s(?:[0-9]+ [0-9]+|[1-9][0-9]+) $", line[:end]))


def _cuts(line: str, index: int, column: int) -> Iterator[tuple[Entry, Worth, str]]:
    """Each way to cut the line into a name, points and a rest."""
    number, span, start = _numbering(line)
    worded = number is not None and line[:1].isalpha()  # "Puzzle 3" may be all the name there is
    for end in [start] * worded + [m.start() for m in islice(_NAME_MAY_END.finditer(line, start + 1), 12)]:
        name = _clean(line[start:end]) or _clean(line[:start]) * worded
        if len(name) > _LONGEST_NAME:
            return
        if not is_name(name, numbered=number is not None) or _ends_sentence(line[:end], name):
            continue
        if read := worth_at(line, end):
            worth = read[0]
            if worth.per_item and line[:end].rstrip().endswith("."):
                continue
            if _runs_into_name(line, end, worth):
                worth = replace(worth, problem="it has several figures, and which are points is unclear")
            yield Entry(index, name, number, worth, column, span), worth, line[read[1] :]


def _entries_from(line: str, index: int, column: int) -> list[Entry]:
    """The first cut that leaves nothing unexplained."""
    fallback: list[Entry] = []
    may_look_beside = column < _MOST_ON_A_LINE
    for entry, worth, rest in _cuts(line, index, column):
        if not rest.strip(" .*:;,)\t"):
            sentence = not worth.sure and "." in rest and entry.number is None and " " in entry.name
            return [] if sentence else [entry]
        gap = rest.startswith(("\t", "  "))
        if may_look_beside and (gap or worth.sure or _NUMBERING.match(rest)):
            may_look_beside = False
            beside = _entries_from(rest.lstrip(" ,;\t"), index, column + 1)
            alike = worth.sure or entry.number is not None or not re.search(rf"[0-9]\s*{UNIT}", rest, re.I)
            if beside and alike and not _is_remark(beside[0], worth):
                return [entry, *beside]
        if not fallback and (
            rest.startswith("\t")
            or (worth.sure and (entry.number is not None or not rest.lstrip()[:1].islower()))
        ):
            fallback = [replace(entry, body=[rest])]
    return fallback


def _is_remark(beside: Entry, first: Worth) -> bool:
    """In "Tapa 20 points  Grid 10", what follows the points is no second puzzle."""
    plain = first.sure and not first.parts and not first.unknown
    unlike = beside.worth is not None and (bool(beside.worth.per_item) or (plain and not beside.worth.sure))
    return beside.number is None and (unlike or beside.name[:1].islower())


def _numbered_pair(line: str, index: int) -> list[Entry]:
    """Two numbered columns, of which one has lost its points."""
    number, _, start = _numbering(line)
    second = _SECOND_NUMBERING.search(line, start) if number is not None else None
    if not second or int(second[1]) <= (number or 0):
        return []
    left, right = line[: second.start()].rstrip(), line[second.start(1) :]
    one, other = _entries_from(left, index, 0), _entries_from(right, index, 1)
    heading = heading_in(right if one else left, index) if bool(one) != bool(other) else None
    if heading is None:
        return []
    return [*one, replace(heading, column=1)] if one else [heading, *other]


def _points_first(line: str, index: int) -> list[Entry]:
    number, _, start = _numbering(line)
    read = worth_at(line, start) if line[start : start + 1] else None
    if read and read[0].total and (read[0].sure or line.startswith("[", start)) and not read[0].per_item:
        name = _clean(line[read[1] :])
        if name[:1].isupper() and is_name(name, numbered=False):
            return [Entry(index, name, number, read[0])]
    return []


def entries_in(line: str, index: int) -> list[Entry]:
    if len(line) > _LONGEST_LINE or not _WORD.search(line) or not _MAY_BE_POINTS.search(line):
        return []
    line = _BULLET.sub("", line)
    return _numbered_pair(line, index) or _entries_from(line, index, 0) or _points_first(line, index)


def is_numbered(line: str) -> bool:
    return _numbering(line)[0] is not None


def is_title(name: str) -> bool:
    """Capitalised as a title is, unlike the first line of a paragraph."""
    return not re.search(r"(?<![\w'(-])(?!with|and|the)[a-z]{3,}", name)


def heading_in(line: str, index: int) -> Entry | None:
    """A line that could name a puzzle, though it has no points."""
    if len(line) > 2 * _LONGEST_NAME:
        return None
    line = _BULLET.sub("", line)
    number, span, start = _numbering(line)
    name = _clean(re.sub(rf"[(\[]\s*{UNIT}[)\]]$|\s(?:points|pts?)$", "", line[start:]))
    name = name or _clean(line) * line[:1].isalpha()
    sentence = line.endswith((".", ",", ";", "!")) and len(name.split()) > 2
    titled = not name[:1].islower() and not sentence and len(name.split()) <= 8
    return Entry(index, name, number, span=span) if titled and is_name(name, numbered=False) else None


def worth_alone(line: str) -> Worth | None:
    """Points on a line of their own, under their puzzle's name."""
    if len(line) > 30 and not _WORD.search(line):
        return None  # a row of an example grid
    line = re.sub(
        rf"^(?:points|score|scoring|value|worth)\s*:?\s*([0-9].*?)(?: ?{UNIT})?$",
        r"\1 points",
        _BULLET.sub("", line),
        flags=re.I,
    )
    read = worth_at(line, 0) if len(line) <= _LONGEST_LINE else None
    return read[0] if read and not line[read[1] :].strip(" .*") else None


def part_in(line: str) -> Points | None:
    """Such as "a) 10 points" or "Part B: large grid, 25 points"."""
    letter = _PART_LETTER.match(line)
    found = (
        re.search(rf"({N})\s*{UNIT}\W*$", line[letter.end() :], re.I) if letter and len(line) < 60 else None
    )
    return figure(found[1]) if found else None


def take_bare_numbers(entries: list[Entry]) -> None:
    """ "1 Akari", "2 Tapa": only a whole list that counts up tells numbering from a name like "4 Winds"."""
    if len(entries) > 1 and all(_LETTERING.match(entry.name) for entry in entries):
        for entry in entries:
            entry.name = _LETTERING.sub("", entry.name)
    found = [_BARE_NUMBERING.match(entry.name) for entry in entries]
    numbers = sorted({int(each[1]) for each in found if each})
    if len(numbers) > 1 and all(found) and numbers[-1] - numbers[0] <= len(numbers) + 1:
        for entry, each in zip(entries, found, strict=True):
            if each:
                entry.number, entry.name = int(each[1]), entry.name[each.end() :]
