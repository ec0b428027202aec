"""Filling a page's forms with what was typed in them before."""

from collections.abc import Iterable

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

KEY = "puzzlesite.typed"


def offer(request: HttpRequest, typed: QueryDict) -> None:
    request.META[KEY] = typed


def take(request: HttpRequest) -> QueryDict:
    """What is on offer, if anything. The page then says so."""
    typed: QueryDict = request.META.pop(KEY, QueryDict())
    if typed:
        messages.info(request, _("Here is what you typed. Check it, choose any file again, and send it."))
    return typed


def refill(request: HttpRequest, context: Iterable[object]) -> None:
    forms = [each for each in context if isinstance(each, BaseForm)]
    if not (forms and (typed := take(request))):
        return
    for form in forms:
        values = {
            field.name: field.field.widget.value_from_datadict(typed, MultiValueDict(), field.html_name)
            for field in form
        }
        form.initial = {**form.initial, **{name: value for name, value in values.items() if value is not None}}
