from accounts import limits
from players import downloads
from tests.support import Browser


def test_only_long_downloads_are_counted_and_each_reader_has_a_count(ada, bo, guest, monkeypatch):
    monkeypatch.setattr(downloads, "LONG_HISTORY", 1)
    ada.start("bulls", "easy")
    assert {guest.get("/players/ada/games.csv").status_code for _ in range(21)} == {200}
    ada.start("mines", "beginner")
    for browser, name in ((guest, "games.csv"), (bo, "games.csv"), (ada, "games.json")):
        responses = [browser.get(f"/players/ada/{name}") for _ in range(21)]
        assert [response.status_code for response in responses] == [200] * 20 + [400]
        assert "limit of 20 long downloads an hour" in responses[-1].text


def test_one_guest_does_not_use_up_the_downloads_of_a_school_but_dropping_cookies_has_an_end(ada, guest, monkeypatch):
    monkeypatch.setattr(downloads, "LONG_HISTORY", 0)
    ada.start("bulls", "easy")
    assert [guest.get("/players/ada/games.csv").status_code for _ in range(21)][-1] == 400
    assert Browser().get("/players/ada/games.csv").status_code == 200

    per_address = limits.GUEST_DOWNLOADS.per_address
    assert per_address.spend("127.0.0.1", per_address.most - 21)
    assert "Your network has reached the limit of 600" in Browser().get("/players/ada/games.csv").text
    assert ada.get("/players/ada/games.csv").status_code == 200
