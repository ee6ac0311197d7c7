"""Errors that nobody expected: the details go to a file, and the user gets plain words."""

import traceback
from datetime import datetime

from .station import Station


def log_error(error: BaseException) -> str:
    """Returns the message to show."""
    message = f"Something unexpected went wrong ({type(error).__name__}: {error}). What was saved is safe."
    log = Station().folder / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return message
    return f"{message} The details are in {log}"
