"""Right answers computed by brute force or exact counting."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
BULLS = json.loads((FOLDER / "bulls.json").read_text())
MINES = json.loads((FOLDER / "mines.json").read_text())
ENDINGS = json.loads((FOLDER / "endings.json").read_text())["cases"]
