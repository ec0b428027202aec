"""Text from a file, whichever editor or spreadsheet saved it."""

import codecs
import re

from common.refusal import Refusal, gettext_noop

ZIP = b"PK\x03\x04"
DOCUMENTS = (ZIP, b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")  # xlsx, ods, docx; xls, doc; rtf; pdf
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")  # without \x1a, which ends a DOS text file
LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
WRAPPING = re.compile(r"\s*(sep=|```\w*)[\s,;|]*", re.IGNORECASE)  # Excel's hint, or a chat's code fence

NOT_ASCII = re.compile(rb"[\x80-\xff]+")


def decode(data: bytes) -> str | None:
    """None if it is not text."""
    for encoding in _encodings(data):
        decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = decoder.decode(data)
        except UnicodeDecodeError:
            continue
        if CONTROL.search(text):
            break
        half_a_character, _ = decoder.getstate()
        if not half_a_character:
            return text
        if encoding != "utf-8" or not _is_western(data):  # a last "é" looks like the start of a UTF-8 character
            raise cut_short()
    return None


def cut_short() -> Refusal:
    return Refusal(gettext_noop("This file is cut short. Save or download it again."))


def _encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if 0 in data:  # in UTF-16 the high byte of a line ending or a mark is zero
        if _has_stray_zero(data):
            return []
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    return ["utf-8", "cp1252", "gb18030"] if _is_western(data) else ["utf-8", "gb18030", "cp1252"]


def _has_stray_zero(data: bytes) -> bool:
    """Almost any bytes would pass for UTF-16. These are UTF-8, and most of their line endings have no zero."""
    wide_endings = max(data.count(b"\n\0"), data.count(b"\0\n"))
    return data.count(b"\n") > 2 * wide_endings and "\ufffd" not in data.decode(errors="replace")


def _is_western(data: bytes) -> bool:
    """The bytes of "Müller" are valid GB18030 too. But accents come one or two at a time, beside plain letters."""
    balance = 0
    for run in NOT_ASCII.finditer(data):
        start, end = run.span()
        in_a_word = data[start - 1 : start].isalpha() or data[end : end + 1].isalpha()
        balance += len(run[0]) * (1 if in_a_word and len(run[0]) <= 2 else -1)
    return balance > 0
