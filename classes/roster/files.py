"""From an uploaded file to a sheet: telling its format, and the encoding of its text."""

import re
from contextlib import suppress
from functools import partial

from classes.roster.child_process import ChildFailed, run_in_child
from classes.roster.first_reading import Reading, first_reading
from classes.roster.markup import read_markup
from classes.roster.rows import Sheet
from classes.roster.sheets import read_workbook
from classes.roster.text import split_text
from common.refusal import Refusal, gettext_noop
from common.text_files import DOCUMENTS, OLE, ZIP, decode
from common.typed import excerpt

# What a teacher may choose from: UTF-8, and those that Windows, DOS and old Macs save in.
ENCODINGS = ["utf-8", "gb18030", "cp950", "cp932", "euc-jp", "cp949", *(f"cp{page}" for page in range(1250, 1259))]
ENCODINGS += ["cp874", "koi8-r", "cp866", "cp850", "iso8859-2", "mac-roman"]
# The encodings that are never guessed, by the teacher's language. chardet takes one short Chinese list in ten for
# Korean or Japanese, which share its bytes.
LOOK_ALIKES = {"zh-hans": ("cp949", "euc-kr", "euc-jp")}
MARKUP = re.compile(r"\s*<(!doctype|\?xml|!--|html|head|body|meta|style|table|workbook)|\s*<.*<table\b", re.I | re.S)
SAMPLED = 20_000  # characters


def read_list(text: str, file: bytes, sheet: int | None, encoding: str) -> tuple[Sheet, Reading]:
    """The file, or else the pasted text, with the choices that its preview starts with."""
    found = read_file(file, sheet, encoding) if file else Sheet(split_text(text))
    return found, first_reading(found)


def read_file(data: bytes, sheet: int | None = None, encoding: str = "") -> Sheet:
    """Without a sheet's place or an encoding, the likeliest is read."""
    try:
        if data.startswith((ZIP, OLE)):
            return run_in_child(partial(read_workbook, wanted=sheet), data)
        text = data.decode(encoding, "replace") if encoding else decode(data)
        if data.startswith((*DOCUMENTS, b"MIME-Version")) or text is None:
            raise Refusal(
                gettext_noop("This file is not text or a spreadsheet. Save it as CSV or XLSX, or paste its names.")
            )
        if MARKUP.match(text):
            return run_in_child(partial(read_markup, wanted=sheet), text.encode(errors="replace"))
        return Sheet(split_text(text))
    except ChildFailed as error:
        raise Refusal(
            gettext_noop(
                "This file cannot be read as a workbook. It may be too large, damaged, or locked with a password. "
                "Copy the names into a new one, or paste them."
            )
        ) from error


def encoding_choices(data: bytes, language: str) -> tuple[dict[str, str], str]:
    """How some of the file's words would read, by encoding, and the likeliest, which comes first. Both may be empty."""
    if data.startswith((*DOCUMENTS, b"\xef\xbb\xbf")) or b"\0" in data or data.isascii():
        return {}, ""
    encodings: dict[str, str] = {}  # by the text that each gives, so that no two are the same choice
    for encoding in ENCODINGS:
        with suppress(UnicodeDecodeError):
            encodings.setdefault(data.decode(encoding), encoding)
    likeliest = decode(data, without=LOOK_ALIKES.get(language)) or ""
    texts = sorted(encodings, key=lambda text: text != likeliest)
    return {encodings[text]: _sample(text) for text in texts}, encodings.get(likeliest, "")


def _sample(text: str) -> str:
    """The first words that each bring a new letter from outside ASCII."""
    words, seen = [], set[str]()
    for word in re.split(r'[\s,;"<>]+', text[:SAMPLED]):
        if letters := {char for char in word if not char.isascii()} - seen:
            words.append(word)
            seen |= letters
    return excerpt(" ".join(words), 40)
