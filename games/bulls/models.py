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
        # A guess that another request stores meanwhile is left out, so that the clues agree with `game.turn`.
        guesses = Guess.objects.filter(game=self.pk, number__lte=self.game.turn).order_by("number")
        return tuple(Clue(digits, Answer(a, b)) for digits, a, b in guesses.values_list("digits", "a", "b"))


class Guess(models.Model):
    game = models.ForeignKey(GameSession, models.CASCADE, related_name="guesses", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 1
    digits = models.CharField(max_length=MAX_LENGTH)
    a = models.PositiveSmallIntegerField()
    b = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_guess_a_turn", fields=["game", "number"])]

    def __str__(self) -> str:
        return f"{self.digits} {Answer(self.a, self.b)}"
