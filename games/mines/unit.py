"""Six weeks of work for a class, from one number to a good guess."""

from django.utils.translation import gettext_lazy as _

from games.mines.solver.steps import Pattern
from training.units import DrillsPart, LessonPart, PuzzlePart, Week

BEGINNER, INTERMEDIATE = "beginner-no-guess", "intermediate-no-guess"

UNIT = (
    Week(
        title=_("What one number says"),
        aim=_(
            "Pupils find a mine with one number, and then a safe cell with another. They never click without a reason."
        ),
        show=_(
            "Play a no-guess beginner board on the projector. Start at a 1 that touches only one closed cell. Before "
            "each click, a pupil says which number proves it."
        ),
        mistakes=_(
            "They forget the cells that touch at a corner, or think that one mine can count for only one number. They "
            "flag on a hunch, and then trust the flag."
        ),
        parts=[
            LessonPart("rules"),
            LessonPart("all-mines"),
            LessonPart("all-safe"),
            LessonPart("mine-then-safe"),
            DrillsPart(6, Pattern.ALL_SAFE),
        ],
    ),
    Week(
        title=_("Two numbers together"),
        aim=_("Pupils use the 1-1 pattern: a cell can be safe even when they cannot tell where the mine is."),
        show=_(
            "Draw two 1s along a wall of closed cells, starting at the board's edge. Ring the first one's two cells, "
            "and write “one mine” in the ring. Ask what is left for the second one's third cell."
        ),
        mistakes=_(
            "They use it in the middle of a wall, where the first 1 touches three closed cells. When one spot is hard "
            "they guess, though the puzzle always has a safe cell somewhere."
        ),
        parts=[LessonPart("1-1"), DrillsPart(8, Pattern.ONE_ONE), PuzzlePart(BEGINNER)],
    ),
    Week(
        title=_("1-2, and the rows made from it"),
        aim=_("Pupils can explain the 1-2 pattern, and know 1-2-1 and 1-2-2-1 at sight."),
        show=_(
            "Draw a 1 and a 2 along a wall. Ask whether both of the 2's mines can be in the two shared cells. Then "
            "draw 1-2-1, and let pairs solve it from each end."
        ),
        mistakes=_(
            "In 1-2-1 they put a mine opposite the 2, because it is the biggest number. They use a pattern when its "
            "numbers also touch a flag, or closed cells on another side."
        ),
        parts=[
            LessonPart("1-2"),
            LessonPart("1-2-1"),
            DrillsPart(6, Pattern.ONE_TWO),
            DrillsPart(4, Pattern.ONE_TWO_ONE),
            PuzzlePart(BEGINNER),
        ],
    ),
    Week(
        title=_("Patterns in disguise"),
        aim=_("Pupils take known mines off each number, and find the old patterns underneath and round corners."),
        show=_(
            "Draw 2-3-2 along a wall, with a flag on the other side of the 3, where it touches all three. Rub out "
            "each number, and write what it still needs: 1-2-1 appears."
        ),
        mistakes=_(
            "They take a flag off only one of the numbers that it touches, or off one that it does not touch. One "
            "wrong flag spoils every step after it."
        ),
        parts=[
            LessonPart("reduction"),
            LessonPart("holes"),
            DrillsPart(6, Pattern.REDUCED_ONE_ONE),
            DrillsPart(4, Pattern.HOLE),
            PuzzlePart(BEGINNER),
        ],
    ),
    Week(
        title=_("Longer reasoning"),
        aim=_("Pupils join three numbers in one argument, and use the count of mines to finish a board."),
        show=_(
            "Stop a game near its end. Ring groups of cells that do not overlap, write how many mines each needs, and "
            "add them up. If that is all the mines that are left, every other cell is safe."
        ),
        mistakes=_(
            "They add up groups that share a cell, or never look at the counter. On the bigger board they hurry: tell "
            "them that time does not change the score."
        ),
        parts=[
            LessonPart("chains"),
            LessonPart("counting-mines"),
            DrillsPart(6, Pattern.COUNTING),
            PuzzlePart(INTERMEDIATE),
        ],
    ),
    Week(
        title=_("When no pattern fits"),
        aim=_(
            "Pupils test a cell by supposing that it is a mine, and tell a guess that they must make from a mistake."
        ),
        show=_(
            "Review a lost game together. Stop before the last click, and ask whether any cell was certainly safe. If "
            "none was, compare the risks. End with a race."
        ),
        mistakes=_(
            "They think that a cell is a mine because supposing so led to no trouble. They call every guess a 50/50, "
            "and a lucky one a good one."
        ),
        parts=[LessonPart("supposing"), LessonPart("guessing"), DrillsPart(10), PuzzlePart(INTERMEDIATE)],
    ),
)
