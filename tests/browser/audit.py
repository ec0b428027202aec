from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.pages import DESKTOP

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Between them, both themes and both layouts. Colours follow the theme alone, and sizes the width alone.
LOOKS = {"light": DESKTOP["viewport"], "dark": {"width": 320, "height": 568}}
# A page that is audited in both languages has one look in each.
LOOK_OF = {"en": {"light": LOOKS["light"]}, "zh-hans": {"dark": LOOKS["dark"]}}

# Summed up in the page, as axe's whole report on a board is slow to carry out.
VIOLATIONS = """async tags => {
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"], preload: false });
  return violations.map(({ id, nodes }) => `${id} ×${nodes.length}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""

# axe no longer looks for these, but a script or an icon that asks for such an id gets the wrong element.
REPEATED_IDS = """() => Array.from(document.querySelectorAll("[id]"), ({ id }) => id)
  .filter((id, index, ids) => ids.indexOf(id) !== index)"""

# How far the page overflows with everything unfolded, and the first element that sticks out.
OVERFLOW = """() => {
  const folded = Array.from(document.querySelectorAll("details:not([open])"));
  for (const details of folded) details.open = true;
  const { scrollWidth, clientWidth } = document.documentElement;
  const sticksOut = (element) => element.getBoundingClientRect().right > clientWidth + 0.5;
  const found = scrollWidth > clientWidth && Array.from(document.querySelectorAll("body *")).find(sticksOut);
  for (const details of folded) details.open = false;
  return scrollWidth > clientWidth ? `by ${scrollWidth - clientWidth} px: ${found?.outerHTML.slice(0, 150)}` : "";
}"""


def problems(page, looks=LOOKS):
    """What axe objects to on the page as it stands, and any sideways scroll."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE_SCRIPT)
    found = [f"{page.url}: two elements have the id {name}" for name in page.evaluate(REPEATED_IDS)]
    for theme, viewport in looks.items():
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        page.set_viewport_size(viewport)
        complaints = page.evaluate(VIOLATIONS, TAGS)
        found += [f"{page.url} ({theme}, {viewport['width']} px): {complaint}" for complaint in complaints]
        found += _sideways_scroll(page)
    return found


def problems_in(language, page):
    """axe in that language's look. Words differ in length, so sideways scroll is checked at both widths."""
    assert page.locator("html").get_attribute("lang") == language
    found = problems(page, LOOK_OF[language])
    for viewport in LOOKS.values():
        if viewport not in LOOK_OF[language].values():
            page.set_viewport_size(viewport)
            found += _sideways_scroll(page)
    return [f"[{language}] {problem}" for problem in found]


def _sideways_scroll(page):
    overflow = page.evaluate(OVERFLOW)
    return [f"{page.url} ({page.viewport_size['width']} px): the page scrolls sideways {overflow}"] if overflow else []
