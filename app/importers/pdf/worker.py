"""The words and pictures of a PDF, read by PDFium in a process of its own.

A small file can unpack to gigabytes or crash its reader, and only a process can be capped and stopped. PDFium also must
not be called from two threads. This file imports nothing of Tallyroom, so that it starts quickly.

Standard input has a line of JSON (the password, the pages and the task) and then the file. Standard output gets a
line of JSON with the number of pages or an error, and then one for each page.
"""

import base64
import ctypes
import io
import json
import math
import re
import sys
from collections import defaultdict
from contextlib import suppress
from typing import Any

MOST_MEMORY = 1_000_000_000
MOST_CHARACTERS_A_PAGE = 100_000
_PAGE_PIXELS = 1300  # on its longer side
_FAINTEST_LINE = 20  # of 255 shades
_MOST_ENLARGED = 6  # pixels to a point
_SPACE = 0.15, 0.7  # in letter sizes
_RUN = re.compile(r"[^\s\x00][^\r\n]*")  # what PDFium takes for one line
_LONG_LINE = 60  # characters
_ALL = re.compile(r"\S.*\S")
_WORD = re.compile(r"[^\s\x00]+")
_LINE_END_HYPHEN = re.compile("[\x02\ufffe]")

# The text, its left and right edge, its baseline from the top, and the size of its letters.
Word = tuple[str, float, float, float, float]


class _Page:
    def __init__(self, text_page: Any) -> None:
        import pypdfium2.raw as pdfium

        self._text_page = text_page  # its handle is freed with it
        self._pdfium, self._handle = pdfium, text_page.raw
        self._matrix, self._box = pdfium.FS_MATRIX(), pdfium.FS_RECTF()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        count = text_page.count_chars()
        if count > MOST_CHARACTERS_A_PAGE:
            raise MemoryError
        self._angle, self._cos, self._sin, self._size, self._height = 0, 1.0, 0.0, 0.0, 0.0
        text = text_page.get_text_range()
        if len(text) != count:  # it leaves some characters out, and each one's index is needed for its place
            codes = (pdfium.FPDFText_GetUnicode(self._handle, index) for index in range(count))
            text = "".join(chr(code) if code <= sys.maxunicode else " " for code in codes)
        self._text = _LINE_END_HYPHEN.sub("-", text)

    def words(self, direction: int | None = None) -> list[Word]:
        """Those that run in this direction or else the page's main one, as if that were left to right. The rest are stamps
        and margins."""
        by_angle: dict[int, list[Word]] = defaultdict(list)
        for run in _RUN.finditer(self._text):
            self._take_direction(run.start())
            pieces = _ALL if self._is_one_sentence(run) else _WORD
            for piece in pieces.finditer(self._text, run.start(), run.end()):
                self._place(piece.start(), piece.end(), by_angle)
        main = max(by_angle, key=lambda angle: sum(len(word[0]) for word in by_angle[angle]), default=0)
        main = main if direction is None else direction
        return [word for angle, words in by_angle.items() if (angle - main + 3) % 360 < 7 for word in words]

    def _is_one_sentence(self, run: re.Match[str]) -> bool:
        """A long line that was drawn in one go, spaces and all, has no gaps to look for. Most instructions are such."""
        start, space = run.start(), run[0].find(" ")
        if (
            len(run[0]) < _LONG_LINE
            or space < 0
            or "  " in run[0]
            or self._pdfium.FPDFText_IsGenerated(self._handle, start + space)
        ):
            return False
        return bool(self._pdfium.FPDFText_CountRects(self._handle, start, len(run[0])) == 1)

    def _take_direction(self, index: int) -> None:
        """And the size, from this character. Asking for each word would take twice as long."""
        matrix = self._matrix
        self._pdfium.FPDFText_GetMatrix(self._handle, index, matrix)
        angle = math.atan2(matrix.b, matrix.a)
        self._angle, self._cos, self._sin = round(math.degrees(angle)), math.cos(angle), math.sin(angle)
        self._size = abs(
            self._pdfium.FPDFText_GetFontSize(self._handle, index)
            * (matrix.d * self._cos - matrix.c * self._sin)
        )
        self._height = 0.0

    def _place(self, start: int, end: int, by_angle: dict[int, list[Word]]) -> None:
        """Letters that follow each other in the file, and not on the page, are words of their own."""
        self._pdfium.FPDFText_GetCharOrigin(self._handle, start, self._x, self._y)
        self._pdfium.FPDFText_GetLooseCharBox(self._handle, end - 1, self._box)
        x, y, box = self._x.value, self._y.value, self._box
        box_left, box_right, top, bottom = box.left, box.right, box.top, box.bottom
        if self._height and abs(top - bottom - self._height) > 0.1:  # another font
            self._take_direction(start)
        self._height, cos, sin = top - bottom, self._cos, self._sin
        size = self._size if self._size > 2 else max(self._height, 2)  # a bitmap font has no size of its own
        left, baseline = x * cos + y * sin, x * sin - y * cos
        right = max(box_left * cos, box_right * cos) + max(top * sin, bottom * sin)
        middle = ((box_left + box_right) * sin - (top + bottom) * cos) / 2
        if end - start > 1 and (
            abs(middle - baseline) > size or not 0 < right - left < 1.3 * size * (end - start)
        ):
            self._place(start, (start + end) // 2, by_angle)
            self._place((start + end) // 2, end, by_angle)
        else:
            _add(by_angle[self._angle], (self._text[start:end], left, right, baseline, size))


def _add(words: list[Word], word: Word) -> None:
    """Words that follow each other at an ordinary space are sent as one, which is far less to send and to sort."""
    last = words[-1] if words else None
    if last and last[3:] == word[3:] and _SPACE[0] < (word[1] - last[2]) / word[4] < _SPACE[1]:
        words[-1] = f"{last[0]} {word[0]}", last[1], *word[2:]
    else:
        words.append(word)


def _words(page: Any, request: dict[str, Any], number: int) -> list[Word]:
    return _Page(page.get_textpage()).words()


def _encoded(picture: Any, format_: str, **options: Any) -> str:
    content = io.BytesIO()
    picture.save(content, format_, **options)
    return base64.b64encode(content.getvalue()).decode()


def _look(page: Any, request: dict[str, Any], number: int) -> dict[str, Any]:
    """The page as it is shown, with all places in points from its top left corner."""
    scale = _PAGE_PIXELS / max(page.get_size())
    bitmap = page.render(scale=scale, rev_byteorder=True)
    picture, to_pixels = bitmap.to_pil().convert("RGB"), bitmap.get_posconv(page).to_bitmap
    images = [
        [pixels / scale for corner in corners for pixels in to_pixels(*corner)] for corners in _images(page)
    ]
    return {
        "size": page.get_size(),
        "words": _words_as_shown(page),
        "images": images,
        "picture": _encoded(picture, "JPEG", quality=80),
        "ink": _encoded(_outlines(picture), "PNG", compress_level=1),
    }


def _words_as_shown(page: Any) -> list[Word]:
    turn, (left, bottom, right, top) = page.get_rotation(), page.get_bbox()
    x, y = {0: (left, -top), 90: (bottom, left), 180: (-right, bottom), 270: (-top, -right)}[turn]
    words = _Page(page.get_textpage()).words(turn)
    return [(text, start - x, end - x, baseline - y, size) for text, start, end, baseline, size in words]


def _images(page: Any) -> list[list[tuple[float, float]]]:
    """Two opposite corners of each embedded image."""
    import pypdfium2.raw as pdfium

    found = []
    for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]):
        bounds, form = image.get_bounds(), image.container
        while form:
            bounds, form = form.get_matrix().on_rect(*bounds), form.container
        found.append([bounds[:2], bounds[2:]])
    return found


