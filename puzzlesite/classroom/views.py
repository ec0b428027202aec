from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from common.refusal import Refusal, gettext_noop
from puzzlesite.classroom.middleware import ClassroomMiddleware, is_teachers_computer
from puzzlesite.server import network


@never_cache
def address(request: HttpRequest) -> HttpResponse:
    """The pupils' address. It needs no sign-in, because each start opens it on the teacher's own computer."""
    if not ClassroomMiddleware.enabled:
        raise Http404
    if not is_teachers_computer(request):
        return redirect("home")  # a pupil has copied the address from the top of the teacher's browser
    networks, reached = network.networks(), ClassroomMiddleware.reached
    if request.method == "POST":
        return _choose(request, networks)
    url = str(settings.PUBLIC_URL or network.urls_to_share(int(request.get_port()))[0])
    context = {
        "url": url,
        "typed_address": url.removeprefix("http://").removesuffix("/"),
        "networks": networks,
        "can_choose": len(networks) > 1 and not settings.PUBLIC_URL,
        "reached": reached,
        "got_through": bool(reached) if settings.PUBLIC_URL else bool(networks) and networks[0].address in reached,
    }
    return render(request, "classroom/address.html", context)


def _choose(request: HttpRequest, networks: list[network.Network]) -> HttpResponse:
    chosen = next((each for each in networks if each.address == request.POST.get("address")), None)
    if chosen is None:
        raise Refusal(gettext_noop("This computer is no longer on that network. Go back and choose again."))
    network.choose(chosen)
    messages.success(request, _("Cards and links now carry this address."))
    return redirect("classroom:address")
