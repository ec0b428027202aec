"""What a player can choose about the way a board is played. `play.html` hands the choices to its script."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.protocol import ON_OFF, Control

CONTROLS = (
    Control(
        "cell_size",
        _("Cell size"),
        {"auto": _("Auto"), "24": _("Small"), "32": _("Medium"), "44": _("Large"), "64": _("Huge")},
        default="auto",
    ),
    Control(
        "chording",
        _("Open all round a number"),
        {"click": _("A click"), "both": _("Both buttons"), "off": _("Never")},
        default="click",
        help_text=_("A long press or the space bar does the work of both buttons."),
    ),
    Control(
        "tap",
        _("A tap on a touch screen"),
        {"open": pgettext_lazy("a tap", "Opens"), "flag": pgettext_lazy("a tap", "Flags")},
        default="open",
        help_text=_("A long press does the other."),
    ),
    Control("long_press", _("Long press"), {"200": _("Quick"), "350": _("Normal"), "600": _("Slow")}, default="350"),
    Control(
        "question_marks",
        _("Question marks"),
        ON_OFF,
        default="off",
        help_text=_("Flag a flag to turn it into a question mark."),
    ),
)
