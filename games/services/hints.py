from common.refusal import Refusal, gettext_noop
from games.models import GameSession
from games.modes import mode_of
from games.protocol import Status
from games.services.pausing import refuse_if_paused


def take_hint(*, game: GameSession) -> None:
    refuse_if_paused(game)
    if not mode_of(game).takes_hints:
        raise Refusal(gettext_noop("There are no hints in this kind of game."))
    if game.over:
        return
    moves = game.game_type.hinted_moves(game.state)
    unchanged = GameSession.objects.filter(pk=game.pk, status=Status.PLAYING, turn=game.turn)
    if moves is None:  # The page says that there is no hint, and the game stays unaided.
        unchanged.update(hint_turn=game.turn)
    else:
        unchanged.update(hinted=True, hint_turn=game.turn, hinted_moves=sorted({*game.hinted_moves, *moves}))
