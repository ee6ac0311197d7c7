"""Putting names in alphabetical order, as the language that is spoken does."""

import re
import unicodedata

from . import current_language

# Letters that a language files on their own, each after all the words that begin with another: "~" comes after "z".
_OWN_LETTERS = {
    "hu": {
        **{"cs": "c~", "dzs": "d~~", "dz": "d~", "gy": "g~", "ly": "l~", "ny": "n~"},
        **{"ö": "o~", "ő": "o~", "sz": "s~", "ty": "t~", "ü": "u~", "ű": "u~", "zs": "z~"},
    }
}
_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_NOT_FILED = re.compile(r"[^\w~ ]|ー")


def alphabetical(text: str) -> tuple[str, ...]:
    """A key to sort by. It ignores case, accents and punctuation."""
    from anyascii import anyascii

    language, text = current_language(), text.casefold()
    for letter, place in _OWN_LETTERS.get(language, {}).items():
        text = text.replace(letter, place)
    # Japanese has Latin letters first, then kana in their own order, then kanji.
    plain = (
        unicodedata.normalize("NFKD", text).translate(_KATAKANA_AS_HIRAGANA)
        if language == "ja"
        else anyascii(text)
    )
    return tuple(_NOT_FILED.sub("", plain.lower()).split())
