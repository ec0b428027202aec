"""`--env-file`: the host's settings, from a file."""

import codecs
import re
from io import StringIO
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from puzzlesite.environment import SetupError, short_cause


def read(path: Path) -> dict[str, str]:
    """No shell sees the values, so `&` and `$` in them are ordinary characters."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SetupError(f"Cannot read the settings in {path} ({short_cause(error)}).") from None
    # The encoding is not guessed, as a class list's is: a wrong guess at a folder's name would start an empty site.
    text = data.decode("utf-16" if data.startswith((codecs.BOM_LE, codecs.BOM_BE)) else "utf-8-sig", "replace")
    variables = {}
    for line in parse_stream(StringIO(text, newline=None)):
        source = line.original.string  # it begins with any blank lines above
        if not (line.key or line.error) or source.lstrip().startswith(";"):  # systemd's other kind of comment
            continue
        if fault := _fault(line):
            number = line.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise SetupError(f"Line {number} of {path} {fault}.")
        variables[str(line.key)] = str(line.value)
    return variables


def _fault(line: Binding) -> str | None:
    if line.value is None or not re.fullmatch(r"\w+", line.key or "", re.ASCII):
        return "must be like NAME=value"
    if "\ufffd" in line.value:
        return "cannot be read. Save the file as UTF-8"
    if re.search(r"[\x00-\x1f]", line.value):  # in double quotes, the \n of C:\new becomes a line break
        return "has a line break or a backslash in quotes. Write the value without quotes"
    return None
