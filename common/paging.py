"""Pages of a long list, found without counting the whole of it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from django import forms
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from common.responses import cleaned

PAGE_SIZE = 25

Row = TypeVar("Row", bound=Model)


class PageForm(forms.Form):
    page = forms.IntegerField(label=_("Page"), required=False, min_value=1, max_value=1_000_000)


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: list[Row]
    number: int
    has_next: bool


def page_number(request: HttpRequest) -> int:
    return int(cleaned(PageForm(request.GET))["page"] or 1)


def page_of(request: HttpRequest, rows: QuerySet[Row], size: int = PAGE_SIZE) -> Page[Row]:
    number = page_number(request)
    found = list(rows[(number - 1) * size : number * size + 1])
    return Page(found[:size], number, has_next=len(found) > size)
