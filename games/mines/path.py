"""Minesweeper's path, and its medals."""

from django.utils.translation import gettext_lazy as _

from games.mines.bad_luck import lost_by_luck
from games.mines.lessons import basics, endings, patterns
from games.mines.levels import LEVELS
from games.mines.solver.ending_drills import GUESSING
from games.mines.solver.steps import Pattern
from games.mines.stored_stats import NO_FLAGS
from games.mines.trainer import MinesTrainer
from rooms.rivals.steps import RivalStep
from training.path.protocol import Path, Stage
from training.path.steps import DrillStep, LessonStep, Quality, WinStep

LESSONS = [*basics.LESSONS, *patterns.LESSONS, *endings.LESSONS]
LESSON = {lesson.slug: LessonStep(lesson) for lesson in LESSONS}
DRILLS = {pattern: DrillStep(pattern, MinesTrainer.pattern_names[pattern]) for pattern in MinesTrainer.patterns}
# Either kind of board counts. A step starts the no-guess one, so that luck cannot keep a learner from it.
BEGINNER, INTERMEDIATE, EXPERT = (
    [LEVELS[f"{name}-no-guess"], LEVELS[name]] for name in ("beginner", "intermediate", "expert")
)
ANY_LEVEL = [*BEGINNER, *INTERMEDIATE, *EXPERT]

THE_RULES = [
    LESSON["rules"],
    WinStep("first-win", _("Your first win"), _("Clear a board without a hint."), ANY_LEVEL),
    RivalStep("easy", BEGINNER[0]),
]
FIRST_PATTERNS = [
    LESSON["all-mines"],
    LESSON["all-safe"],
    LESSON["mine-then-safe"],
    DRILLS[Pattern.ALL_SAFE],
    LESSON["1-1"],
    DRILLS[Pattern.ONE_ONE],
    LESSON["1-2"],
    DRILLS[Pattern.ONE_TWO],
    WinStep(
        "no-mistake",
        _("A win with no mistake"),
        _("Clear a board with no mistake in its review."),
        ANY_LEVEL,
        quality=Quality.NO_MISTAKE,
    ),
    WinStep(
        "quick-beginner",
        _("Under a minute"),
        _("Clear 3 Beginner boards, each in under a minute."),
        BEGINNER,
        3,
        seconds=60,
    ),
]
BIGGER_BOARDS = [
    RivalStep("medium", BEGINNER[0]),
    LESSON["1-2-1"],
    DRILLS[Pattern.ONE_TWO_ONE],
    WinStep("intermediate", _("A bigger board"), _("Clear an Intermediate board."), INTERMEDIATE),
    LESSON["reduction"],
    DRILLS[Pattern.REDUCED_ONE_TWO],
    LESSON["holes"],
    WinStep(
        "quick-intermediate",
        _("Under three minutes"),
        _("Clear 3 Intermediate boards, each in under 3 minutes."),
        INTERMEDIATE,
        3,
        seconds=180,
    ),
]
BECOMING_AN_EXPERT = [
    LESSON["chains"],
    LESSON["counting-mines"],
    LESSON["supposing"],
    RivalStep("hard", INTERMEDIATE[0]),
    LESSON["guessing"],
    LESSON["choosing-a-guess"],
    DRILLS[GUESSING],
    WinStep("expert", _("The biggest board"), _("Clear an Expert board."), EXPERT),
    RivalStep("expert", INTERMEDIATE[0]),
    WinStep(
        "quick-expert",
        _("Under five minutes"),
        _("Clear 3 Expert boards, each in under 5 minutes."),
        EXPERT,
        3,
        seconds=300,
    ),
]

# No medal is for a Beginner board, which a few lucky clicks can clear.
MEDALS = [
    WinStep(
        "no-flags",
        _("No flags"),
        _("Clear an Intermediate board without a flag."),
        [*INTERMEDIATE, *EXPERT],
        style=NO_FLAGS.key,
        icon="flag",
    ),
    WinStep(
        "best-clicks",
        _("Best clicks"),
        _("Clear an Intermediate board with a best click every time."),
        [*INTERMEDIATE, *EXPERT],
        quality=Quality.BEST_MOVES,
        icon="star",
    ),
    WinStep(
        "quick-hands",
        _("Quick hands"),
        _("Clear an Intermediate board in under a minute."),
        INTERMEDIATE,
        seconds=60,
        icon="clock",
    ),
    WinStep(
        "flawless-expert",
        _("Flawless Expert"),
        _("Clear an Expert board with no mistake."),
        EXPERT,
        quality=Quality.NO_MISTAKE,
        icon="tick",
    ),
    WinStep(
        "expert-no-flags",
        _("Expert without flags"),
        _("Clear an Expert board without a flag."),
        EXPERT,
        style=NO_FLAGS.key,
        icon="trophy",
    ),
    WinStep(
        "under-100", _("Under 100"), _("Clear an Expert board in under 100 seconds."), EXPERT, seconds=100, icon="flame"
    ),
]

PATH = Path(
    [
        Stage(_("The rules"), THE_RULES),
        Stage(_("First patterns"), FIRST_PATTERNS),
        Stage(_("Bigger boards"), BIGGER_BOARDS),
        Stage(_("Becoming an expert"), BECOMING_AN_EXPERT),
    ],
    MEDALS,
    lost_by_luck,
)
