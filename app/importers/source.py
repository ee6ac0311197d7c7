"""A user's file as bytes and as text."""

from pathlib import Path

from ..domain import limits
from ..domain.refusal import Refusal


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be read ({error.strerror}). Check its name and folder.") from error
    if len(content) > limits.FILE_BYTES:
        most = limits.FILE_BYTES // 1_000_000
        raise Refusal(f"{path.name} is larger than the limit of {most} MB. Check that it is the right file.")
    return content


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(f"{path.name} is not UTF-8 text. Save it again with the encoding UTF-8.") from None
