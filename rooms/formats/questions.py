"""Questions: each round is one drill's position, which everyone answers once. A round has entries, but no games."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from datetime import timedelta
from math import ceil
from random import Random

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from common.refusal import Refusal, gettext_noop
from games.protocol import AnyGameType, Json
from games.registry import GAME_TYPES
from rooms.formats.base import Format
from rooms.models import EntryStatus, Room, Round, RoundEntry, RoundSettings, Seat
from rooms.questions import Question, question_context
from rooms.state import RoomState
from training.drills.positions import make_position
from training.registry import TRAINERS

FOR_RIGHT, FOR_SPEED = 100, 10  # points; the second is the most, for an answer that comes at once


class Questions(Format):
    key = "questions"
    takes_latecomers = host_starts = private_results = True
    has_games = False
    countdown = timedelta()
    default_minutes = 3
    title = _("Questions")
    tagline = _("One position on the projector, and one answer each.")
    scoring_note = _("A right answer is 100 points, and up to 10 more for speed. More right answers always come first.")
    template_folder = page_folder = "rooms/questions"

    def page_context(self, state: RoomState, seat: Seat | None) -> Json:
        return question_context(state, seat)

    def round_facts(self, state: RoomState, seat: Seat | None) -> list[object]:
        """A checksum of these goes to every page and could be undone by trial, so they hold nobody's result.

        A player's own answer is left out too, because their page shows it without being fetched again.
        """
        is_dealt = seat is not None and seat.pk in state.entries
        facts: list[object] = [state.room.pattern, state.room.difficulty, state.round and state.round.step, is_dealt]
        if not is_dealt or seat in state.hosts:
            facts += [len(state.entries), sum(bool(entry.answer) for entry in state.entries.values())]
        return facts

    def level_label(self, played: Round) -> StrOrPromise:
        return Question(played).pattern_name

    def result_label(self, entry: RoundEntry) -> str:
        if not entry.answer:
            return gettext("No answer")
        return gettext("Right") if entry.won else gettext("Wrong")

    def game_types(self) -> list[AnyGameType]:
        return [GAME_TYPES[key] for key in TRAINERS]

    def check_settings(self, settings: RoundSettings) -> None:
        if settings.game_type.key not in TRAINERS:
            raise Refusal(gettext_noop("That game has no questions. Choose another game."))
        if settings.puzzle.chosen:
            raise Refusal(gettext_noop("The site makes the questions, so leave your own answer out."))

    def new_round(self, room: Room) -> Round:
        drill = make_position(room.game_key, room.pattern, room.difficulty, index=room.rounds.count(), rng=Random())
        return Round(level=room.level, spec=vars(drill))

    def may_move(self, state: RoomState, entry: RoundEntry) -> bool:
        return entry.status == EntryStatus.PLAYING and any(seat.pk == entry.seat_id for seat in state.players)

    def score(self, entries: Sequence[RoundEntry], voided: Collection[RoundEntry]) -> None:
        """Right answers rank by their time, and all the others share the last place.

        A question that nobody answered was skipped. It gets no ranks, so it stays out of everyone's totals and marks.
        """
        right = [entry for entry in entries if entry.answer and Question(entry.round).is_right(entry.answer)]
        times = sorted(entry.elapsed_ms for entry in right)
        last = len(right) + 1 if any(entry.answer for entry in entries) else None
        for entry in entries:
            entry.status, entry.rank = EntryStatus.LOST if entry.answer else EntryStatus.STOPPED, last
        for entry in right:
            share_used = entry.elapsed_ms / entry.round.limit_ms
            entry.status, entry.rank = EntryStatus.WON, bisect_left(times, entry.elapsed_ms) + 1
            entry.progress, entry.points = 1, FOR_RIGHT + ceil(FOR_SPEED * (1 - share_used))
