"""The command line. Exit status: 0 done, 1 refused, 2 wrong usage."""

import atexit
import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from ..domain.refusal import Refusal
from .arguments import parse

# An event is many small objects and hardly any cycles, so looking for some only costs time.
# The window, which runs all night, sets its own figure once the event is open.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def main(arguments: Sequence[str] | None = None) -> int:
    _write_utf8()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        _run(options)
        if sys.stdout:
            sys.stdout.flush()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        print("Interrupted. A change is either saved whole or not at all.", file=sys.stderr)
        return 1
    except Exception as error:
        from ..services.errors import log_error

        print(log_error(error), file=sys.stderr)
        return 1
    return 0


def _run(options: Namespace) -> None:
    """Each group is imported late, so that a command loads only what it needs."""
    if options.command in ("open", "demo", "new"):
        from .starting import COMMANDS
    elif options.command in ("report", "export", "site", "why"):
        from .reporting import COMMANDS

        # Every file is closed by then. Python's search for garbage on the way out would add a tenth to a PDF's time.
        atexit.register(gc.freeze)
    elif options.command == "import":
        from .importing import COMMANDS
    else:
        from .maintenance import COMMANDS
    COMMANDS[options.command](options)


def _write_utf8() -> None:
    """Names must survive a pipe whatever the system's code page."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
