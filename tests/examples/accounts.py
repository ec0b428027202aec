"""The home page, the new-game forms, and a player's account."""

from django.contrib.auth.tokens import default_token_generator
from django.test import override_settings
from django.utils.http import urlsafe_base64_encode

from tests.examples.example import OWN_BOARD, OWN_CODE, get, post
from tests.support import PASSWORD, Browser

NEW = "a fine new password"


def examples(clock):
    guest, ada = Browser(), Browser.of("ada", email="ada@example.org")
    yield get(guest, "/")
    yield get(ada, "/")
    yield post(guest, "/language/", language="zh-hans", next="/")
    yield get(guest, "/manifest.webmanifest")
    yield get(guest, "/controls/", next="/")
    for browser in (guest, ada):
        yield post(browser, "/controls/", sound="off", cell_size="32", chording="both", tap="flag", next="/")

    yield post(guest, "/bulls/new/", **OWN_CODE)
    yield post(guest, "/mines/new/", level="custom", rows=9, cols=9, mines=3, no_guess="on")
    yield post(guest, "/mines/new/", **OWN_BOARD)
    yield post(guest, "/mines/new/", level="custom", layout_file=("a.mbf", bytes([3, 3, 0, 1, 0, 0])))
    game = ada.start("bulls", "classic")
    yield post(ada, "/bulls/new/", level="easy", replacing=game.public_id)

    yield get(guest, "/accounts/reset/")
    with override_settings(EMAIL_HOST="localhost"):  # under test no mail leaves
        yield post(guest, "/accounts/register/", username="bo", password1=NEW, password2=NEW, email="bo@example.org")
        yield post(guest, "/accounts/login/", username="ada", password=PASSWORD, next="/")
        yield get(ada, "/accounts/")
        yield post(ada, "/accounts/email/", email="a@example.org", password=PASSWORD)
        yield post(ada, "/accounts/password/", old_password=PASSWORD, new_password1=NEW, new_password2=NEW)
        yield post(ada, "/accounts/new-name/", name="ada")
        yield post(ada, "/accounts/delete/", password=PASSWORD)
        yield post(ada, "/accounts/logout/")

        yield get(guest, "/accounts/reset/")
        yield post(guest, "/accounts/reset/", email="ada@example.org")
        ada.player.refresh_from_db()
        reset = f"/accounts/reset/{urlsafe_base64_encode(str(ada.player.pk).encode())}"
        choose = guest.get(f"{reset}/{default_token_generator.make_token(ada.player)}/").url
        yield post(guest, choose, new_password1=NEW, new_password2=NEW)
        yield get(guest, f"{reset}/expired/")
