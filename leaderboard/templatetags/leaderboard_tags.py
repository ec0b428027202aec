from django import template

from leaderboard.boards import leaderboard_url

register = template.Library()
register.simple_tag(leaderboard_url)
