"""Keep the catalogues in resources/locale in step with the messages in the source.

python -m scripts.catalogue            add new messages, drop unused ones, and compile
python -m scripts.catalogue --check    change nothing, and fail unless every catalogue is complete and compiled
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from app import VERSION
from app.bundled import LOCALE, ROOT
from app.language import ENGLISH, LANGUAGES

_HEADER = "# Tallyroom's messages. The translations are model-made; CONTRIBUTING.md says how to correct one."
_KEEP_IN_STEP = "Run: python -m scripts.catalogue"


def messages_in(source: Path = ROOT / "app") -> Catalog:
    found = Catalog()
    functions = {"tr": (1,), "translatable": (1,), "tr_count": (1, 2), "tr_context": ((1, "c"), 2)}
    calls = extract_from_dir(source, keywords=functions, comment_tags=["Translators:"])
    for file, _, text, comments, context in calls:
        found.add(text, locations=[(file, 0)], auto_comments=comments, context=context)
    return found


def _forms(text: object) -> list[str]:
    return [text] if isinstance(text, str) else list(text) if isinstance(text, list | tuple) else []


def _keys(catalogue: Catalog) -> dict[tuple[str | None, ...], Message]:
    return {(message.context, *_forms(message.id)): message for message in catalogue if message.id}


def _fields(text: str) -> set[str]:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"an unmatched brace"}


def _problem_with(message: Message) -> str:
    english, translations = _forms(message.id), _forms(message.string)
    if not translations or not all(translations) or message.fuzzy:
        return "is not translated"
    wanted = _fields(english[-1])
    for text in translations:
        # Where a language has a form for exactly one, that form need not show the figure.
        if _fields(text) != wanted and not (translations[1:] and _fields(text) == wanted - {"n"}):
            return f"has the fields {sorted(wanted)}, but its translation has {sorted(_fields(text))}"
    return ""


def _compiled(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()


def _translations_in(compiled: bytes) -> object:
    """Without the header, which names the version of Babel that wrote it."""
    return {
        key: list(_forms(message.string)) for key, message in _keys(read_mo(io.BytesIO(compiled))).items()
    }


def _read(file: Path) -> Catalog:
    with file.open("rb") as content:
        return read_po(content, abort_invalid=True)


def problems(file: Path, source: Catalog) -> Iterator[str]:
    catalogue, compiled = _read(file), file.with_suffix(".mo")
    has, needs = _keys(catalogue), _keys(source)
    yield from (f"{key[1]!r} is missing. {_KEEP_IN_STEP}" for key in needs if key not in has)
    yield from (f"{key[1]!r} is no longer used. {_KEEP_IN_STEP}" for key in has if key not in needs)
    yield from (f"{key[1]!r} {problem}." for key, each in has.items() if (problem := _problem_with(each)))
    if not compiled.exists() or _translations_in(compiled.read_bytes()) != _translations_in(
        _compiled(catalogue)
    ):
        yield f"{compiled.name} is out of date. {_KEEP_IN_STEP}"


def update(file: Path, code: str, source: Catalog) -> None:
    catalogue = (
        _read(file)
        if file.exists()
        else Catalog(code, project="Tallyroom", header_comment=_HEADER, fuzzy=False)
    )
    # In place of Babel's placeholders for a version and for people's addresses.
    catalogue.version, catalogue.msgid_bugs_address = VERSION, ""
    catalogue.last_translator, catalogue.language_team = "model-made", code
    catalogue.revision_date = catalogue.creation_date
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as content:
        write_po(content, catalogue, width=0, sort_by_file=True, ignore_obsolete=True, include_lineno=False)
    file.with_suffix(".mo").write_bytes(_compiled(_read(file)))


def main(arguments: list[str]) -> int:
    source, found = messages_in(), []
    for code in (code for code in LANGUAGES if code != ENGLISH):
        file = LOCALE / code / "LC_MESSAGES" / "tallyroom.po"
        if arguments != ["--check"]:
            update(file, code, source)
        found += [f"{file.relative_to(ROOT)}: {problem}" for problem in problems(file, source)]
    print("\n".join(found) or f"Every catalogue has all {len(source):,} messages.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
