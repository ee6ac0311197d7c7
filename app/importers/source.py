"""What a user hands over: a file, or text from the clipboard."""

from dataclasses import dataclass
from pathlib import Path

from ..domain import limits
from ..domain.refusal import Refusal
from ..language import tr


@dataclass(frozen=True)
class Source:
    name: str
    content: bytes | str

    def __post_init__(self) -> None:
        if len(self.content) > limits.FILE_BYTES:
            most = limits.FILE_BYTES // 1_000_000
            raise Refusal(
                tr(
                    "{file} is larger than the limit of {limit} MB. Check that it is the right file.",
                    file=self.name,
                    limit=most,
                )
            )

    def starts_with(self, *signatures: bytes) -> bool:
        return isinstance(self.content, bytes) and self.content.startswith(signatures)

    @property
    def is_pdf(self) -> bool:
        return isinstance(self.content, bytes) and b"%PDF-" in self.content[:1024]

    @property
    def is_workbook(self) -> bool:
        """By content, since a file's ending often lies."""
        return self.starts_with(b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def from_file(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            return Source(path.name, file.read(limits.FILE_BYTES + 1))
    except OSError as error:
        raise Refusal(
            tr("{file} cannot be read ({error}). Check its name and folder.", file=path, error=error.strerror)
        ) from error
