from django import forms
from django.utils.translation import gettext_lazy as _

from common.refusal import Refusal
from common.responses import reason
from games.bulls import levels
from games.bulls.answers import read_clues
from games.bulls.board import NO_LIMIT
from games.bulls.rules import MAX_GUESSES, MAX_LENGTH, Setup, read_code
from games.puzzles import PuzzleForm

DEFAULT_LENGTH = 4
MAX_TYPED = 30 * MAX_GUESSES  # characters of guesses and answers


def _length_field() -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Digits"),
        help_text=_("1 to 10"),
        initial=DEFAULT_LENGTH,
        min_value=1,
        max_value=MAX_LENGTH,
        required=False,
    )


def _strict_field() -> forms.BooleanField:
    help_text = _("Each guess must fit all earlier answers.")
    return forms.BooleanField(label=_("Strict mode"), help_text=help_text, required=False)


class BullsForm(PuzzleForm):
    level = forms.ChoiceField(
        label=_("Level"), required=False, choices=[(key, level.title) for key, level in levels.LEVELS.items()]
    )
    length = _length_field()
    max_guesses = forms.IntegerField(
        label=_("Guesses"),
        help_text=_("1 to 100"),
        initial=10,
        min_value=1,
        max_value=MAX_GUESSES,
        required=False,
    )
    leading_zero = forms.BooleanField(
        label=_("Allow a leading zero"),
        help_text=_("When off, neither the secret nor a guess may start with 0."),
        initial=True,
        required=False,
    )
    strict = _strict_field()
    secret = forms.CharField(
        label=_("Secret (optional)"),
        help_text=_("Type that many different digits for someone else to guess, or leave it empty for a random one."),
        required=False,
        widget=forms.PasswordInput(render_value=True, attrs={"inputmode": "numeric", "autocomplete": "one-time-code"}),
    )

    answer_fields = ("secret",)

    def clean(self) -> None:
        data = self.cleaned_data
        level = levels.LEVELS[data.get("level") or levels.CLASSIC.key]
        if level.ranked:
            self.ignore("length", "max_guesses", "secret")
            self.puzzle = levels.puzzle(levels.SETUPS[level])
            return
        self.require("length", "max_guesses")
        if self.errors:
            return
        self.show_again(lost_answer="")
        if data["lost_answer"] and not data["secret"]:
            self.add_error("secret", _("Type the secret again, or send the form once more for a random one."))
            return
        setup = Setup(data["length"], data["max_guesses"], data["leading_zero"], data["strict"])
        try:
            secret = data["secret"] and read_code(data["secret"], setup.length, leading_zero=setup.leading_zero)
            self.puzzle = levels.puzzle(setup, secret)
        except Refusal as refusal:
            self.add_error("secret", reason(refusal))
            self.show_again(secret="", lost_answer="on")  # the field is masked, so a typo cannot be seen in it


class KeypadForm(forms.Form):
    key = forms.RegexField(r"\A([0-9]|back)\Z", required=False)
    note = forms.RegexField(r"\A[0-9][-xo]\Z", required=False)


class LengthForm(forms.Form):
    length = _length_field()


class AnalysisForm(forms.Form):
    """A position on the analysis board. A guess may break the rules, since it may come from a game with others."""

    length = _length_field()
    max_guesses = forms.IntegerField(
        label=_("Guesses"), help_text=_("Empty for no limit"), min_value=1, max_value=MAX_GUESSES, required=False
    )
    leading_zero = forms.BooleanField(label=_("Allow a leading zero"), required=False)
    strict = _strict_field()
    guesses = forms.CharField(
        label=_("Guesses and answers"),
        help_text=_("Like 1234:0A1B, with a comma or a new line after each."),
        max_length=MAX_TYPED,
        required=False,
        widget=forms.Textarea(attrs={"rows": 4, "spellcheck": "false"}),
    )

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        length = data["length"] or DEFAULT_LENGTH
        self.setup = Setup(length, data["max_guesses"] or NO_LIMIT, data["leading_zero"], data["strict"])
        try:
            self.clues = read_clues(data["guesses"], length)
        except Refusal as refusal:
            self.add_error("guesses", reason(refusal))
            return
        if len(self.clues) > self.setup.max_guesses:
            self.add_error("max_guesses", _("There are more answers than this limit allows."))
