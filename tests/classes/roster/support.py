from classes.preview import Preview


def read(source, sheet=None, encoding=""):
    """The pupils of pasted text or of a file's bytes, by the first reading."""
    text, file = (source, b"") if isinstance(source, str) else ("", source)
    return Preview(text, file, sheet, encoding).pupils_unseen()
