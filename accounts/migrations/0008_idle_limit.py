"""Give the sign-ins that were not remembered two hours from now, in place of what is left of their 30 days."""

import json
import zlib
from datetime import timedelta

from django.apps.registry import Apps
from django.core.signing import b64_decode
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


def ends_with_browser(session_data: str) -> bool:
    """The signature is not checked, because a restore runs this before the backup's secret key is in use."""
    payload = session_data.partition(":")[0].encode()
    try:
        text = zlib.decompress(b64_decode(payload[1:])) if payload.startswith(b".") else b64_decode(payload)
        return bool(json.loads(text).get("_session_expiry") == 0)
    except (ValueError, zlib.error):
        return False  # Django reads it as an empty session


def shorten(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    limit = timezone.now() + timedelta(hours=2)
    sessions = apps.get_model("sessions", "Session").objects.using(schema_editor.connection.alias)
    rows = sessions.filter(expire_date__gt=limit).values_list("pk", "session_data")
    for key in [key for key, session_data in rows.iterator() if ends_with_browser(session_data)]:
        sessions.filter(pk=key).update(expire_date=limit)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_submission"),
        ("sessions", "0001_initial"),
    ]

    operations = [migrations.RunPython(shorten, migrations.RunPython.noop)]
