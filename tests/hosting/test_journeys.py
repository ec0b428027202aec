"""What a host does to a real site while a class is using it."""

from tests.hosting.server import Site, free_port, wait_for


def my_game(client, room):
    game = wait_for(lambda: client.get(f"{room}state.json").json()["my_game"], "the countdown")
    return game.removeprefix(client.url.path)


def test_a_round_backed_up_on_sqlite_ends_on_postgres_under_a_sub_path(own_postgres, tmp_path):
    port, backup = free_port(), tmp_path / "site.backup"
    address = {"PUZZLESITE_URL": f"http://127.0.0.1:{port}/puzzles"}
    with Site(tmp_path / "before", postgres="", **address) as before:
        server = before.serve(port=port)
        teacher, ming, mia = server.client().register("teacher"), server.client(), server.client()
        tigers = teacher.submit("/classes/new/", name="Tigers", pupils="Li Ming\nMia Chen")
        room = teacher.submit(f"{tigers}live/", game="bulls")
        teacher.submit(
            f"{room}settings/", game="bulls", level="custom", length=3, max_guesses=9, secret="123", watch_only="on"
        )
        for pupil, card in zip((ming, mia), teacher.get(f"{tigers}cards.json").json()["cards"], strict=True):
            pupil.submit("/card/", code=card["code"])
            pupil.submit(f"{room}join/")
        teacher.submit(f"{room}start/")
        mings, mias = my_game(ming, room), my_game(mia, room)
        ming.move(mings, 0, guess="145")
        before.run("backup", backup)
        ming.move(mings, 1, guess="146")

    with Site(tmp_path / "after", postgres=own_postgres.url, **address) as after:
        after.run("restore", backup)
        server = after.serve("--workers", "2", port=port)
        # His page is a move ahead of the backup.
        assert ming.move(mings, 2, guess="123").json().items() >= {"stale": True, "turn": 1}.items()
        with ming.socket(f"{room}socket/") as socket:
            assert socket.receive()["game"] == f"/puzzles{mings}"
        assert ming.move(mings, 1, guess="123").json()["status"] == "won"
        assert mia.move(mias, 0, guess="123").json()["status"] == "won"
        players = teacher.get(f"{room}state.json").json()["players"]
        assert {player["name"]: player["points"] for player in players} == {"Mia Chen": 2, "Li Ming": 1}
        teacher.submit(f"{room}start/")
        assert teacher.get(f"{room}state.json").json()["round"] == 2
        assert "Traceback" not in server.output
