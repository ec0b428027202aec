"""What can be deleted under an action, and how the site deletes it."""

from contextlib import contextmanager, suppress

from django.core.exceptions import ValidationError
from django.db.models.signals import post_init
from django.http import Http404

from accounts.models import User
from challenges.models import Challenge
from challenges.services import delete_challenge
from classes.models import Assignment, Invitation, Pupil, SchoolClass
from classes.services.assignments import delete_assignment
from classes.services.rosters import remove_pupil
from classes.services.term_end import delete_class
from common.batches import delete_in_batches
from common.refusal import Refusal
from games.models import GameSession
from moderation.rulings import delete_game
from rooms.models import Room
from rooms.services.rooms import delete_room
from training.models import Learner

MODERATOR = "deleter"

DELETIONS = {
    User: User.delete,
    GameSession: lambda game: delete_game(moderator=User.objects.get(username=MODERATOR), game=game, reason="why"),
    Challenge: lambda challenge: delete_challenge(challenge=challenge),
    Room: lambda room: delete_room(room=room),
    SchoolClass: lambda school_class: delete_class(school_class=school_class),
    Assignment: lambda assignment: delete_assignment(assignment=assignment),
    Pupil: lambda pupil: remove_pupil(pupil=pupil),
    Invitation: Invitation.delete,
    Learner: lambda learner: delete_in_batches(Learner.objects.filter(pk=learner.pk, player=None)),
}


def delete(model, pk):
    """The site may refuse, as when the action has deleted the row first."""
    if row := model.objects.filter(pk=pk).first():
        with suppress(Refusal, ValidationError, Http404):
            DELETIONS[model](row)


@contextmanager
def rows_read():
    """The deletable rows that are loaded meanwhile, or that a loaded row belongs to, as pairs of model and id."""
    rows = {}

    def note(sender, instance, **kwargs):
        rows[sender, vars(instance).get(sender._meta.pk.attname)] = None
        for field in sender._meta.concrete_fields:
            if field.is_relation:
                rows[field.related_model, vars(instance).get(field.attname)] = None

    found = []
    post_init.connect(note)
    try:
        yield found
    finally:
        post_init.disconnect(note)
    found += [(model, pk) for model, pk in rows if model in DELETIONS and pk]
