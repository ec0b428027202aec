"""Django's admin as the moderators' site. Apps are not loaded yet when this is imported."""

from typing import Any

from django.apps import apps as loaded_apps
from django.apps.registry import Apps
from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.core.exceptions import PermissionDenied
from django.db.models.signals import post_migrate
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver, reverse
from django.utils.translation import gettext_lazy as _

MODERATORS_MAY = {
    "accounts": ["view_user", "change_user", "delete_user"],
    "games": ["view_gamesession", "change_gamesession", "delete_gamesession"],
    "challenges": ["view_challenge", "change_challenge"],
    "rooms": ["view_room", "change_room"],
    "training": ["view_learner", "change_learner"],
    "moderation": ["view_report", "change_report", "view_logentry"],
}
UNUSED_ROUTES = {"autocomplete", "view_on_site", "password_change_done"}


class ModerationSite(admin.AdminSite):
    site_header = site_title = index_title = _("Moderation")
    enable_nav_sidebar = False
    index_template = app_index_template = "admin/overview.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        from moderation.reports import count_waiting

        return super().each_context(request) | {"waiting_count": count_waiting(request.user)}

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Redirect to the site's own sign-in page, which handles bans, locked names and Remember me."""
        if self.has_permission(request):
            return redirect("admin:index")
        if request.user.is_authenticated:
            raise PermissionDenied(_("This page is for moderators."))
        return redirect(reverse("accounts:login", query={"next": request.GET.get("next") or reverse("admin:index")}))

    def logout(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        """Without `submit_once`, the second half of a double click would be refused as a form from an old tab."""
        from django.contrib.auth.views import LogoutView

        from accounts.double_submit import submit_once

        sign_out: Any = LogoutView.as_view()
        return submit_once(sign_out)(request)

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return redirect("accounts:password")

    def get_urls(self) -> list[URLResolver | URLPattern]:
        return [route for route in super().get_urls() if getattr(route, "name", None) not in UNUSED_ROUTES]


class ModerationAdminConfig(AdminConfig):
    default_site = "moderation.site.ModerationSite"

    def ready(self) -> None:
        super().ready()
        post_migrate.connect(keep_moderators_group, sender=self)


def keep_moderators_group(using: str, apps: Apps = loaded_apps, **kwargs: Any) -> None:
    from django.contrib.auth.management import create_permissions

    from moderation.users import MODERATORS

    try:
        groups, permissions = (apps.get_model("auth", name).objects.using(using) for name in ("Group", "Permission"))
    except LookupError:  # a partial `migrate` has not made their tables yet
        return
    group, _created = groups.get_or_create(name=MODERATORS)
    for label, codenames in MODERATORS_MAY.items():
        create_permissions(loaded_apps.get_app_config(label), verbosity=0, using=using, apps=apps)
        group.permissions.add(*permissions.filter(content_type__app_label=label, codename__in=codenames))
