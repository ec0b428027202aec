from django.urls import include, path

from games.registry import GAME_TYPES
from games.views import actions, controls, moves, play, review
from games.views.socket import MoveSocket

game_patterns = [
    path("socket/", MoveSocket.as_view(), name="socket"),
    path("<id:public_id>/", play.show, name="game"),
    path("<id:public_id>/move/", moves.move, name="move"),
    path("<id:public_id>/give-up/", actions.give_up, name="give_up"),
    path("<id:public_id>/hint/", actions.hint, name="hint"),
    path("<id:public_id>/pause/", actions.pause, name="pause"),
    path("<id:public_id>/resume/", actions.resume, name="resume"),
    path("<id:public_id>/hint.json", review.hint_export, name="hint_export"),
    path("<id:public_id>/export.json", review.export, name="export"),
    path("<id:public_id>/review/", review.review, name="review"),
    path("<id:public_id>/review.json", review.review_export, name="review_export"),
]

urlpatterns = [
    path("controls/", controls.edit, name="controls"),
    path("games/", include((game_patterns, "games"))),
    *(path("", include(game_type.urls)) for game_type in GAME_TYPES.values() if game_type.urls),
]
