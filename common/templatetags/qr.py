from functools import lru_cache

import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.filter
def qr_code(url: str) -> SafeString:
    """An inline SVG of class `qr`, black on white in either theme. Screen readers need the address beside it."""
    return mark_safe(_svg(str(url)))


@lru_cache(maxsize=256)  # choosing the mask takes longer than the rest of a page
def _svg(url: str) -> str:
    svg = segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)
    return svg.replace("<svg ", '<svg aria-hidden="true" ', 1)
