"""Admin lists that stay quick on a large site: their rows are never counted, and are sorted only by id."""

from typing import Any

from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import capfirst

LAST_PAGE = 200  # a late page is slow because it skips rows, so older rows are found by searching


class UncountedChangeList(ChangeList):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.title = str(capfirst(self.opts.verbose_name_plural))

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        return ["-pk"]

    def get_results(self, request: HttpRequest) -> None:
        if not 1 <= self.page_num <= LAST_PAGE:
            raise IncorrectLookupParameters
        size = self.list_per_page
        rows = list(self.queryset[(self.page_num - 1) * size : self.page_num * size + 1])
        self.result_list = rows[:size]
        self.result_count = self.full_result_count = len(self.result_list)
        self.show_admin_actions = False
        self.previous_url = self._page_url(self.page_num - 1)
        self.next_url = self._page_url(self.page_num + 1) if len(rows) > size else ""

    def _page_url(self, number: int) -> str:
        return self.get_query_string({PAGE_VAR: number}) if 1 <= number <= LAST_PAGE else ""
