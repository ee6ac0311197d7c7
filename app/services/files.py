"""Writing a file so that it is either whole or as it was."""

import uuid
from contextlib import suppress
from pathlib import Path

from ..domain.refusal import StorageTrouble


def write_whole(path: Path, content: bytes) -> None:
    unfinished = path.parent / f".{uuid.uuid4().hex[:12]}.unfinished"
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise StorageTrouble(
            f"{path} could not be written ({error.strerror}). "
            "If it is open in another program, close it there; otherwise choose another folder."
        ) from error
