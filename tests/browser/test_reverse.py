import pytest
from playwright.sync_api import expect

from tests.browser.pages import NO_SCRIPT, PHONE, button, follow, link

NUMBER = "0925"


def true_answer(page):
    guess = page.locator(".digits.asked").text_content()
    a = sum(mine == asked for mine, asked in zip(NUMBER, guess, strict=True))
    return f"{a}A{len(set(guess) & set(NUMBER)) - a}B"


def click_answer(page, answer):
    follow(page.locator(".answers a").filter(has_text=answer))


def type_answer(page, answer):
    page.get_by_label("Or type your answer").fill(answer.lower())
    with page.expect_navigation():
        page.keyboard.press("Enter")


@pytest.mark.parametrize(("device", "give"), [(PHONE, click_answer), (NO_SCRIPT, type_answer)])
def test_the_site_finds_the_number_within_seven_guesses(visit, device, give):
    page = visit("/learn/", **device)
    follow(page.get_by_role("link", name="Reverse game"))
    for _ in range(7):
        give(page, answer := true_answer(page))
        if answer == "4A0B":
            break
    expect(page.locator(".digits.solved")).to_have_text(NUMBER)


def test_an_answer_can_be_taken_back(visit):
    page = visit("/bulls/reverse/")
    first = page.locator(".digits.asked").text_content()
    click_answer(page, "1A1B")
    expect(page.locator(".digits.asked")).not_to_have_text(first)
    follow(link(page, "Take back"))
    expect(page.locator(".digits.asked")).to_have_text(first)


def test_after_a_contradiction_the_number_shows_which_answer_was_wrong(visit):
    page = visit("/bulls/reverse/")
    click_answer(page, true_answer(page))
    while page.locator(".digits.asked").count():
        click_answer(page, "0A0B")
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label("Tell your number").fill(NUMBER)
    follow(button(page, "Check"))
    expect(page.get_by_role("status").first).to_contain_text("Answer 2 was wrong")
