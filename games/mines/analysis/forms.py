"""What a request to the analysis board may say."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from common.refusal import Refusal, gettext_noop
from common.responses import refusal_in
from games.mines.analysis.address import Address, read_undo, unpack
from games.mines.files.position import MARKS, read_view
from games.mines.grid import MAX_SIDE, MIN_SIDE, Grid
from games.mines.rules import Position


def _mines() -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Mines"), help_text=_("On the whole board, flagged or not"), min_value=0, max_value=MAX_SIDE**2
    )


class PositionForm(forms.Form):
    position = forms.CharField(
        label=pgettext_lazy("on a board", "Position"),
        help_text=_("A line for each row: # for a closed cell, F for a flag, and 0 to 8 for an open cell."),
        required=False,  # a long position comes as `packed`
        strip=False,
        widget=forms.Textarea(attrs={"rows": 9, "spellcheck": "false", "autocapitalize": "off", "required": True}),
    )
    mines = _mines()

    address: Address

    def clean(self) -> None:
        if "position" in self.errors:
            return
        with refusal_in(self, "position"):
            packed = self.data.get("packed")
            grid, view = read_view(unpack(packed) if packed else self.cleaned_data["position"])
            position = Position(grid, self.cleaned_data.get("mines", 0), view)
            self.address = Address(position, read_undo(self.data.get("undo", ""), position))


class EmptyBoardForm(forms.Form):
    rows = forms.IntegerField(label=_("Rows"), min_value=MIN_SIDE, max_value=MAX_SIDE)
    cols = forms.IntegerField(label=_("Columns"), min_value=MIN_SIDE, max_value=MAX_SIDE)
    mines = _mines()

    @property
    def address(self) -> Address:
        data = self.cleaned_data
        return Address(Position.untouched(Grid(data["rows"], data["cols"]), data["mines"]))


def read_marks(query: QueryDict, cells: list[int]) -> dict[int, str]:
    """What to paint on those cells: a `mark` for each, as the script sends, or else the palette's `brush`."""
    brush = query.get("brush")
    marks = query.getlist("mark") or ([brush] * len(cells) if brush else [])
    if marks and (len(marks) != len(cells) or not set(marks) <= set(MARKS)):
        raise Refusal(gettext_noop("Paint each cell with #, F or a number from 0 to 8."))
    return dict(zip(cells, marks, strict=False))
