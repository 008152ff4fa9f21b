"""Tables, as a kind of record on the engine."""

from contextlib import AsyncExitStack
from typing import Any

from msgspec import Struct

from bot.host.durations import HOUR, MINUTE
from bot.host.engine.codec import NOTHING, decoder, encode, loose_fields, take_fields
from bot.host.engine.edit import Fact, Surroundings, TrueTime
from bot.host.engine.engine import Engine
from bot.host.engine.kind import Finished, Kind
from bot.host.engine.record import OutboxRow
from bot.host.engine.stopwatch import Span
from bot.host.house_rules.server import rules_of
from bot.host.house_rules.terms import take_old_terms
from bot.host.tables import privacy
from bot.host.tables.actions import closing, deadlines
from bot.host.tables.actions.results import computer_places
from bot.host.tables.actions.scenes import post_computer_turns
from bot.host.tables.limits import limit_reached_by
from bot.host.tables.model.edit import Edit, LimitReachedBy, RolePingClaimed, RulesInForce
from bot.host.tables.model.parts import Clocks, Gathering, LogCounts, Posting, Seating
from bot.host.tables.model.posts import Post
from bot.host.tables.model.secrets import Secrets
from bot.host.tables.model.table import Table
from bot.store.records import Snapshot, TableRows
from bot.wording import Code, say

_read_table, _read_secrets, _read_post = decoder(Table), decoder(Secrets), decoder(Post)
_PARTS = {"lobby": Gathering, "seating": Seating, "clocks": Clocks, "log": LogCounts, "posting": Posting}


class TableKind(Kind[Edit]):
    name, export_key = Table.kind, "tables"
    not_found = say("I can't find that game. It may have ended long ago.")

    def __init__(self, engine: Engine) -> None:
        self._store, self._world, self._lock = engine.store, engine.world, engine.lock
        self._seen: dict[int, dict[int, float]] = {}

    def saw(self, table_id: int, user: int) -> None:
        """Note a press that stores nothing. Forgetting one in a restart costs at most a needless ping."""
        now = self._world.now()
        self._seen[table_id] = {**self._seen.pop(table_id, {}), user: now}
        while max(self._seen[oldest := next(iter(self._seen))].values()) < now - MINUTE:
            del self._seen[oldest]

    def damaged(self, id: int) -> str:
        return say(
            "I'm sorry: this game's record is damaged, so I have set it aside. Reference: {id}.",
            id=Code(str(id)),
        )

    def read(self, snapshot: Snapshot, surroundings: Surroundings) -> Edit:
        table = read_table(snapshot.data, snapshot.format)
        edit = Edit(table, surroundings, self._seen.get(table.id, {}))
        if table.state == NOTHING:
            table.codec.rules(table.terms.rules)
        else:
            edit.state = table.codec.state(table.state)
        if table.secrets != NOTHING:
            edit.secrets = _read_secrets(table.secrets)
        table.state = table.secrets = NOTHING
        return edit

    def read_post(self, stored: bytes) -> OutboxRow:
        post: OutboxRow = _read_post(stored)
        return post

    async def prepare(self, edit: Edit) -> None:
        table, limit = edit.table, edit.table.clocks.limit
        ends_at = limit.ends_at if limit and table.is_open else None
        if ends_at or TrueTime() in edit.surroundings.facts:  # Any move may share out the time that is left.
            self.credit(
                edit, await self._store.timers.outages(table.guild_id, deadlines.earliest_clock(table))
            )
        if limit and ends_at and limit.ends_at > ends_at + MINUTE:
            edit.redraw_lobby()

    async def look_up(self, fact: Fact, edit: Edit, held: AsyncExitStack) -> Any:
        table = edit.table
        if fact == RulesInForce():
            return await rules_of(self._store, table.guild_id)
        if fact == RolePingClaimed():
            return await self._store.servers.claim_role_ping(table.guild_id, edit.now, HOUR)
        assert isinstance(fact, LimitReachedBy)
        await held.enter_async_context(self._lock(("sitting", fact.user)))
        return await limit_reached_by(self._store, table.guild_id, fact.user, but=table.id)

    def finish(self, edit: Edit) -> Finished:
        table = edit.table
        post_computer_turns(edit)
        edit.posts = [] if table.daily_id else [*edit.posts, *edit.directs]
        places, is_head_to_head = computer_places(table), bool(edit.results) and table.is_each_for_themselves
        rows = TableRows(
            table.channel_id, table.clocks.block is not None, edit.log, edit.results, places, is_head_to_head
        )
        return Finished(deadlines.next_due(table, edit.now), rows)

    def is_due_for_deletion(self, edit: Edit) -> bool:
        return deadlines.is_due_for_deletion(edit.table, edit.now)

    def correct_clocks(self, edit: Edit, delay: list[Span]) -> None:
        deadlines.correct_clocks(edit, delay)

    def credit(self, edit: Edit, spans: list[Span]) -> None:
        deadlines.credit(edit.table, spans)

    def abandon(self, edit: Edit) -> None:
        closing.abandon(edit)

    def export(self, edit: Edit, user: int) -> Struct:
        return privacy.part_in(edit.table, user)

    def erase(self, edit: Edit, user: int) -> None:
        privacy.erase(edit, user)


def read_table(stored: bytes, format: int) -> Table:
    if format < 3:  # A table had no parts.
        fields = loose_fields(stored)
        parts = {name: take_fields(fields, shape) for name, shape in _PARTS.items()}
        parts["terms"] = take_old_terms(fields, had_undo=True)
        stored = encode(fields | parts)
    table: Table = _read_table(stored)
    if format < 3:  # Each seat kept its own untold events.
        for player in table.players:
            table.posting.untold, player.untold = [*table.posting.untold, *player.untold], []
    return table
