"""What a host does to a real site while a class is using it."""

from concurrent.futures import ThreadPoolExecutor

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


def test_replacing_all_cards_locks_pupils_by_id_as_a_round_does(own_postgres, tmp_path):
    with Site(tmp_path, postgres=own_postgres.url) as site, ThreadPoolExecutor(1) as pool:
        for scan in ("indexscan", "bitmapscan"):  # an index might give the rows by id anyway
            site.administer(f"ALTER DATABASE {site.database} SET enable_{scan} = off")
        teacher = site.serve().client().register("teacher")
        tigers = teacher.submit("/classes/new/", name="Tigers", pupils="Li Ming\nMia Chen")
        (first,), (second,) = site.sql("SELECT player_id FROM classes_pupil ORDER BY 1")
        # A row that has changed moves to its table's end, so a scan now meets the second pupil first.
        site.sql(f"UPDATE accounts_user SET last_login = now() WHERE id = {first}")
        site.sql(f"UPDATE classes_pupil SET number = '1' WHERE player_id = {first}")
        lock = "SELECT id FROM accounts_user WHERE id = %s FOR NO KEY UPDATE SKIP LOCKED"
        with site.connect() as a_round, a_round.transaction():
            a_round.execute(lock, [first])
            replacing = pool.submit(teacher.post, f"{tigers}cards/", {"all": "on"})
            wait_for(lambda: site.sql("SELECT pid FROM pg_locks WHERE NOT granted"), "the teacher's request")
            assert a_round.execute(lock, [second]).fetchall() == [(second,)]
        assert replacing.result().status == 302
