"""1st, 2nd, 3rd. CLDR says which form a number takes in a language, and the catalogue how that form is written."""

from . import current_language, tr_context


def ordinal(number: int) -> str:
    from babel import Locale

    forms = {
        "one": tr_context("ordinal, CLDR form one", "{number}st", number=number),
        "two": tr_context("ordinal, CLDR form two", "{number}nd", number=number),
        "few": tr_context("ordinal, CLDR form few", "{number}rd", number=number),
    }
    other = tr_context("ordinal, any other CLDR form", "{number}th", number=number)
    return forms.get(Locale(current_language()).ordinal_form(number), other)
