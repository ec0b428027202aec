"""Only the settings name a game. import-linter holds that for imports, and this for templates, URLs and scripts."""

import re
from pathlib import Path

import pytest

from games.registry import GAME_TYPES

ROOT = Path(__file__).parents[2]
SOURCE = [*(path.parent for path in ROOT.glob("*/apps.py")), ROOT / "puzzlesite", ROOT / "common", ROOT / "templates"]


def files_outside(folder):
    """Released migrations are never edited, so they may name a game."""
    files = {path for root in SOURCE for path in root.rglob("*") if path.suffix in (".py", ".html", ".js", ".css")}
    return {path for path in files if folder not in path.parents and "migrations" not in path.parts}


@pytest.mark.parametrize("key", GAME_TYPES)
def test_only_the_settings_name_a_game(key):
    name = re.compile(rf"""games[./]{key}\b|["']{key}["':]|\.{key}-""")
    outside = files_outside(ROOT / "games" / key)
    naming = {
        path for path in outside if key in path.relative_to(ROOT).parts or name.search(path.read_text(encoding="utf-8"))
    }
    assert naming == {ROOT / "puzzlesite" / "settings.py"}
