import re
import struct
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.support import Browser


@pytest.mark.parametrize("path", ["/", "/accounts/login/", "/nowhere/", "/admin/"])
def test_every_kind_of_page_links_the_manifest(db, path):
    page = Browser.of("root", is_staff=True, is_superuser=True).get(path, follow=True)
    assert re.findall(r'rel="manifest" href="(.+?)"', page.text) == ["/manifest.webmanifest"]


def test_it_opens_the_home_page_on_its_own_with_icons_of_the_sizes_that_it_says(guest):
    manifest = guest.get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["scope"], manifest["display"]) == ("/", "/", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        png = Path(finders.find(icon["src"].removeprefix("/static/"))).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]
