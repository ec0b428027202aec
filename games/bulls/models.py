from django.db import models

from games.bulls import notes
from games.bulls.rules import MAX_LENGTH, Answer, Clue, Setup
from games.models import GameSession


class Code(models.Model):
    """The secret of a game of Bulls & Cows, and the rules that it is played by."""

    game = models.OneToOneField(GameSession, models.CASCADE, primary_key=True, related_name="code")
    length = models.PositiveSmallIntegerField()
    max_guesses = models.PositiveSmallIntegerField()
    leading_zero = models.BooleanField()
    strict = models.BooleanField(default=False)
    secret = models.CharField(max_length=MAX_LENGTH)
    given = models.BooleanField(default=False)  # a person typed the secret
    notes = models.CharField(max_length=len(notes.BLANK), default=notes.BLANK)

    def __str__(self) -> str:
        return f"Code of game {self.pk}"

    @property
    def setup(self) -> Setup:
        return Setup(self.length, self.max_guesses, self.leading_zero, self.strict)

    def clues(self) -> tuple[Clue, ...]:
        return self.clues_and_times()[0]

    def clues_and_times(self) -> tuple[tuple[Clue, ...], tuple[int, ...]]:
        """The times are empty unless every guess has one."""
        # A guess that another request stores meanwhile is left out, so that the clues agree with `game.turn`.
        guesses = Guess.objects.filter(game=self.pk, number__lte=self.game.turn).order_by("number")
        rows = list(guesses.values_list("digits", "a", "b", "at_ms"))
        times = tuple(at_ms for *_clue, at_ms in rows if at_ms is not None)
        clues = tuple(Clue(digits, Answer(a, b)) for digits, a, b, _at_ms in rows)
        return clues, times if len(times) == len(clues) else ()


class Guess(models.Model):
    game = models.ForeignKey(GameSession, models.CASCADE, related_name="guesses", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 1
    digits = models.CharField(max_length=MAX_LENGTH)
    a = models.PositiveSmallIntegerField()
    b = models.PositiveSmallIntegerField()
    # On the game's clock. Null for a guess that a retry copied, or that was made before times were stored.
    at_ms = models.PositiveBigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_guess_a_turn", fields=["game", "number"])]

    def __str__(self) -> str:
        return f"{self.digits} {Answer(self.a, self.b)}"
