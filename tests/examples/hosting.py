"""Setting a new site up, and the page with the pupils' address."""

from unittest.mock import patch

from puzzlesite.classroom.middleware import ClassroomMiddleware
from puzzlesite.server import network
from puzzlesite.setup.links import new_link
from tests.examples.example import get, post
from tests.support import PASSWORD, Browser

NETWORKS = [network.Network("Wi-Fi", "192.168.100.123"), network.Network("Ethernet", "10.0.0.5")]


def examples(clock):
    guest, link = Browser(), new_link()
    if link:  # the races with deletions begin with an administrator, and so have none
        yield get(guest, link)
        yield post(guest, link, username="root", password1=PASSWORD, password2=PASSWORD)
    root = Browser.of("root", is_staff=True, is_superuser=True)
    yield get(root, "/setup/")
    yield post(root, "/setup/", name="Hill School", language="zh-hans", time_zone="Asia/Shanghai", audience="school")
    with patch.object(ClassroomMiddleware, "enabled", True), patch.object(network, "networks", lambda: NETWORKS):
        yield get(guest, "/classroom/")
        yield post(guest, "/classroom/", address="10.0.0.5")
