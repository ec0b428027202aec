"""Answering a room's question, and walking through its reasoning."""

from collections.abc import Mapping

from django.utils import timezone

from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from rooms.models import EntryStatus, Presence, Room, RoundEntry
from rooms.questions import Question
from rooms.services.transactions import room_transaction
from rooms.state import own_seat

TOO_LATE = gettext_noop("That question is over, so your answer did not count.")


def answer_question(*, room: Room, visitor: Visitor, number: int | None, fields: Mapping[str, str]) -> RoundEntry:
    """Store the visitor's one answer to the question with this `number`, or by default to the latest.

    A hundred answers can come together, so this neither reads nor locks the whole room.
    """
    seat = own_seat(room.seats.owned_by(visitor), visitor)
    entry = seat.entries.select_related("round").last() if seat and seat.presence == Presence.IN else None
    if entry is None:
        raise Refusal(gettext_noop("You are not in this question. Join the room, or wait for the next one."))
    played, now = entry.round, timezone.now()
    if number not in (None, played.number):
        raise Refusal(TOO_LATE)
    question = Question(played)
    answer = question.trainer.read_answer(question.drill, fields.get(question.trainer.field, ""))
    if not played.ended_at and now < played.limit_at:
        # The end of a round changes the status too, so of an answer and that end only the first takes effect.
        unanswered = RoundEntry.objects.filter(pk=entry.pk, status=EntryStatus.PLAYING)
        if unanswered.update(status=EntryStatus.ANSWERED, answer=answer, turn=1, elapsed_ms=played.clock_ms(now)):
            entry.answer = answer
        else:
            entry.refresh_from_db(fields=["answer"])
    if entry.answer != answer:
        raise Refusal(
            gettext_noop("You have answered already. Only the first answer counts.") if entry.answer else TOO_LATE
        )
    return entry


def show_step(*, room: Room, number: int | None, step: int) -> None:
    """Step 0 shows how the room answered. Nothing happens unless question `number` is the latest, and has ended."""
    with room_transaction(room) as state:
        if state.round and not state.running and number in (None, state.number):
            state.round.step = step
            state.round.save(update_fields=["step"])
