"""The moderation log: the admin's own entries, each with an action and its reason."""

from django.contrib.admin.models import CHANGE, DELETION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.utils.translation import gettext, gettext_noop

from accounts.models import User

DELETED = gettext_noop("Deleted")


def record(*, moderator: User, subject: Model, action: str, reason: str = "") -> None:
    """`action` is stored in English, and translated for whoever reads the log."""
    LogEntry.objects.create(
        user=moderator,
        content_type=ContentType.objects.get_for_model(subject),
        object_id=str(subject.pk),
        object_repr=str(subject)[:200],
        action_flag=DELETION if action == DELETED else CHANGE,
        change_message=f"{action}: {reason}" if reason else action,
    )


def describe(entry: LogEntry) -> str:
    action, colon, reason = entry.change_message.partition(": ")
    return f"{gettext(action)}{colon}{gettext(reason)}"


def entries_about(subject: Model) -> QuerySet[LogEntry]:
    entries = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(subject), object_id=subject.pk)
    return entries.select_related("user").order_by("-pk")
