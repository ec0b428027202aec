"""Replaces Django's `csrf_token` tag in every template, so that no form can forget its id."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

from accounts.form_ids import FIELD, new_id

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    token = CsrfTokenNode().render(context)
    player_id = getattr(context.get("user"), "pk", None)
    return format_html('{}<input type="hidden" name="{}" value="{}">', token, FIELD, new_id(player_id))
