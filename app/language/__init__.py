"""Every word for a user, in the language that is being spoken. The catalogues are in resources/locale.

A message is a whole sentence or a whole label, written in English where it is used, with named fields in braces.
`python -m scripts.catalogue` finds the messages by the names of the functions here.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from ..bundled import LOCALE

ENGLISH = "en"
# By code, each under its own name.
LANGUAGES = {ENGLISH: "English", "hu": "Magyar", "ja": "日本語"}

_interface_language = ENGLISH
_language_of_this_block: ContextVar[str] = ContextVar("language", default="")


def interface_language() -> str:
    """That of the window, or English on the command line."""
    return _interface_language


def set_interface_language(code: str) -> None:
    global _interface_language
    _interface_language = code if code in LANGUAGES else ENGLISH


def current_language() -> str:
    return _language_of_this_block.get() or _interface_language


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language inside this block and on this thread only, as while a document is made."""
    token = _language_of_this_block.set(code if code in LANGUAGES else ENGLISH)
    try:
        yield
    finally:
        _language_of_this_block.reset(token)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """English has none: a message that is not in a catalogue stands as it is written."""
    return gettext.translation("tallyroom", LOCALE, [code], fallback=True)


def tr(message: str, /, **fields: object) -> str:
    return catalogue(current_language()).gettext(message).format(**fields)


def tr_context(context: str, message: str, /, **fields: object) -> str:
    """For an English word with several meanings. The context tells the translator which is meant."""
    return catalogue(current_language()).pgettext(context, message).format(**fields)


def tr_count(singular: str, plural: str, n: int, /, **fields: object) -> str:
    """The form that this language uses for `n`, which fills the field {n}."""
    return catalogue(current_language()).ngettext(singular, plural, n).format(n=local_count(n), **fields)


def translatable(message: str) -> str:
    """Puts a message in the catalogue without translating it yet: for a constant, which `tr` is given later."""
    return message


def in_every_language(message: str, context: str = "") -> set[str]:
    """For reading back what Tallyroom has written, in whichever language that was."""
    catalogues = map(catalogue, LANGUAGES)
    return {each.pgettext(context, message) if context else each.gettext(message) for each in catalogues}


@cache
def _number_signs(code: str) -> dict[int, str]:
    """What stands for the English decimal point and thousands comma."""
    if code == ENGLISH:
        return {}  # so that an English report need not load Babel
    from babel.numbers import get_decimal_symbol, get_group_symbol

    return {ord("."): get_decimal_symbol(code), ord(","): get_group_symbol(code)}


def local_number(figure: str) -> str:
    """A figure such as "11.098", with this language's decimal sign."""
    signs = _number_signs(current_language())
    return figure.translate(signs) if signs else figure


def has_decimal_comma() -> bool:
    return "," in local_number("0.5")


def local_count(count: int) -> str:
    """With its thousands grouped."""
    return local_number(f"{count:,}")
