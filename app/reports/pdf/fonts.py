"""Text in any script from the bundled fonts. reportlab has no fallback, so text is split into runs by font."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfmetrics, ttfonts

from ...bundled import FONTS

_LATIN, _CJK, _SYMBOLS = "NotoSans", "TallyroomCJK", "NotoSansSymbols2-Regular"
# Scripts whose marks and conjuncts must be placed by HarfBuzz.
_SHAPED = {"NotoSansThai": range(0x0E00, 0x0E80), "NotoSansDevanagari": range(0x0900, 0x0980)}
_JOINERS = "\u200c\u200d"
_STAND_IN = "\ufffd"
# Signs in Tallyroom's own texts that the fonts have only under another code.
_LOOK_ALIKES = {"→": "➝", "−": "–"}


@dataclass(frozen=True, slots=True)
class Run:
    font: str
    text: str  # as it is drawn: glyph codes, when shaped
    width: float  # at a size of 1
    spelled: str = ""  # a shaped run's real text, for searching and copying


@cache
def _font(name: str) -> Any:
    """Loaded on first use: the CJK font alone takes longer than drawing most documents."""
    font = ttfonts.TTFont(name, str(FONTS / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


@cache
def _font_for(character: str, bold: bool) -> str | None:
    weight, code = "-Bold" if bold else "-Regular", ord(character)
    scripts = [family + weight for family, block in _SHAPED.items() if code in block]
    return next(
        (n for n in (*scripts, _LATIN + weight, _CJK, _SYMBOLS) if _font(n).face.charToGlyph.get(code)), None
    )


def unprintable(text: str) -> set[str]:
    if text.isascii():
        return set()
    return {c for c in text if c not in _JOINERS and c not in _LOOK_ALIKES and not _font_for(c, False)}


@lru_cache(maxsize=16_384)
def runs(text: str, bold: bool = False) -> tuple[Run, ...]:
    placed: list[tuple[str, str]] = []
    for character in (_LOOK_ALIKES.get(c, c) for c in unicodedata.normalize("NFC", text)):
        font = placed[-1][0] if character in _JOINERS and placed else _font_for(character, bold)
        placed.append((font, character) if font else (_font_for(_STAND_IN, bold) or "", _STAND_IN))
    return tuple(
        _run(font, "".join(c for _, c in group)) for font, group in groupby(placed, lambda pair: pair[0])
    )


def _run(font: str, text: str) -> Run:
    if font.partition("-")[0] not in _SHAPED:
        return Run(font, text, _font(font).stringWidth(text, 1))
    shaped = ttfonts.shapeStr(text, font, 1000, force=True)
    return Run(font, shaped, sum(glyph.x_advance for glyph in shaped.__shapeData__) / 1000, text)


@lru_cache(maxsize=16_384)
def width(text: str, bold: bool = False) -> float:
    """At a size of 1."""
    return sum(run.width for run in runs(text, bold))


def fitted(text: str, size: float, room: float, bold: bool, shrink: float) -> tuple[str, float]:
    """Long text shrinks, and then is shortened. It never wraps, so it never adds a page."""
    needed = width(text, bold) * size
    if needed <= room:
        return text, size
    if needed * shrink <= room:
        return text, size * room / needed
    keep = int(len(text) * room / (needed * shrink)) + 1
    while keep and width(text[:keep].rstrip() + "…", bold) * size * shrink > room:
        keep -= 1
    return text[:keep].rstrip() + "…", size * shrink


def lacking_warning(characters: set[str]) -> list[str]:
    shown = " ".join(sorted(characters))
    warning = (
        f"The bundled fonts lack these characters, which print as �: {shown}. Spell those names another way."
    )
    return [warning] if characters else []


def wrapped(text: str, size: float, room: float, most: int = 0) -> list[str]:
    """The last of `most` lines takes all that is left."""
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}".strip()
        if lines[-1] and len(lines) != most and width(longer) * size > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return lines
