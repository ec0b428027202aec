from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from moderation import log
from moderation.admin.base import ReadOnlyAdmin, link
from moderation.admin.search import ID_OR_LINK
from moderation.models import LogEntry


class LogAdmin(ReadOnlyAdmin[LogEntry]):
    list_display = ["about", "whose", "what", "by", "created_at"]
    list_display_links = None
    search_fields = ["reason"]
    search_help_text = _("A player's or moderator's name, a game's link or id, a room's code, or words from a reason.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        return super().get_queryset(request).prefetch_related("moderator", "player", "subject", "subject_type")

    def get_urls(self) -> list[URLPattern]:
        return [route for route in super().get_urls() if route.name == "moderation_logentry_changelist"]

    def search(self, rows: QuerySet[LogEntry], term: str) -> QuerySet[LogEntry]:
        """Reads the whole log, which grows only as fast as people can click."""
        if not term.isprintable():
            return rows.none()
        found = ID_OR_LINK.search(term)
        named = User.objects.filter(Q(username_key=names.fold(term)) | Q(former_names__key=names.fold(term)))
        matches = Q(player__in=named) | Q(moderator__in=named) | Q(subject_name=found[1] if found else term)
        for field in ("player_name__iexact", "moderator_name__iexact", "change__icontains", "reason__icontains"):
            matches |= Q(**{field: term})
        return rows.filter(matches)

    @admin.display(description=_("About"))
    def about(self, entry: LogEntry) -> str:
        subject = None if entry.action == log.DELETED else entry.subject
        if subject and self.admin_site.is_registered(type(subject)):
            return link(subject) or ""
        model = entry.subject_type.model_class()
        return f"{capfirst(model._meta.verbose_name)} {entry.subject_name}" if model else entry.subject_name

    @admin.display(description=_("player"))
    def whose(self, entry: LogEntry) -> str:
        return link(entry.player) or entry.player_name or "–"

    @admin.display(description=_("Action"))
    def what(self, entry: LogEntry) -> str:
        return str(entry)

    @admin.display(description=_("Moderator"))
    def by(self, entry: LogEntry) -> str:
        return str(entry.moderator or entry.moderator_name)
