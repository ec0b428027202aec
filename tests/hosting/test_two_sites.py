from tests.hosting.server import Site


def test_two_sites_on_one_host_keep_their_own_sign_ins(site, tmp_path):
    with Site(tmp_path / "other") as other:
        here, there = site.serve().client(), other.serve().client()
        there.cookies = here.cookies  # as a browser does, whatever the port
        here.register("ada")
        there.register("bo")
        assert (here.get("/accounts/").status, there.get("/accounts/").status) == (200, 200)
        there.submit("/accounts/logout/")
        assert (here.get("/accounts/").status, there.get("/accounts/").status) == (200, 302)
