"""What classes add to other apps' pages."""

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User

register = template.Library()


@register.filter
def classes_lost(player: User) -> list[str]:
    """For the page that deletes an account: a sentence on what becomes of each of its classes."""
    notes = []
    for school_class in player.classes_taught.order_by("pk"):
        cards = school_class.pupils.with_cards().count()
        if school_class.teachers.count() > 1:
            words = _("The class “%(name)s” goes on with its other teachers.")
        else:
            words = ngettext(
                "“%(name)s” has no other teacher. It is deleted too, with its marks and %(count)d card account.",
                "“%(name)s” has no other teacher. It is deleted too, with its marks and %(count)d card accounts.",
                cards,
            )
        notes.append(words % {"name": school_class.name, "count": cards})
    for places in (player.class_places, player.former_places):
        for name in places.values_list("school_class__name", flat=True):
            notes.append(_("The place and the marks in the class “%(name)s” are deleted.") % {"name": name})
    return notes
