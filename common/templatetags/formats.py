"""How times, counts and rates are written."""

import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def duration(ms: float | None) -> str:
    if ms is None:
        return "–"
    if ms < 1_000_000:
        return _("%(seconds)s s") % {"seconds": f"{ms / 1000:.3f}"}
    minutes, seconds = divmod(int(ms // 1000), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


@register.filter
def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


@register.filter
def whole_dates(words: object) -> SafeString:
    """Puts each date in a `<time>`, or a browser would break the line at one of its hyphens."""
    return mark_safe(re.sub(r"\d{4}-\d\d-\d\d", r"<time>\g<0></time>", escape(words)))


@register.filter
def percent(share: float | None) -> str:
    """Never rounds a small chance to 0% or a large one to 100%."""
    if share is None:
        return "–"
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share * 100:.1f}".removesuffix(".0") + "%"


@register.filter
def thousands(number: int) -> str:
    return f"{number:,}"
