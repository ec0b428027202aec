"""The tables of a web page or of Excel's XML, which many school systems export under the name ".xls"."""

from html.parser import HTMLParser

from classes.roster.rows import Sheet, rows_of
from classes.roster.sheets import MOST_SHEETS, choose_sheet


class Tables(HTMLParser):
    """In Excel's XML, `row` and `cell` stand for `tr` and `td`, and the attributes begin with `ss:`."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[list[list[str]]] = []
        self.titles: list[str] = []
        self.hidden: set[tuple[int, int]] = set()  # each is a table's place and a line
        self.title, self.in_cell = "", False
        self.merged: dict[int, int] = {}  # by column, the last line that a cell above reaches down to

    def handle_starttag(self, tag: str, attributes: list[tuple[str, str | None]]) -> None:
        tag, has = tag.removeprefix("ss:"), {name: value or "" for name, value in attributes}
        rows = self.tables[-1] if self.tables else []
        if tag == "worksheet":
            self.title = has.get("ss:name", "")
        elif tag == "table":
            self.tables.append([])
            self.titles.append(self.title or str(len(self.tables)))
            self.merged, self.in_cell = {}, False
        elif tag in ("tr", "row"):
            rows.append([])
            self.in_cell = False
            if has.get("ss:hidden") == "1" or "display:none" in has.get("style", "").replace(" ", ""):
                self.hidden.add((len(self.tables) - 1, len(rows)))
        elif tag in ("td", "th", "cell") and rows:
            cells, self.in_cell = rows[-1], True
            while self.merged.get(len(cells), 0) >= len(rows) or len(cells) + 1 < int(has.get("ss:index") or 0):
                cells.append("")
            for column in range(int(has.get("colspan") or 1) + int(has.get("ss:mergeacross") or 0)):
                self.merged[len(cells) + column] = len(rows) + int(has.get("rowspan") or 1) - 1
            cells.append("")
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")
        elif tag in ("comment", "script", "style"):
            self.in_cell = False

    def handle_endtag(self, tag: str) -> None:
        self.in_cell &= tag.removeprefix("ss:") not in ("td", "th", "cell", "table")

    def handle_data(self, data: str) -> None:
        if self.in_cell:
            self.tables[-1][-1][-1] += data


def read_markup(data: bytes, wanted: int | None) -> Sheet:
    """Call this only through `run_in_child`, because hostile markup can take minutes to parse. It takes UTF-8."""
    found = Tables()
    found.feed(data.decode())
    return choose_sheet(
        found.titles[:MOST_SHEETS],
        lambda place: rows_of(enumerate(found.tables[place], 1), {line for at, line in found.hidden if at == place}),
        wanted,
        open_title="",
    )
