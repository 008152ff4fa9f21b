"""Loading a tournament and saving a change to it: one change at a time, in one transaction."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import msgspec

from bot.host.engine.codec import UNREADABLE, encode
from bot.host.engine.repository import CONFLICT_TRIES, NoSuchTable, TableRepository, change_for, note_saved
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import FORMAT
from bot.host.tables.opening import settings_of
from bot.host.tournaments.actions import rounds, tables
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.model import Tournament
from bot.store.driver import Conflict
from bot.store.tournaments import TournamentChange, key_of
from bot.wording import Code, say

log = logging.getLogger(__name__)
T = TypeVar("T")

_read = msgspec.json.Decoder(Tournament).decode


class NoSuchTournament(NoSuchTable):
    def __init__(self, message: str = "") -> None:
        super().__init__(message or say("I can't find that event. It may have ended long ago."))


class TournamentRepository:
    """Saves a tournament together with its posts, its timer, any table that it opens and its repeat."""

    def __init__(self, tables: TableRepository) -> None:
        self.tables, self._store, self._world = tables, tables.store, tables.world

    async def load(self, tournament_id: int) -> tuple[Tournament, int]:
        """With its version."""
        if (stored := await self._store.tournaments.load(tournament_id)) is None:
            raise NoSuchTournament
        version, format, snapshot = stored
        if format > FORMAT:
            raise RuntimeError(f"Event {tournament_id} was saved by a newer Igor, in format {format}")
        try:
            return _read(snapshot), version
        except UNREADABLE as error:
            log.error("Event %d cannot be read (%s), and is set aside", tournament_id, type(error).__name__)
            await self._store.tournaments.set_aside(tournament_id)
            raise NoSuchTournament(
                say(
                    "I'm sorry: this event's record is damaged, so I have set it aside. "
                    "Reference: {reference}.",
                    reference=Code(str(tournament_id)),
                )
            ) from None

    async def create(self, tournament: Tournament, action: Callable[[TournamentEdit], T]) -> T:
        outcome = action(edit := TournamentEdit(tournament, self._world.now()))
        await self._save(edit, 0, set())
        return outcome

    async def change(
        self, tournament_id: int, action: Callable[[TournamentEdit], Awaitable[T]]
    ) -> tuple[Tournament, T]:
        async with self.tables.lock(key_of(tournament_id)):
            for _ in range(CONFLICT_TRIES):
                tournament, version = await self.load(tournament_id)
                named, edit = tournament.named(), TournamentEdit(tournament, self._world.now())
                outcome = await action(edit)
                try:
                    await self._save(edit, version, named)
                except Conflict:  # Another process wrote first: load and check again.
                    continue
                return tournament, outcome
            raise Conflict

    async def _save(self, edit: TournamentEdit, version: int, named_before: set[int]) -> None:
        changes = [await self._change_for(edit, version, named_before)]
        if edit.repeat:
            changes.append(await self._change_for(edit.repeat, 0, set()))
        try:
            await self._store.tournaments.save(*changes)
            note_saved()
        finally:  # A connection can break after the commit, so those who would act on it look either way.
            self.tables.on_due(edit.now)
            for change in changes:
                for key in [key_of(change.id)] * bool(change.outbox) + [t.table_id for t in change.opened]:
                    self.tables.on_posts(key)

    async def _change_for(
        self, edit: TournamentEdit, version: int, named_before: set[int]
    ) -> TournamentChange:
        tournament, opened = edit.tournament, []
        posts = edit.address(await settings_of(self._store, [user for _, user in edit.told]))
        outbox = [(number, encode(post)) for number, post in enumerate(posts, tournament.posts + 1)]
        tournament.posts += len(posts)
        for table in edit.opened:
            tables.lay(laid := Edit(table, None, {}, self._world, {}, self.tables.pestering))
            opened.append(change_for(laid, version=0, named_before={}))
        return TournamentChange(
            id=tournament.id,
            guild_id=tournament.guild_id,
            is_open=tournament.is_open,
            version=version,
            format=FORMAT,
            snapshot=encode(tournament),
            at=edit.now,
            due=rounds.next_due(tournament),
            members=None if (named := tournament.named()) == named_before else named,
            outbox=outbox,
            opened=opened,
            scored=edit.scored,
        )


def require_server(tournament: Tournament, guild_id: int) -> None:
    """An id comes from a button, so it is input: people find only their own server's events."""
    if tournament.guild_id != guild_id:
        raise NoSuchTournament
