"""The docs against the code: what they list exists, nothing that a release offered is lost, and no link is dead."""

import inspect
import re
from collections import defaultdict
from pathlib import Path

import pytest
from django.core.management import get_commands, load_command_class
from django.core.management.base import BaseCommand
from django.urls import URLResolver, get_resolver

from players.downloads import SECTIONS
from puzzlesite.environment import Environment

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
INTERFACE = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")


def listed(heading):
    """The code in the first column of the interface's tables with this heading, each with the heading's own code."""
    for table in re.findall(rf"^\| {heading}\b.*(?:\n\|.*)+", INTERFACE, re.MULTILINE):
        under, *rows = (re.findall("`(.+?)`", line.split("|")[1]) for line in table.splitlines())
        yield from (("".join(under), code) for row in rows for code in row)


def shape(route):
    return re.sub("<.+?>", "<>", route)


def routes(patterns, above="/"):
    for pattern in patterns:
        route = above + str(pattern.pattern)
        if isinstance(pattern, URLResolver) and route != "/admin/":
            yield from routes(pattern.url_patterns, route)
        else:
            yield shape(route)


def listed_routes():
    paths = [(under, code.split()[-1]) for under, code in listed("Route")]
    return {shape(path if path.startswith("/") else under + path) for under, path in paths}


def listed_names():
    """Every word that the interface writes as code: its fields, keys, values, commands and settings."""
    code = re.findall("```.+?```|`.+?`", INTERFACE, re.DOTALL)
    return set(re.findall(r"[A-Za-z_][\w-]*", " ".join(code)))


def test_every_listed_route_exists():
    other_names = {"/bulls/new/", "/mines/new/"}  # of /<game>/new/
    in_middleware = {"/healthz"}
    assert listed_routes() - {*routes(get_resolver().url_patterns), *other_names, *in_middleware} == set()


def test_all_that_a_release_offered_is_still_listed():
    """Each release adds its new routes and names to the file. One may leave it only with a step in the changelog."""
    offered = set((ROOT / "tests" / "cases" / "offered.txt").read_text(encoding="utf-8").split())
    assert offered - listed_routes() - listed_names() == set()


def test_every_list_of_a_players_download_is_listed():
    assert {code for _, code in listed("List")} == {"games", *SECTIONS}


def options(command):
    return set(re.findall(r"\[(--[\w-]+)", command.create_parser("puzzlesite", "command").format_usage()))


def test_every_command_is_listed_with_its_options():
    own = {name: app for name, app in get_commands().items() if (ROOT / app.partition(".")[0]).is_dir()}
    usages = [re.fullmatch("puzzlesite ([a-z_]+)(.*)", code) for _, code in listed("Command")]
    documented = {usage[1]: set(re.findall(r"--[\w-]+", usage[2])) for usage in usages if usage}
    djangos = defaultdict(BaseCommand, migrate=load_command_class("django.core", "migrate"))
    added = {name: options(load_command_class(app, name)) - options(djangos[name]) for name, app in own.items()}
    assert documented == added


def test_every_setting_is_listed():
    read = re.findall(r'value\(\s*"(\w+)"', inspect.getsource(Environment.read))
    assert {code for _, code in listed("Setting")} == set(read)


@pytest.mark.parametrize("game", ["bulls", "mines"])
def test_the_architecture_names_only_paths_that_exist(game):
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8").replace("<game>", game)
    missing = [name for name in re.findall(r"`([\w/]+(?:/|\.py|\.js|\.css))`", text) if not (ROOT / name).exists()]
    assert missing == ["static/", "modes.py"]  # which many apps have


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall("^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading_that_exist(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^#)]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
