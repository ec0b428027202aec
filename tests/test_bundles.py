"""A script or a stylesheet is served with its imports inside it."""

import re
from pathlib import Path

import pytest
from django.apps import apps
from django.conf import settings
from django.contrib.staticfiles import finders

from puzzlesite.bundles import bundle

SCRIPTS = {
    "app/page.js": 'import { a } from "../lib/a.js";\nimport "./b.js";\nrun(a);\n',
    "app/b.js": 'import {\n  a,\n} from "../lib/a.js";\n',
    "lib/a.js": "const hidden = 1;\nexport async function a() {}\n",
}


def test_each_script_comes_once_and_before_those_that_need_it():
    joined = bundle("app/page.js", SCRIPTS.get)
    assert re.findall(r'^modules\["(.+?)"\]', joined, re.MULTILINE) == ["lib/a.js", "app/b.js", "app/page.js"]
    assert "const hidden = 1;\nasync function a() {}\nreturn { a };" in joined
    assert joined.count('const { a } = modules["lib/a.js"];') == 2


def test_a_stylesheet_follows_its_imports_whose_pictures_are_still_found():
    sheets = {"app/page.css": '@import "../lib/a.css";\np {}', "lib/a.css": 'a { background: url("a.svg") }'}
    assert bundle("app/page.css", sheets.get) == 'a { background: url("../lib/a.svg") }\n\np {}'


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('import a from "../lib/a.js";', "cannot be bundled with this line: import a from"),
        ("export let count = 0;", "cannot be bundled with this line: export let"),
        ('import { hidden } from "../lib/a.js";', "imports hidden, which lib/a.js does not export"),
        ('import "./page.js";', "app/page.js imports itself, through app/b.js"),
    ],
)
def test_what_would_not_work_in_a_bundle_is_refused(line, complaint):
    with pytest.raises(ValueError, match=complaint):
        bundle("app/page.js", (SCRIPTS | {"app/b.js": f"{line}\n"}).get)


def test_the_sites_stylesheet_holds_the_pieces_of_every_game():
    joined = Path(finders.find("css/site.css")).read_text()
    assert (joined.count(".mini-clues {"), joined.count(".mini-board {")) == (1, 1)


def test_no_file_that_a_template_names_makes_a_browser_discover_another():
    own_apps = [app for app in apps.get_app_configs() if not app.name.startswith("django.")]
    folders = [settings.TEMPLATE_DIR, *(Path(app.path, "templates") for app in own_apps)]
    html = "".join(template.read_text() for folder in folders for template in folder.rglob("*.html"))
    names = set(re.findall(r"static '([^']+\.(?:js|css))'", html))
    assert {"css/site.css", "games/mines/play.js"} < names
    for name in names:
        assert not re.search(r"^@?import\b|\bimport\(", Path(finders.find(name)).read_text(), re.MULTILINE), name
