from tests.examples.example import LONG_NAME, LONG_TITLE, OWN_BOARD, get, post
from tests.support import Browser


def examples(clock):
    guest, ada, rival = Browser(), Browser.of("ada"), Browser.of(LONG_NAME)
    yield get(guest, "/daily/")
    yield get(ada, "/bulls/new/", challenge="on")
    yield get(ada, "/mines/new/", challenge="on")
    yield post(ada, "/bulls/new/", challenge="on", level="easy", title="班", closes_at="")

    challenge = ada.challenge("mines", **OWN_BOARD, title=LONG_TITLE, allow_guests="on")
    path = challenge.get_absolute_url()
    yield post(rival, f"{path}play/", attempt="on")
    attempt = rival.win(rival.attempt(challenge))
    yield get(ada, "/challenges/")
    yield get(ada, path)
    yield get(guest, path)
    yield get(guest, attempt.get_absolute_url())
    yield get(ada, f"{path}results.csv")
    yield post(ada, f"{path}close/")
    yield post(ada, f"{path}delete/")

    yield post(rival, "/daily/bulls/")
    clock.wait(days=1)
    rival.win(rival.reach(type(attempt), "/daily/bulls/"))
    yield get(rival, "/daily/")
    yield get(rival, "/challenges/")
    yield get(rival, attempt.get_absolute_url())

    clock.wait(days=7)
    yield get(rival, path)
