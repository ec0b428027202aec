"""What someone entered in a form, kept for the page that it redirects to.

It is kept in the session, which signing out wipes. In the page's address, the browser's history would show it to the
next person at that computer.
"""

from django.http import HttpRequest

SESSION_KEY = "draft"


def save_draft(request: HttpRequest, page: str, fields: dict[str, str]) -> None:
    """Replace the session's one draft. `page` is any text that tells this page from others."""
    if fields != load_draft(request, page):
        request.session[SESSION_KEY] = {page: fields}


def load_draft(request: HttpRequest, page: str) -> dict[str, str]:
    fields: dict[str, str] = request.session.get(SESSION_KEY, {}).get(page, {})
    return fields
