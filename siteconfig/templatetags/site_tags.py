"""These are tags, and not a context processor, because error pages and e-mail are rendered without a request."""

from django import template

from siteconfig.current import site_settings

register = template.Library()
register.simple_tag(site_settings)


@register.simple_tag
def site_name() -> str:
    return site_settings().name
