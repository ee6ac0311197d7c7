"""Whether some words could be a puzzle's name, and whether two names are of one puzzle."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from ...search import words
from .vocabulary import BONUS, CREDIT, MAXIMUM, MINUTES, MONTH, ROUND, SCORE, TOTAL, UNSPACED

LONGEST_NAME = 90
_WORD = re.compile(rf"[^\W\d_][.'/&-]?[^\W\d_]|[{UNSPACED}]|[^\W\d_] ?[-+x&] ?[^\W\d_]\b")
_SENTENCE_WORD = re.compile(
    r"\b(?:you|will|must|should|may|are|gets|gives|earns|scores|worth|if)\b|^(?:You|Each|Every|There|If|This) [a-z]"
    r"|[a-z]{3}[.!?] +[A-Z]|。|、.{8}"
)
_UNFINISHED = re.compile(
    r"(?:\b(?:worth|is|are|be|has|have|gets?|gives?|scores?|earns?|receives?|loses?|costs?|awarded|of|for|to|from|with|and|or|by|the"
    r"|an|minus|plus|than|exactly|at|in|example|extra|additional)| [&+/])$"
)
ROUND_TITLE = re.compile(
    rf"(?:(?<![^\W\d]){ROUND}\s*#?(?P<after>[0-9]{{1,2}}|(?-i:[IVX]{{1,4}}))(?![0-9a-z])"
    rf"|(?<![0-9.])(?P<before>[0-9]{{1,2}})(?:\.|st|nd|rd|th)\s*(?:{ROUND}|set)(?=\s*(?:$|[-:(,\t]))"
    rf"|第\s*(?P<counted>[0-9]{{1,2}}|[一二三四五六七八九十]{{1,3}})\s*(?:[轮輪]|ラウンド|回戦))",
    re.I,
)
# Whatever else stands on a cover with a figure after it.
_HEADINGS = (
    rf"{ROUND}|{SCORE}|{TOTAL}|{MAXIMUM}|{MONTH}|{MINUTES}|part|page|seite|oldal|strana|day|set|section|table|version|edition"
    r"|time|duration|length|date|name|country|examples?|solutions?|answers?|rules?|instructions?|contents|sub-?total|puzzles"
)
_NEVER_A_NAME = re.compile(
    rf"^(?:(?:{_HEADINGS})\W*[0-9]*\W*)+$|(?:^|\W)(?:{ROUND}|page|version|{TOTAL})$|\bsub-?total"
    rf"|^(?:page|part)\s+[0-9]|^example\b|^(?:{_HEADINGS}|answer[\w ]*|note)\s*:|^(?:number|no\.?) of\b|^[0-9]+ puzzles$"
    rf"|^(?:partial\s+(?:scor|point|credit)|scoring\b|time (?:limit|allowed)"
    r"|(?:wrong|incorrect|correct)\s+(?:answer|solution|submission))"
    rf"|\b(?:{BONUS}|penalty)(?:\s*$|\s*:|\s+(?:points?|for|of|per)\b)|[0-9]\s*{MINUTES}|^{CREDIT}(?:\s|:|$)"
    rf"|©|\b[0-9]+(?:st|nd|rd|th)?\s+{MONTH}\b|\b{MONTH}\s+[0-9]|https?:|www\.|@",
    re.I,
)
_SECTION = re.compile(r"(?:part|section|set)\s*[0-9]+[\s:.-]+", re.I)
_SCORING_RULE = re.compile(
    rf"^(?:time|placement|position|round)\s+{BONUS}|penalt"
    rf"|^(?:wrong|incorrect)\s|[0-9]\s*{MINUTES}",
    re.I,
)
_UNLIKELY_IN_A_NAME = re.compile(
    r"\b(?:championships?|copyright|testers?|test.?solvers?|tested|thanks|booklet|instruction book|grand prix)\b",
    re.I,
)


def has_word(text: str) -> bool:
    return bool(_WORD.search(text))


def _outside_brackets(name: str) -> str:
    return re.sub(r"\(.*?\)|\[.*?\]", "", name).strip()


def is_unfinished(name: str) -> bool:
    """A sentence that goes on, or the first line of a long name."""
    return bool(_UNFINISHED.search(name)) or name.count("(") > name.count(")")


def joined_lines(first: str, second: str) -> str:
    """A name that was wrapped, perhaps at a hyphen."""
    return first + second if re.search(r"\w-$", first) else f"{first} {second}"


def could_be_name(name: str) -> bool:
    """It is no sentence."""
    short = len(name) <= LONGEST_NAME and len(name.split()) <= 11
    return (
        short
        and has_word(name)
        and name.count(")") <= name.count("(")
        and not _SENTENCE_WORD.search(_outside_brackets(name))
    )


def is_furniture(name: str) -> bool:
    """A title, a date, a footer, a time limit or a rule about scoring."""
    bare = _outside_brackets(name)
    return bool(_NEVER_A_NAME.search(bare) or ROUND_TITLE.search(bare)) or not has_word(bare)


def is_scoring_rule(name: str) -> bool:
    """Rules are often numbered as puzzles are."""
    return bool(_SCORING_RULE.search(name))


def is_unusual(name: str) -> bool:
    """More like a sentence or a title than a name, so it takes other evidence to be a puzzle."""
    bare = _outside_brackets(name)
    in_lower_case = [word for word in bare.split() if word.islower() and len(word) > 1]
    return len(in_lower_case) > 4 or name[:1].islower() or bool(_UNLIKELY_IN_A_NAME.search(bare))


def is_round_title(text: str) -> bool:
    """Rather than a sentence that speaks of a round."""
    found = ROUND_TITLE.search(text)
    if not found or len(text) > LONGEST_NAME or text.endswith((".", "。")):
        return False
    return is_title(text[: found.start()]) and not re.match(r",? [a-z]|[.)]", text[found.end() :])


def without_section(text: str) -> str:
    """ "Picture", of "Part 1 Picture". Empty if no section's number opens the text."""
    section = _SECTION.match(text)
    return text[section.end() :] if section else ""


def is_title(name: str) -> bool:
    """Capitalised as a title is, unlike the first line of a paragraph."""
    return not re.search(r"(?<![\w'(-])(?!with|and|the)[a-z]{3,}", name)


def in_title_case(text: str) -> str:
    """For a title or an author that is set in capitals."""
    if not text.isupper():
        return text
    return re.sub(
        r"[^\W\d_]+(?:['’]S\b)?", lambda word: word[0][0] + word[0][1:].replace("İ", "i").lower(), text
    ).replace(" And ", " and ")


def is_person(text: str) -> bool:
    """Two or three capitalised words, or several such names."""
    people = [person.split() for person in re.split(r"[,&+/]| and ", _outside_brackets(text))]
    return all(1 < len(names) < 5 and names[0].istitle() and names[-1][0].isupper() for names in people)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Alike however a name is spaced or capitalised."""
    return "".join(words(name)) or name


def one_contains_other(name: str, other: str) -> bool:
    """As "Loops: Tapa [Classic]" contains "Tapa"."""
    return name_key(name) in name_key(other) or name_key(other) in name_key(name)


def spelled_alike(name: str, other: str) -> bool:
    return (
        one_contains_other(name, other)
        or SequenceMatcher(None, name_key(name), name_key(other)).ratio() > 0.8
    )
