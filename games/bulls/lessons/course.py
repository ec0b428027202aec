"""From reading an answer to choosing a probe."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from games.bulls.lessons.exercises import FindCode, FindDigit, FindProbe, ScoreGuess
from games.bulls.solver.steps import Pattern
from training.protocol import Example, Lesson

_lesson = partial(Lesson, "bulls")

LESSONS = (
    _lesson(
        slug="answers",
        title=_("Reading an answer"),
        paragraphs=[
            _("The secret is a number whose digits all differ. You guess, and each guess gets an answer such as 1A2B."),
            _(
                "A counts the digits that are in the right place. B counts those that are in the secret, but in "
                "another place. The answer does not say which digits they are: that is for you to work out."
            ),
        ],
        example=Example(ScoreGuess("4271", "1234"), "1A2B"),
        exercises=[ScoreGuess("582", "517"), ScoreGuess("690", "906"), ScoreGuess("3815", "3851")],
    ),
    _lesson(
        slug="ruling-out",
        title=_("Ruling digits out"),
        paragraphs=[
            _(
                "0A0B looks like bad news, but it is one of the most useful answers. None of those digits is in the "
                "secret."
            ),
            _(
                "Cross them out, and look at your other guesses again: fewer digits are left to explain their "
                "answers. In a game, the notes keep track for you."
            ),
        ],
        example=Example(FindDigit("345 0A0B, 457 0A1B", inside=True), "7"),
        exercises=[
            FindDigit("0123 1A1B, 4567 0A0B", inside=False),
            FindCode("012 0A0B, 345 0A0B"),
            FindDigit("1234 1A1B, 3456 0A0B", inside=True),
        ],
        patterns=[Pattern.NONE],
    ),
    _lesson(
        slug="all-found",
        title=_("When you have every digit"),
        paragraphs=[
            _(
                "Add A and B. That is how many of your digits are in the secret. If it is all of them, every other "
                "digit is out, and only the order is left to find."
            ),
            _("From then on, keep those digits and move them about. Keep just as many in place as the A says."),
        ],
        example=Example(FindDigit("258 1A2B", inside=False), "7"),
        exercises=[FindDigit("9630 0A4B", inside=False), FindCode("123 0A3B"), FindCode("4071 2A2B")],
        patterns=[Pattern.ALL],
    ),
    _lesson(
        slug="counting-digits",
        title=_("Counting digits"),
        paragraphs=[
            _(
                "An answer also tells you about the digits that you did not try. If a guess holds one digit of a "
                "three-digit secret, the other two are outside it."
            ),
            _(
                "So guess fresh digits at first, and add up what the answers find. You need not try all ten: the "
                "count tells you about the rest."
            ),
        ],
        example=Example(FindDigit("012 0A0B, 345 0A0B, 678 1A1B", inside=True), "9"),
        exercises=[
            FindDigit("1234 0A0B, 5678 1A1B", inside=True),
            FindDigit("0123 1A1B, 4567 0A2B", inside=False),
            FindDigit("012 1A0B, 345 0A1B, 678 0A0B", inside=True),
        ],
        patterns=[Pattern.COUNT],
    ),
    _lesson(
        slug="places",
        title=_("Finding places"),
        paragraphs=[
            _(
                "Once you know that a digit is in, the A tells you where. In a guess with 0A, no digit is in its "
                "right place. In a guess with 0B, every digit that is in is in its right place."
            ),
            _("Cross out the places where a digit cannot be. When one place is left, it goes there."),
        ],
        example=Example(FindCode("387 2A0B, 346 2A0B, 026 0A0B"), "347"),
        exercises=[FindCode("123 0A3B, 231 0A3B"), FindCode("053 1A0B, 720 0A3B"), FindCode("275 1A0B, 378 1A2B")],
        patterns=[Pattern.PLACE],
    ),
    _lesson(
        slug="comparing",
        title=_("Comparing two answers"),
        paragraphs=[
            _(
                "Look for two guesses that are nearly the same. Whatever changed in the answer was caused by what "
                "changed in the guess."
            ),
            _(
                "If you swap one digit for another and A + B goes up, the new digit is in and the old one is out. If "
                "it goes down, it is the other way round."
            ),
        ],
        example=Example(FindDigit("1234 0A1B, 1235 0A2B", inside=True), "5"),
        exercises=[
            FindDigit("5678 1A1B, 5679 1A0B", inside=False),
            FindDigit("849 1A1B, 859 1A0B", inside=True),
            FindCode("806 2A0B, 106 1A1B, 870 1A1B"),
        ],
        patterns=[Pattern.COMPARE],
    ),
    _lesson(
        slug="cases",
        title=_("Trying a case"),
        paragraphs=[
            _(
                "When nothing follows at once, suppose something: say, that 5 is in. Then go through the answers and "
                "see what else would have to be true."
            ),
            _(
                "If an answer can no longer be right, you supposed wrong, and have learnt something for certain. "
                "Before you send any guess, check it in the same way against every answer."
            ),
        ],
        example=Example(FindCode("8350 1A0B, 4159 1A1B, 8473 3A0B"), "8479"),
        exercises=[
            FindCode("8360 1A2B, 3706 2A1B, 1306 3A0B, 2593 0A1B"),
            FindCode("9341 0A1B, 5927 2A1B, 8925 3A0B, 9684 0A1B"),
        ],
        patterns=[Pattern.CASES],
    ),
    _lesson(
        slug="probes",
        title=_("Choosing a probe"),
        paragraphs=[
            _(
                "With a few numbers left, trying them one by one can be slow. A probe is a guess that cannot win, but "
                "whose answer tells you which number it is."
            ),
            _(
                "Say one place could hold any of three digits. Put the first in that place, put the second somewhere "
                "else, and leave the third out. Each then gives a different answer."
            ),
        ],
        example=Example(FindProbe("975 0A0B, 328 2A0B, 324 2A0B"), "190"),
        exercises=[
            FindProbe("870 0A0B, 351 2A0B, 352 2A0B"),
            FindProbe("954 0A0B, 276 0A0B, 813 2A0B"),
            FindProbe("481 0A0B, 270 0A2B, 752 2A0B"),
        ],
    ),
)
