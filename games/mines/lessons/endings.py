"""When the patterns run out."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from games.mines.lessons.exercises import BestGuess, FindSafe
from games.mines.solver.ending_drills import GUESSING
from games.mines.solver.steps import Pattern
from training.protocol import Example, Lesson

_lesson = partial(Lesson, "mines")

LESSONS = (
    _lesson(
        slug="counting-mines",
        title=_("Counting mines"),
        paragraphs=[
            _("Near the end of a game, the count of mines left is a clue too."),
            _(
                "Find numbers that share no cell, and add up what they still need. If that uses up every mine, all "
                "the cells that they do not touch are safe. If it does not, check which ways of placing the mines use "
                "just the right count."
            ),
        ],
        example=Example(FindSafe("000000/222110/FF3F21/###2##", 5), "3,0"),
        exercises=[
            FindSafe("#101##/#212##/####3#/######", 5),
            FindSafe("#2####/######/#2112#/#1001#", 5),
            FindSafe("00001#/11112#/##3##1/######", 5),
        ],
        patterns=[Pattern.COUNTING, Pattern.COMBINATIONS],
    ),
    _lesson(
        slug="supposing",
        title=_("Suppose it is a mine"),
        paragraphs=[
            _(
                "When no pattern fits, pick a cell that touches several numbers, and suppose that it is a mine. "
                "Follow what the numbers would then tell you."
            ),
            _(
                "If some number ends up with too many mines or too few, you supposed wrong, and the cell is safe. If "
                "nothing goes wrong, you have proved nothing: try another cell."
            ),
        ],
        example=Example(FindSafe("001###/112###/##2###/#22###/###3##", 7), "4,1"),
        exercises=[FindSafe("01#11#/01#22#/123###/######", 5), FindSafe("####10/##2#10/##3110/##2#21/######", 7)],
        patterns=[Pattern.CASES],
    ),
    _lesson(
        slug="guessing",
        title=_("Guessing well"),
        paragraphs=[
            _("Sometimes no cell is safe, and you must guess. Check twice first: most guesses are not needed."),
            _(
                "Guesses are not all alike. One mine in three cells is a smaller risk than one in two. Cells that "
                "touch no number share the mines that are left over, and are often the safest. A low risk is the "
                "first thing to look for. If you guess well and lose, that is bad luck, not a mistake."
            ),
        ],
        example=Example(BestGuess("1###/####/####", 2), "2,3"),
        exercises=[
            BestGuess("##F10/##310/##310/##F10", 5),
            BestGuess("01###/01#F#/2333#/FF#1#", 6),
            BestGuess("###10/3##10/#3321/###F1", 6),
        ],
    ),
    _lesson(
        slug="choosing-a-guess",
        title=_("Choosing a guess"),
        paragraphs=[
            _(
                "The safest cell is not always the best. You want to win the game, not just live through one click. "
                "So ask: if this cell is safe, what will its number tell me?"
            ),
            _(
                "The best number settles all the rest. The worst is one that you know already: you take a risk, and "
                "learn nothing."
            ),
            _(
                "Some 50/50s can never be worked out, because no number can tell their two cells apart. You must "
                "guess there some time, so do it first. Its number may save you another guess."
            ),
            _("Away from the numbers, try a corner. It has only three neighbours, so its number often settles them."),
        ],
        example=Example(BestGuess("#####/##F##/12221/00000", 4), "1,0"),
        exercises=[
            BestGuess("##2##/2F222/#211#/#101#", 5),
            BestGuess("#F200/#F311/##3##/2#2##", 6),
            BestGuess("001F#/0134#/13FF#/##F##", 7),
            BestGuess("#3#/###/###", 4),
        ],
        patterns=[GUESSING],
    ),
)
