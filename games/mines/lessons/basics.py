"""One number at a time."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from games.mines.lessons.exercises import FindMine, FindSafe
from games.mines.solver.steps import Pattern
from training.protocol import Example, Lesson

_lesson = partial(Lesson, "mines")

LESSONS = (
    _lesson(
        slug="rules",
        title=_("What the numbers mean"),
        paragraphs=[
            _(
                "Mines are hidden under some of the closed cells. Open every cell that has no mine, and you win. Open "
                "a mine, and you lose."
            ),
            _(
                "A number counts the mines in the eight cells that touch it, corners too. An empty cell touches none. "
                "So if a 1 touches only one closed cell, that cell is a mine."
            ),
        ],
        example=Example(FindMine("0000/0111/01##/01##", 2), "2,2"),
        exercises=[
            FindMine("###10/###10/12110/00000", 3),
            FindMine("00000/11100/##210/###10/###10", 3),
            FindMine("001###/001###/001121/000000", 3),
        ],
    ),
    _lesson(
        slug="all-mines",
        title=_("Only just enough room"),
        paragraphs=[
            _(
                "The same idea works for any number. Count the closed cells that it touches. If there are just as "
                "many as the number says, they are all mines."
            ),
            _(
                "In a game, mark each mine that you find with a flag: right-click, press and hold, or use the Flag "
                "switch."
            ),
        ],
        example=Example(FindMine("#####/#####/12321/00000", 5), "1,2"),
        exercises=[
            FindMine("###100/###200/###300/###200", 5),
            FindMine("01##/02##/02##/02##", 3),
            FindMine("####10/####10/##4110/##2000", 5),
        ],
        patterns=[Pattern.ALL_MINES],
    ),
    _lesson(
        slug="all-safe",
        title=_("A number that has its mines"),
        paragraphs=[
            _("Once a number touches all its mines, it can have no more. Every other cell that it touches is safe."),
            _(
                "In a game, click such a number to open all those cells at once. That is called a chord. It trusts "
                "your flags, so flag only what you are sure of. In these lessons, every flag is right."
            ),
        ],
        example=Example(FindSafe("01####/01F###/012###/001###", 5), "0,2"),
        exercises=[
            FindSafe("###100/##F100/##3100/##1000", 5),
            FindSafe("######/13F###/01111#/00001#", 5),
            FindSafe("######/######/#F112#/11102#/00001#", 7),
        ],
    ),
    _lesson(
        slug="mine-then-safe",
        title=_("First a mine, then a safe cell"),
        paragraphs=[
            _(
                "Most of a game is those two ideas in turn. Find a mine with one number. Then look at the other "
                "numbers that touch that mine: does one have all its mines now?"
            ),
            _(
                "Corners that stick out are a good place to start. There are no flags here, so keep the mines in your "
                "head."
            ),
        ],
        example=Example(FindSafe("###100/###100/##3100/##1000", 5), "0,2"),
        exercises=[
            FindSafe("######/13####/01111#/00001#", 5),
            FindSafe("####10/####10/##4110/##2000", 5),
            FindSafe("000000/001232/223###/######/######", 7),
        ],
        patterns=[Pattern.ALL_SAFE],
    ),
)
