"""These are tags, and not a context processor, because error pages and e-mail are rendered without a request."""

from typing import Any

from django import template
from django.conf import settings

from siteconfig.current import site_settings
from siteconfig.models import UPGRADE_BACKUPS_KEPT, DailyBackup

register = template.Library()
register.simple_tag(site_settings)


@register.simple_tag
def site_name() -> str:
    return site_settings().name


@register.simple_tag
def failed_backup(user: Any) -> DailyBackup | None:
    """Only an administrator is told."""
    return DailyBackup.objects.last_failure() if user.is_superuser else None


@register.inclusion_tag("parts/kept_in_backups.html")
def kept_in_backups() -> dict[str, int]:
    """Says how long a deleted account stays in the backups."""
    return {"days": settings.BACKUPS_KEPT, "upgrade_days": UPGRADE_BACKUPS_KEPT.days}
