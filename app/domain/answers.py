"""A competitor's answer in a table's cell, where a leading apostrophe keeps it from meaning something else."""

import re

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# What a spreadsheet makes of the answers 1-2, 1:2 and 1234567890123456.
CONVERTED = re.compile(
    rf"[0-9]{{1,2}}[-. ]+{_MONTH}(?:-[0-9]+)?|{_MONTH}[-. ]+[0-9]{{1,2}}|(?:19|20)[0-9]{{2}}[-/.][0-9]{{2}}[-/.][0-9]{{2}}\b.*"
    r"|[0-9]{1,2}[/.][0-9]{1,2}[/.](?:19|20)[0-9]{2}|(?:[0-9]+ days?, )?[0-9]{1,2}:[0-9]{2}:00|[0-9](?:[.,][0-9]+)?E\+[0-9]{2}",
    re.IGNORECASE,
)
# Not marked yet, a tick, a cross, a failed formula, or a blank.
_SYMBOL = re.compile("[?'#✓✔✅☑✗✘❌✕✖].*|Err:.*|[-–—−]+")


def _could_be_misread(answer: str) -> bool:
    return bool(_SYMBOL.fullmatch(answer) or CONVERTED.fullmatch(answer))


def as_cell(answer: str) -> str:
    gap = " " if answer.startswith("-") else ""  # on import, '- is read as a formula that was made harmless
    return f"'{gap}{answer}" if _could_be_misread(answer) else answer


def is_literal(cell: str) -> bool:
    """Whether the answer is what follows the cell's apostrophe."""
    return cell.startswith("'") and _could_be_misread(cell[1:].lstrip())
