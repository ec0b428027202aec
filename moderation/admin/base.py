"""What the admin's sections share: rows are read, never edited, and change only through named actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django_stubs_ext import StrOrPromise

from accounts.double_submit import submit_once
from accounts.models import User
from accounts.visitors import signed_in
from common.responses import posted
from moderation import log
from moderation.admin.change_list import UncountedChangeList
from moderation.admin.forms import ActionForm, ReasonForm
from moderation.users import may_moderate

Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True)
class AdminAction(Generic[Row]):
    """A button on a row's page, the form behind it, and the service that the form calls."""

    name: str  # in the URL
    label: StrOrPromise
    effect: StrOrPromise
    service: Callable[..., None]
    applies_to: Callable[[Row], bool] = lambda row: True
    form: type[ActionForm] = ReasonForm
    permission: str = "change"
    administrators_only: bool = False


def page_url(row: Model) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def link(row: Model | None) -> str | None:
    return format_html('<a href="{}"><bdi>{}</bdi></a>', page_url(row), row) if row else None


def yes_or_no(fact: bool) -> str:
    """Django's own icon for this has an English text alternative in every language."""
    return _("Yes") if fact else _("No")


class ReadOnlyAdmin(admin.ModelAdmin[Row]):
    service_argument = ""  # the keyword under which an action's service takes the row, such as "player"
    row_actions: Sequence[AdminAction[Row]] = ()

    actions = None
    sortable_by = ()
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 50
    list_select_related = ()  # a join would slow down every row that a late page skips, so sections prefetch
    view_on_site = False
    change_list_template = "admin/listing.html"
    change_form_template = "admin/row.html"

    def search(self, rows: QuerySet[Row], term: str) -> QuerySet[Row]:
        return rows

    def owner_of(self, row: Row) -> User | None:
        """The player that an action on the row would touch."""
        return None

    def allows(self, moderator: User, action: AdminAction[Row], row: Row) -> bool:
        if action.administrators_only and not moderator.is_superuser:
            return False
        return moderator.has_perm(f"{self.opts.app_label}.{action.permission}_{self.opts.model_name}") and (
            may_moderate(moderator, self.owner_of(row))
        )

    def extra_row_context(self, request: HttpRequest, row: Row) -> dict[str, Any]:
        """More context for a row's page."""
        return {}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django lets a URL filter on any column, and so spell out a hidden one letter by letter.
        if all(lookup != getattr(each, "parameter_name", None) for each in self.list_filter):
            raise BadRequest  # returning False would make Django log an error
        return True

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        raise BadRequest  # only Django's pop-ups send `_to_field`, and this admin has none

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Row | None:
        return super().get_object(request, object_id)  # Django fails on an empty `from_field`

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return UncountedChangeList

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        term = search_term.strip()
        return self.search(queryset, term) if term else queryset, False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(sensitive_post_parameters()(submit_once(self.action_view)))
        actions = [
            path(f"<int:pk>/{action.name}/", view, {"action": action}, name=self._route(action.name))
            for action in self.row_actions
        ]
        kept = (self._route("changelist"), self._route("change"))
        return actions + [route for route in super().get_urls() if route.name in kept]

    def render_change_form(  # type: ignore[override]  # narrower: no row is ever added here
        self, request: HttpRequest, context: dict[str, Any], *, obj: Row, **kwargs: Any
    ) -> HttpResponse:
        moderator = signed_in(request)
        offered = [each for each in self.row_actions if self.allows(moderator, each, obj) and each.applies_to(obj)]
        context |= {
            "title": str(obj),
            "subtitle": None,
            "actions": [(action, reverse(f"admin:{self._route(action.name)}", args=[obj.pk])) for action in offered],
            "entries": log.latest_about(obj),
            **self.extra_row_context(request, obj),
        }
        return super().render_change_form(request, context, obj=obj, **kwargs)

    def action_view(self, request: HttpRequest, pk: int, action: AdminAction[Row]) -> HttpResponse:
        moderator, row = signed_in(request), get_object_or_404(self.get_queryset(request), pk=pk)
        if not self.allows(moderator, action, row):
            raise PermissionDenied
        if not action.applies_to(row):
            messages.warning(request, _("Nothing was changed: that is done already, or does not apply."))
            return redirect(page_url(row))
        form = action.form(row, posted(request))
        if form.is_valid():
            try:
                action.service(moderator=moderator, **{self.service_argument: row}, **form.cleaned_data)
            except ValidationError as refusal:
                form.add_error(None, refusal)
            else:
                messages.success(
                    request, _("Done: %(action)s · %(subject)s") % {"action": action.label, "subject": row}
                )
                return redirect(page_url(row) if row.pk else f"admin:{self._route('changelist')}")
        context = {"title": action.label, "opts": self.opts, "original": row, "action": action, "form": form}
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "admin/action.html", context, status=400 if form.errors else 200)

    def _route(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"
