"""From bytes to text. Only a code page ever has to be guessed, and then the user is told."""

import codecs
import re
from dataclasses import dataclass

from ..domain.refusal import Refusal, listed, quoted
from .source import Source

LATIN_PAGES = ("cp1252", "cp1250", "cp1254", "cp1257")
OTHER_PAGES = ("cp1251", "cp1253", "cp932", "gbk", "cp949", "cp950", "cp874")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The accented letters that one word can have together. Statistical detectors are made for prose, and
# on a short list of names they take Győző for Gyõzõ.
_ALPHABETS = (
    *("äöüß", "àâçéèêëîïôùûüÿœ", "áéíóúüñ", "áâãàçéêíóôõú", "àèéìòù", "æøåé", "åäöé", "áðéíóúýþæö"),
    *("áéíóöőúüű", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "čćđšž", "ăâîşţ"),
    *("çğıİöşüâ", "āčēģīķļņšūž", "ąčęėįšųūž", "äöõüšž"),
)
_RARE = set("õûðþýĺŕţįųěůďňťùìòîïÿăģķļņė")
_UNSPELLABLE = re.compile(
    r"æ\b|[aeio]è|\bè[aeiou]|[^aeiou\W][řčćń][^aeiouyíá\W]|[^aeiou\W]ý[^aeiou\W]|[aeiou]ø[aeiou]|ê\b"
    r"|è[aeiou]|[ìòù]\w|ã[^oes\W]|ođ(lu|uz|an)|uđur|iđit|\wđ\b"
)
# The first bytes of the characters that are in everyday use.
_EVERYDAY = {
    "cp949": range(0xB0, 0xC9),
    "gbk": range(0xB0, 0xD8),
    "cp950": range(0xA4, 0xC7),
    "cp932": range(0x81, 0x99),
}
# Reading a Western name as Baltic gives plausible letters too often. Korean always reads as Chinese
# too, and the reverse is rare.
_HANDICAP = {"cp1257": 0.31, "cp949": 0.01, "gbk": 0.02, "cp950": 0.03, "cp932": 0.04}
_WORD = re.compile(r"[A-Za-z]*[^\x00-\x7f][^\x00-\x40\x5b-\x60\x7b-\x7f]*")
_PUNCTUATION = re.compile("[\xa0–—’‘“”„…×•]")
_SAMPLE = 200_000


@dataclass(frozen=True)
class Text:
    text: str
    guess: str = ""  # what to tell the user, when the encoding had to be guessed


def read_text(source: Source, encoding: str = "") -> Text:
    """With every kind of line end as a plain one."""
    read = _decode(source, encoding)
    return Text(
        re.sub("\r\n?|[\x85\u2028\u2029]", "\n", read.text).lstrip("\ufeff").rstrip("\x1a"), read.guess
    )


def _decode(source: Source, encoding: str) -> Text:
    content = source.content
    if isinstance(content, str):
        return Text(content)
    if known := encoding or _certain_encoding(content):
        return Text(_decode_as(source.name, content, known))
    if len(re.findall(rb"[\x00-\x08\x0e-\x19]", content[:4096])) > len(content[:4096]) // 20 + 2:
        raise Refusal(f"{source.name} is not text. Save it as CSV, XLSX or plain text.")
    try:
        return Text(content.decode())
    except UnicodeDecodeError:
        lenient = content[:_SAMPLE].decode(errors="replace")
    if 2 * lenient.count("\ufffd") <= len(re.findall("[^\x00-\x7f\ufffd]", lenient)):
        _decode_as(source.name, content, "utf-8")  # mostly UTF-8, so name the damaged line
    return _guess(source.name, content)


def _certain_encoding(content: bytes) -> str:
    if marked := [name for mark, name in _MARKS if content.startswith(mark)]:
        return marked[0]
    start = content[:400]
    for name, high_bytes in ("utf-16-le", start[1::2]), ("utf-16-be", start[::2]):
        if len(start) >= 4 and high_bytes.count(0) > max(len(high_bytes) // 3, start.count(0) * 0.8):
            return name
    return ""


def _decode_as(name: str, content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal(
            f"{name}, line {line}: this is not {encoding} text. Save it again as UTF-8, or name its encoding (--encoding)."
        ) from None
    except (LookupError, ValueError):
        raise Refusal(
            f"There is no encoding {quoted(encoding)}. Try utf-8, utf-16, cp1250 or cp1252."
        ) from None


def _guess(name: str, content: bytes) -> Text:
    readings = {}
    for page in (*LATIN_PAGES, *OTHER_PAGES):
        try:
            readings[page] = content.decode(page)
        except UnicodeDecodeError:
            continue
    if not readings:
        raise Refusal(f"The encoding of {name} is unknown. Save it again as UTF-8, or name it (--encoding).")
    words = {page: _words(text) for page, text in readings.items()}
    oddness = {page: _oddness_of_reading(found, page) for page, found in words.items()}
    page = min(readings, key=oddness.__getitem__)
    if page not in (*LATIN_PAGES, *_EVERYDAY):
        close = [p for p in readings if p not in _EVERYDAY and oddness[p] <= oddness[page] + 0.3]
        page = _by_statistics(content, close) or page
    as_read = listed(words[page], 8) or "only punctuation differs"
    return Text(
        readings[page],
        f"{name} does not say its encoding, so it was guessed: {page}. As read: {as_read}. "
        "If that is wrong, name another (--encoding).",
    )


def _words(text: str) -> list[str]:
    pieces = (piece for piece in _PUNCTUATION.sub(" ", text[:_SAMPLE]).split() if not piece.isascii())
    return list(dict.fromkeys(word for piece in pieces for word in _WORD.findall(piece[:200])))


def _oddness_of_reading(words: list[str], page: str) -> float:
    oddness = sum(map(_oddness, words)) / max(1, len(words)) + _HANDICAP.get(page, 0)
    wide = [
        character.encode(page, "replace") for word in words for character in word if not character.isascii()
    ]
    if page not in _EVERYDAY or not wide:
        return oddness
    lowest_second = 0xA1 if page in ("cp949", "gbk") else 0x40
    rare = sum(code[0] not in _EVERYDAY[page] or code[-1] < lowest_second for code in wide)
    return oddness + 2 * rare / len(wide)


def _oddness(word: str) -> float:
    """How unlike a word of any language this is."""
    special = [character for character in word if not character.isascii()]
    if not all(character.isalpha() or "\u0e31" <= character <= "\u0e4e" for character in special):
        return 4
    odd_case = not (word.islower() or word.isupper() or word.istitle() or word.lower() == word.upper())
    if any(character > "\u024f" for character in special):
        half_width = any("\uff61" <= character <= "\uff9f" for character in special)
        return 3 * (len(special) < len(word)) + 2 * odd_case + 2 * half_width + 0.1
    letters = {character if character == "İ" else character.lower() for character in special}
    foreign = not any(letters <= set(alphabet) for alphabet in _ALPHABETS)
    no_plain_letters = len(special) == len(word) > 1
    return (
        2 * foreign
        + 3 * no_plain_letters
        + odd_case
        + bool(_UNSPELLABLE.search(word.lower()))
        + 0.3 * bool(letters & _RARE)
    )


def _by_statistics(content: bytes, pages: list[str]) -> str:
    from charset_normalizer import from_bytes

    sample = b" ".join(re.findall(rb"[\x80-\xff][\x40-\xff]*", content[:_SAMPLE]))
    best = from_bytes(sample, cp_isolation=pages).best()
    return next(
        (page for page in pages if best and codecs.lookup(page).name == codecs.lookup(best.encoding).name), ""
    )
