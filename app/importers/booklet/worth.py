"""The ways that authors write what a puzzle is worth."""

import re
from dataclasses import dataclass, field, replace

from ...domain import limits
from ...domain.points import ONE, Points, parse_points
from ...language import tr
from .vocabulary import FIGURE, MINUTES, SCORE, UNIT

_TIMES = r" ?[xX×*] ?"
_TERM = rf"(?:[0-9]{{1,3}}{_TIMES})?{FIGURE}"
_SUM = rf"{_TERM}(?:\s*{UNIT})?(?:\s*(?:[+,;/&]|and)\s*{_TERM}(?:\s*{UNIT})?)*"
_BRACKETED = r"[(\[](?:[^()\[\]]|\([^()]*\))*[)\]]"
_BEST = r"\s*\(?(?:for|to)\s+(?:the\s+)?(?:\w+\s+)?(?:best|top|first|1st|lowest|highest|\w+est)\b[^.\t]*\.?"
_EACH = r"(?:each|per|for\s+(?:each|every)|apiece|(?<![0-9])(?<![0-9] )/\s*[a-z]+|an?\s+[a-z]+\s+found)"

ABOUT_TIME = re.compile(rf"(?<![^\W\d])(?:{MINUTES}|sec(?:ond)?s?\b)", re.I)  # as a time bonus is
_ONE_CLAUSE = 45  # characters

# Each is tried where a name could end. The first that fits wins.
_ITEMS = re.compile(
    rf"[(\[]?(?:[0-9]{{1,3}}\s*(?:[a-z]+\s*[,:]?\s*(?:[x×*]|at|worth)?|[x×*])\s*)?{FIGURE}\s*(?:{UNIT})?\s*{_EACH}(?![a-z])[^\t]*",
    re.I,
)
_COUNTED = re.compile(rf"[(\[]?[0-9]{{1,3}}{_TIMES}{FIGURE}[^\t]*\b(?:all|bonus)\b[^\t]*", re.I)
_AWARDS = rf"{FIGURE}(?:\s*(?:,?\s*and|[,;/-])\s*{FIGURE})++"
_LADDER = re.compile(rf"[(\[]?({_AWARDS})\s*(?:{UNIT})?[)\]]?{_BEST}", re.I)
_LADDER_LAST = re.compile(
    rf"(?:the\s+)?(?:\w+\s+)?(?:best|top)\b[\w ]{{0,40}}?[: ]\s*({_AWARDS})\s*{UNIT}", re.I
)
_PLACEHOLDER = r"(?:\?+|x+|n+|tb[acd])"
_UNKNOWN = re.compile(
    rf"[(\[]?(?:(?P<said>{_PLACEHOLDER}(?:\s*[+,]\s*{_PLACEHOLDER})*\s*{UNIT}|(?:{SCORE}\s*:?\s*)?tb[acd])|\?+(?=[)\]]?(?:\t|$)))[)\]]?",
    re.I,
)
_UNIT_FIRST = re.compile(rf"[(\[]?{SCORE}(?:\s*:\s*|\s+(?=[0-9]))", re.I)
_DASHED = re.compile(rf"{FIGURE}(?: - {FIGURE}){{2,}}(?![0-9])(\s*{UNIT})?", re.I)
_SIZE = re.compile(rf"[(\[]([0-9]+){_TIMES}\1[)\]]")
_POINTS_AMONG_REMARKS = re.compile(rf"(?:^|[,;/:]\s*|\s-\s)({_SUM}(?<![0-9]))\s*(?:$|[,;/]|\s-\s)", re.I)
_LABELLED = rf"[^\W\d_][^\d+,;/=:]{{0,20}}{FIGURE}\s*"
_JUDGED = re.compile(
    rf"[(\[]?(?:up\s+to|max(?:imum|\.)?(?:\s+of)?|0\s*(?:-|to))\s*({FIGURE})(?:\s*{UNIT})?[)\]]?", re.I
)
_NESTED = rf"({FIGURE})\s*\(([^()]*)\)"
_IN_BRACKETS = re.compile(rf"({_BRACKETED})(\s*{UNIT})?", re.I)
_PLAIN = re.compile(rf"({_SUM}(?:\s*=\s*{_SUM})?)(?:\s*({_BRACKETED}))?(\s*{UNIT})?", re.I)


