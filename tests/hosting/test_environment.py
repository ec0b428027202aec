from unittest.mock import Mock
from zoneinfo import ZoneInfoNotFoundError

import pytest

from puzzlesite import environment
from puzzlesite.environment import Environment, SetupError, Smtp

WRONG = {
    "PUZZLESITE_URL": [
        *("example.org", "ftp://example.org", "https://", "https://example.org:port", "https://example.org:70000"),
        *("https://a:hunter2@example.org", "https://example.org/?a", "https://example.org/#a", "https://exa mple.org"),
        *(
            "https://example.org/a/../b",
            "https://example.org//a",
            "https://example.org/a;b",
            "https://*",
            "http://[::1",
        ),
        "https://.example.org",
    ],
    "DATABASE_URL": [
        *("puzzles", "mysql://a:hunter2@host/name", "postgres://a:hunter2@host:port/name", "sqlite://"),
        *(f"postgres://a:{start}hunter2@host/name" for start in ("x/", "12/", "/", "x@y/", "12#", "12?")),
    ],
    "PUZZLESITE_TRUSTED_PROXY": ["localhost", "127.0.0.0/8", "127.0.0.1,127.0.0.2"],
    "PUZZLESITE_TIME_ZONE": ["Mars/Olympus", "Asia", "../passwd", "+8"],
    "PUZZLESITE_SMTP_URL": [
        "localhost",
        "http://localhost",
        "smtp://",
        "smtp://a:hunter2@host:port",
        "smtp://host?tls",
    ],
    "PUZZLESITE_TEACHERS": ["nobody"],
    "PUZZLESITE_BACKUPS": ["-1", "seven", "1.5", "100000"],
    "PUZZLESITE_MAIL_FROM": ["puzzles", "a@example.org\nBcc: b@example.org"],
    "PUZZLESITE_DATA_DIR": ["~no-such-user/data"],
}


@pytest.mark.parametrize(("name", "value"), [(name, value) for name, values in WRONG.items() for value in values])
def test_a_wrong_value_gets_one_line_that_names_its_variable_and_no_password(name, value):
    with pytest.raises(SetupError, match=rf"\A{name} must be .*\Z") as refusal:
        Environment.read({name: value})
    assert "hunter2" not in str(refusal.value)


def test_an_empty_variable_is_an_unset_one():
    assert Environment.read(dict.fromkeys([*WRONG, "PUZZLESITE_SECRET_KEY"], "")) == Environment.read({})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://Example.org", "https://example.org/"),
        ("https://example.org.:443/", "https://example.org/"),
        ("http://example.org:443/a/b.c/", "http://example.org:443/a/b.c/"),
        ("http://[::1]:8000", "http://[::1]:8000/"),
        ("https://bücher.example", "https://xn--bcher-kva.example/"),
    ],
)
def test_the_public_address_is_read_as_a_browser_writes_it(typed, meant):
    assert str(Environment.read({"PUZZLESITE_URL": typed}).url) == meant


@pytest.mark.parametrize(
    ("url", "smtp"),
    [
        ("smtp://localhost", Smtp("smtp", "localhost", 25)),
        ("smtp+tls://a%40b:c%2Fd@mail.example", Smtp("smtp+tls", "mail.example", 587, "a@b", "c/d")),
        ("smtps://mail.example/", Smtp("smtps", "mail.example", 465)),
    ],
)
def test_each_kind_of_smtp_has_its_usual_port(url, smtp):
    read = Environment.read({"PUZZLESITE_SMTP_URL": url, "PUZZLESITE_URL": "https://example.org"})
    assert (read.smtp, read.mail_from) == (smtp, "puzzlesite@example.org")


def test_smtp_needs_the_public_address():
    with pytest.raises(SetupError, match="PUZZLESITE_SMTP_URL needs PUZZLESITE_URL"):
        Environment.read({"PUZZLESITE_SMTP_URL": "smtp://localhost"})


def test_postgres_without_its_driver_says_what_to_install(monkeypatch):
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match=r"DATABASE_URL .* pip install"):
        Environment.read({"DATABASE_URL": "postgres://localhost/puzzles"})


def test_the_time_zone_is_the_machines_unless_one_is_set(monkeypatch):
    monkeypatch.setattr("tzlocal.get_localzone_name", lambda: "Asia/Shanghai")
    assert Environment.read({}).time_zone == "Asia/Shanghai"
    assert Environment.read({"PUZZLESITE_TIME_ZONE": "Europe/Oslo"}).time_zone == "Europe/Oslo"


@pytest.mark.parametrize("error", [ZoneInfoNotFoundError, PermissionError])
def test_a_machine_whose_time_zone_is_unknown_still_starts(monkeypatch, error):
    monkeypatch.setattr("tzlocal.get_localzone_name", Mock(side_effect=error))
    assert Environment.read({}).time_zone == "UTC"


def test_a_user_with_no_home_is_asked_for_a_folder(monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", Mock(side_effect=RuntimeError))
    with pytest.raises(SetupError, match="set PUZZLESITE_DATA_DIR"):
        Environment.read({})


def test_a_password_may_hold_anything_in_the_way_that_the_refusal_gives():
    with pytest.raises(SetupError, match=r"write @ / # \? % as %40 %2F %23 %3F %25"):
        Environment.read({"DATABASE_URL": "postgres://a:x/y@host/name"})
    database = Environment.read({"DATABASE_URL": "postgres://a:%40%2F%23%3F%25$&+:@host/name"}).database
    assert (database["PASSWORD"], database["HOST"]) == ("@/#?%$&+:", "host")


def test_a_misspelt_name_gets_a_warning(capsys):
    names = [*WRONG, "PUZZLESITE_SECRET_KEY", "PATH", "PUZZLESITE_DATADIR", "puzzlesite_url"]
    Environment.read(dict.fromkeys(names, "") | {"PUZZLESITE_TIME_ZONE": "UTC"})
    assert capsys.readouterr().err.startswith("Ignoring PUZZLESITE_DATADIR, puzzlesite_url: ")
