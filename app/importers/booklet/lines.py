"""What one line of a booklet could be: puzzles with their points, a heading, the total, or none of these."""

import re
from dataclasses import dataclass, field, replace

from ...domain.points import Points
from .worth import UNIT, N, Worth, figure, worth_at

_LONGEST_LINE = 300
_NUMBERING = re.compile(
    r"\s*(?:(?:puzzle|no\.?|nr\.?|#|p|q)\s*([0-9]{1,3})\b\s*[.):-]*"
    r"|\(?([0-9]{1,3})(?:[.):](?![0-9])|\s+-\s|\t|\s{2,}))\s*",
    re.I,
)
_BARE_NUMBERING = re.compile(r"\s*([0-9]{1,2})\s+(?=[^\W\d])")
_BULLET = re.compile(r"^[\s•●○▪■◦*·>#|\uf0b7-]+")
_NAME_MAY_END = re.compile(r"(?<=[\s:.…_=|-])(?=[0-9(\[]|up\s+to|max)|(?<=[^\W\d]|\))(?=[(\[])", re.I)
_TOTAL_WORD = (
    r"(?:(?:grand|round)\s+)?(?:total|totaal|összesen|gesamt|summe"
    r"|max(?:imum|\.)?(?:\s+possible)?(?=\s*(?:points|score|:)))"
)
_TOTAL = re.compile(
    rf"(?:^|[\t,;|(-]\s*|\s\s){_TOTAL_WORD}(?:\s+(?:points|score|possible|available|of))*"
    rf"[\s:=._-]*({N})(?![0-9:])(?!\s*(?:min|puzz|pages|hours))",
    re.I,
)
_TOTAL_AFTER = re.compile(
    rf"(?:(?:a\s+total\s+of|out\s+of)\s+({N})\s*{UNIT}|({N})\s*{UNIT}\s+(?:in\s+)?(?:total|altogether))", re.I
)
_MONTH = "jan(uary)?|feb(ruary)?|march|april|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
_NOT_A_NAME = re.compile(
    rf"(?:^(?:round|part|page|day|set|section|table|version|edition|time|duration|date|name|country|example|solution|answer"
    rf"|score|points|sub-?total|total|{_MONTH})\W*[0-9]*\W*$)"
    r"|^(?:round|page|part)\s+[0-9]|^(?:time|duration|date|name|country|answer format|note)\s*:"
    r"|\b(?:championships?|bonus|penalty|minutes|copyright|authors?|testers?|test.?solvers?|tested|thanks|booklet|grand prix)\b|©"
    rf"|\b(?:puzzles|written|edited) by\b|\b[0-9]+(?:st|nd|rd|th)?\s+(?:{_MONTH})\b|https?:|www\.|@",
    re.I,
)
_SENTENCE_END = re.compile(
    r"\b(?:worth|is|are|be|gets?|gives?|scores?|earns?|receives?|loses?|costs?|awarded|of|for|to|from|with|and|or|by|the|an"
    r"|minus|plus|than|exactly|at|in|example|extra|additional)$"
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
    body: list[str] = field(default_factory=list)


def normalised(line: str) -> str:
    line = re.sub("[‐‑‒–—−]", "-", line[: _LONGEST_LINE * 4].replace("\xa0", " ").replace("**", ""))
    line = re.sub(r"\s*(?:[._·…] ?){3,}\s*|\s*\|\s*", "\t", line)
    return re.sub(r" {3,}", "  ", re.sub(r"\s*\t\s*", "\t", line)).strip()[: _LONGEST_LINE + 1]


def stated_total(line: str) -> Points | None:
    found = _TOTAL.search(line) or _TOTAL_AFTER.search(line)
    return figure(next(filter(None, found.groups()))) if found else None


def _clean(name: str) -> str:
    name = re.sub(r":\s*(?:standard|classic)\b\.?", "", name, flags=re.I)
    return " ".join(name.split()).strip(" :-.,=")


def is_name(name: str, *, numbered: bool) -> bool:
    if len(name) > 90 or len(name.split()) > 11 or not re.search(r"[^\W\d_]{2}|[\u3040-\ud7af]", name):
        return False
    lower_words = re.findall(r"(?<![\w'(-])[a-z]{2,}\b", re.sub(r"\(.*?\)", "", name))
    prose = len(lower_words) > 4 or _SENTENCE_END.search(name) or re.search(r"[a-z]{3}[.!?] +[A-Z]", name)
    return not prose and name.count("(") == name.count(")") and (numbered or not _NOT_A_NAME.search(name))


def _numbering(line: str) -> tuple[int | None, int]:
    if found := _NUMBERING.match(line):
        return int(found[1] or found[2]), found.end()
    return None, 0


def _cells_as_sum(line: str) -> str:
    """ "Cave⇥30⇥35⇥65" is 30 + 35, and "Cave⇥65⇥30⇥35" too."""
    found = re.search(rf"(?<=[^\t0-9])((?:\t{N}){{2,}})$", line)
    if not found or not re.search(r"[^\W\d]", line[: found.start()]):
        return line
    cells = found[1].split("\t")[1:]
    values = [figure(cell) for cell in cells]
    for at in (0, -1):
        if 2 * values[at] == sum(values):
            total = cells.pop(at)
            return f"{line[: found.start()]}\t{total} points" + (f" ({'+'.join(cells)})" if cells[1:] else "")
    return f"{line[: found.start()]}\t{'+'.join(cells)} points"


def _entries_from(line: str, index: int, column: int) -> list[Entry]:
    """The first way to cut the line into a name and points that leaves nothing unexplained."""
    number, start = _numbering(line)
    fallback: list[Entry] = []
    for end in [start] * (number is not None and line[:1].isalpha()) + [
        m.start() for m in _NAME_MAY_END.finditer(line, start + 1)
    ][:12]:
        name, read = _clean(line[start:end]) or _clean(line[:start]) * line[:1].isalpha(), worth_at(line, end)
        if (
            read is None
            or not is_name(name, numbered=number is not None)
            or re.search(r"[0-9][:.-]$", line[:end])
        ):
            continue
        worth, rest = read[0], line[read[1] :]
        entry = Entry(index, name, number, worth, column)
        if not rest.strip(" .*:;,)\t"):
            return [entry]
        apart = rest.startswith(("\t", "  ")) or worth.sure or _NUMBERING.match(rest)
        beside = _entries_from(rest.lstrip(" ,;\t"), index, column + 1) if apart and column < 3 else []
        if beside and (worth.sure or not beside[0].worth or not beside[0].worth.sure or number is not None):
            return [entry, *beside]
        if not fallback and (
            rest.startswith("\t") or (worth.sure and (number is not None or not rest.lstrip()[:1].islower()))
        ):
            fallback = [replace(entry, body=[rest])]
    return fallback


def _points_first(line: str, index: int) -> list[Entry]:
    number, start = _numbering(line)
    read = worth_at(line, start) if line[start : start + 1] else None
    if read and read[0].sure and not read[0].per_item and not read[0].awards:
        name = _clean(line[read[1] :])
        if name[:1].isupper() and is_name(name, numbered=False):
            return [Entry(index, name, number, read[0])]
    return []


def entries_in(line: str, index: int) -> list[Entry]:
    if len(line) > _LONGEST_LINE or not re.search("[0-9]", line):
        return []
    line = _cells_as_sum(_BULLET.sub("", line))
    return _entries_from(line, index, 0) or _points_first(line, index)


def heading_in(line: str, index: int) -> Entry | None:
    """A line that could name a puzzle, though it has no points."""
    line = _BULLET.sub("", line)
    number, start = _numbering(line)
    name = _clean(
        re.sub(rf"[(\[]?\s*[?_]*\s*\b{UNIT}[)\]]?$|\?+$", "", line[start:], flags=re.I)
        if "?" in line
        else line[start:]
    )
    sentence = line.endswith((".", ",", ";")) and len(name.split()) > 2
    titled = not name[:1].islower() and not sentence and len(name.split()) <= 8
    return Entry(index, name, number) if titled and is_name(name, numbered=False) else None


def worth_alone(line: str) -> Worth | None:
    """Points on a line of their own, under their puzzle's name."""
    line = re.sub(
        r"^(?:points|score|value|worth)\s*:\s*([0-9].*)", r"\1 points", _BULLET.sub("", line), flags=re.I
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
    found = [_BARE_NUMBERING.match(entry.name) for entry in entries]
    numbers = sorted({int(each[1]) for each in found if each})
    if len(numbers) > 1 and all(found) and numbers[-1] - numbers[0] <= len(numbers) + 1:
        for entry, each in zip(entries, found, strict=True):
            if each:
                entry.number, entry.name = int(each[1]), entry.name[each.end() :]
