"""A class list as the teacher sees it before anything is made, with the choices that they have made about it."""

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from classes.models import Pupil
from classes.roster.files import ENCODINGS, encoding_choices, read_list
from classes.roster.matching import match_pupils
from classes.roster.reader import MOST_PUPILS, Column, ListedPupil, fault_in, pupil_in, read_pupils
from classes.roster.rows import Row
from common import queues
from common.refusal import Refusal, gettext_noop
from common.responses import reason, refusal_in

SHOWN_COLUMNS = 20  # besides those that are read; a gradebook may have hundreds
FEWEST_SURE_ROWS = 3  # a name or two in another encoding can be valid UTF-8 by chance
COLUMN_CHOICES = [
    (Column.NAME, _("Whole name")),
    (Column.GIVEN, _("Given name")),
    (Column.MIDDLE, _("Middle name")),
    (Column.FAMILY, _("Family name")),
    (Column.NUMBER, _("Pupil number")),
    (Column.IGNORE, _("Ignore")),
]


class PreviewRow(NamedTuple):
    place: int
    row: Row
    cells: list[str]  # of the columns that are shown
    ticked: bool
    pupil: ListedPupil
    fault: str
    known_as: Pupil | None
    elsewhere: Pupil | None  # the same name and number in another of the teacher's classes


class Preview:
    """The server keeps nothing between two previews: the page carries the list, and it is read again."""

    def __init__(self, text: str, file: bytes, sheet: int | None, encoding: str) -> None:
        # A long list can take a second to read.
        self.samples, likeliest = queues.REVIEWING.run(encoding_choices, file, get_language())
        self.text, self.file, self.encoding = text, file, encoding or likeliest
        self.sheet, self.reading = queues.REVIEWING.run(read_list, text, file, sheet, self.encoding)
        self.columns, self.ticked, self.doubt = self.reading.columns, self.reading.ticked, self.reading.doubt
        self.known: Sequence[Pupil] = ()  # the pupils who are in the class already
        self.in_other_classes: Mapping[ListedPupil, Pupil] = {}

    @property
    def key(self) -> str:
        """Ticks and columns that were chosen for another sheet or encoding mean nothing for this one."""
        return f"{self.sheet.place}:{self.encoding}"

    def choose(self, data: QueryDict) -> None:
        """Take the teacher's choices, if the data is from this preview's own page."""
        if data.get("shown") == self.key:
            chosen = (data.get(f"column-{at}", "") for at in range(len(self.columns)))
            self.columns = [Column(each) if each in list(Column) else Column.IGNORE for each in chosen]
            ticks = set(data.getlist("row"))
            self.ticked, self.doubt = {at for at in range(len(self.reading.rows)) if str(at) in ticks}, None

    def pupils(self) -> list[ListedPupil]:
        """Those who are ticked, or else a `Refusal`."""
        return read_pupils([self.reading.rows[at] for at in sorted(self.ticked)], self.columns)

    def pupils_unseen(self) -> list[ListedPupil]:
        """For a request that wants no preview. Its typed lines are names, even if they are all numbers."""
        if self.doubt:
            raise self.doubt
        if self.text and not self.reading.header and len(self.columns) == 1:
            self.columns = [Column.NAME]
        return self.pupils()

    @property
    def upload(self) -> str:
        return b64encode(self.file).decode()

    @property
    def encoding_is_doubtful(self) -> bool:
        return bool(self.samples) and (self.encoding != "utf-8" or len(self.reading.rows) < FEWEST_SURE_ROWS)

    @cached_property
    def shown_columns(self) -> list[tuple[int, Column]]:
        filled = sorted({at for row in self.reading.rows for at, cell in enumerate(row.cells) if cell})
        read = {at for at, column in enumerate(self.reading.columns) if column != Column.IGNORE}
        return [(at, self.columns[at]) for at in sorted({*filled[:SHOWN_COLUMNS], *read})]

    @cached_property
    def rows(self) -> list[PreviewRow]:
        listed = [pupil_in(row, self.columns) for row in self.reading.rows]
        ticked = sorted(self.ticked)[:MOST_PUPILS]
        matches = match_pupils([listed[at] for at in ticked], [ListedPupil(p.name, p.number) for p in self.known])
        known_as = {ticked[new]: self.known[old] for new, old in matches.items()}
        return [
            PreviewRow(
                at,
                row,
                [row.cell(column) for column, _kind in self.shown_columns],
                at in self.ticked,
                pupil,
                reason(fault) if at in self.ticked and pupil.name and (fault := fault_in(row, pupil)) else "",
                known_as.get(at),
                None if at in known_as else self.in_other_classes.get(pupil),
            )
            for at, (row, pupil) in enumerate(zip(self.reading.rows, listed, strict=True))
        ]

    @property
    def new_count(self) -> int:
        return sum(row.ticked and bool(row.pupil.name) and not row.known_as for row in self.rows)

    @property
    def missing(self) -> list[Pupil]:
        """The pupils of the class who are not on this list."""
        listed = {row.known_as for row in self.rows}
        return [pupil for pupil in self.known if pupil not in listed]


class ClassListForm(forms.Form):
    """The list, pasted or uploaded. The fields without labels come back from a preview."""

    pupils = forms.CharField(
        label=_("Pupils"),
        help_text=_("One name on each line. You can paste columns from a spreadsheet."),
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 6, "spellcheck": "false"}),
    )
    pupils_file = forms.FileField(
        label=_("Or upload your list"), help_text=_("Text, CSV, XLSX, XLS or ODS, up to 256 KB."), required=False
    )
    upload = forms.RegexField(r"^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?\Z", required=False)
    sheet = forms.IntegerField(min_value=0, required=False)
    encoding = forms.ChoiceField(choices=[(each, each) for each in ENCODINGS], required=False)

    preview: Preview
    sheet_error = ""  # why the sheet or encoding that was asked for is not the one that is shown

    def clean(self) -> None:
        if self.errors:
            return
        data: dict[str, Any] = self.cleaned_data
        text, file = data["pupils"], data["pupils_file"].read() if data["pupils_file"] else b64decode(data["upload"])
        with refusal_in(self, "pupils_file" if file else "pupils"):
            if file and text.strip():
                raise Refusal(gettext_noop("Paste a list or upload one, not both."))
            self._read("" if file else text, file, data["sheet"], data["encoding"])

    def _read(self, text: str, file: bytes, sheet: int | None, encoding: str) -> None:
        try:
            self.preview = Preview(text, file, sheet, encoding)
        except Refusal as refusal:
            if sheet is None and not encoding:
                raise
            self.sheet_error = reason(refusal)
            self._read(text, file, None, "")
