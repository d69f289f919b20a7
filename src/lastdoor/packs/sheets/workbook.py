"""XLSX, ODS and XLS. Calamine can take the whole process down with it: see `isolated`."""

import zipfile
from collections.abc import Iterator
from io import BytesIO

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from lastdoor.packs.sheets.grid import Row, Sheet, tidy, tidy_row
from lastdoor.packs.sheets.problems import LARGEST_UNPACKED, MEGABYTE, Findings, Place

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_MOST_CELLS = 5_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def sheets(data: bytes, findings: Findings) -> Iterator[Sheet]:
    try:
        if data.startswith(_ZIP):
            _check_size(data, findings)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for index, about in enumerate(book.sheets_metadata):
            name = tidy(about.name)
            if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
                findings.skip("skipped_sheet", Place(name))
                continue
            sheet = book.get_sheet_by_index(index)
            if sheet.height * sheet.width > _MOST_CELLS:
                findings.stop("too_heavy")
            yield Sheet(name, _rows(name, sheet))
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
        findings.stop("unreadable")


def _check_size(data: bytes, findings: Findings) -> None:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            findings.stop("unpacks_too_large", max=LARGEST_UNPACKED // MEGABYTE)


def _rows(name: str, sheet: CalamineSheet) -> Iterator[Row]:
    top, left = sheet.start or (0, 0)
    for number, values in enumerate(sheet.to_python(), top + 1):
        filled = [(at, _as_text(value)) for at, value in enumerate(values, left) if value != ""]
        if filled and (row := tidy_row(name, number, filled)).cells:
            yield row


def _as_text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case _:
            return str(value)
