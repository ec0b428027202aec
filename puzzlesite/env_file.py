"""`--env-file`: the host's settings for a command that systemd does not start."""

from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from common.refusal import Refusal
from common.text_files import decode
from puzzlesite.environment import SetupError


def read(path: Path) -> dict[str, str]:
    """No shell sees the values, so `&` and `$` in them are ordinary characters."""
    try:
        text = decode(path.read_bytes())
    except (OSError, Refusal) as error:
        cause = getattr(error, "strerror", None) or "it is cut short"
        raise SetupError(f"Cannot read the settings in {path} ({cause}).") from None
    if text is None:
        raise SetupError(f"Cannot read the settings in {path} (it is not text).")
    variables = {}
    for line in parse_stream(StringIO(text, newline=None)):
        if line.key and line.value is not None:
            variables[line.key] = line.value
        elif line.error or line.key:
            source = line.original.string  # it begins with any blank lines above
            number = line.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise SetupError(f"Line {number} of {path} must be like NAME=value.")
    return variables
