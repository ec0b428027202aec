"""Writing and reading the moderation log."""

from itertools import takewhile

from django.contrib.contenttypes.models import ContentType
from django.db.models import Max, Model
from django.utils import translation
from django.utils.translation import gettext_noop

from accounts.models import User
from moderation.models import LogEntry

DELETED = gettext_noop("Deleted")
LATEST = 50


def record(
    *, moderator: User, subject: Model, action: str, reason: str = "", change: str = "", player: User | None = None
) -> None:
    """Give `action` and any stock reason in English, to be translated when read. `player` owns the subject."""
    player = subject if isinstance(subject, User) else player
    LogEntry.objects.create(
        action=action,
        change=change,
        reason=reason,
        moderator=moderator,
        moderator_name=moderator.username,
        subject=subject,
        subject_name=_name_of(subject),
        player=player,
        player_name=player.username if player else "",
    )


def _name_of(subject: Model) -> str:
    """What a moderator would search for: a game's or a challenge's id, or a room's code."""
    with translation.override("en"):
        return str(getattr(subject, "public_id", None) or getattr(subject, "code", subject))


def latest_about(subject: Model) -> list[LogEntry]:
    entries = LogEntry.objects.filter(subject_type=ContentType.objects.get_for_model(subject), subject_id=subject.pk)
    # A restore by 1.0.0 could reuse a deleted row's id, so entries from before a deletion are about another row.
    return list(takewhile(lambda entry: entry.action != DELETED, entries.order_by("-pk")[:LATEST]))


def highest_ids() -> dict[type[Model], int]:
    """The highest id of each model that the log names. Its row may be long gone."""
    named = LogEntry.objects.values_list("subject_type").annotate(highest=Max("subject_id"))
    models = {ContentType.objects.get_for_id(subject_type).model_class(): highest for subject_type, highest in named}
    return {model: highest for model, highest in models.items() if model}
