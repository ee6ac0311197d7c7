"""What a competitor goes by: a whole number such as 57, or a code such as A12."""

import re
import unicodedata
from functools import lru_cache

from ..language import tr
from . import limits
from .refusal import Refusal, quoted

_GROUP = re.compile(r"[0-9]+|[^\W\d_]+")
_CODE = re.compile(r"(?:[0-9]|[^\W\d_])+(?:[-/. ](?:[0-9]|[^\W\d_])+)*")
_LETTER = re.compile(r"[^\W\d_]")
_ORDINAL = re.compile(r"[0-9]+(st|nd|rd|th)", re.IGNORECASE)

StartKey = tuple[str, ...]


def is_code(text: str) -> bool:
    """It has a letter, and a digit by which the keypad can find it."""
    return (
        len(text) <= limits.CODE_LENGTH
        and bool(_CODE.fullmatch(text) and _LETTER.search(text) and re.search("[0-9]", text))
        and not _ORDINAL.fullmatch(text)
    )


def not_a_start_number(text: str) -> Refusal:
    return Refusal(
        tr(
            "{text} is not a competitor's number. Use a whole number such as 57, or a short code such as A12.",
            text=quoted(text),
        )
    )


def parse_start_number(text: str) -> str:
    """A code as it was typed, or a number without its leading zeros."""
    text = unicodedata.normalize("NFKC", text)
    if text.isascii() and text.isdigit() and len(text) <= 9:
        return str(int(text))
    if not is_code(text):
        raise not_a_start_number(text)
    return text


@lru_cache(maxsize=32_768)
def start_key(start_number: str) -> StartKey:
    """The same for A7, a07 and A-7. In the order of these keys, numbers come before codes, and A9 before A10."""
    groups = _GROUP.findall(unicodedata.normalize("NFKC", start_number).casefold())
    return tuple(group.zfill(limits.CODE_LENGTH) if group.isdigit() else group for group in groups)


def digits_of(start_number: str) -> str:
    """What the keypad can type of it: 12 for A12, and 512 for 5B12."""
    return re.sub("[^0-9]", "", start_number).lstrip("0") or "0"
