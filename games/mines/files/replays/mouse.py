"""Turning a recording's presses and releases into clicks, and playing them by this site's rules."""

from games.mines import rules
from games.mines.buttons import Button, MouseClick
from games.mines.files.replays.recording import MAX_CLICKS, Event, Recording, too_many_clicks
from games.mines.rules import FLAG, HIDDEN, Action, Click, Position


def play_out(recording: Recording, *, question_marks: bool) -> tuple[list[MouseClick], Position]:
    """Every click up to the end of the game, on the recording's own clock, and the position that they lead to."""
    game = _Game(recording, question_marks)
    mouse = _Mouse(game)
    for event, game.cell, at_ms in recording.events:
        game.at_ms = max(game.at_ms, at_ms)
        mouse.follow(event)
        if game.over:
            break
    return game.clicks, game.position


class _Game:
    """The game being replayed, with the cell under the pointer and the time of the current event."""

    def __init__(self, recording: Recording, question_marks: bool) -> None:
        self.layout = recording.layout
        self.position = Position.untouched(self.layout.grid, self.layout.mine_count)
        self.question_marks = question_marks
        self.questioned: set[int] = set()
        self.clicks: list[MouseClick] = []
        self.cell = self.at_ms = 0
        self.over = False

    @property
    def mark(self) -> str:
        """What the cell under the pointer shows. Empty if the pointer is off the board."""
        return self.position.view[self.cell : self.cell + 1]

    def open(self) -> None:
        self._click(Button.LEFT, Action.OPEN if self.mark == HIDDEN else None)

    def chord(self) -> None:
        if self.mark:
            self._click(Button.BOTH, Action.OPEN if self.mark.isdigit() else None)

    def flag(self) -> None:
        wipes_question = self.cell in self.questioned
        self.questioned.discard(self.cell)
        if self.mark == FLAG and self.question_marks:
            self.questioned.add(self.cell)
        self._click(Button.RIGHT, Action.FLAG if self.mark and not wipes_question else None)

    def _click(self, button: Button, action: Action | None) -> None:
        if len(self.clicks) >= MAX_CLICKS:
            raise too_many_clicks()
        before = self.position
        if action is Action.FLAG or (action and rules.targets(before, self.cell)):
            self.position = rules.play(self.layout, before, Click(action, self.cell))
            self.over = self.position.over
        self.clicks.append(MouseClick(button, self.cell, self.at_ms, self.position != before))


class _Mouse:
    """The state of the buttons. One can go down twice running, as when the window loses the focus in between."""

    def __init__(self, game: _Game) -> None:
        self.game = game
        self.left = self.right = self.middle = False
        self.shift = False
        self.chorded = False  # the left button is still down after a chord, so letting go opens nothing
        self.idle_right: int | None = None  # the index of a right click that did nothing, and may begin a chord

    def follow(self, event: Event) -> None:
        match event:
            case Event.LEFT_TOGGLE:
                self.follow(Event.LEFT_UP if self.left else Event.LEFT_DOWN)
            case Event.RIGHT_TOGGLE:
                self.follow(Event.RIGHT_UP if self.right else Event.RIGHT_DOWN)
            case Event.MIDDLE_TOGGLE:
                self.follow(Event.MIDDLE_UP if self.middle else Event.MIDDLE_DOWN)
            case Event.OTHER_DOWN:
                self.left = self.right = True
            case Event.LEFT_DOWN | Event.SHIFT_LEFT_DOWN:
                self.left, self.shift = True, event is Event.SHIFT_LEFT_DOWN
            case Event.LEFT_UP if self.left:
                self._left_up()
            case Event.RIGHT_DOWN if not self.right:
                self._right_down()
            case Event.RIGHT_UP if self.right:
                self._right_up()
            case Event.MIDDLE_DOWN:
                self.middle = True
            case Event.MIDDLE_UP:
                self.middle = False
                self.game.chord()
            case Event.EARLY_FLAG:
                self.game.flag()

    def _left_up(self) -> None:
        if self.right or self.shift:
            self._chord()
        elif not self.chorded:
            self.game.open()
        self.left = self.shift = self.chorded = False

    def _right_down(self) -> None:
        self.right = True
        if not self.left:
            self.idle_right = None if self.game.mark in (HIDDEN, FLAG) else len(self.game.clicks)
            self.game.flag()

    def _right_up(self) -> None:
        if self.left:
            self._chord()
            self.chorded, self.shift = True, False
        self.right, self.idle_right = False, None

    def _chord(self) -> None:
        if self.idle_right is not None:
            del self.game.clicks[self.idle_right]
            self.idle_right = None
        self.game.chord()
