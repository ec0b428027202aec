"""`--env-file`: the host's settings for a command that systemd does not start."""

from pathlib import Path

from dotenv.parser import parse_stream

from puzzlesite.environment import SetupError


def read(path: Path) -> dict[str, str]:
    """No shell sees the values, so `&` and `$` in them are ordinary characters."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            lines = list(parse_stream(file))
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "it is not UTF-8"
        raise SetupError(f"Cannot read the settings in {path} ({cause}).") from None
    variables = {}
    for line in lines:
        if line.key and line.value is not None:
            variables[line.key] = line.value
        elif line.error or line.key:
            text = line.original.string  # which begins with any blank lines above
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise SetupError(f"Line {number} of {path} must be like NAME=value.")
    return variables
