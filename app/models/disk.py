"""What Windows has against a file: its name, or that another program is holding it."""

import os
from pathlib import Path

from ..domain.refusal import Refusal, quoted
from ..language import tr

IS_WINDOWS = os.name == "nt"
SECONDS_TO_WAIT_FOR_A_HOLDER = 3


def check_file_name(path: Path) -> None:
    """Windows takes con.pdf for a device and refuses a?b.pdf, and its own errors say neither."""
    if not IS_WINDOWS:
        return
    from pathvalidate import is_valid_filename

    for name in (part for part in path.parts if part not in (path.anchor, "..")):
        if not is_valid_filename(name, platform="Windows"):
            raise Refusal(
                tr(
                    "Windows allows no file or folder called {name}. Choose a name without {signs}, and other than {devices}.",
                    name=quoted(name),
                    signs='< > : " | ? *',
                    devices="CON, PRN, AUX, NUL, COM1, LPT1",
                )
            )


def move_over(source: Path, target: Path) -> None:
    """It waits a little for a file that is held, as a virus scanner holds each new one."""
    try:
        source.replace(target)
    except PermissionError:
        from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

        Retrying(
            retry=retry_if_exception_type(PermissionError),
            stop=stop_after_delay(SECONDS_TO_WAIT_FOR_A_HOLDER),
            wait=wait_fixed(0.1),
            reraise=True,
        )(source.replace, target)
