"""Users' text, tidied once on the way in."""

import re
import unicodedata

from ..language import local_count, tr, translatable
from . import limits
from .refusal import Refusal, quoted

# Control characters, lone surrogates and zero-width spaces. Joiners stay: Indic scripts spell with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]"
)
_PLAIN_SIGNS = str.maketrans("’‘ʼ`´′“”„‐‑–", "''''''\"\"\"---")


def tidy(text: str) -> str:
    """One line, single spaces, composed accents."""
    if not text.isascii() or not text.isprintable():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def folded(name: str) -> str:
    """Equal for one name in any case, and with whichever apostrophes, quotation marks and hyphens it was typed."""
    return name.casefold().translate(_PLAIN_SIGNS)


def check_length(text: str, what: str, most: int = limits.NAME_LENGTH) -> None:
    """`what` is a translatable noun."""
    if len(text) > most:
        fields = {"thing": tr(what), "text": quoted(text), "most": local_count(most)}
        raise Refusal(tr("The {thing} {text} is longer than {most} characters. Shorten it.", **fields))


def check_name(name: str, whose: str) -> None:
    """`whose` is a translatable noun."""
    if not name.strip():
        raise Refusal(tr("The {thing} has no name. Give it one.", thing=tr(whose)))
    check_length(name, translatable("name"))


def join_with_dots(*pieces: str) -> str:
    """Those that are not empty, as "one  ·  two"."""
    return "  ·  ".join(filter(None, pieces))
