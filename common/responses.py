"""Helpers that answer a form with a page for a browser, or with JSON for a script."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _

from common.refusal import Refusal


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to. Unlike `request.POST or None`, it treats an empty POST as a POST."""
    return request.POST if request.method == "POST" else None


def wants_json(request: HttpRequest) -> bool:
    return request.path.endswith(".json") or "application/json" in request.headers.get("Accept", "")


def is_navigation(request: HttpRequest) -> bool:
    """Whether a person is loading a page. A script's `fetch` accepts `*/*` or JSON, and a socket asks to upgrade."""
    wants_html = "text/html" in request.headers.get("Accept", "text/html") and not wants_json(request)
    return wants_html and "Upgrade" not in request.headers


def json_response(data: dict[str, Any], status: int = 200) -> JsonResponse:
    return JsonResponse(data, status=status, json_dumps_params={"ensure_ascii": False, "separators": (",", ":")})


def first_error(*forms: BaseForm) -> str:
    for form in forms:
        for name, errors in form.errors.items():
            return f"{form[name].label}: {errors[0]}" if name in form.fields else str(errors[0])
    return ""


def page(request: HttpRequest, template: str, context: dict[str, Any], refusal: str = "") -> HttpResponse:
    """The page, with status 400 if the request was refused. A script gets only the reason."""
    if refusal and wants_json(request):
        return json_response({"error": refusal}, status=400)
    return render(request, template, context, status=400 if refusal else 200)


def form_page(request: HttpRequest, template: str, form: BaseForm, **context: object) -> HttpResponse:
    return page(request, template, {"form": form, **context}, first_error(form))


def attachment(filename: str) -> dict[str, str]:
    """The headers that make a browser save a response."""
    return {"Content-Disposition": f'attachment; filename="{filename}"'}


def reason(refusal: Refusal) -> str:
    return refusal.explain(_)


@contextmanager
def refusal_in(form: BaseForm, field: str | None = None) -> Iterator[None]:
    """A `Refusal` ends the block, and becomes an error of the form or of its field."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(field, reason(refusal))


def cleaned(form: BaseForm) -> dict[str, Any]:
    """The cleaned data, or else a `Refusal`. This suits a query or hidden fields, which have no form to show again."""
    if not form.is_valid():
        raise Refusal("%(error)s", error=first_error(form))
    return form.cleaned_data