def _outlines(picture: Any) -> Any:
    """Where the shade changes, which finds a drawing on paper of any colour. It is half the picture's size."""
    from PIL import ImageChops

    grey = picture.convert("L")
    across, down = (ImageChops.difference(grey, ImageChops.offset(grey, *by)) for by in ((1, 0), (0, 1)))
    edges = ImageChops.lighter(across, down).point(lambda step: 255 * (step > _FAINTEST_LINE))
    return edges.reduce(2).point(lambda shade: 255 * (shade > 0), "1")


def _cut(page: Any, request: dict[str, Any], number: int) -> list[str]:
    """A PNG for each of the boxes that are asked for on this page."""
    from PIL import Image

    (width, height), pictures = page.get_size(), []
    for left, top, right, bottom in request["boxes"][str(number)]:
        scale = min(_MOST_ENLARGED, request["pixels"] / max(right - left, bottom - top))
        picture = page.render(scale=scale, crop=(left, height - bottom, width - right, top)).to_pil()
        pictures.append(_encoded(picture.convert("RGB").quantize(64, Image.Quantize.FASTOCTREE), "PNG"))
    return pictures


def _say(message: object) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    import pypdfium2

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # a lower cap is set already
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    request = json.loads(sys.stdin.buffer.readline())
    try:
        document = pypdfium2.PdfDocument(sys.stdin.buffer.read(), password=request["password"] or None)
    except pypdfium2.PdfiumError as error:
        _say({"error": "password" if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD else "damaged"})
        return
    _say({"pages": len(document)})
    for number in request["pages"] or range(1, len(document) + 1):
        page = document[number - 1]
        _say({"words": _words, "look": _look, "cut": _cut}[request["task"]](page, request, number))
        page.close()


if __name__ == "__main__":
    main()
