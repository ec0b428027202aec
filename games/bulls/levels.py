from dataclasses import asdict

from django.utils.translation import gettext_lazy as _

from games.bulls.rules import Setup
from games.puzzles import CUSTOM, Level, Puzzle

EASY = Level("easy", _("Easy"), _("3 digits, 10 guesses"))
CLASSIC = Level("classic", _("Classic"), _("4 digits, 10 guesses"))
FIVE = Level("five", _("Five"), _("5 digits, 10 guesses, no leading zero"))
EXPERT = Level("expert", _("Expert"), _("6 digits, 10 guesses"))

SETUPS = {
    EASY: Setup(3, 10),
    CLASSIC: Setup(4, 10),
    FIVE: Setup(5, 10, leading_zero=False),
    EXPERT: Setup(6, 10),
}
LEVELS = {level.key: level for level in (*SETUPS, CUSTOM)}


def puzzle(setup: Setup, secret: str = "") -> Puzzle:
    """A random game with exactly a level's settings is that level."""
    level = next((level for level in SETUPS if SETUPS[level] == setup and not secret), CUSTOM)
    return Puzzle(level, asdict(setup) | {"secret": secret, "given": bool(secret)}, chosen=bool(secret))
