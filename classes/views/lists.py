"""Making a class from a list, and bringing one up to date. Both show a preview first."""

from collections import Counter
from pathlib import PurePath

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, signed_in
from classes.access import may_make_classes, other_classes, taught_class
from classes.forms import ClassNameForm
from classes.messages import first_few
from classes.models import LONGEST_TITLE, Pupil, SchoolClass
from classes.preview import COLUMN_CHOICES, ClassListForm, Preview
from classes.roster.reader import NAME_PARTS, Column, ListedPupil
from classes.services import rosters
from common.bodies import accepts_up_to
from common.networks import network_of
from common.refusal import Refusal
from common.responses import cleaned, first_error, page, posted, reason
from common.sentences import joined
from common.typed import excerpt

PREVIEW_BYTES = 512 * 1024  # the largest upload in base64, and the ticks


@login_required
@submit_once
def new(request: HttpRequest) -> HttpResponse:
    if not may_make_classes(signed_in(request)):
        return render(request, "classes/may_not_make.html", status=403)
    return _list_page(request, None)


@login_required
@submit_once
def add(request: HttpRequest, public_id: str) -> HttpResponse:
    return _list_page(request, taught_class(request, public_id))


# A preview's form carries the whole file, so it posts to a route of its own that takes a larger body.
new_from_preview = accepts_up_to(PREVIEW_BYTES)(require_POST(new))
add_from_preview = accepts_up_to(PREVIEW_BYTES)(require_POST(add))


def _list_page(request: HttpRequest, school_class: SchoolClass | None) -> HttpResponse:
    form = ClassListForm(posted(request), request.FILES or None)
    context = {"school_class": school_class, "form": form, "name": request.POST.get("name", "")}
    previewing, refusal = "preview" in request.POST or "confirm" in request.POST, first_error(form)
    if form.is_valid():
        preview, refusal = form.preview, form.sheet_error
        preview.choose(request.POST)
        try:
            if not refusal and ("confirm" in request.POST or not previewing):
                pupils = preview.pupils() if previewing else preview.pupils_unseen()
                if school_class:
                    added = _update_class(request, school_class, pupils)
                else:
                    school_class, added = _make_class(request, pupils)
                if added:
                    _report(request, school_class, added, [] if previewing else _what_was_left_out(request, preview))
                return redirect(school_class)
        except Refusal as error:
            refusal = reason(error)
        if previewing:
            return _preview_page(request, school_class, preview, refusal)
    context["refusal"] = "" if "pupils" in form.errors or "pupils_file" in form.errors else refusal
    return page(request, "classes/list.html", context, refusal)


def _preview_page(
    request: HttpRequest, school_class: SchoolClass | None, preview: Preview, refusal: str
) -> HttpResponse:
    if school_class:
        preview.known = list(school_class.pupils.select_related("school_class"))
        elsewhere = Pupil.objects.filter(school_class__in=other_classes(signed_in(request), school_class))
        preview.in_other_classes = {
            ListedPupil(pupil.name, pupil.number): pupil for pupil in elsewhere.select_related("school_class")
        }
    context = {
        "school_class": school_class,
        "name": request.POST.get("name") or _file_name(request),
        "preview": preview,
        "column_choices": COLUMN_CHOICES,
        "removing": request.POST.getlist("remove"),
        "refusal": refusal,
        "warning": "" if refusal else _warning(preview),
    }
    return page(request, "classes/preview.html", context, refusal)


def _file_name(request: HttpRequest) -> str:
    file = request.FILES.get("pupils_file")
    return PurePath(file.name or "").stem[:LONGEST_TITLE] if file else ""


def _warning(preview: Preview) -> str:
    if not set(preview.columns) & set(NAME_PARTS):
        return _("Choose the column that has the names.")
    try:
        preview.pupils()
    except Refusal as refusal:
        return reason(refusal)
    return reason(preview.doubt) if preview.doubt else ""


def _make_class(request: HttpRequest, pupils: list[ListedPupil]) -> tuple[SchoolClass, int]:
    name = cleaned(ClassNameForm(request.POST))["name"]
    quota.spend(Visitor.of(request), quota.ROW_KB * (1 + len(pupils)))
    school_class, is_new = rosters.make_class(
        teacher=signed_in(request),
        name=name,
        pupils=pupils,
        address=network_of(request),
        refuse_similar="confirm" in request.POST,
    )
    if not is_new:
        messages.info(request, _("You have made this class already."))
    return school_class, len(pupils) if is_new else 0


def _update_class(request: HttpRequest, school_class: SchoolClass, pupils: list[ListedPupil]) -> int:
    """Returns how many pupils were added."""
    confirmed = "confirm" in request.POST
    quota.spend(Visitor.of(request), quota.ROW_KB * len(pupils))
    # Without a preview, one bare name is a new pupil even if another is called the same.
    is_namesake = not confirmed and not request.FILES and len(pupils) == 1 and not pupils[0].number
    add = rosters.add_pupils if is_namesake else rosters.add_newcomers
    added = add(school_class=school_class, pupils=pupils, address=network_of(request))
    if not added:
        messages.info(request, _("Nobody on that list is new to the class."))
    asked = request.POST.getlist("remove") if confirmed else []
    if leaving := [pupil for pupil in school_class.pupils.all() if str(pupil.pk) in asked]:
        for pupil in leaving:
            rosters.remove_pupil(pupil=pupil)
        messages.success(request, _("Removed: %(list)s.") % {"list": first_few(pupil.name for pupil in leaving)})
    return added


def _report(request: HttpRequest, school_class: SchoolClass, count: int, left_out: list[str]) -> None:
    added = ngettext("%(count)d pupil was added.", "%(count)d pupils were added.", count) % {"count": count}
    messages.success(request, joined(added, *left_out))
    alike = Counter(school_class.pupils.values_list("name", "number"))
    if names := [name for (name, _number), times in alike.items() if times > 1]:
        warning = _("More than one pupil is called %(list)s. That works, but an initial or a number tells them apart.")
        messages.info(request, warning % {"list": first_few(names)})


def _what_was_left_out(request: HttpRequest, preview: Preview) -> list[str]:
    """For a teacher who has seen no preview."""
    said, sheet, rows = [], preview.sheet, preview.reading.rows
    if len(sheet.titles) > 1:
        said.append(_("Only the sheet “%(title)s” was read.") % {"title": excerpt(sheet.titles[sheet.place])})
    if preview.samples and preview.encoding != "utf-8" and not request.POST.get("encoding"):
        said.append(_("The file is not in UTF-8, so its encoding was guessed. Check the names."))
    if hidden := sum(row.hidden for row in rows):
        words = ngettext("%(count)d hidden row was left out.", "%(count)d hidden rows were left out.", hidden)
        said.append(words % {"count": hidden})
    if skipped := [row for at, row in enumerate(rows) if at not in preview.ticked and not row.hidden]:
        lines = (_("line %(line)d (“%(text)s”)") % {"line": row.line, "text": row.excerpt} for row in skipped)
        said.append(_("Not read as pupils: %(list)s.") % {"list": first_few(lines)})
    if unread := [at for at, column in preview.shown_columns if column == Column.IGNORE]:
        labelled = [preview.reading.header, *rows] if preview.reading.header else rows
        tops = (next(excerpt(row.cell(at)) for row in labelled if row.cell(at)) for at in unread)
        said.append(_("Columns left out: %(list)s.") % {"list": first_few(tops)})
    return said
