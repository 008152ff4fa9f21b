"""Which record a timer, a post or a snapshot belongs to."""

from typing import NamedTuple

TABLE = "table"  # The one kind that has columns of its own. Every other is stored alike.


class Key(NamedTuple):
    kind: str
    id: int

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} {self.id}"


OWNED_BY = "owner_kind = ? AND owner_id = ?"
OWNED_BY_TABLE = f"owner_kind = '{TABLE}' AND owner_id = tables.id"
