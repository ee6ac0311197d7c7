"""Problems that the user can settle with a choice. The command line offers it as an option, and the window as a control."""

from enum import Enum


class Remedy(Enum):
    """Each value is the option of `tallyroom import`."""

    COLUMN = "--column"
    DATE = "--date"
    DECIMAL = "--decimal"
    ENCODING = "--encoding"
    HEADER_ROW = "--header-row"
    MATCH = "--match"
    PAGES = "--pages"
    PASSWORD = "--password"
    REPLACE = "--replace"
    ROUNDS = "--rounds"
    SHEET = "--sheet"


class Advice(str):
    """A message with its remedy. As text it reads as on the command line, where the option ends its last sentence."""

    words: str  # without the option
    remedy: Remedy
    examples: tuple[str, ...]  # of the option's value


def advise(words: str, remedy: Remedy, *examples: str) -> Advice:
    options = " or ".join(f"{remedy.value} {example}" for example in examples) or remedy.value
    advice = Advice(f"{words.removesuffix('.')} ({options}).")
    advice.words, advice.remedy, advice.examples = words, remedy, examples
    return advice


def prefixed(prefix: str, message: str) -> str:
    """It keeps its remedy, if it has one."""
    if isinstance(message, Advice):
        return advise(prefix + message.words, message.remedy, *message.examples)
    return prefix + message
