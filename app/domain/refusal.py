"""Everything that Tallyroom declines to do. A message names the place, the value and the remedy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..language import tr, tr_context, tr_count
from .remedies import prefixed


class Refusal(Exception):
    """Nothing was changed. The message is for the user, in the window and the terminal alike."""

    @property
    def message(self) -> str:
        """As it was given, so that an `Advice` keeps its remedy."""
        return self.args[0] if self.args else ""


class Outdated(Refusal):
    """Someone else changed a paper after it was opened here."""

    def __init__(self, message: str, digest: str) -> None:
        super().__init__(message)
        self.digest = digest  # of the paper as it is saved now


class BadSetting(Refusal):
    """A setting with an impossible value. The message names it by its TOML key; a form shows its own label instead."""

    def __init__(self, key: str, complaint: str) -> None:
        super().__init__(f"{key}: {complaint}")
        self.key, self.complaint = key, complaint


class StorageTrouble(Refusal):
    """The event could not be read or written. The same request may work later."""


class Unusable(StorageTrouble):
    """The file is missing, damaged or too new, so a backup is the way on."""


class EventMoved(StorageTrouble):
    """Someone has moved the event off this server, which takes no more saves."""


class PasswordNeeded(StorageTrouble):
    """The server wants a password, or another one."""


class PdfPasswordNeeded(Refusal):
    """A PDF opens only with a password, and none or a wrong one was given."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Say where a refusal from deeper down belongs."""
    try:
        yield
    except PdfPasswordNeeded as refusal:
        raise PdfPasswordNeeded(prefixed(f"{place}: ", refusal.message)) from None
    except Refusal as refusal:
        raise Refusal(prefixed(f"{place}: ", refusal.message)) from None


def not_one_of(key: str, value: str, *allowed: str) -> BadSetting:
    known = ", ".join(f'"{each}"' for each in allowed)
    return BadSetting(key, tr("it cannot be {value}. Use one of: {known}.", value=quoted(value), known=known))


def check_range(key: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise BadSetting(
            key, tr("it cannot be {value}. Use {least} to {most}.", value=value, least=least, most=most)
        )


def check_optional_count(key: str, value: int | None, most: int) -> None:
    if value is not None and not 1 <= value <= most:
        raise BadSetting(
            key, tr("it cannot be {value}. Use 1 to {most}, or leave it out.", value=value, most=most)
        )


def quoted(value: object, most: int = 60) -> str:
    text = " ".join(str(value).split())
    return tr("“{text}”", text=text if len(text) <= most else text[: most - 1] + "…")


def listed(names: Sequence[str], most: int = 5) -> str:
    """Such as "Ann, Ben and 3 more"."""
    return listed_with_more(names[:most], max(0, len(names) - most))


def listed_with_more(items: Sequence[str], more: int) -> str:
    names = tr_context("between the items of a list", ", ").join(items)
    return tr_count("{names} and {n} more", "{names} and {n} more", more, names=names) if more else names
