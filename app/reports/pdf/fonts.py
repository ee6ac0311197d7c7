"""Text in any script from the bundled fonts. reportlab has no fallback, so text is split into runs by font."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase import pdfmetrics, ttfonts

from ...bundled import FONTS
from ...language import interface_language, speaking, tr
from ...language.line_breaks import unbreakable_pieces
from ...language.right_to_left import by_direction

_LATIN, _CJK, _SYMBOLS = "NotoSans", "TallyroomCJK", "NotoSansSymbols2-Regular"
# Scripts whose marks and conjuncts must be placed by HarfBuzz.
_SHAPED = {
    "NotoSansThai": re.compile("[\u0e00-\u0e7f]"),
    "NotoSansDevanagari": re.compile("[\u0900-\u097f]"),
    "NotoSansHebrew": re.compile("[\u0590-\u05ff\ufb1d-\ufb4f]"),
    "NotoSansArabic": re.compile("[\u0600-\u08ff\ufb50-\ufdff\ufe70-\ufefc]"),
}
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
    scripts = [family + weight for family, script in _SHAPED.items() if script.match(character)]
    return next(
        (n for n in (*scripts, _LATIN + weight, _CJK, _SYMBOLS) if _font(n).face.charToGlyph.get(code)), None
    )


def unprintable(text: str) -> set[str]:
    if text.isascii():
        return set()
    return {c for c in text if c not in _JOINERS and c not in _LOOK_ALIKES and not _font_for(c, False)}


@lru_cache(maxsize=16_384)
def runs(text: str, bold: bool = False) -> tuple[Run, ...]:
    """From left to right, as they are drawn. HarfBuzz turns round the letters within a right-to-left run."""
    found: list[Run] = []
    for piece, right_to_left in by_direction(text):
        in_reading_order = _runs_by_font(piece, bold)
        found += reversed(in_reading_order) if right_to_left else in_reading_order
    return tuple(found)


def _runs_by_font(text: str, bold: bool) -> list[Run]:
    placed: list[tuple[str, str]] = []
    for character in (_LOOK_ALIKES.get(c, c) for c in unicodedata.normalize("NFC", text)):
        font = placed[-1][0] if character in _JOINERS and placed else _font_for(character, bold)
        placed.append((font, character) if font else (_font_for(_STAND_IN, bold) or "", _STAND_IN))
    # Digits run from left to right in every script, and are kept apart from the spaces around them.
    groups = groupby(placed, lambda pair: (pair[0], pair[1].isdecimal() and not text.isascii()))
    return [_run(font, "".join(c for _, c in group)) for (font, _), group in groups]


def _run(font: str, text: str) -> Run:
    if font.partition("-")[0] not in _SHAPED or text.isdecimal():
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
    """It is for whoever makes the document, so it is in their language."""
    with speaking(interface_language()):
        warning = tr(
            "The bundled fonts lack these characters, which print as �: {characters}. Spell those names another way.",
            characters=" ".join(sorted(characters)),
        )
    return [warning] if characters else []


def wrapped(text: str, size: float, room: float, most: int = 0) -> list[str]:
    """The last of `most` lines takes all that is left."""
    lines = [""]
    for piece in unbreakable_pieces(text):
        if lines[-1] and len(lines) != most and width((lines[-1] + piece).rstrip()) * size > room:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]
