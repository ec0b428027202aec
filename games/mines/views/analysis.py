"""The analysis board. It reads and stores no game: its address holds the whole position."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from common import responses
from games.mines import levels
from games.mines.analysis.address import Address
from games.mines.analysis.board import AnalysisBoard
from games.mines.analysis.forms import EmptyBoardForm, PositionForm, read_marks
from games.mines.board_html import faces
from games.mines.files.position import MARKS, write_view
from games.mines.forms import read_cells
from games.mines.rules import Position
from games.protocol import Json

TEMPLATE = "games/mines/analysis.html"


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    query = request.GET
    if query.keys().isdisjoint({"position", "packed", "rows", "cols", "mines"}):
        grid, mine_count, _min_bbbv = levels.SIZES[levels.BEGINNER.name]
        return _board_page(request, Address(Position.untouched(grid, mine_count)))
    if "rows" in query or "cols" in query:
        sizes = EmptyBoardForm(query, auto_id="empty_%s")
        if sizes.is_valid():
            return redirect(sizes.address.url())
        context = {"form": PositionForm(), "sizes": sizes}
        return responses.page(request, TEMPLATE, context, responses.first_error(sizes))
    form = PositionForm(query)
    if not form.is_valid():
        return responses.form_page(request, TEMPLATE, form, sizes=EmptyBoardForm(auto_id="empty_%s"))
    return _board_page(request, form.address)


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    form = PositionForm(request.GET)
    responses.cleaned(form)
    board = AnalysisBoard(form.address)
    return responses.json_response(board.export(), status=400 if board.refusal else 200)


def _board_page(request: HttpRequest, address: Address) -> HttpResponse:
    cells, brush = read_cells(request.GET.getlist("cell"), address.position.grid), request.GET.get("brush", "")
    if marks := read_marks(request.GET, cells):
        painted = address.painted(marks)
        # Without a script, the brush stays chosen and the fragment puts the focus back on the cell.
        return redirect(f"{painted.url(brush=brush)}#cell-{cells[-1]}" if brush else painted.url())
    board = AnalysisBoard(address, asked=cells[-1] if cells else None)
    context = {
        "board": board,
        "frame": board.frame,
        "brush": brush if brush in list(MARKS) else "",
        "palette": {mark: faces()[mark] for mark in MARKS},
        **_forms_and_links(address),
    }
    return responses.page(request, TEMPLATE, context, board.refusal)


def _forms_and_links(address: Address) -> Json:
    position = address.position
    grid, mines = position.grid, position.mine_count
    return {
        "form": PositionForm(initial={"position": write_view(position, "\n"), "mines": mines}),
        "sizes": EmptyBoardForm(initial={"rows": grid.rows, "cols": grid.cols, "mines": mines}, auto_id="empty_%s"),
        "take_back": address.taken_back().url() if address.undo else "",
        "restart": "" if position.all_closed else Address(Position.untouched(grid, mines)).url(),
        "share": Address(position).url(),
    }
