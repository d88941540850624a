"""Read ZIP archives in memory: a bundle of cases, or the parts of an office file."""

import zlib
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from legal_tagger_gui.document.errors import UserError
from legal_tagger_gui.formats.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES

MAX_MEMBERS = 100_000
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def open_archive(file: Path | bytes) -> ZipFile:
    try:
        archive = ZipFile(BytesIO(file) if isinstance(file, bytes) else file)
    except _DAMAGE as error:
        raise UserError("the file is damaged or incomplete: its ZIP index is unreadable") from error
    if len(archive.filelist) > MAX_MEMBERS or unpacked_size(archive) > MAX_UNPACKED_BYTES:
        archive.close()
        raise too_large()
    return archive


def unpacked_size(archive: ZipFile) -> int:
    return sum(member.file_size for member in archive.filelist)


def too_large() -> UserError:
    return UserError(
        f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**9} GB "
        f"or {MAX_MEMBERS:,} files"
    )


def unpack(archive: ZipFile, member: ZipInfo | str, limit: int = MAX_FILE_BYTES) -> bytes:
    if isinstance(member, str):
        if member not in archive.NameToInfo:
            raise UserError(f"the file is damaged: its part {member} is missing")
        member = archive.getinfo(member)
    if member.flag_bits & _ENCRYPTED:
        raise UserError("the ZIP archive has a password; unpack it first")
    # Only with these two does zipfile stop at the declared size, which may be a lie.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UserError("the ZIP archive uses an unusual compression method; unpack it first")
    if member.file_size > limit:
        raise UserError(f"it unpacks to more than the limit of {limit // 10**6} MB")
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except _DAMAGE as error:
        raise UserError("the file is damaged: its ZIP data cannot be unpacked") from error


def members(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    """The files, each under a path of its own that cannot lead out of the archive."""
    encoding = _name_encoding(archive)
    found: dict[PurePosixPath, ZipInfo] = {}
    for index, member in enumerate(archive.filelist):
        name = member.filename
        if not member.flag_bits & _UTF8_NAME:
            name = name.encode("cp437", "replace").decode(encoding, "replace")
        parts = name.replace("\\", "/").replace(":", "_").split("/")
        if parts[-1] in ("", ".", ".."):
            continue
        path = PurePosixPath(*(part for part in parts if part != ".."))
        while path in found:
            path = path.with_name(f"{path.stem} ({index + 1}){path.suffix}")
        found[path] = member
    return found


def office_format(archive: ZipFile) -> str | None:
    """The kind of office file that the archive is, or None for a bundle of files."""
    names = archive.NameToInfo
    if "[Content_Types].xml" in names or "word/document.xml" in names:
        folders = {name.partition("/")[0] for name in names}
        return "xlsx" if "xl" in folders else "pptx" if "ppt" in folders else "docx"
    if "mimetype" in names or {"content.xml", "META-INF/manifest.xml"} <= names.keys():
        return "epub" if "META-INF/container.xml" in names else "odt"
    return "udf" if "content.xml" in names else None


def _name_encoding(archive: ZipFile) -> str:
    """Windows writes names in its own code page and does not say which."""
    names = "\n".join(m.filename for m in archive.filelist if not m.flag_bits & _UTF8_NAME)
    if names.isascii():
        return "ascii"
    import chardet

    candidates = ("utf-8", "gb18030", "cp857", "cp850")
    guess = chardet.detect(
        names.encode("cp437", "replace"), include_encodings=candidates, no_match_encoding="cp850"
    )
    return guess["encoding"] or "cp850"
