"""Reading an uploaded board file. It is MBF if its name says so, and otherwise text."""

from common.refusal import Refusal, gettext_noop
from common.text_files import DOCUMENTS, decode
from games.mines.files.mbf import read_mbf
from games.mines.files.text import read_text
from games.mines.layout import Layout

# A board has too few words for chardet to tell legacy encodings apart. Only the Chinese one has marks of its own.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030")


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
    if (text := decode(data, ENCODINGS)) is None:
        raise Refusal(
            gettext_noop(
                "This file is not text. Save the board as CSV or plain text in UTF-8. "
                "The name of an MBF file must end in .mbf."
            )
        )
    return read_text(text)
