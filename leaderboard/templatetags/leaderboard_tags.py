from django import template

from leaderboard.rankings import leaderboard_url

register = template.Library()
register.simple_tag(leaderboard_url)
