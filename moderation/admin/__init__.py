from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin  # noqa: F401 - registers Group, so that it can be taken out below
from django.contrib.auth.models import Group

from accounts.models import User
from challenges.models import Challenge
from games.models import GameSession
from moderation.admin.challenges import ChallengeAdmin
from moderation.admin.log import LogAdmin
from moderation.admin.players import PlayerAdmin
from moderation.admin.queue import QueueAdmin
from moderation.admin.results import GameAdmin
from moderation.models import LogEntry, Report

admin.site.register(User, PlayerAdmin)
admin.site.register(Report, QueueAdmin)
admin.site.register(GameSession, GameAdmin)
admin.site.register(Challenge, ChallengeAdmin)
admin.site.register(LogEntry, LogAdmin)
# The one group is kept by `migrate`, and joined from a player's page.
admin.site.unregister(Group)
