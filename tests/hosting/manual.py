import re

from tests.hosting.server import ROOT


def block(page, language, holding=""):
    """The one block of code of this kind on a page of the manual."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    [found] = [code for code in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL) if holding in code]
    return found
