"""From bytes to text. A code page has to be guessed, and then the user is shown the names as they were read."""

import re
from dataclasses import dataclass

from ..domain import limits
from ..domain.refusal import Refusal, listed, quoted
from ..domain.remedies import Remedy, advise
from ..language import tr
from .source import Source

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Those that spreadsheets and editors save in. With fewer to choose from, a short list is guessed right more often.
CODE_PAGES = (
    *(
        "cp1252",
        "cp1250",
        "cp1254",
        "cp1257",
        "cp1251",
        "cp1253",
        "mac-roman",
    ),
    *("cp932", "gb18030", "cp949", "big5hkscs", "cp874"),
)
_WORD_OUTSIDE_ASCII = re.compile(r"[A-Za-z]{0,40}[^\x00-\x7f][^\x00-\x40]{0,40}")


@dataclass(frozen=True)
class Text:
    text: str
    guess: str = ""  # what to tell the user, when the encoding had to be guessed


def read_text(source: Source, encoding: str = "") -> Text:
    """With every kind of line end as a plain one."""
    if isinstance(source.content, str):
        return Text(_with_plain_line_ends(source.content))
    chosen = encoding or _detected(source.content)
    text = _with_plain_line_ends(_decoded(source.name, source.content, chosen))
    return Text(text, "" if encoding or chosen in UNICODE else _guess_warning(source.name, chosen, text))


def _detected(content: bytes) -> str:
    import chardet

    found = chardet.detect(
        content, max_bytes=limits.FILE_BYTES, compat_names=False, include_encodings=UNICODE + CODE_PAGES
    )
    return found["encoding"] or "utf-8"


def _decoded(name: str, content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal(
            advise(
                tr(
                    "{name}, line {line}: this is not {encoding} text. Save it again as UTF-8, or name its encoding.",
                    name=name,
                    line=line,
                    encoding=encoding,
                ),
                Remedy.ENCODING,
            )
        ) from None
    except (LookupError, ValueError):
        raise Refusal(
            tr(
                "There is no encoding {encoding}. Try utf-8, utf-16, cp1250 or cp1252.",
                encoding=quoted(encoding),
            )
        ) from None


def _with_plain_line_ends(text: str) -> str:
    return re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _guess_warning(name: str, encoding: str, text: str) -> str:
    start = next((found.start() for found in re.finditer(r"[^\x00-\x7f]", text)), 0)
    words = dict.fromkeys(_WORD_OUTSIDE_ASCII.findall(text[max(0, start - 40) : start + 20_000]))
    return advise(
        tr(
            "{name} does not say its encoding, so it was guessed: {encoding}. As read: {list}. If that is wrong, name another.",
            name=name,
            encoding=encoding,
            list=listed(list(words), 8),
        ),
        Remedy.ENCODING,
    )
