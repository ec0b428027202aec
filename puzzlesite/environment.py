"""Reading and checking the host's environment variables. Nothing here touches the disk or the database."""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from email.utils import parseaddr
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
import platformdirs
import tzlocal

T = TypeVar("T")

WEB_PORTS = {"http": 80, "https": 443}
SMTP_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
TEACHERS = {"anyone": True, "approved": False}
USUAL_BACKUPS, MOST_BACKUPS = 7, 9999
ESCAPES = ". In a password, write @ / # ? % as %40 %2F %23 %3F %25"


class SetupError(Exception):
    """A mistake in the host's set-up. Its message is one line that says what is wrong and how to fix it."""


def short_cause(error: BaseException) -> str:
    """The first line of an error's message. In later lines Postgres quotes the row, which may hold a secret."""
    cause = error.strerror if isinstance(error, OSError) else None
    return (cause or str(error)).strip().partition("\n")[0].rstrip(".")


@dataclass(frozen=True)
class PublicUrl:
    scheme: str
    host: str
    port: int
    path: str  # empty, or like "/puzzles"

    @classmethod
    def parse(cls, text: str) -> Self:
        url = urlsplit(text)
        name = (url.hostname or "").rstrip(".").encode("idna").decode()
        host = f"[{ip_address(name)}]" if ":" in name else name
        if not re.fullmatch(r"[a-z0-9.-]+|\[.*\]", host) or "@" in url.netloc or url.query or url.fragment:
            raise ValueError
        if not re.fullmatch(r"(/[\w~-][\w.~-]*)*/?", url.path, re.ASCII):
            raise ValueError
        usual_port = WEB_PORTS[url.scheme]
        return cls(url.scheme, host, url.port or usual_port, url.path.rstrip("/"))

    def __str__(self) -> str:
        return f"{self.origin}{self.path}/"

    @property
    def authority(self) -> str:
        return self.host if self.port == WEB_PORTS[self.scheme] else f"{self.host}:{self.port}"

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.authority}"


@dataclass(frozen=True)
class Smtp:
    scheme: str = "smtp"
    host: str = ""
    port: int = SMTP_PORTS["smtp"]
    user: str = ""
    password: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        url = urlsplit(text)
        if not url.hostname or url.path.strip("/") or url.query or url.fragment:
            raise ValueError
        usual_port = SMTP_PORTS[url.scheme]
        user, password = unquote(url.username or ""), unquote(url.password or "")
        return cls(url.scheme, url.hostname, url.port or usual_port, user, password)


@dataclass(frozen=True)
class Environment:
    data_dir: Path
    database: dict[str, Any] | None
    url: PublicUrl | None
    trusted_proxy: str | None
    secret_key: str | None
    time_zone: str
    time_zone_is_given: bool
    smtp: Smtp
    mail_from: str
    anyone_may_teach: bool | None
    backups: int

    @classmethod
    def read(cls, variables: Mapping[str, str]) -> Self:
        unread = dict(variables)

        def value(name: str, parse: Callable[[str], T], expected: str) -> T | None:
            text = unread.pop(name, "").strip()
            try:
                return parse(text) if text else None
            except (ValueError, LookupError, OSError, RuntimeError):
                # The value stays out of the message: it may hold a password.
                raise SetupError(f"{name} must be {expected}.") from None

        data_dir = value("PUZZLESITE_DATA_DIR", lambda text: Path(text).expanduser().absolute(), "a folder's path")
        url = value("PUZZLESITE_URL", PublicUrl.parse, "an address like https://example.org or http://host:8080/games")
        smtp = value(
            "PUZZLESITE_SMTP_URL", Smtp.parse, f"like smtp://user:password@host, or with smtp+tls or smtps{ESCAPES}"
        )
        if smtp and not url:
            raise SetupError("PUZZLESITE_SMTP_URL needs PUZZLESITE_URL too: set it to the address for links in e-mail.")
        time_zone = value("PUZZLESITE_TIME_ZONE", lambda text: ZoneInfo(text).key, "a zone's name like Asia/Shanghai")
        mail_from = value("PUZZLESITE_MAIL_FROM", _mailbox, "an e-mail address like puzzles@example.org")
        teachers = value("PUZZLESITE_TEACHERS", lambda text: TEACHERS[text.lower()], "anyone or approved")
        backups = value(
            "PUZZLESITE_BACKUPS", _backups, f"the number of daily backups to keep, from 0 to {MOST_BACKUPS}"
        )
        environment = cls(
            data_dir=data_dir or _usual_data_dir(),
            database=value("DATABASE_URL", _database, f"like postgres://user:password@host/name{ESCAPES}"),
            url=url,
            trusted_proxy=value("PUZZLESITE_TRUSTED_PROXY", _proxy, "one IP address like 127.0.0.1, or *"),
            secret_key=value("PUZZLESITE_SECRET_KEY", str, "text"),
            time_zone=time_zone or _machine_time_zone(),
            time_zone_is_given=time_zone is not None,
            smtp=smtp or Smtp(),
            mail_from=mail_from or f"puzzlesite@{url.host if url else 'localhost'}",
            anyone_may_teach=teachers,
            backups=USUAL_BACKUPS if backups is None else backups,
        )
        # This stops nothing, because Kubernetes sets such names for a service that is called puzzlesite.
        if unknown := [name for name in unread if name.upper().startswith("PUZZLESITE_")]:
            print(f"Ignoring {', '.join(unknown)}: the site has no such setting. Check the spelling.", file=sys.stderr)
        return environment


def _usual_data_dir() -> Path:
    try:
        return platformdirs.user_data_path("puzzlesite", appauthor=False)
    except RuntimeError:
        raise SetupError("This user has no home folder: set PUZZLESITE_DATA_DIR to a folder for the data.") from None


def _database(text: str) -> dict[str, Any]:
    database = dict(dj_database_url.parse(text))
    if database["ENGINE"] not in ("django.db.backends.postgresql", "django.db.backends.sqlite3"):
        raise ValueError
    if database["NAME"] in ("", ":memory:"):
        raise ValueError
    if database["ENGINE"] == "django.db.backends.postgresql":
        if "@" in urlsplit(text).path:  # a slash has cut the password, and its first part would be taken for the host
            raise ValueError
        if not find_spec("psycopg"):
            raise SetupError("DATABASE_URL names Postgres, but its driver is missing: pip install 'psycopg[binary]'")
    return database


def _proxy(text: str) -> str:
    return text if text == "*" else str(ip_address(text))


def _backups(text: str) -> int:
    if not 0 <= int(text) <= MOST_BACKUPS:
        raise ValueError
    return int(text)


def _mailbox(text: str) -> str:
    if not (text.isprintable() and re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(text)[1])):
        raise ValueError
    return text


def _machine_time_zone() -> str:
    try:
        zone = ZoneInfo(tzlocal.get_localzone_name() or "UTC")
    except (ValueError, LookupError, OSError):  # as on a Windows whose zone is newer than tzlocal's table
        zone = ZoneInfo("UTC")
    now = datetime.now(zone)
    if now.utcoffset() != now.astimezone().utcoffset():
        print(
            f"This machine's time zone has no name, so days begin in {zone}"
            " unless the settings page or PUZZLESITE_TIME_ZONE gives one.",
            file=sys.stderr,
        )
    return zone.key
