"""The rows of a table or the objects of a JSON file, for files that are not transcripts."""

from risktrace.core.errors import InputError
from risktrace.core.importers import archives, limits, tables
from risktrace.core.importers.batch import SourceFile
from risktrace.core.importers.decoding import decode
from risktrace.core.importers.records import Record, parse_records
from risktrace.core.importers.signatures import refuse_other_files


def plain_records(file: SourceFile, columns: frozenset[str]) -> tuple[list[Record], bool]:
    """The records, and whether they came from a table. Its header is the row that names these columns."""
    if archives.is_archive(file.data):
        with archives.open_archive(file.data) as archive:
            sheets = tables.workbook_tables(archive, file.data, columns)
        return [record for sheet in sheets if sheet.is_certain for record in sheet.records], True
    refuse_other_files(file.data)
    limits.check_bytes(len(file.data), limits.MAX_TEXT_BYTES)
    text, _ = decode(file.data)
    if (records := parse_records(text)) is not None:
        return records, False
    if not (table := tables.delimited_table(text, columns)) or not table.is_certain:
        raise InputError(f"{file.name} has no row that names the columns {' and '.join(sorted(columns))}.")
    return table.records, True
