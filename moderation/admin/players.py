from typing import Any

from django.contrib import admin
from django.db import connection
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import lockout, names
from accounts.models import FormerName, User
from moderation import users
from moderation.admin.base import AdminAction, ReadOnlyAdmin, yes_or_no
from moderation.admin.forms import ActionForm, PasswordForm, RenameForm

ACTIONS: list[AdminAction[User]] = [
    AdminAction(
        "rename",
        _("Rename"),
        _("The site tells the player the new name. Until they have seen it, the old one still signs them in."),
        users.rename,
        form=RenameForm,
    ),
    AdminAction(
        "password",
        _("Set password"),
        _("The player is signed out everywhere, and their name is unlocked."),
        users.set_password,
        form=PasswordForm,
        administrators_only=True,
    ),
    AdminAction(
        "unlock",
        _("Unlock"),
        _("The wrong passwords tried for this name are forgotten, so the player can sign in at once."),
        users.unlock,
        applies_to=lockout.is_locked,
        form=ActionForm,
        administrators_only=True,
    ),
    AdminAction(
        "ban",
        _("Ban"),
        _("The player is signed out and cannot sign in. Their results are hidden until the ban is lifted."),
        users.ban,
        applies_to=lambda player: player.is_active,
    ),
    AdminAction(
        "unban",
        _("Unban"),
        _("The player can sign in again, and their results return to the leaderboards."),
        users.unban,
        applies_to=lambda player: not player.is_active,
    ),
    AdminAction(
        "appoint",
        _("Make moderator"),
        _("They can do everything here, except set passwords, unlock names, change staff and choose moderators."),
        users.appoint,
        applies_to=lambda player: player.is_active and not player.is_staff,
        form=ActionForm,
        administrators_only=True,
    ),
    AdminAction(
        "dismiss",
        _("Remove from staff"),
        _("The account becomes an ordinary player's."),
        users.dismiss,
        applies_to=lambda player: player.is_staff,
        form=ActionForm,
        administrators_only=True,
    ),
    AdminAction(
        "delete",
        _("Delete"),
        _("The account and all its games are deleted for good. A ban hides them, and can be lifted."),
        users.delete_player,
        permission="delete",
    ),
]


class RoleFilter(admin.SimpleListFilter):
    title = _("role")
    parameter_name = "role"
    conditions = {"banned": Q(is_active=False), "staff": Q(is_staff=True)}  # each has a partial index

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("banned", _("Banned")), ("staff", _("Staff"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> QuerySet[User]:
        return queryset.filter(self.conditions.get(self.value() or "", Q()))


class PlayerAdmin(ReadOnlyAdmin[User]):
    service_argument = "player"
    row_actions = ACTIONS
    list_display = ["username", "role", "date_joined"]
    list_filter = [RoleFilter]
    fields = ["role", "locked", "date_joined", "last_login"]
    search_fields = ["username_key"]
    search_help_text = _("A name or how it begins, or a whole former name.")

    def search(self, rows: QuerySet[User], term: str) -> QuerySet[User]:
        key = names.fold(term)
        # SQLite's LIKE uses no index, but it orders text by code point.
        if connection.vendor == "sqlite":
            begins = Q(username_key__range=(key, key + chr(0x10FFFF)))
        else:
            begins = Q(username_key__startswith=key)
        formerly = list(FormerName.objects.filter(key=key).values_list("player", flat=True))
        return rows.filter(begins | Q(pk__in=formerly)).order_by("username_key")

    def owner_of(self, row: User) -> User:
        return row

    def extra_row_context(self, request: HttpRequest, row: User) -> dict[str, Any]:
        query = {"q": row.username}
        links = [
            (_("Games"), reverse("admin:games_gamesession_changelist", query=query)),
            (_("Challenges"), reverse("admin:challenges_challenge_changelist", query=query)),
        ]
        if row.is_active:
            links.append((_("Public page"), row.get_absolute_url()))
        return {"links": links}

    @admin.display(description=_("role"))
    def role(self, player: User) -> str:
        if not player.is_active:
            return str(_("Banned"))
        return str(_("Administrator") if player.is_superuser else _("Moderator") if player.is_staff else _("Player"))

    @admin.display(description=_("locked by wrong passwords"))
    def locked(self, player: User) -> str:
        return yes_or_no(lockout.is_locked(player))
