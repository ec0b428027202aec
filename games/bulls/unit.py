"""Six weeks of work for a class, from reading an answer to choosing a guess."""

from django.utils.translation import gettext_lazy as _

from games.bulls.levels import CLASSIC, EASY, FIVE
from games.bulls.solver.steps import Pattern
from training.units import DrillsPart, LessonPart, PuzzlePart, Week

UNIT = (
    Week(
        title=_("Reading answers"),
        aim=_("Pupils can work out the answer to any guess, and cross out the digits of a 0A0B."),
        show=_(
            "Write the secret 582 on the wall, and let the class answer 517, 528 and 346: 1A0B, 1A2B and 0A0B. Then "
            "hide a secret of your own, and cross digits off a row of 0 to 9 as they guess."
        ),
        mistakes=_(
            "They count one digit as both an A and a B, or take 1A to mean that the first digit is right. Many think "
            "that 0A0B is a wasted guess."
        ),
        parts=[LessonPart("answers"), LessonPart("ruling-out"), DrillsPart(4, Pattern.NONE), PuzzlePart(EASY.key)],
    ),
    Week(
        title=_("Which digits are in?"),
        aim=_("Pupils add A and B to find the secret's digits, before they think about places."),
        show=_(
            "With three digits, 012 gets 0A1B, 345 gets 1A0B and 678 gets 0A0B. That is only two of the three. Ask "
            "for the other: it must be 9, which nobody has tried."
        ),
        mistakes=_(
            "They forget 0 and the digits that they have not tried. When two guesses share a digit, they count it "
            "twice."
        ),
        parts=[
            LessonPart("all-found"),
            LessonPart("counting-digits"),
            DrillsPart(6, Pattern.COUNT),
            PuzzlePart(EASY.key),
        ],
    ),
    Week(
        title=_("Where does each digit go?"),
        aim=_("Pupils use the A to rule out places, and solve their first puzzle of four digits."),
        show=_(
            "Draw a table of digits by places. If 456 gets 0A3B, cross out 4 in the first place, 5 in the second and 6 "
            "in the third. Only 564 and 645 are left."
        ),
        mistakes=_(
            "They put a digit back in a place that a 0A has ruled out. After a 1A, they pick one digit as the right "
            "one, and forget that they only guessed."
        ),
        parts=[LessonPart("places"), DrillsPart(6, Pattern.PLACE), PuzzlePart(CLASSIC.key)],
    ),
    Week(
        title=_("Comparing answers"),
        aim=_("Pupils learn from the difference between two guesses, and can say why a digit is in or out."),
        show=_(
            "Write 2468 with 0A1B above 2469 with 0A2B. Ask what changed: 9 is in, and 8 is out. Then ask what it "
            "would mean if both had got 0A1B."
        ),
        mistakes=_(
            "When A + B stays the same after a swap, they cross out both digits, though both could be in. They also "
            "compare only the last two guesses."
        ),
        parts=[LessonPart("comparing"), DrillsPart(6, Pattern.COMPARE), PuzzlePart(CLASSIC.key)],
    ),
    Week(
        title=_("Suppose, and check"),
        aim=_("Pupils prove that a digit is out by supposing that it is in, and finding an answer that fails."),
        show=_(
            "123, 145 and 245 each get 0A1B. Suppose that 1 is in. Then 2, 4 and 5 are out, so 245 would get 0A0B. It "
            "did not, so 1 is out. Write what is only supposed in another colour."
        ),
        mistakes=_(
            "They take a case that has not failed yet as proved. After a case fails, they keep what they crossed out "
            "inside it."
        ),
        parts=[LessonPart("cases"), DrillsPart(5, Pattern.CASES), PuzzlePart(CLASSIC.key)],
    ),
    Week(
        title=_("Choosing a good guess"),
        aim=_("Pupils choose a guess for what it will tell them, and pick the right method without being told which."),
        show=_(
            "Say that 470, 478 and 479 are left. Trying each may take three guesses. 810 cannot win, but it gets 1A0B, "
            "0A1B or 0A0B, so the next guess always does. End with a race."
        ),
        mistakes=_(
            "They send a number without checking it against every answer, or probe when only two are left. They judge "
            "a guess by its luck: review a game together to see what it was worth."
        ),
        parts=[LessonPart("probes"), DrillsPart(10), PuzzlePart(FIVE.key)],
    ),
)
