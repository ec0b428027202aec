"""Small changes to Django's storage of static files and of messages."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.messages.storage.fallback import FallbackStorage
from django.contrib.messages.storage.session import SessionStorage
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.http import HttpResponse
from whitenoise.storage import CompressedManifestStaticFilesStorage


class HashedFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]  # whitenoise has no types
    """Remembers each file's hashed address, which is slow to work out and stays the same while the site runs."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.url = cache(super().url)


def collect_static_files() -> None:
    """Hashing and compressing them takes a third of a start, so it is skipped while they are as they were."""
    stamp = Path(settings.STATIC_ROOT, "sources.sha256")
    if not (stamp.exists() and stamp.read_bytes() == _digest_of_static_files()):
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_bytes(_digest_of_static_files())


def _digest_of_static_files() -> bytes:
    """The manifest counts too, because an older version, which keeps no stamp, may have written it since."""
    digest = hashlib.sha256(str(settings.STATIC_URL).encode())
    sources = [Path(storage.path(name)) for finder in get_finders() for name, storage in finder.list([])]
    for file in [*sources, *Path(settings.STATIC_ROOT).glob(HashedFiles.manifest_name)]:
        digest.update(bytes(file) + file.read_bytes())
    return digest.digest()


class MessageCookie(CookieStorage):
    """Keeps the messages cookie under the site's sub-path, like the others. Django has no setting for that."""

    def _update_cookie(self, encoded_data: str | None, response: HttpResponse) -> None:
        super()._update_cookie(encoded_data, response)  # type: ignore[misc]  # not in django-stubs
        response.cookies[self.cookie_name]["path"] = settings.SESSION_COOKIE_PATH


class Messages(FallbackStorage):
    storage_classes = (MessageCookie, SessionStorage)
