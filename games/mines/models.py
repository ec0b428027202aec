from django.db import models

from common import plain_sql
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import Action, Click, Position, play
from games.mines.stats import Stats
from games.models import GameSession


class StoredStats(models.Model):
    """The fields of `Stats`, to sort and download by. Null until the game ends, and if no mine was ever laid."""

    bbbv = models.PositiveSmallIntegerField(null=True)
    bbbv_free = models.PositiveSmallIntegerField(null=True)
    bbbv_solved = models.PositiveSmallIntegerField(null=True)
    openings = models.PositiveSmallIntegerField(null=True)
    islands = models.PositiveSmallIntegerField(null=True)
    zini = models.PositiveSmallIntegerField(null=True)
    left_clicks = models.PositiveSmallIntegerField(null=True)
    right_clicks = models.PositiveSmallIntegerField(null=True)
    chords = models.PositiveSmallIntegerField(null=True)
    ioe = models.FloatField(null=True)

    class Meta:
        abstract = True

    @property
    def stats(self) -> Stats | None:
        return None if self.bbbv is None else Stats(*(getattr(self, name) for name in Stats._fields))

    def store_stats(self, stats: Stats) -> None:
        vars(self).update(stats._asdict())
        self.save(update_fields=Stats._fields)


class Board(StoredStats):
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
    first_view = models.TextField(blank=True, default="")  # where a game that is tried again begins
    view = models.TextField()  # what the player has seen, as `Position.view`
    last_click_ms = models.PositiveBigIntegerField(default=0)
    idle_clicks = models.PositiveIntegerField(null=True, default=0)  # null in a game from before they were stored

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
        if self.first_view:
            return Position(self.grid, self.mine_count, self.first_view)
        untouched = Position.untouched(self.grid, self.mine_count)
        if self.layout is None or self.start is None:
            return untouched
        return play(self.layout, untouched, Click(Action.OPEN, self.start))

    def store(self, more_idle_clicks: int) -> None:
        """Save what a move changes."""
        plain_sql.execute(
            "UPDATE mines_board SET mines = %s, view = %s, last_click_ms = %s, idle_clicks = idle_clicks + %s"
            " WHERE game_id = %s",
            [self.mines, self.view, self.last_click_ms, more_idle_clicks, self.pk],
        )
        if self.idle_clicks is not None:
            self.idle_clicks += more_idle_clicks


class Move(models.Model):
    """A click that changed the game. The log is append-only, and enough to replay it."""

    game = models.ForeignKey(GameSession, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 1
    action = models.CharField(max_length=4)
    cell = models.PositiveSmallIntegerField()
    at_ms = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_move_a_turn", fields=["game", "number"])]

    def __str__(self) -> str:
        return f"{self.action} {self.cell}"


class IdleClick(models.Model):
    """A click that changed nothing. Only replays and statistics read it."""

    game = models.ForeignKey(GameSession, models.CASCADE, related_name="idle_clicks")
    turn = models.PositiveSmallIntegerField()  # at which the game stood
    action = models.CharField(max_length=4)
    cell = models.PositiveSmallIntegerField()
    at_ms = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"{self.action} {self.cell}"


class Import(models.Model):
    """Marks a game that was read from a replay file. Nothing else of the file is kept."""

    game = models.OneToOneField(GameSession, models.CASCADE, primary_key=True, related_name="imported")
    fingerprint = models.CharField(max_length=64, db_index=True)  # as `RecordedGame.fingerprint`

    def __str__(self) -> str:
        return f"Import of game {self.pk}"
