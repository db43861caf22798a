"""Reading zip members without trusting the sizes that the archive declares."""

import copy
import io
import zipfile
import zlib

from risktrace.core.errors import InputError
from risktrace.core.importers import limits
from risktrace.core.importers.signatures import PICKLE_REFUSAL

_ZSTD = 93
DAMAGED = "The archive is damaged or cut off. Copy or save it again."


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def open_archive(data: bytes) -> zipfile.ZipFile:
    # Counted in the bytes, because opening an archive already builds an object for each member.
    limits.at_most(data.count(b"PK\x01\x02"), limits.MAX_ARCHIVE_MEMBERS, "packed files")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(DAMAGED) from error
    limits.check_bytes(unpacked_size(archive), limits.MAX_UNPACKED_BYTES, " when unpacked")
    if any(name.endswith(".pkl") for name in archive.namelist()):
        raise InputError(PICKLE_REFUSAL)
    return archive


def unpacked_size(archive: zipfile.ZipFile) -> int:
    return sum(member.file_size for member in archive.infolist())


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Unpack at most one byte more than was declared, which is enough to catch a false size."""
    import zstandard

    limits.check_bytes(member.file_size, limits.MAX_TEXT_BYTES, " when unpacked")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, _ZSTD) or member.flag_bits & 1:
        raise InputError("The archive is encrypted or packed in an unusual way. Save it again without.")
    # zipfile knows zstd only from Python 3.14, so it is asked for the bytes as they are stored.
    stored = copy.copy(member)
    stored.compress_type, stored.file_size = zipfile.ZIP_STORED, member.compress_size
    del stored.CRC
    try:
        data = archive.read(stored)
        if member.compress_type == _ZSTD:
            reader = zstandard.ZstdDecompressor().stream_reader(data, read_across_frames=True)
            data = reader.read(member.file_size + 1)
        elif member.compress_type == zipfile.ZIP_DEFLATED:
            data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data, member.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, zstandard.ZstdError, EOFError, ValueError) as error:
        raise InputError(DAMAGED) from error
    if len(data) != member.file_size or zlib.crc32(data) != member.CRC:
        raise InputError(DAMAGED)
    return data
