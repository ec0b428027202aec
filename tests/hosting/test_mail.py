"""Password reset, through local SMTP servers that demand TLS and a password."""

import email
import email.policy
import re
import ssl

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.hosting.client import PASSWORD
from tests.hosting.nginx import make_certificate
from tests.hosting.server import PATIENCE, Site, free_port

URL = "https://example.org/puzzles"
NEW_PASSWORD = "another horse 43"

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")  # aiosmtpd's own use of it


class Mailbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def authenticate(self, server, game, envelope, mechanism, login):
        return AuthResult(success=login == (b"site@example.org", b"p/ss"))


@pytest.fixture(scope="module")
def mailbox():
    return Mailbox()


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory, mailbox):
    folder = tmp_path_factory.mktemp("site")
    certificate, key = make_certificate(folder)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    demands = {"require_starttls": True, "auth_required": True, "authenticator": mailbox.authenticate}
    smtp = Controller(mailbox, "127.0.0.1", free_port(), ready_timeout=PATIENCE, tls_context=tls, **demands)
    smtp.start()
    with Site(
        folder,
        PUZZLESITE_URL=URL,
        PUZZLESITE_SMTP_URL=f"smtp+tls://site%40example.org:p%2Fss@127.0.0.1:{smtp.port}",
        PUZZLESITE_MAIL_FROM="Puzzles <site@example.org>",
        SSL_CERT_FILE=str(certificate),
    ) as site:
        yield site
    smtp.stop()


@pytest.fixture(scope="module")
def ada(server):
    ada = server.client().register("ada")
    ada.submit("/accounts/email/", email="ada@example.org", password=PASSWORD)
    return ada


@pytest.fixture
def visitor(server, mailbox, ada):
    mailbox.clear()
    return server.client()


def test_a_mailed_link_sets_a_new_password_once(visitor, mailbox, ada):
    visitor.submit("/accounts/reset/", email="ada@example.org")
    [message] = mailbox
    assert (message["From"], message["To"]) == ("Puzzles <site@example.org>", "ada@example.org")
    [link] = re.findall(rf"{URL}(\S+)", message.get_content())

    form = visitor.get(link).location.removeprefix("/puzzles")
    visitor.submit(form, new_password1=NEW_PASSWORD, new_password2=NEW_PASSWORD)
    assert "This link has expired or has been used." in visitor.get(link).text
    assert visitor.sign_in("ada", NEW_PASSWORD).get("/accounts/").status == 200
    assert ada.get("/accounts/").status == 302


def test_a_forged_host_cannot_change_the_link(visitor, mailbox):
    fields = {"email": "ada@example.org"}
    assert visitor.post("/accounts/reset/", fields, {"Host": "evil.example"}).status == 400
    visitor.post("/accounts/reset/", fields, {"Host": "example.org:666", "X-Forwarded-Host": "evil.example"})
    [message] = mailbox
    assert f"\n{URL}/accounts/reset/" in message.get_content()


def test_an_unknown_address_gets_the_same_answer_and_no_mail(visitor, mailbox):
    assert visitor.submit("/accounts/reset/", email="nobody@example.org") == "/accounts/login/"
    assert mailbox == []


def test_the_host_can_send_a_test_message(shared_site, mailbox):
    shared_site.run("sendtestemail", "host@example.org")
    assert mailbox[-1]["To"] == "host@example.org"


def test_smtps_is_encrypted_from_the_start_and_checks_the_certificate(shared_site):
    mailbox, tls = Mailbox(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(shared_site.folder / "fullchain.pem", shared_site.folder / "privkey.pem")
    login = {"auth_require_tls": False, "authenticator": mailbox.authenticate}  # it counts only STARTTLS as TLS
    smtp = Controller(mailbox, "127.0.0.1", free_port(), ready_timeout=PATIENCE, ssl_context=tls, **login)
    smtp.start()
    try:
        url = {"PUZZLESITE_SMTP_URL": f"smtps://site%40example.org:p%2Fss@127.0.0.1:{smtp.port}"}
        shared_site.run("sendtestemail", "host@example.org", **url)
        distrusted = shared_site.run("sendtestemail", "host@example.org", check=False, SSL_CERT_FILE="", **url)
    finally:
        smtp.stop()
    assert [message["To"] for message in mailbox] == ["host@example.org"]
    assert "certificate verify failed" in distrusted.stderr


def test_without_smtp_the_page_says_to_ask_an_administrator(guest):
    assert "This site sends no e-mail. Ask an administrator" in guest.get("/accounts/reset/").text
