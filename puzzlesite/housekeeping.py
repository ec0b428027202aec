"""Deleting data that nobody can need any more. It is safe for several servers to do this at once."""

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import RateCounter, Submission
from challenges.services import end_overdue
from classes.services.cards import delete_loose_accounts
from classes.services.live import delete_old_rooms
from common.batches import delete_in_batches
from games.housekeeping import disowned_games, old_guest_games
from games.models import GameSession
from puzzlesite.backup import folder
from rooms.housekeeping import end_forgotten_rounds, old_rooms
from siteconfig import current
from training.learners import old_guest_learners
from training.lessons.progress import old_guest_progress
from training.path.progress import old_guest_paths


def clear_old() -> dict[str, int]:
    """Delete old data, and return how many of each kind of thing were deleted."""
    folder.delete_expired()
    current.load()
    current.activate_time_zone()  # a game that is ended here counts on the site's own day
    end_overdue(GameSession.objects.all())
    end_forgotten_rounds()
    now = timezone.now()
    old = {
        "old guest games": old_guest_games(),
        "games of deleted accounts": disowned_games(),
        "old rooms": old_rooms(),
        "old guests' lessons": old_guest_progress(),
        "old guests' paths": old_guest_paths(),
        "old guest ratings": old_guest_learners(),
        "expired sessions": Session.objects.filter(expire_date__lt=now),
        "expired limits": RateCounter.objects.filter(expires_at__lt=now),
        "sent forms": Submission.objects.filter(expires_at__lt=now),
        "old wrong passwords": AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME),
    }
    of_classes = {"cards of deleted classes": delete_loose_accounts(), "old live lessons": delete_old_rooms()}
    return {name: delete_in_batches(rows) for name, rows in old.items()} | of_classes
