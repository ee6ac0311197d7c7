"""Errors that nobody expected: the details go to a file, and the user gets plain words."""

import traceback
from datetime import datetime

from ..domain.places import without_passwords
from ..language import tr
from .station import Station


def log_error(error: BaseException) -> str:
    """Returns the message to show."""
    what = f"{type(error).__name__}: {without_passwords(str(error))}"
    message = tr("Something unexpected went wrong ({error}). What was saved is safe.", error=what)
    log = Station().folder / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            details = without_passwords("".join(traceback.format_exception(error)))
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
    except OSError:
        return message
    return message + " " + tr("The details are in {file}", file=log)
