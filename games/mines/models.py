from collections.abc import Sequence
from itertools import chain

from django.db import connection, models

from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import Action, Click, Position, play
from games.models import GameSession


class Board(models.Model):
    """A game of Minesweeper as it stands. A move reads this, never the log of moves."""

    game = models.OneToOneField(GameSession, models.CASCADE, primary_key=True, related_name="board")
    rows = models.PositiveSmallIntegerField()
    cols = models.PositiveSmallIntegerField()
    mine_count = models.PositiveSmallIntegerField()
    no_guess = models.BooleanField(default=False)
    # The secret, as `Layout.marks`. Unless it was given, it is empty until the first click.
    mines = models.TextField(blank=True)
    given = models.BooleanField(default=False)
    start = models.PositiveSmallIntegerField(null=True)  # the cell that a shared puzzle opens for everyone
    view = models.TextField()  # what the player has seen, as `Position.view`

    class Meta:
        db_table = "games_board"

    def __str__(self) -> str:
        return f"Board of game {self.pk}"

    @property
    def grid(self) -> Grid:
        return Grid(self.rows, self.cols)

    @property
    def layout(self) -> Layout | None:
        return Layout(self.grid, self.mines) if self.mines else None

    @property
    def position(self) -> Position:
        return Position(self.grid, self.mine_count, self.view)

    @property
    def opening(self) -> Position:
        """The position before the player's first move."""
        untouched = Position.untouched(self.grid, self.mine_count)
        if self.layout is None or self.start is None:
            return untouched
        return play(self.layout, untouched, Click(Action.OPEN, self.start))

    def record(self, clicks: Sequence[Click], first_number: int, at_ms: int) -> None:
        """Store the board and log the clicks that led to it. In plain SQL, which takes a quarter of the ORM's time."""
        rows = [
            (self.pk, first_number + index, click.action.value, click.cell, at_ms) for index, click in enumerate(clicks)
        ]
        values = ", ".join(["(%s, %s, %s, %s, %s)"] * len(rows))
        with connection.cursor() as cursor:
            cursor.execute(
                "UPDATE games_board SET mines = %s, view = %s WHERE game_id = %s", [self.mines, self.view, self.pk]
            )
            cursor.execute(
                f"INSERT INTO games_move (game_id, number, action, cell, at_ms) VALUES {values}", [*chain(*rows)]
            )


class Move(models.Model):
    """A click that changed the game. The log is append-only, and enough to replay it."""

    game = models.ForeignKey(GameSession, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 1
    action = models.CharField(max_length=4)
    cell = models.PositiveSmallIntegerField()
    at_ms = models.PositiveBigIntegerField()

    class Meta:
        db_table = "games_move"
        constraints = [models.UniqueConstraint(name="one_move_a_turn", fields=["game", "number"])]

    def __str__(self) -> str:
        return f"{self.action} {self.cell}"
