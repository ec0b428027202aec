"""Two or three numbers side by side."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from games.mines.lessons.exercises import FindSafe
from games.mines.solver.steps import Pattern
from training.protocol import Example, Lesson

_lesson = partial(Lesson, "mines")

LESSONS = (
    _lesson(
        slug="1-1",
        title=_("The 1-1 pattern"),
        paragraphs=[
            _("When no number helps by itself, compare two that share some cells."),
            _(
                "Say a 1 touches two closed cells, and the 1 next to it touches the same two and a third. The first 1 "
                "has its mine in the shared pair. That is the second 1's mine too, so the third cell is safe. Look "
                "for this at the edge of the board."
            ),
        ],
        example=Example(FindSafe("######/112###/001###/001###", 5), "0,2"),
        exercises=[
            FindSafe("001###/002###/114###/######", 5),
            FindSafe("######/13####/01####/01####", 5),
            FindSafe("##101#/##101#/##112#/######/######", 7),
        ],
        patterns=[Pattern.ONE_ONE],
    ),
    _lesson(
        slug="1-2",
        title=_("The 1-2 pattern"),
        paragraphs=[
            _(
                "A 1 and a 2 stand side by side along a wall of closed cells. The two cells that they share can hold "
                "only one mine, because of the 1. So the 2's third cell is a mine."
            ),
            _(
                "The 2 still needs one from the shared pair, and that is all that the 1 can have. So the cell beyond "
                "the 1 is safe."
            ),
        ],
        example=Example(FindSafe("######/######/#2122#/#1001#", 5), "1,1"),
        exercises=[
            FindSafe("###100/###200/###100/###421/######", 7),
            FindSafe("#1122#/######/###321/###100", 5),
            FindSafe("12221#/######/1223##/0001##", 5),
        ],
        patterns=[Pattern.ONE_TWO],
    ),
    _lesson(
        slug="1-2-1",
        title=_("1-2-1 and 1-2-2-1"),
        paragraphs=[
            _(
                "These two rows come up so often that players learn them by heart. Each is the 1-2 pattern from both "
                "ends."
            ),
            _(
                "In 1-2-1, the mines face the 1s. In 1-2-2-1, the mines face the 2s. All the other cells that these "
                "numbers touch are safe."
            ),
        ],
        example=Example(FindSafe("######/######/##2121/##1000", 5), "1,4"),
        exercises=[
            FindSafe("01####/02####/01####/12####/######", 7),
            FindSafe("###100/###200/###200/###100", 5),
            FindSafe("######/######/1212##/0002##/0001##", 7),
            FindSafe("###100/###200/###211/###1##", 5),
        ],
        patterns=[Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE],
    ),
    _lesson(
        slug="reduction",
        title=_("Take away the mines you know"),
        paragraphs=[
            _("A 3 that already touches two mines needs just one more, so it acts like a 1."),
            _(
                "Take the flags off each number in your head, and the patterns that you know appear: 2-2 can be a "
                "1-1, and 2-3-2 can be a 1-2-1. This is called reduction."
            ),
        ],
        example=Example(FindSafe("0001##/0012##/122F##/######", 5), "2,4"),
        exercises=[
            FindSafe("001F##/0013##/0112##/01F2##", 5),
            FindSafe("###F10/###210/###311/###2##", 5),
            FindSafe("######/######/123F##/002F##", 5),
        ],
        patterns=[Pattern.REDUCED_ONE_ONE, Pattern.REDUCED_ONE_TWO, Pattern.REDUCED_ONE_TWO_ONE],
    ),
    _lesson(
        slug="holes",
        title=_("Holes and triangles"),
        paragraphs=[
            _(
                "The 1-1 idea needs no straight wall. Say a number sits in a hole, and the number outside puts a mine "
                "on one side of it or the other. If that is all that it needs, the whole row behind it is safe."
            ),
            _(
                "Two numbers can also share three cells or more, often round a corner. Players call that a triangle. "
                "Compare them in the same way."
            ),
        ],
        example=Example(FindSafe("######/##1###/1112##/0001##", 5), "0,2"),
        exercises=[
            FindSafe("###100/###100/##2111/###1##", 5),
            FindSafe("0001##/0013##/112F##/##2###/######", 7),
            FindSafe("######/###1##/###211/###100", 5),
        ],
        patterns=[Pattern.HOLE, Pattern.TRIANGLE],
    ),
    _lesson(
        slug="chains",
        title=_("Three numbers together"),
        paragraphs=[
            _(
                "Sometimes two numbers are not enough. Look for a number in the middle that shares cells with one on "
                "each side."
            ),
            _(
                "In the 1-3-1 corner, each 1 can give the 3 only one mine, so the corner is a mine. In the 2-2-2 "
                "corner, each outer 2 must give the middle one a mine, so the corner is safe. Other numbers make "
                "chains in the same way."
            ),
        ],
        example=Example(FindSafe("######/####21/####10/####31/######", 7), "1,3"),
        exercises=[
            FindSafe("#101##/#312##/######/######/######", 7),
            FindSafe("######/######/12####/01####", 5),
            FindSafe("1#2#10/##3#31/######/######", 5),
        ],
        patterns=[Pattern.ONE_THREE_ONE, Pattern.TWO_TWO_TWO, Pattern.CHAIN],
    ),
)
