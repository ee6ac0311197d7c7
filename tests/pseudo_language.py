"""A language that is English with an accent on every letter, and a third longer. Any plain Latin word is then untranslated.

It takes the place of Greek, so that dates and countries, which come from Babel, have no Latin letters either.
"""

import gettext
import math
import re
from contextlib import contextmanager
from string import ascii_lowercase, ascii_uppercase
from unittest import mock

from app import language

PSEUDO = "el"
_ACCENTED = str.maketrans(
    ascii_lowercase + ascii_uppercase, "áƀçďéƒğĥíĵķĺɱñóƥɋŕšţúʋŵẋýž" + "ÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓƤǪŔŠŢÚṼŴẊÝŽ"
)
# Fields, and the markup and the menu mnemonics that Qt reads.
_NOT_WORDS = re.compile(r"(\{\w*\}|<[^>]+>|&\w+;|&(?=\w))")


def disguised(message):
    """The extra length is spread over the words, so that a long message wraps as real text would."""

    def longer(word):
        return word[0] + word[0][-1].lower() * math.ceil((len(word[0]) - 1) / 3)

    pieces = _NOT_WORDS.split(message)
    pieces[::2] = [re.sub("[A-Za-z]+", longer, piece).translate(_ACCENTED) for piece in pieces[::2]]
    return "".join(pieces)


class _Catalogue(gettext.NullTranslations):
    def gettext(self, message):
        return disguised(message)

    def ngettext(self, singular, plural, n):
        return disguised(singular if n == 1 else plural)

    def pgettext(self, context, message):
        return message if context == "date pattern" else disguised(message)


@contextmanager
def pseudo_language():
    """Inside, it is one of the languages, and that of the interface."""
    real, before = language.catalogue, language.interface_language()
    with (
        mock.patch.dict(language.LANGUAGES, {PSEUDO: disguised("Pseudo")}),
        mock.patch.object(language, "catalogue", lambda code: _Catalogue() if code == PSEUDO else real(code)),
    ):
        language.set_interface_language(PSEUDO)
        try:
            yield PSEUDO
        finally:
            language.set_interface_language(before)


def is_disguised(text):
    """Whether it has any of the program's words, and not only users' text."""
    return bool(re.search("[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02af\u1e00-\u1eff]{2}", text))


def untranslated_words(text):
    """Runs of two or more plain Latin letters."""
    return re.findall("[A-Za-z]{2,}", text)
