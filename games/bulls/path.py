"""The path of Bulls & Cows, and its medals. Its score is the number of guesses."""

from django.utils.translation import gettext_lazy as _

from games.bulls.lessons.course import LESSONS
from games.bulls.levels import CLASSIC, EASY, EXPERT, FIVE
from games.bulls.solver.steps import Pattern
from games.bulls.wording import PATTERN_NAMES
from rooms.rivals.steps import RivalStep
from training.path.protocol import Path, Stage
from training.path.steps import DrillStep, LessonStep, Quality, WinStep

LESSON = {lesson.slug: LessonStep(lesson) for lesson in LESSONS}
DRILLS = {pattern: DrillStep(pattern, name) for pattern, name in PATTERN_NAMES.items()}
FROM_CLASSIC = [CLASSIC, FIVE, EXPERT]
NOT_BY_LUCK = 4  # guesses; a shorter game shows little of how its player thinks

THE_RULES = [
    LESSON["answers"],
    WinStep("first-win", _("Your first win"), _("Find a secret without a hint."), [EASY, *FROM_CLASSIC]),
    RivalStep("easy", EASY),
]
READING_ANSWERS = [
    LESSON["ruling-out"],
    DRILLS[Pattern.NONE],
    LESSON["all-found"],
    LESSON["counting-digits"],
    DRILLS[Pattern.COUNT],
    WinStep(
        "seven-guesses", _("Seven guesses"), _("Win 3 Classic games in 7 guesses or fewer."), [CLASSIC], 3, score=7
    ),
]
DEDUCING = [
    LESSON["places"],
    DRILLS[Pattern.PLACE],
    RivalStep("medium", CLASSIC),
    LESSON["comparing"],
    DRILLS[Pattern.COMPARE],
    WinStep(
        "no-mistake",
        _("A win with no mistake"),
        _("Win a Classic game of 4 or more guesses with no mistake in its review."),
        FROM_CLASSIC,
        quality=Quality.NO_MISTAKE,
        least_moves=NOT_BY_LUCK,
    ),
    WinStep("five-digits", _("Five digits"), _("Win 3 games of Five in 7 guesses or fewer."), [FIVE], 3, score=7),
]
BECOMING_AN_EXPERT = [
    LESSON["cases"],
    DRILLS[Pattern.CASES],
    LESSON["probes"],
    RivalStep("hard", CLASSIC),
    RivalStep("expert", FIVE),
    WinStep("six-digits", _("Six digits"), _("Win 3 Expert games in 8 guesses or fewer."), [EXPERT], 3, score=8),
]

# Anyone who plays for long enough will hit a secret early, so every medal asks the solver how the game was played.
MEDALS = [
    WinStep(
        "quick-thinker",
        _("Quick thinker"),
        _("Win a Classic game of 5 or more guesses in under a minute, with no mistake."),
        FROM_CLASSIC,
        seconds=60,
        quality=Quality.NO_MISTAKE,
        least_moves=5,
        icon="clock",
    ),
    WinStep(
        "flawless-five",
        _("Flawless Five"),
        _("Win a game of Five of 5 or more guesses with no mistake."),
        [FIVE],
        quality=Quality.NO_MISTAKE,
        least_moves=5,
        icon="tick",
    ),
    WinStep(
        "flawless-expert",
        _("Flawless Expert"),
        _("Win an Expert game of 5 or more guesses with no mistake."),
        [EXPERT],
        quality=Quality.NO_MISTAKE,
        least_moves=5,
        icon="trophy",
    ),
    WinStep(
        "best-guesses",
        _("Best guesses"),
        _("Win a Classic game of 5 or more guesses, each of them a best one."),
        FROM_CLASSIC,
        quality=Quality.BEST_MOVES,
        least_moves=5,
        icon="star",
    ),
]

PATH = Path(
    [
        Stage(_("The rules"), THE_RULES),
        Stage(_("Reading answers"), READING_ANSWERS),
        Stage(_("Working it out"), DEDUCING),
        Stage(_("Becoming an expert"), BECOMING_AN_EXPERT),
    ],
    MEDALS,
)
