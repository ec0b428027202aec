import gzip
import re
import socket
from pathlib import Path

from tests.hosting.client import PASSWORD, Client
from tests.hosting.server import free_port, listening, wait_for


def test_a_teacher_starts_sets_up_plays_backs_up_stops_and_restores(installed):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    window = installed.double_click("--port", port, PIP_NO_INDEX="1")
    window.says(f"Opened {url}/setup/")
    assert "Installing" not in window.output

    teacher = Client(url)
    link = re.search(r"/setup/[\w-]+/", window.output)[0]
    questions = teacher.submit(link, username="老师", password1=PASSWORD, password2=PASSWORD)
    assert "Asia/Shanghai" in teacher.get(questions).text
    page = teacher.submit(questions, name="山丘小学", language="zh-hans", time_zone="Europe/London", audience="school")
    assert "学生用的网址" in teacher.get(page).text
    tigers = teacher.submit("/classes/new/", name="Tigers", pupils="李明")
    [card] = teacher.get(f"{tigers}cards.json").json()["cards"]

    pupil = Client(url, source="127.0.0.2")
    pupil.submit("/card/", code=card["code"])
    bulls = pupil.start("bulls", length=4, max_guesses=10, secret="9071")
    mines = pupil.start("mines", "expert", no_guess="on")
    with pupil.socket() as line:
        assert line.move(bulls, 0, {"guess": "1234"})["turn"] == 1
    assert pupil.move(mines, 0, action="open", cell="3,3").json()["turn"] == 1
    for game in (bulls, mines):
        pupil.submit(f"{game}hint/")
        assert pupil.get(f"{game}hint.json").status == 200

    second = installed.double_click("--port", port)
    assert second.wait() == 0
    assert f"Opened {url}/classroom/" in second.output

    prefix = Path(installed.env["WINEPREFIX"])
    wait_for(lambda: [*prefix.glob("drive_c/users/*/AppData/Local/puzzlesite/backups/*.backup")], "the daily backup")
    installed.puzzlesite("backup", "备份.backup")
    pupil.submit(f"{mines}give-up/")
    downloaded = teacher.post("/admin/backups/", {"file": "new", "password": PASSWORD})
    assert "李明".encode() in gzip.decompress(downloaded.content)
    assert teacher.get("/admin/status/").status == 200

    window.press_ctrl_c()
    window.wait()
    assert "Stopped." in window.output
    assert not re.search("Traceback|ERROR", window.output)
    assert not listening(port)

    installed.puzzlesite("restore", "--replace", "备份.backup")
    window = installed.double_click("--port", port)
    window.says(f"Opened {url}/classroom/")
    assert "山丘小学" in teacher.get(tigers).text
    assert pupil.export(mines)["status"] == "playing"
    window.press_ctrl_c()
    window.wait()


def test_a_port_that_another_program_has_on_loopback_gets_a_message_that_stays(installed):
    with socket.create_server(("127.0.0.1", 0)) as other:
        window = installed.double_click("--port", other.getsockname()[1], PUZZLESITE_DATA_DIR=r"C:\other")
        window.says("Press any key")
    assert "is already in use" in window.output
    assert window.wait() == 1


def test_without_python_the_launcher_says_what_to_get_and_stays(wine):
    window = wine.double_click(WINEPATH=r"C:\nothing")
    window.says("Press any key")
    assert "Python 3.11 or newer" in window.output
    assert window.wait() == 1


def test_a_client_that_drops_out_before_it_is_accepted_does_not_stop_the_server(installed):
    script = installed.python("-m", "tests.windows.dropped_client")
    assert (script.wait(), script.output.strip()) == (0, "Still serving")
