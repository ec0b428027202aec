import unicodedata

# Normalizing a long run of accents would take seconds, with the whole process stopped.
ACCENTS = "a" + "\u0301\u0316" * 1100
WORST = ["", "a\0b", "9" * 25, ACCENTS]
NASTY = [*WORST, " ", "\0", "-1", "0", "9" * 5000, "1e999", "nan", "²", "١٢", "💣", "<b>", "%s", "'\"\\", "\r\nX: y"]
NASTY += ["../..", "//example.org", "http://[", "x" * 3000, "0001-01-01T00:00+23:00", "9999-12-31T23:59"]
NASTY_JSON = [*NASTY, "\ud800", None, True, 0.5, -1, 2**31, 10**30, [], {}, [None]]


def bad_uploads(name, data):
    yield from ((name, each) for each in (b"", b"\0", b"\xff\xfe\x80", data[: len(data) // 2], data * 2))
    yield from ((each, data) for each in ("a", "a.evf", "a.xlsx", "%s<b>💣.txt", "x" * 3000, f"{ACCENTS}.txt"))
    yield "no file"


def forbid_normalizing_accents(monkeypatch):
    def checked(form, text, normalize=unicodedata.normalize):
        assert len(text) < len(ACCENTS), "A long text was normalized"
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", checked)
