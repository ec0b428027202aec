"""Compiles the translations while building, so that nobody needs gettext to install the site."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):  # type: ignore[misc]  # hatchling is there only for a build
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for source in Path(self.root, "puzzlesite", "locale").rglob("*.po"):
            polib.pofile(str(source)).save_as_mofile(str(source.with_suffix(".mo")))
