"""What every page with a form does, for a browser or for a script."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _

from common.refilling import refill
from common.refusal import Refusal


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to. Unlike `request.POST or None`, it treats an empty POST as a POST."""
    return request.POST if request.method == "POST" else None


def wants_json(request: HttpRequest) -> bool:
    return request.path.endswith(".json") or "application/json" in request.headers.get("Accept", "")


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
    refill(request, context.values())
    return render(request, template, context, status=400 if refusal else 200)


def form_page(request: HttpRequest, template: str, form: BaseForm, **context: object) -> HttpResponse:
    return page(request, template, {"form": form, **context}, first_error(form))


def attachment(filename: str) -> dict[str, str]:
    """The headers that make a browser save a response."""
    return {"Content-Disposition": f'attachment; filename="{filename}"'}


def reason(refusal: Refusal) -> str:
    return refusal.explain(_)


def cleaned(form: BaseForm) -> dict[str, Any]:
    """For queries and hidden fields, which have no form to show again."""
    if not form.is_valid():
        raise Refusal("%(error)s", error=first_error(form))
    return form.cleaned_data


class RefusalMiddleware:
    """Answers a refusal that no view caught, and gives a script JSON where a browser would get an error page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refusal):
            return page(request, "400.html", {"refusal": reason(exception)}, reason(exception))
        if isinstance(exception, PermissionDenied) and wants_json(request):
            return json_response({"error": str(exception) or _("You cannot see this")}, status=403)
        if isinstance(exception, Http404) and wants_json(request):
            return json_response({"error": _("Nothing here")}, status=404)
        return None
