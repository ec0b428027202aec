"""`@submit_once`, for a view that would do harm if a double click ran it twice.

Django masks the CSRF token differently on every page, so two requests with the same token and fields are one form.
"""

import hashlib
import json
import time
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib import auth, messages
from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import MessageDecoder, MessageEncoder
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH, rotate_token
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Submission
from accounts.sessions import SessionStore
from common import queues
from common.responses import is_navigation

REMEMBERED = timedelta(seconds=30)
POLL_SECONDS = 0.05


def submit_once(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Run the view for the first copy of a form, and give any other copy the same redirect."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not (key := _fingerprint(request)):
            return view(request, *args, **kwargs)
        while not Submission.objects.get_or_create(key=key, defaults={"expires_at": timezone.now() + REMEMBERED})[1]:
            if first := _wait_for(key):
                return _repeat(request, first, with_session=True)
        old_session_key, response = request.session.session_key, None
        try:
            response = view(request, *args, **kwargs)
        finally:
            if isinstance(response, HttpResponseRedirect):
                _remember(key, request, response.url, old_session_key)
            else:
                Submission.objects.filter(key=key).delete()  # a refused form changed nothing, so it may be tried again
        return response

    return wrapper


def repeat_first_answer(request: HttpRequest, *, with_session: bool) -> HttpResponse | None:
    """For a request that is refused before its view: the answer to the form that it is a copy of, if there is one."""
    first = _wait_for(key) if (key := _fingerprint(request)) else None
    return _repeat(request, first, with_session=with_session) if first else None


def _fingerprint(request: HttpRequest) -> str:
    """Empty for a program's request, which may repeat one token on purpose."""
    if not is_navigation(request) or len(request.POST.get("csrfmiddlewaretoken", "")) != CSRF_TOKEN_LENGTH:
        return ""
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            files.append((name, hashlib.sha256(upload.read()).hexdigest()))
            upload.seek(0)
    sent = (request.get_full_path(), list(request.POST.lists()), files)
    return salted_hmac(__name__, ascii(sent), algorithm="sha256").hexdigest()


def _wait_for(key: str) -> Submission | None:
    """The first copy, once it has its answer. None if there is none, or it was refused or died with its server."""
    while first := Submission.objects.filter(key=key).first():
        if first.expires_at <= timezone.now():
            Submission.objects.filter(key=key, expires_at=first.expires_at).delete()
        elif first.location:
            return first
        else:
            queues.WAITING.run(time.sleep, POLL_SECONDS)
    return None


def _remember(key: str, request: HttpRequest, location: str, old_session_key: str | None) -> None:
    session = request.session
    if session.modified and not session.is_empty():
        session.save()  # a copy may read it before the session middleware has saved it
    Submission.objects.filter(key=key).update(
        location=location,
        session_changed=session.session_key != old_session_key,
        session_key=session.session_key or "",
        messages=json.dumps(_pending_messages(request), cls=MessageEncoder),
        expires_at=timezone.now() + REMEMBERED,
    )


def _repeat(request: HttpRequest, first: Submission, *, with_session: bool) -> HttpResponse:
    """A browser drops the answer to the first of two clicks, so the second must bring its session and messages."""
    if first.session_changed and with_session:
        if first.session_key:
            request.session = SessionStore(first.session_key)
            request.session.modified = True  # which sends its cookie
            if auth.SESSION_KEY in request.session:
                rotate_token(request)
        else:
            auth.logout(request)
    pending = _pending_messages(request)
    for message in json.loads(first.messages, cls=MessageDecoder):
        if message not in pending:
            messages.add_message(request, message.level, message.message)
    return HttpResponseRedirect(first.location)


def _pending_messages(request: HttpRequest) -> list[Message]:
    storage: Any = messages.get_messages(request)
    pending: list[Message] = list(storage)
    for message in pending:
        message.message = str(message.message)  # a lazy text cannot be stored
    storage.used = False  # they are still to be shown
    return pending
