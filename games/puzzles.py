"""What a player can ask to play: levels, puzzles, and the form that asks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Variant:
    """Another way to play a level, with leaderboards of its own."""

    key: str
    checkbox: str  # the field that selects it, in the new-game form and in a leaderboard's address
    title: StrOrPromise = field(compare=False)
    play_label: StrOrPromise = field(compare=False)


@dataclass(frozen=True)
class Level:
    name: str
    # Left out of comparing and hashing, because they change with the language.
    title: StrOrPromise = field(compare=False)
    summary: StrOrPromise = field(default="", compare=False)
    variant: Variant | None = None

    @property
    def key(self) -> str:
        return f"{self.name}-{self.variant.key}" if self.variant else self.name

    @property
    def checkboxes(self) -> dict[str, str]:
        return {self.variant.checkbox: "on"} if self.variant else {}

    @property
    def ranked(self) -> bool:
        return self.name != "custom"


CUSTOM = Level("custom", _("Custom"))


@dataclass(frozen=True)
class Puzzle:
    """What a player asked for."""

    level: Level
    spec: dict[str, Any]  # the fields of the game type's own model, which may hold the answer
    chosen: bool = False  # whoever asked for it set the answer
    turn: int = 0  # how many moves the spec already holds, in a game that is tried again


class PuzzleForm(forms.Form):
    """A game type's new-game form. Its `clean` sets `puzzle`."""

    # Set when an error has emptied the answer's field, so that sending the form again does not pick a random answer.
    lost_answer = forms.BooleanField(required=False, widget=forms.HiddenInput)

    puzzle: Puzzle
    answer_fields: Sequence[str] = ()  # the fields in which someone sets the answer of a custom game

    def full_clean(self) -> None:
        super().full_clean()
        # A page has several forms: show those that were not sent with their defaults, not emptied.
        if self.errors:
            defaults = {
                name: field.initial for name, field in self.fields.items() if isinstance(field, forms.IntegerField)
            }
            self.data = defaults | {name: self.data[name] for name in self.data}

    def show_again(self, **values: str) -> None:
        """Set what these fields will hold if the page is shown again with an error."""
        self.data = {name: self.data[name] for name in self.data} | values

    def refuse_unused_answer(self) -> None:
        """Refuse an answer that was entered beside a standard level, which would otherwise ignore it."""
        entered = (self.data.get(name, "").strip() or self.files.get(name) for name in self.answer_fields)
        if self.is_valid() and not self.puzzle.chosen and any(entered):
            self.add_error(None, _("Your own answer needs the level Custom. Choose Custom, then keep it or empty it."))

    def require(self, *names: str) -> None:
        """Add the usual error to each of these fields that is empty. Only a custom game needs them."""
        for name in names:
            if self.cleaned_data.get(name) is None and name not in self.errors:
                self.add_error(name, self.fields[name].error_messages["required"])

    def ignore(self, *names: str) -> None:
        """Drop the errors of fields that the chosen kind of game does not read."""
        for name in names:
            self.errors.pop(name, None)
