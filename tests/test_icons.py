import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
ICONS = ROOT / "templates/icons.html"


def ids_in(template):
    return set(re.findall(r'\sid="([\w-]+)"', template.read_text(encoding="utf-8")))


def test_no_element_has_the_id_of_an_icon_which_a_script_or_a_link_would_find_instead():
    templates = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("games/*/templates/**/*.html")]
    icons = ids_in(ICONS)
    assert "flag" in icons
    assert {each.name: shared for each in templates if each != ICONS and (shared := ids_in(each) & icons)} == {}
