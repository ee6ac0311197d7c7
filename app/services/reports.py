"""A document that has been made, and writing it out in any format."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..domain.event import Event
from ..domain.refusal import Refusal, StorageTrouble, quoted
from ..language import ENGLISH, current_language, interface_language, speaking, tr
from ..language.dates import date_and_time
from ..models.disk import check_file_name
from ..reports import exports
from ..reports.drawing.canvas import Page, PageSetup
from ..reports.table import Table
from ..reports.terminal import terminal_text
from .files import write_whole

if TYPE_CHECKING:
    from ..reports.pdf.document import Pdf

FORMATS = ("pdf", "xlsx", "csv", "json", "html")
Pages = Table | Callable[[PageSetup], list[Page]]


def _now() -> str:
    return date_and_time(datetime.now())


@dataclass(frozen=True)
class Report:
    event: Event
    tables: list[Table]
    pages: Sequence[Pages] | None = None  # for a PDF that is not just the tables
    # In JSON, the first table's keys stand beside these lists of the others.
    groups: dict[str, list[Table]] = field(default_factory=dict)
    language: str = field(default_factory=current_language)
    make_again: Callable[[str], "Report"] | None = None  # in another language

    def in_language(self, language: str) -> "Report":
        return self.make_again(language) if self.make_again and language != self.language else self

    @property
    def warnings(self) -> list[str]:
        """They are for whoever makes the document, so they are in that person's language."""
        if not any(table.warnings for table in self.tables):
            return []
        tables = self.in_language(interface_language()).tables
        return [f"{table.title}: {warning}" for table in tables for warning in table.warnings]

    def as_text(self) -> str:
        with speaking(self.language):
            return "\n".join(terminal_text(each) for table in self.tables for each in table.as_printed())

    def as_json(self) -> str:
        """It is for programs, so it is the same in every language."""
        english = self.in_language(ENGLISH)
        first, *others = english.tables
        with speaking(ENGLISH):
            data: dict[str, Any] = first.as_data()
            for name, tables in (english.groups or ({"more": others} if others else {})).items():
                data[name] = [{"title": table.title, **table.as_data()} for table in tables]
        return json.dumps(data, ensure_ascii=False, indent=1) + "\n"

    def as_csv(self, separator: str = ",", decimal_sign: str = ".") -> str:
        with speaking(self.language):
            return exports.csv_text(self.tables, separator, decimal_sign)

    def as_html(self) -> str:
        with speaking(self.language):
            return exports.html_text(self.tables, self.event.logo, _now())

    def as_xlsx(self) -> bytes:
        from ..reports.workbook import xlsx_bytes

        with speaking(self.language):
            return xlsx_bytes(self.tables, _now())

    def _laid_out(self, setup: PageSetup) -> list[Page]:
        from ..reports.pdf.tables import table_pages

        pages: list[Page] = []
        for each in self.tables if self.pages is None else self.pages:
            pages += table_pages(each, setup, self.event.logo) if isinstance(each, Table) else each(setup)
        nothing = replace(self.tables[0], rows=[], notes=[tr("There is nothing to print here yet.")])
        return pages or table_pages(nothing, setup, self.event.logo)

    def page_count(self, setup: PageSetup) -> int:
        with speaking(self.language):
            return len(self._laid_out(setup))

    def as_pdf(self, setup: PageSetup) -> "Pdf":
        from ..reports.pdf.document import pdf_of

        with speaking(self.language):
            return pdf_of(f"{self.tables[0].title} – {self.event.name}", self._laid_out(setup), _now())

    def content(self, format_: str, setup: PageSetup) -> tuple[bytes, list[str]]:
        """With its warnings."""
        if format_ == "pdf":
            pdf = self.as_pdf(setup)
            return pdf.content, pdf.warnings
        if format_ == "xlsx":
            return self.as_xlsx(), []
        text = {"csv": self.as_csv, "json": self.as_json, "html": self.as_html}[format_]()
        encoding = "utf-8-sig" if format_ == "csv" else "utf-8"  # Excel needs the byte-order mark
        return text.encode(encoding), []

    def save(self, path: Path, setup: PageSetup | None = None) -> list[str]:
        """The file's ending picks the format. Returns warnings."""
        if (format_ := path.suffix.lower()[1:]) not in FORMATS:
            endings = ", ".join(f".{each}" for each in FORMATS)
            raise Refusal(
                tr(
                    "{file} has no ending that Tallyroom writes. Use one of: {endings}.",
                    file=quoted(path.name),
                    endings=endings,
                )
            )
        content, warnings = self.content(format_, setup or PageSetup())
        write_whole(path, content)
        return warnings


def save_all(reports: dict[str, Report], folder: Path, setup: PageSetup) -> list[str]:
    """Each in every format. A file that cannot be replaced does not keep the others from being written."""
    check_file_name(folder)
    made = {f"{name}.{f}": report.content(f, setup) for name, report in reports.items() for f in FORMATS}
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageTrouble(
            tr(
                "{folder} cannot be made ({error}). Choose another folder.",
                folder=folder,
                error=error.strerror,
            )
        ) from error
    failures = []
    for name, (content, _) in made.items():
        try:
            write_whole(folder / name, content)
        except StorageTrouble as trouble:
            failures.append(str(trouble))
    if failures:
        raise StorageTrouble(
            tr(
                "{failed} of {all} files are missing or out of date. {why}",
                failed=len(failures),
                all=len(made),
                why=failures[0],
            )
        )
    return sorted({warning for _, warnings in made.values() for warning in warnings})
