"""What the pages of a room of questions show. Only `points_table` puts a name beside a result."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta
from functools import cache
from typing import NamedTuple

from django.db.models import Count, Q, Sum
from django.utils.translation import gettext as _

from games.protocol import Json
from rooms.models import EntryStatus, Round, RoundEntry, Seat
from rooms.state import RoomState
from training.drills.positions import describe_choice
from training.registry import TRAINERS
from training.solver_results import Drill

MOST_BARS = 5  # any rarer answers share two bars, one for the right and one for the wrong
LEADERS_EVERY = 5  # questions
MOST_LEADERS = 3
# A page without scripts reloads itself, but not in an idle room, where that would keep a forgotten tab signed in.
RELOADS_FOR = timedelta(minutes=15)


class Bar(NamedTuple):
    """How many players gave one answer."""

    label: str
    players: int
    right: bool


class Tally(NamedTuple):
    """One seat's figures for all the finished questions."""

    seat: Seat
    right: int
    asked: int
    points: int


class Question:
    """A round's position, as its game's trainer shows and marks it."""

    def __init__(self, played: Round) -> None:
        self.game_type, self.trainer, self.drill = played.game_type, TRAINERS[played.game_key], Drill(**played.spec)
        self.pattern_name = self.trainer.pattern_names[self.drill.pattern]

    def is_right(self, answer: str) -> bool:
        return self.trainer.is_right(self.drill, answer)

    def waiting_context(self, answer: str) -> Json:
        """The context of `waiting.html`, for someone who has answered or only watches."""
        return {
            "game_type": self.game_type,
            "picture": cache(lambda: self.trainer.picture(self.drill)),
            "own_answer": answer and self.trainer.name_answer(self.drill, answer),
        }

    def bars(self, counts: Counter[str]) -> list[Bar]:
        """The commonest answer comes first. Equal ones are sorted, since the players' order would tell on them."""
        answers = sorted(counts, key=lambda answer: (-counts[answer], answer))
        bars = [
            Bar(self.trainer.name_answer(self.drill, answer), counts[answer], self.is_right(answer))
            for answer in answers
        ]
        if len(bars) <= MOST_BARS + 1:
            return bars
        rest = [
            Bar(_("Other answers"), sum(bar.players for bar in bars[MOST_BARS:] if bar.right == right), right)
            for right in (True, False)
        ]
        return bars[:MOST_BARS] + [bar for bar in rest if bar.players]


def question_context(state: RoomState, seat: Seat | None) -> Json:
    room = state.room
    context: Json = {
        "choice": describe_choice(room.game_key, room.pattern, room.difficulty),
        "reloads": state.now - room.active_at < RELOADS_FOR,
    }
    if state.round:
        question, entry = Question(state.round), state.entries.get(seat.pk) if seat else None
        context |= question.waiting_context(entry.answer if entry else "") | {"task": question.trainer.room_task}
        context |= _open(state, question, entry) if state.running else _ended(state, state.round, question, entry)
    if state.round and seat:
        # Only the room's own page shows these two. Its screen leaves them uncalled.
        context["own_tally"] = lambda: points_table([seat])
        context["everyones_points"] = seat.is_host and (lambda: points_table(state.seats))
    return context


def _open(state: RoomState, question: Question, entry: RoundEntry | None) -> Json:
    asked = [entry for seat, entry in state.contestants if seat.plays or (entry.answer and not seat.is_removed)]
    return {
        "may_answer": entry is not None and entry.status == EntryStatus.PLAYING,
        "form_context": lambda: question.trainer.question(question.drill),
        "asked": len(asked),
        "answered": sum(bool(entry.answer) for entry in asked),
    }


def _ended(state: RoomState, played: Round, question: Question, entry: RoundEntry | None) -> Json:
    trainer, drill = question.trainer, question.drill
    marked = [each for seat, each in state.contestants if state.is_in_round(seat)]
    counts = Counter(each.answer for each in marked if each.answer)
    steps = trainer.reasoning(drill)
    number = min(played.step, len(steps))
    return {
        "picture": steps[number - 1].picture if number else trainer.solved_picture(drill, counts),
        "step": steps[number - 1] if number else None,
        "step_number": number,
        "step_count": len(steps),
        "bars": question.bars(counts),
        "asked": len(marked),
        "right": sum(each.won for each in marked),
        "silent": len(marked) - counts.total(),
        "why_wrong": lambda: entry and entry.answer and trainer.why_wrong(drill, entry.answer),
        "leaders": leaders(state) if played.number % LEADERS_EVERY == 0 and not number else [],
    }


def points_table(seats: Iterable[Seat]) -> list[Tally]:
    """These seats' figures, the best first. One more right answer is worth more than any speed."""
    by_id = {seat.pk: seat for seat in seats}
    entries = RoundEntry.objects.filter(seat__in=by_id, rank__isnull=False).values_list("seat")
    is_right = Q(status=EntryStatus.WON)
    rows = entries.annotate(
        right=Count("pk", filter=is_right),
        asked=Count("pk"),
        total=Sum("points"),
        time=Sum("elapsed_ms", filter=is_right, default=0),
    ).order_by("-right", "-total", "time", "seat")
    return [Tally(by_id[seat_id], right, asked, points) for seat_id, right, asked, points, _time in rows]


def leaders(state: RoomState) -> list[Seat]:
    """At most half of those who have points are named, so being left out does not show that someone was wrong."""
    scorers = [each.seat for each in points_table(state.seats) if each.points]
    return scorers[: min(MOST_LEADERS, len(scorers) // 2)]
