import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import polib
import pytest

from tests.hosting.programs import need
from tests.support import alert, text

ROOT = Path(__file__).parent.parent
CATALOGUE = Path("puzzlesite/locale/zh_Hans/LC_MESSAGES/django.po")
CHINESE = {"Accept-Language": "zh-CN,zh;q=0.9"}


def messages(path):
    return {(entry.msgctxt, entry.msgid) for entry in polib.pofile(path) if not entry.obsolete}


def test_every_message_has_a_translation_with_the_same_placeholders():
    for entry in polib.pofile(ROOT / CATALOGUE):
        assert entry.translated(), entry.msgid
        translation = entry.msgstr or entry.msgstr_plural[0]
        source = entry.msgid_plural or entry.msgid
        assert set(re.findall(r"%\(\w+\)\w", translation)) == set(re.findall(r"%\(\w+\)\w", source)), source


def test_the_catalogue_holds_every_marked_message(tmp_path):
    need("xgettext")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    for folder in project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]:
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__", "*.po"))
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    (tmp_path / "locale").mkdir()
    shutil.rmtree(tmp_path / "puzzlesite/locale")
    command = [sys.executable, "-m", "django", "makemessages", "--locale", "zh_Hans"]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    assert messages(tmp_path / CATALOGUE.relative_to("puzzlesite")) == messages(ROOT / CATALOGUE)


def test_the_browsers_language_is_used_until_the_switch_says_otherwise(guest):
    page = text(guest.get("/", headers=CHINESE))
    assert all(word in page for word in ("猜数字", "扫雷", "排行榜"))
    switched = guest.post("/language/", {"language": "en", "next": "/daily/"})
    assert (switched.url, switched.cookies["django_language"]["max-age"]) == ("/daily/", 365 * 24 * 3600)
    assert "Minesweeper" in text(guest.get("/", headers=CHINESE))


def test_a_win_a_refusal_and_a_board_speak_the_players_words(guest):
    guest.cookies["django_language"] = "zh-hans"
    game = guest.start("bulls", "classic")
    assert alert(guest.move(game, guess="1123")) == "数字 1 重复了，每一位都要不同。"
    assert "恭喜你猜对了" in text(guest.see(guest.win(game)))
    assert "成功率" in text(guest.get("/leaderboard/"))
    assert 'aria-label="第 1 行第 2 列: 未翻开"' in guest.see(guest.start("mines", "beginner")).text


@pytest.mark.parametrize(
    ("url", "fields"),
    [
        ("/accounts/register/", {"username": "mei", "password1": "mei", "password2": "mei"}),
        ("/accounts/register/", {"username": "名" * 31, "password1": "password", "password2": "password"}),
        ("/accounts/register/", {"username": "名\0", "password1": "一", "password2": "二"}),
        (
            "/accounts/register/",
            {"username": "一二三四五六七八", "password1": "一二三四五六七八", "password2": "一二三四五六七八"},
        ),
        ("/accounts/password/", {"old_password": "错"}),
        ("/accounts/email/", {"email": "错"}),
        ("/mines/new/", {"level": "custom", "rows": "错", "cols": 99, "mines": 0}),
        ("/bulls/new/", {"level": "错", "challenge": "on", "closes_at": "错", "title": "长" * 99}),
    ],
)
def test_errors_from_libraries_are_in_chinese_too(ada, url, fields):
    errors = alert(ada.post(url, fields, headers=CHINESE))
    assert errors
    assert not re.search("[A-Za-z]{3}", errors)