@dataclass(frozen=True)
class Worth:
    total: Points | None = None
    parts: tuple[Points, ...] = ()
    awards: tuple[Points, ...] = ()
    judged: bool = False
    ranking: str = ""  # the words beside the awards, which may say what is best
    bonus: Points = 0  # for solving all of it, from a line of its own
    per_item: str = ""  # the words about items, to be read together with the instructions
    problem: str = ""
    groups: tuple[int, ...] = field(default=(), compare=False)  # for each part: see `Part.group`
    sure: bool = True  # a bare number may be a year, a page or a clue

    @property
    def unknown(self) -> bool:
        return self.total is None and not (self.awards or self.per_item or self.problem)


def figure(text: str) -> Points:
    return parse_points(re.sub(r"[,'](?=[0-9]{3})", "", text))


def _figures(text: str) -> tuple[Points, ...]:
    return tuple(map(figure, re.findall(FIGURE, text)))


def _terms(text: str) -> list[Points]:
    """The parts in "20 + 25 + 4 × 20"."""
    parts = []
    for times, each in re.findall(rf"(?:([0-9]{{1,3}}){_TIMES})?({FIGURE})", text):
        count, points = int(times or 1), figure(each)
        if count > 12 >= points / ONE and points % ONE == 0 and points // ONE < count:
            count, points = points // ONE, count * ONE  # "20 × 4"
        parts += [points] * min(count, limits.MARKS_A_PAPER + 1)
    return parts


def _groups(text: str, parts: list[Points]) -> tuple[int, ...]:
    """For "20 + 80 (4 × 20)" or "20 + 4 × 20": 0 for the first part, and 1 for the four."""
    groups: list[int] = []
    for term in re.finditer(rf"{_NESTED}|(?:[0-9]{{1,3}}{_TIMES})?{FIGURE}", text):
        size = len(_terms(term[2] or term[0]))
        groups += [max(groups, default=0) + 1] * size if size > 1 else [0]
    return tuple(groups) if len(groups) == len(parts) and len(set(groups)) > 1 else ()


def _split(text: str) -> Worth | None:
    """What stands in brackets, or on its own: a sum, an equation, or a sum with sums inside."""
    text, problem = re.sub(rf"(?<![^\W\d]){UNIT}", " ", text, flags=re.I).strip(), ""
    written = text
    for nested in list(re.finditer(_NESTED, text)):
        if sum(_terms(nested[2])) != figure(nested[1]):
            problem = tr("{parts} is not {total}", parts=nested[2].strip(), total=nested[1])
        text = text.replace(nested[0], nested[2], 1)
    text = re.sub(r"(?:^|(?<=[+,;/]))\s*[^\W\d_][^\d+,;/=:]{0,20}:|[()]", " ", text)  # "easy: 10, hard: 20"
    if re.fullmatch(rf"{_LABELLED}(?:[+,;/]\s*{_LABELLED})+", text):  # "easy 10, hard 20"
        text = "+".join(re.findall(FIGURE, text))
    sides = [side.strip() for side in text.split("=")]
    if len(sides) > 2 or not all(re.fullmatch(_SUM, side, re.I) for side in sides):
        return None
    total, parts = min(map(_terms, sides), key=len), max(map(_terms, reversed(sides)), key=len)
    return Worth(
        sum(total), tuple(parts) if parts[1:] else (), problem=problem, groups=_groups(written, parts)
    )


def _has_unit(text: str) -> bool:
    return bool(re.search(rf"[0-9)\]]\s*{UNIT}", text, re.I))


