"""Limits far above real use, so that a wrong file is refused quickly. docs/files.md lists them."""

from ..language import local_count, tr
from .refusal import Refusal

FILE_BYTES = 20_000_000
DEFINITION_BYTES = 1_000_000
KEY_PARTS = 16  # of a dotted key in a definition; each one more costs the TOML reader more than the last
UNPACKED_BYTES = 100_000_000
WORKBOOK_CELLS = 5_000_000
TABLE_ROWS = 12_000
TABLE_COLUMNS = 500
PDF_PAGES = 200
SECONDS_A_PDF_PAGE = 10
BOOKLET_LINES = 20_000
BREAKS = 200
AWARDS = 200
COMPETITORS = 10_000
PLACES = COMPETITORS  # of one award
ROUNDS = 100
MARKS_A_PAPER = 200
ITEMS = 999
MINUTES_LEFT = 999
ERRORS = 999
DIVISIONS = 50
BIRTH_CATEGORIES = 50
FINALISTS = 24
LONGEST_DELAY = 4 * 3600  # seconds
CODE_LENGTH = 10
LOGO_BYTES = 1_000_000
PICTURE_PIXELS = 900  # on a solution's longer side; a larger one is scaled down
NAME_LENGTH = 200
LABEL_LENGTH = 20
NOTE_LENGTH = 1_000
HIGHEST_NUMBER = 999_999


def check_count(count: int, most: int, what: str) -> None:
    """`what` is a translatable plural noun."""
    if count > most:
        figures = {"count": local_count(count), "most": local_count(most)}
        raise Refusal(
            tr("{count} {things} are more than the limit of {most}. Use fewer.", things=tr(what), **figures)
        )
