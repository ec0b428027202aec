"""Answers what Django has no handler for: a `Refusal`, a full queue, a race with a deletion, and a wrong method."""

from pathlib import PurePosixPath

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import get_script_prefix, is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path

from common.deletions import caused_by_deletion
from common.queues import Busy
from common.refusal import Refusal
from common.responses import page, reason, wants_json
from puzzlesite.errors import UNREADABLE, busy, not_found


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refusal):
            return _refuse(request, reason(exception))
        if isinstance(exception, Busy):
            return busy(request)
        return not_found(request, Http404()) if caused_by_deletion(exception) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code != 405:
            return response
        if request.method == "GET" and not wants_json(request):  # someone has reopened a form's address
            return HttpResponseRedirect(_parent_page(request))
        explained = _refuse(request, str(UNREADABLE))
        explained.status_code, explained["Allow"] = 405, response["Allow"]
        return explained


def _refuse(request: HttpRequest, refusal: str) -> HttpResponse:
    return page(request, "400.html", {"refusal": refusal}, refusal)


def _parent_page(request: HttpRequest) -> str:
    """`/games/x/` for `/games/x/move/`."""
    parents = (f"{parent}/" for parent in PurePosixPath(request.path_info).parents)
    # Only named routes are pages: the admin has an unnamed one that catches every address.
    pages = (path for path in parents if (match := is_valid_path(path)) and match.url_name)
    return get_script_prefix() + escape_uri_path(next(pages, "/"))[1:]
