"""The site installed from a wheel, a git URL and the image's files, far from the checkout. Needs a package index."""

import json
import re
import shutil
import subprocess
import sys
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.classes.roster.workbooks import xlsx
from tests.classes.support import OWN_CODE
from tests.hosting.rooms import gather, hear, my_game, state
from tests.hosting.server import ROOT, Site
from tests.packaging.download import download

run = partial(subprocess.run, check=True)


def wheel(folder):
    # By way of the source archive, which holds no compiled translation that a broken build hook could hide behind.
    run([sys.executable, "-m", "build", "--outdir", folder, ROOT], cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    if not (ROOT / ".git").exists():
        pytest.skip("needs a clone")
    return f"git+{ROOT.as_uri()}"


def image_files(folder):
    """What `COPY .` gets. Docker reads a pattern as `glob` does, except for one that begins with "!"."""
    source = download(folder / "source")
    for pattern in re.findall(r"^[^#\s].*", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        assert not pattern.startswith("!"), "List what to leave out, so that a new app cannot be forgotten"
        for path in list(source.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert all((source / name).exists() for name in re.findall(r"/source/(\S+)", (ROOT / "Dockerfile").read_text()))
    return source


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """A bare environment, which gets only the dependencies that the site declares."""
    folder = tmp_path_factory.mktemp("venv")
    run([sys.executable, "-m", "venv", folder])
    return folder / "bin"


@pytest.fixture(scope="module", params=[wheel, git_url, image_files])
def server(request, programs, tmp_path_factory):
    folder, pip = tmp_path_factory.mktemp("installed"), programs / "pip"
    run([pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", request.param(folder)], cwd=folder)
    with Site(folder / "site", postgres="", program=[programs / "puzzlesite"], PYTHONPATH="") as site:
        if request.param is image_files:
            _, *site.command = json.loads(re.search("^CMD (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[1])
        yield site.serve()
    run([pip, "uninstall", "--yes", "puzzlesite"], cwd=folder)


def test_the_installed_site_serves_a_race_over_sockets(server):
    host, mia = server.client(), server.client()
    room = gather(host, mia, level="custom", length=3, max_guesses=9, secret="123", watch_only="on")
    assert "<svg" in host.get(f"{room}screen/").text
    with host.socket(f"{room}socket/") as screen, mia.socket(f"{room}socket/") as lobby, mia.socket() as board:
        host.submit(f"{room}start/")
        game = hear(lobby, lambda message: message.get("game"))["game"]
        assert my_game(mia, room) == game  # once the countdown is over
        board.move(game, 0, {"guess": "145"})
        hear(screen, lambda message: any(tile.get("percent") == 33 for tile in message.get("tiles", {}).values()))
        assert board.move(game, 1, {"guess": "123"})["status"] == "won"
        hear(screen, lambda message: message.get("status") == "finished")
    assert [(each["name"], each["rank"]) for each in state(host, room)["players"]] == [("guest0", 1)]


def test_it_plays_and_reviews_both_games(server):
    ada = server.client().register("ada")
    mines = ada.start("mines", layout="..*.\n....")
    assert ada.move(mines, 0, action="open", cell="0,2").json()["status"] == "lost"
    for game in (mines, ada.play("classic")):
        assert ada.get(f"{game}review/").status == 200


@pytest.mark.parametrize("game", ["bulls", "mines"])
def test_it_races_a_rival(server, game):
    guest = server.client()
    room = guest.submit(f"/{game}/rival/", rival="best")
    assert guest.export(my_game(guest, room))["status"] == "playing"
    [rival] = [player for player in state(guest, room)["players"] if "computer" in player]
    assert (rival["computer"], rival["name"]) == ("best", "Computer (best)")


def test_it_reads_a_class_from_a_workbook_and_marks_a_card_holders_assignment(server):
    teacher, pupil = server.client().register("teacher"), server.client()
    fields = {"name": "7B", "pupils_file": SimpleUploadedFile("7B.xlsx", xlsx({"7B": [["李明"]]}))}
    upload = encode_multipart(BOUNDARY, fields), {"Content-Type": MULTIPART_CONTENT}
    school_class = teacher.request("POST", "/classes/new/", *upload).location
    puzzle = teacher.submit(f"{school_class}assign/", kind="puzzle", game="bulls", **OWN_CODE)
    [card] = teacher.get(f"{school_class}cards.json").json()["cards"]
    pupil.submit("/card/", code=card["code"])
    assert pupil.move(pupil.submit(f"{puzzle}play/"), 0, guess=OWN_CODE["secret"]).json()["status"] == "won"
    assert teacher.get(f"{school_class}scores.csv").text.splitlines()[1].startswith("李明,100")


def test_it_serves_hashed_static_files_to_be_cached_for_good(server):
    guest = server.client()
    files = re.findall(r'"(/static/[^"]+)"', guest.get(guest.start("mines", "beginner")).text)
    assert {file.rpartition(".")[2] for file in files} >= {"css", "js"}
    for file in files:
        assert re.search(r"\.[0-9a-f]{12}\.\w+$", file)
        assert "immutable" in guest.get(file).headers["Cache-Control"]


def test_it_speaks_chinese(server):
    assert "排行榜" in server.client().get("/", {"Accept-Language": "zh-CN"}).text
