"""From what a booklet says of one puzzle to its parts and kind."""

import re
from dataclasses import replace
from itertools import pairwise

from ...domain.kinds import Incomplete, Items, Judged, Kind, Ranked, Whole
from ...domain.points import Points, local_points
from ...domain.refusal import Refusal
from ...language import tr
from .mention import Mention
from .vocabulary import FIGURE, UNIT
from .worth import ABOUT_TIME, Worth, figure

_LOWEST = r"fewest|lowest|smallest|shortest|as (?:few|small|short|low)\b|least number|(?:less|fewer|lower|smaller) is better"
_HIGHEST = r"highest|largest|longest|greatest|the most|as (?:many|large|long|high)\b|(?:more|higher|larger) is better"
_GOAL = re.compile(
    r"\b(?:wins?|winner|best|better|goal|aim|try|possible|you can|find|make|ranked|first)\b", re.I
)
_FOR_THE_BEST = re.compile(r"\W*(?:for|to)\s+(?:the\s+)?(?:\w+\s+)?(?:best|top)\b", re.I)
_OPTIMISED = re.compile(r"\b(?:minimi[sz]e|maximi[sz]e|best\s+(?:solution|answer|result)s?)\b", re.I)
_EACH = re.compile(
    rf"({FIGURE})\s*(?:{UNIT})?\s*(?:(?:for\s+)?(?:each|every)|per|apiece|/|an?(?=\s+[a-z]+\s+found))\s*(?:correct(?:ly)?\s+)?([a-z]*)",
    re.I,
)
_NUMBER_WORDS = [
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
    *("fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
]
_TIMES = re.compile(rf"\b([0-9]{{1,3}})\s*[x×*]\s*({FIGURE})", re.I)
_FOR_ALL = r"(?:for|if|when|with)\s+(?:finding\s+|solving\s+|you\s+find\s+)?all\b"
_BONUS = re.compile(
    rf"(?:(?:\+|plus|extra|additional|bonus(?:\s+of)?:?)\s*({FIGURE})|({FIGURE})\s*(?:{UNIT}\s*)?(?:bonus|extra|more))\D{{0,20}}?{_FOR_ALL}",
    re.I,
)
_ALL = re.compile(
    rf"({FIGURE})\s*(?:{UNIT})?\s*{_FOR_ALL}|\ball(?:\s+[0-9]+)?(?:\s+[a-z]+){{0,2}}\s*[:=]\s*({FIGURE})",
    re.I,
)
_AT_MOST = re.compile(rf"\b(?:max(?:imum|\.)?(?:\s+of)?:?|up\s+to)\s*({FIGURE})\s*(?:{UNIT})?\W*$", re.I)
_MISS = re.compile(
    rf"(?:minus\s+|-)({FIGURE})\s*(?:{UNIT})?\s*(?:(?:for\s+)?(?:each|every)|per|an?)\b[a-z ]{{0,25}}?(?:not found|miss)",
    re.I,
)


def kinds_of(mention: Mention) -> list[Kind]:
    """One for each part."""
    worth, body = mention.worth or Worth(), " ".join(mention.instructions)[:6000]
    span = mention.label.span if mention.label else 1
    try:
        return _kinds(_reread(worth, body, span), f"{mention.name}. {body}")
    except Refusal as refusal:
        return [Incomplete(str(refusal).partition(". ")[0].rstrip(".").lower())]


def _reread(worth: Worth, body: str, span: int) -> Worth:
    """What figures mean can depend on the numbering before them and the words after them."""
    if span > 1 and (each := re.fullmatch(rf"\W*({FIGURE})\s*(?:{UNIT})?\s*each\W*", worth.per_item, re.I)):
        return Worth(worth.total or span * figure(each[1]), (figure(each[1]),) * span)
    if span > 1 and worth.total and not worth.per_item and len(worth.parts) < span:
        return replace(
            worth, problem=tr("it is numbered as {span} grids, but its points are not split so", span=span)
        )
    falling = len(worth.parts) > 1 and all(high > low for high, low in pairwise(worth.parts))
    if falling and _FOR_THE_BEST.match(body):
        return Worth(awards=worth.parts)
    if falling and _OPTIMISED.search(body):
        return replace(worth, problem=tr("its figures could be parts, or awards for the best solutions"))
    return worth


def _kinds(worth: Worth, body: str) -> list[Kind]:
    if worth.problem:
        return [Incomplete(worth.problem, split=worth.parts)]
    if worth.awards:
        return [_ladder(worth.awards, f"{worth.ranking}. {body}")]
    if worth.parts and sum(worth.parts) != worth.total:
        parts, total = local_points(sum(worth.parts)), local_points(worth.total or 0)
        return [
            Incomplete(
                tr("its parts add up to {parts}, not {total}", parts=parts, total=total), split=worth.parts
            )
        ]
    if worth.parts:
        return _parts(worth)
    if worth.judged and worth.total is not None and not _scored_by_item(body):
        return [Judged(worth.total)]
    if worth.per_item or _scored_by_item(body):
        return [_items(worth, f"{worth.per_item} {body}")]
    return [Incomplete(tr("it has no points"))] if worth.total is None else _parts(worth)


def _parts(worth: Worth) -> list[Kind]:
    """Equal parts with a bonus for all of them are items. Any other bonus is one more part."""
    parts = worth.parts or (worth.total or 0,)
    if worth.bonus and len(parts) > 2 and len(set(parts)) == 1:
        return [Items(len(parts), parts[0], sum(parts) + worth.bonus)]
    return [Whole(points) for points in ((*parts, worth.bonus) if worth.bonus else parts)]


def _ladder(awards: tuple[Points, ...], body: str) -> Kind:
    """An instruction to minimise or maximise outweighs any other word. "The largest ship" sets no goal."""
    goals = " ".join(sentence for sentence in body.split(". ") if _GOAL.search(sentence))
    for text, lowest, highest in (body, r"minimi[sz]", r"maximi[sz]"), (goals, _LOWEST, _HIGHEST):
        low, high = (bool(re.search(pattern, text, re.I)) for pattern in (lowest, highest))
        if low != high:
            return Ranked(awards, "lowest" if low else "highest")
        if low:
            break
    return Incomplete(tr("it does not say whether the lowest or the highest value is best"), awards=awards)


def _scored_by_item(body: str) -> bool:
    """In instructions, only a sentence with the word "points" counts, and not one about time."""
    return any(
        re.search(UNIT, found[0], re.I)
        and not re.match("(?i)wrong|incorrect|mistake|error", found[2])
        and not ABOUT_TIME.search(body[found.start() : found.end() + 20])
        and body[found.start() - 1] != "-"
        for found in _EACH.finditer(body)
    )


def _in_digits(text: str) -> str:
    return re.sub(
        rf"(?<=all )(?:{'|'.join(_NUMBER_WORDS)})\b",
        lambda found: str(_NUMBER_WORDS.index(found[0]) + 2),
        text,
    )


def _items(worth: Worth, text: str) -> Kind:
    text = _in_digits(text)
    if worth.total is None and (most := _AT_MOST.search(worth.per_item)):
        worth = replace(worth, total=figure(most[1]))
    miss = _MISS.search(text)
    rest = text.replace(miss[0], " ") if miss else text
    times, each_found = _TIMES.search(worth.per_item), _EACH.search(rest)
    each = figure(times[2] if times else each_found[1] if each_found else "0")
    bonus, for_all = _BONUS.search(rest), _ALL.search(rest)
    extra = figure(bonus[1] or bonus[2]) if bonus else worth.bonus
    all_ = figure(for_all[1] or for_all[2]) if for_all and not extra else None
    count = int(times[1]) if times else _count(worth, rest, each_found[2] if each_found else "")
    if count is None and worth.total and each and all_ is None and (worth.total - extra) % each == 0:
        count = (worth.total - extra) // each
    if not count:
        return Incomplete(
            tr("it gives {each} for each item, but not how many there are", each=local_points(each)),
            each=each,
        )
    kind = Items(count, each, count * each + extra if extra else all_, -figure(miss[1]) if miss else 0)
    if worth.total not in (None, kind.maximum):
        items, total = local_points(kind.maximum), local_points(worth.total or 0)
        return Incomplete(tr("its items come to {items}, not {total}", items=items, total=total), each=each)
    return kind


def _count(worth: Worth, text: str, noun: str) -> int | None:
    """From "8 differences, 5 each", "all 8", or "Find the 8 differences" in the instructions."""
    patterns = [
        (rf"^\W*([0-9]{{1,3}})\s*(?!{UNIT}|each|per|for)[a-z]+\W*(?:at|worth)?\s*{FIGURE}", worth.per_item),
        (r"\b(?:all|each\s+of)\s+(?:the\s+)?([0-9]{1,3})\b", text),
        (r"\b(?:find|locate|spot|there are)\s+(?:the\s+|all\s+)?([0-9]{1,3})\s+[a-z]", text),
    ]
    if len(noun) > 2:
        patterns.append((rf"\b([0-9]{{1,3}})\s+(?:[a-z]+\s+)??{re.escape(noun)}s\b", text))
    for pattern, where in patterns:
        counts = {int(digits) for digits in re.findall(pattern, where, re.I)}
        if counts:
            return counts.pop() if len(counts) == 1 else None
    return None
