from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from moderation import log
from moderation.admin.base import ReadOnlyAdmin


class LogAdmin(ReadOnlyAdmin[LogEntry]):
    list_display = ["about", "action", "moderator", "action_time"]
    list_display_links = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        return super().get_queryset(request).prefetch_related("user", "content_type")

    def get_urls(self) -> list[URLPattern]:
        return [route for route in super().get_urls() if route.name == "admin_logentry_changelist"]

    @admin.display(description=_("Moderator"))
    def moderator(self, entry: LogEntry) -> str:
        return str(entry.user)

    @admin.display(description=_("About"))
    def about(self, entry: LogEntry) -> str:
        url = not entry.is_deletion() and entry.get_admin_url()
        return format_html('<a href="{}">{}</a>', url, entry.object_repr) if url else entry.object_repr

    @admin.display(description=_("Action"))
    def action(self, entry: LogEntry) -> str:
        return log.describe(entry)
