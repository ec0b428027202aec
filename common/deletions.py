"""Tells a request that lost a race with a deletion from one that has a bug.

Between any two of a request's queries, someone may delete the account, game, room or class that it is working on. The
next query then finds no row, or a write breaks a foreign key. Bugs raise the same errors, so the rows that a request
loads are remembered, and a deletion gets the blame only if one of those rows, or a row that it points to, is now gone.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.core.exceptions import ObjectDoesNotExist
from django.core.signals import request_started
from django.db import DatabaseError, IntegrityError, connection
from django.db.models import Model
from django.db.models.signals import post_init
from django.dispatch import receiver
from django.http import Http404

MOST_REMEMBERED = 200  # a request loads what it works on before any long list

# Each row with its id, which Django clears from a row when it deletes it.
_loaded: ContextVar[list[tuple[Model, object]] | None] = ContextVar("loaded", default=None)


@receiver(request_started)
def start_watching(**kwargs: object) -> None:
    """Begin again, for a new request or a socket's new message."""
    _loaded.set([])


@receiver(post_init)
def remember(instance: Model, **kwargs: object) -> None:
    """Runs for every row that is loaded. Call it for one that is kept from an earlier request or message."""
    loaded = _loaded.get()
    if loaded is None or len(loaded) >= MOST_REMEMBERED or instance.pk is None:
        return
    # A row that is seen inside a transaction may be the request's own, which a rollback takes away again.
    if not connection.in_atomic_block:
        loaded.append((instance, instance.pk))


@contextmanager
def unless_deleted() -> Iterator[None]:
    """For work that has no visitor to answer, and is needless once its subject is gone."""
    try:
        yield
    except Exception as error:
        if not (isinstance(error, Http404) or caused_by_deletion(error)):
            raise


def caused_by_deletion(error: Exception) -> bool:
    # Django raises a plain DatabaseError when `save(update_fields=...)` finds no row.
    if not (isinstance(error, ObjectDoesNotExist | IntegrityError) or type(error) is DatabaseError):
        return False
    return any(model._base_manager.filter(pk__in=ids).count() < len(ids) for model, ids in _parents().items())


def _parents() -> dict[type[Model], set[object]]:
    """The ids of the loaded rows that others can point to, and of the rows that the loaded ones point to."""
    parents: dict[type[Model], set[object]] = defaultdict(set)
    loaded = _loaded.get() or []
    for row, pk in loaded:
        if row._meta.related_objects:
            parents[type(row)].add(pk)
        for field in row._meta.concrete_fields:
            if isinstance(field.related_model, type) and (parent_id := vars(row).get(field.attname)) is not None:
                parents[field.related_model].add(parent_id)
    for row, pk in loaded:
        if row.pk is None:  # the request itself has deleted it
            parents[type(row)].discard(pk)
    return parents
