"""Moves the log out of Django's own table, whose entries go with their moderator and hold translated text."""

import re
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts.names import fold

# The queue's causes were logged in the moderator's language.
IN_ENGLISH = {
    "待审核：速度超出人类极限": "Held: faster than a human can play",
    "待审核：连续获胜的运气好得不合常理": "Held: a run of wins far luckier than chance allows",
    "被举报的成绩": "Reported result",
    "被举报的用户名": "Reported username",
}


def copy_log(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    old, new = apps.get_model("admin", "LogEntry"), apps.get_model("moderation", "LogEntry")
    content_types = apps.get_model("contenttypes", "ContentType").objects
    content_types.filter(app_label="admin", model="logentry").update(
        app_label="moderation"
    )  # with the right to read it

    entries, deleted = [], set()
    for entry in old.objects.select_related("user", "content_type").order_by("-pk"):
        action, _, reason = entry.change_message.partition(": ")
        change = ""
        if action in ("Renamed", "Title cleared"):
            change, _, reason = reason.partition(" · ")
        subject_type = entry.content_type or content_types.get_or_create(app_label="accounts", model="user")[0]
        subject_id = int(entry.object_id) if (entry.object_id or "").isdecimal() else 0
        if action == "Deleted":  # a restore may have given its id to a newcomer since
            deleted.add((subject_type, subject_id))
        gone = (subject_type, subject_id) in deleted
        player = None if gone else _player_of(apps, subject_type.model, subject_id)
        if player and action == "Renamed":
            player.former_names.get_or_create(key=fold(change.partition(" → ")[0]))
        game_id = subject_type.model == "gamesession" and re.search("[a-z]{16}$", entry.object_repr)
        entries.append(
            new(
                created_at=entry.action_time,
                action=action,
                change=change,
                reason=IN_ENGLISH.get(reason, reason),
                moderator=entry.user,
                moderator_name=entry.user.username,
                subject_type=subject_type,
                subject_id=subject_id,
                subject_name=game_id[0] if game_id else entry.object_repr,
                player=player,
                player_name=entry.object_repr[:30] if subject_type.model == "user" else getattr(player, "username", ""),
            )
        )
    new.objects.bulk_create(reversed(entries), batch_size=500)
    old.objects.all().delete()


def _player_of(apps: Apps, model: str, pk: int) -> Any:
    path = {"user": "pk", "gamesession": "games", "challenge": "challenges"}.get(model)
    return apps.get_model("accounts", "User").objects.filter(**{path: pk}).first() if path else None


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0002_log"),
        ("accounts", "0004_former_names"),
        ("games", "0002_modes"),
        ("admin", "0003_logentry_add_action_flag_choices"),
    ]

    operations = [migrations.RunPython(copy_log)]