def _after_points(brackets: str, points: Worth, *, sure: bool) -> Worth | None:
    """What the brackets after a puzzle's points hold, where that is a sum and no remark."""
    inner = _split(brackets[1:-1])
    if inner and sure and inner.total != points.total and _SIZE.fullmatch(brackets):
        return None  # "20 points (10x10)"
    if inner and not inner.parts and (apart := _split(brackets[1:-1].replace(",", "+"))):
        return apart if apart.total == points.total else inner  # "15 (10,5)" has no decimal comma
    among_words = re.search(rf"{FIGURE}(?:\s*\+\s*{FIGURE})+", brackets) if inner is None else None
    if among_words and sum(_terms(among_words[0])) == points.total:
        return _split(among_words[0])  # "60 (two grids, 25+35)"
    return inner


def _plain(found: re.Match[str]) -> Worth | None:
    """A sum, perhaps with brackets after it."""
    outer, brackets, sure = _split(found[1]), found[2] or "", _has_unit(found[0])
    if outer is None or (not sure and not brackets and re.fullmatch(rf"[0-9]+{_TIMES}[0-9]+", found[1])):
        return None  # "Sudoku 6x6" is a size
    if _ITEMS.search(brackets) and not outer.parts:
        return Worth(outer.total, per_item=brackets)
    inner = _after_points(brackets, outer, sure=sure) if brackets else None
    if inner and inner.parts and not outer.parts:
        ends_name = not _has_unit(found[1]) and not found[3]
        if ends_name and sure and (outer.total or 0) < min(*inner.parts, 10 * ONE):
            return None  # "Sudoku 2 (10 + 20 points)"
        return Worth(outer.total, inner.parts, problem=inner.problem, groups=inner.groups)
    if inner and outer.parts and inner.total == outer.total:
        return outer
    if not _has_unit(found[1]) and (inner or _has_unit(brackets)):
        return None  # "Sudoku 2 (30 points)": the first figure belongs to the name
    return Worth(outer.total, outer.parts, sure=sure or "+" in found[1], groups=outer.groups)


def _in_brackets(found: re.Match[str]) -> tuple[Worth, int] | None:
    inside = re.sub(rf"^([0-9]+){_TIMES}\1[,;]", "", found[1][1:-1])  # without the size in "(8x8, 30 points)"
    inner = _split(inside)
    if inner is None and (among := _POINTS_AMONG_REMARKS.search(inside)):
        inner = _split(among[1])  # "(40 points, solved by 12 testers)"
    sure = _has_unit(found[0]) or "+" in inside
    if inner and (sure or not re.search("[xX×*]", inside)):  # "(6x6)" is a size
        return replace(inner, sure=sure), found.end()
    return None


def worth_at(line: str, start: int) -> tuple[Worth, int] | None:
    """What is written from here on, and where it ends."""
    if (found := _UNIT_FIRST.match(line, start)) and (read := _worth_at(line, found.end())):
        return replace(read[0], sure=True), read[1]
    return _worth_at(line, start)


def _worth_at(line: str, start: int) -> tuple[Worth, int] | None:
    if found := _LADDER.match(line, start) or _LADDER_LAST.match(line, start):
        return Worth(awards=_figures(found[1]), ranking=found[0]), found.end()
    if found := _UNKNOWN.match(line, start):
        return Worth(sure=bool(found["said"])), found.end()
    if found := _JUDGED.match(line, start):
        return Worth(figure(found[1]), judged=True, sure=_has_unit(found[0])), found.end()
    if found := _ITEMS.match(line, start) or _COUNTED.match(line, start):
        return None if ABOUT_TIME.search(found[0][:_ONE_CLAUSE]) else (Worth(per_item=found[0]), found.end())
    if found := _IN_BRACKETS.match(line, start):
        return _in_brackets(found)
    if found := _DASHED.match(line, start):
        return Worth(sum(_figures(found[0])), _figures(found[0]), sure=bool(found[1])), found.end()
    if (found := _PLAIN.match(line, start)) and (worth := _plain(found)):
        return worth, found.end()
    return None
