"""The picture that a part is marked against. The event holds only its identity, and the picture is read when it is shown."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle on a booklet's page, in points from its top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    def joined(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def within(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def gap_across(self, other: "Box") -> float:
        """Negative where the two overlap."""
        return max(self.left, other.left) - min(self.right, other.right)

    def gap_down(self, other: "Box") -> float:
        return max(self.top, other.top) - min(self.bottom, other.bottom)

    def gap(self, other: "Box") -> float:
        return max(self.gap_across(other), self.gap_down(other))

    def share_inside(self, other: "Box") -> float:
        """How much of this box the other covers, from 0 to 1."""
        return self.within(other).area / self.area if self.gap(other) < 0 else 0


@dataclass(frozen=True, slots=True)
class Solution:
    picture: str
    # Where it was cut from. A pasted picture has none of these.
    booklet: str = ""  # the file's fingerprint
    page: int | None = None
    box: Box | None = None
    # Empty until it is replaced by a different solution, and then that picture's identity. A mark that does not record
    # which edition it was judged against was judged against the first.
    edition: str = ""
    removed: bool = False  # it is still remembered, so that a later picture counts as replacing it

    def is_cut_from_the_same_grid(self, other: "Solution") -> bool:
        if not (self.box and other.box) or (self.booklet, self.page) != (other.booklet, other.page):
            return False
        return max(self.box.share_inside(other.box), other.box.share_inside(self.box)) > 0.8


def fingerprint(content: bytes) -> str:
    """The same for the same bytes, so a picture is stored once however many laptops import it."""
    return hashlib.sha256(content).hexdigest()[:24]
