"""A room of questions, with the projector and two pupils."""

from playwright.sync_api import expect

from tests.browser.pages import NO_SCRIPT, PHONE, button, follow
from tests.rooms.support import an_answer, join, open_room


def test_the_devices_follow_the_projector_from_one_game_to_the_other(visit, ada):
    room = open_room(ada, "questions", "mines", watch_only="on")
    path = room.get_absolute_url()
    phone, plain = visit(path, join(room, "mia"), **PHONE), visit(path, join(room, "li"), **NO_SCRIPT)
    screen = visit(f"{path}screen/", ada)
    follow(button(screen, "First question"))

    phone.locator(f'[name=cell][value="{an_answer(room, right=True)["cell"]}"]').click()
    expect(phone.get_by_text("Wait for the others")).to_be_focused()
    expect(screen.locator(".answer-count")).to_contain_text("1 / 2")
    plain.locator(f'[name=cell][value="{an_answer(room, right=False)["cell"]}"]').press("Enter")
    expect(screen.get_by_role("heading", name="Right answers: 1 of 2")).to_be_visible()
    expect(phone.locator("#own-result")).to_contain_text("Right!")
    expect(plain.locator("#own-result")).to_contain_text("Not this time")

    expect(screen.locator("#go-on")).to_be_focused()
    screen.keyboard.press("Enter")
    expect(phone.locator("[data-headline]")).to_contain_text("Step 1 of")
    ada.post(f"{path}settings/", {"game": "bulls"})
    follow(button(screen, "Next question"))
    button(phone, "1").click()
    button(phone, "Guess").click()
    expect(phone.get_by_role("alert")).to_contain_text("Wrong length")
    phone.locator("#guess").fill(an_answer(room, right=True)["guess"])
    phone.context.set_offline(True)
    button(phone, "Guess").click()
    expect(phone.get_by_role("alert")).to_contain_text("No connection")
    phone.context.set_offline(False)
    phone.locator("#guess").press("Enter")
    expect(screen.locator(".answer-count")).to_contain_text("1 / 2")
