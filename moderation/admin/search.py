import re

from django.db.models import QuerySet

from accounts.models import User
from games.converters import PublicId
from moderation.admin.base import Row

ID_OR_LINK = re.compile(rf"(?:^|/(?:games|challenges)/)({PublicId.regex})(?:/|$)")


def by_id_or_player(rows: QuerySet[Row], term: str, *, player_field: str, order: str) -> QuerySet[Row]:
    """Search by id, and then by player. One query with OR would scan the table instead of using the indexes."""
    if (found := ID_OR_LINK.search(term)) and (with_id := rows.filter(public_id=found[1])).exists():
        return with_id
    player = User.objects.named(term).first()
    return rows.filter(**{player_field: player}).order_by(order) if player else rows.none()
