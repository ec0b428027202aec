from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.pages import DESKTOP, PHONE

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Between them, both themes and both layouts. Colours follow the theme alone, and sizes the width alone.
LOOKS = {"light": DESKTOP["viewport"], "dark": PHONE["viewport"]}
# A page that is audited in both languages has one look in each.
LOOK_OF = {"en": {"light": LOOKS["light"]}, "zh-hans": {"dark": LOOKS["dark"]}}

# Summed up in the page, as axe's whole report on a board is slow to carry out.
VIOLATIONS = """async tags => {
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"], preload: false });
  return violations.map(({ id, nodes }) => `${id} ×${nodes.length}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""


def problems(page, looks=LOOKS):
    """What axe objects to on the page as it stands, and any sideways scroll."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE_SCRIPT)
    found = []
    for theme, viewport in looks.items():
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        page.set_viewport_size(viewport)
        complaints = page.evaluate(VIOLATIONS, TAGS)
        if _scrolls_sideways(page):
            complaints.append("the page scrolls sideways")
        found += [f"{page.url} ({theme}, {viewport['width']} px): {complaint}" for complaint in complaints]
    return found


def problems_in(language, page):
    """axe in that language's look. Words differ in length, so sideways scroll is checked at both widths."""
    assert page.locator("html").get_attribute("lang") == language
    found = problems(page, LOOK_OF[language])
    for viewport in LOOKS.values():
        if viewport not in LOOK_OF[language].values():
            page.set_viewport_size(viewport)
            if _scrolls_sideways(page):
                found.append(f"{page.url} ({viewport['width']} px): the page scrolls sideways")
    return [f"[{language}] {problem}" for problem in found]


def _scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
