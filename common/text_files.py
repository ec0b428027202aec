"""Text from a file, whichever editor or spreadsheet saved it."""

import codecs
import re
from collections.abc import Sequence

from common.refusal import Refusal, gettext_noop

ZIP = b"PK\x03\x04"  # how XLSX, ODS and DOCX files begin
OLE = b"\xd0\xcf\x11\xe0"  # how XLS and DOC files begin
DOCUMENTS = (ZIP, OLE, b"{\\rtf", b"%PDF-")
LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
WRAPPER_LINE = re.compile(r"\s*(sep=|```\w*)[\s,;|]*", re.IGNORECASE)  # Excel's `sep=;`, or a chat's code fence


def decode(data: bytes, encodings: Sequence[str] | None = None, *, without: Sequence[str] | None = None) -> str | None:
    """The file's text, or None if it is not text. Without `encodings`, any that is in use today is considered."""
    from chardet import EncodingEra, detect  # slow to import, and seldom needed

    encoding = detect(
        data,
        max_bytes=len(data) + 1,
        encoding_era=EncodingEra.MODERN_WEB,
        include_encodings=encodings,
        exclude_encodings=without,
        no_match_encoding="gb18030",  # chardet does not recognise it in text whose only Chinese is punctuation
    )["encoding"]
    if encoding is None:
        return None
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    text = decoder.decode(data)
    half_a_character, _flags = decoder.getstate()
    if half_a_character:
        raise cut_short()
    return text


def cut_short() -> Refusal:
    return Refusal(gettext_noop("This file is cut short. Save or download it again."))
