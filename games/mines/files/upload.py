"""An uploaded board file: its name tells the form, and its bytes the encoding."""

import codecs
import re

from common.refusal import Refusal, gettext_noop
from games.mines.files.limits import cut_short
from games.mines.files.mbf import read_mbf
from games.mines.files.text import read_text
from games.mines.layout import Layout

DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")  # xlsx, ods, docx; xls, doc; rtf; pdf
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")  # without \x1a, which ends a DOS text file


def read_file(name: str, data: bytes) -> Layout:
    if data.startswith(DOCUMENTS):
        raise Refusal(
            gettext_noop(
                "This is a workbook, document or archive. "
                "Save the board as CSV or plain text, or copy its cells and paste them."
            )
        )
    if name.lower().endswith(".mbf"):
        return read_mbf(data)
    return read_text(_decode(data))


def _decode(data: bytes) -> str:
    for encoding in _encodings(data):
        decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = decoder.decode(data)
        except UnicodeDecodeError:
            continue
        if CONTROL.search(text):
            break
        half_a_character, _ = decoder.getstate()
        if half_a_character:
            raise cut_short()
        return text
    raise Refusal(
        gettext_noop(
            "This file is not text. Save the board as CSV or plain text in UTF-8. "
            "The name of an MBF file must end in .mbf."
        )
    )


def _encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if 0 in data:  # in UTF-16 the high byte of a line ending or a mark is zero
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    return ["utf-8", "gb18030", "cp1252"]  # strictest first
