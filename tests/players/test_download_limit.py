from players import downloads


def test_only_long_downloads_are_counted_and_each_reader_has_a_count(ada, bo, guest, monkeypatch):
    monkeypatch.setattr(downloads, "SHORT", 1)
    ada.start("bulls", "easy")
    assert {guest.get("/players/ada/games.csv").status_code for _ in range(21)} == {200}
    ada.start("mines", "beginner")
    for browser, name in ((guest, "games.csv"), (bo, "games.csv"), (ada, "games.json")):
        responses = [browser.get(f"/players/ada/{name}") for _ in range(21)]
        assert [response.status_code for response in responses] == [200] * 20 + [400]
        assert "limit of 20 long downloads an hour" in responses[-1].text
