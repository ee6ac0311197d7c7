"""Every document by its request, and writing it out in any format."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..domain.event import Event
from ..domain.refusal import Refusal, StorageTrouble, quoted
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
    now = datetime.now()
    return f"{now.day} {now:%b %Y, %H:%M}"


@dataclass(frozen=True)
class Report:
    event: Event
    tables: list[Table]
    pages: Sequence[Pages] | None = None  # for a PDF that is not just the tables
    # In JSON, the first table's keys stand beside these lists of the others.
    groups: dict[str, list[Table]] = field(default_factory=dict)

    @property
    def warnings(self) -> list[str]:
        return [f"{table.title}: {warning}" for table in self.tables for warning in table.warnings]

    def as_text(self) -> str:
        return "\n".join(map(terminal_text, self.tables))

    def as_json(self) -> str:
        groups = self.groups or ({"more": self.tables[1:]} if self.tables[1:] else {})
        data: dict[str, Any] = self.tables[0].as_data()
        data |= {name: [{"title": t.title, **t.as_data()} for t in tables] for name, tables in groups.items()}
        return json.dumps(data, ensure_ascii=False, indent=1) + "\n"

    def as_csv(self, separator: str = ",") -> str:
        return exports.csv_text(self.tables, separator)

    def as_html(self) -> str:
        return exports.html_text(self.tables, self.event.logo, _now())

    def as_pdf(self, setup: PageSetup) -> "Pdf":
        from ..reports.pdf.document import pdf_of
        from ..reports.pdf.tables import table_pages

        pages: list[Page] = []
        for each in self.tables if self.pages is None else self.pages:
            pages += table_pages(each, setup, self.event.logo) if isinstance(each, Table) else each(setup)
        nothing = replace(self.tables[0], rows=[], notes=["There is nothing to print here yet."])
        title = f"{self.tables[0].title} – {self.event.name}"
        return pdf_of(title, pages or table_pages(nothing, setup, self.event.logo), _now())

    def content(self, format_: str, setup: PageSetup) -> tuple[bytes, list[str]]:
        """With its warnings."""
        if format_ == "pdf":
            pdf = self.as_pdf(setup)
            return pdf.content, pdf.warnings
        if format_ == "xlsx":
            from ..reports.workbook import xlsx_bytes

            return xlsx_bytes(self.tables, _now()), []
        text = {"csv": self.as_csv, "json": self.as_json, "html": self.as_html}[format_]()
        encoding = "utf-8-sig" if format_ == "csv" else "utf-8"  # Excel needs the byte-order mark
        return text.encode(encoding), []

    def save(self, path: Path, setup: PageSetup | None = None) -> list[str]:
        """The file's ending picks the format. Returns warnings."""
        if (format_ := path.suffix.lower()[1:]) not in FORMATS:
            endings = ", ".join(f".{each}" for each in FORMATS)
            raise Refusal(f"{quoted(path.name)} has no ending that Tallyroom writes. Use one of: {endings}.")
        content, warnings = self.content(format_, setup or PageSetup())
        write_whole(path, content)
        return warnings


def save_all(reports: dict[str, Report], folder: Path, setup: PageSetup) -> list[str]:
    """Each in every format. A file that cannot be replaced does not keep the others from being written."""
    made = {f"{name}.{f}": report.content(f, setup) for name, report in reports.items() for f in FORMATS}
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageTrouble(f"{folder} cannot be made ({error.strerror}). Choose another folder.") from error
    failures = []
    for name, (content, _) in made.items():
        try:
            write_whole(folder / name, content)
        except StorageTrouble as trouble:
            failures.append(str(trouble))
    if failures:
        raise StorageTrouble(
            f"{len(failures)} of {len(made)} files are missing or out of date. {failures[0]}"
        )
    return sorted({warning for _, warnings in made.values() for warning in warnings})
