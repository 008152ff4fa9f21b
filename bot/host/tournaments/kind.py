"""Tournaments, as a kind of record on the engine."""

from contextlib import AsyncExitStack

from msgspec import Struct, json

from bot.host.engine.codec import decoder, encode, loose_fields
from bot.host.engine.edit import Fact, Surroundings
from bot.host.engine.kind import Finished, Kind
from bot.host.engine.record import OutboxRow
from bot.host.engine.stopwatch import Span
from bot.host.house_rules.server import ServerRules, rules_of
from bot.host.house_rules.terms import take_old_terms
from bot.host.tournaments import privacy
from bot.host.tournaments.actions import rounds
from bot.host.tournaments.edit import TournamentEdit
from bot.host.tournaments.model import Stage, Tournament
from bot.host.tournaments.posts import TournamentPost
from bot.store.records import Snapshot
from bot.store.store import Store
from bot.wording import Code, say

_read_tournament, _read_post = decoder(Tournament), decoder(TournamentPost)


class TournamentKind(Kind[TournamentEdit]):
    name, export_key = Tournament.kind, "events"
    not_found = say("I can't find that event. It may have ended long ago.")

    def __init__(self, store: Store) -> None:
        self._store = store

    async def look_up(self, fact: Fact, edit: TournamentEdit, held: AsyncExitStack) -> ServerRules:
        return await rules_of(self._store, edit.tournament.guild_id)

    def damaged(self, id: int) -> str:
        return say(
            "I'm sorry: this event's record is damaged, so I have set it aside. Reference: {reference}.",
            reference=Code(str(id)),
        )

    def read(self, snapshot: Snapshot, surroundings: Surroundings) -> TournamentEdit:
        return TournamentEdit(read_tournament(snapshot.data, snapshot.format), surroundings)

    def read_post(self, stored: bytes) -> OutboxRow:
        post: OutboxRow = _read_post(stored)
        return post

    def finish(self, edit: TournamentEdit) -> Finished:
        edit.address()
        return Finished(rounds.next_due(edit.tournament))

    def is_due_for_deletion(self, edit: TournamentEdit) -> bool:
        return not edit.tournament.is_open and rounds.deleted_at(edit.tournament) <= edit.now

    def correct_clocks(self, edit: TournamentEdit, delay: list[Span]) -> None:
        rounds.correct_clocks(edit)

    def retries_posts(self, edit: TournamentEdit) -> bool:
        # While a thread is waited for, its timer rings every few seconds.
        return all(match.ends_at for match in edit.tournament.matches if match.is_awaited)

    def abandon(self, edit: TournamentEdit) -> None:
        rounds.abandon(edit)

    def export(self, edit: TournamentEdit, user: int) -> Struct:
        return privacy.part_in(edit.tournament, user)

    def erase(self, edit: TournamentEdit, user: int) -> None:
        privacy.erase(edit, user)

    def is_only_about(self, edit: TournamentEdit, user: int) -> bool:
        return edit.tournament.stage is Stage.DRAFT


def read_tournament(stored: bytes, format: int) -> Tournament:
    if format < 3:  # Its terms held its setup too, and its held pings had a shape of their own.
        fields = loose_fields(stored)
        setup = loose_fields(fields["terms"])
        fields["terms"], fields["setup"] = take_old_terms(setup, had_undo=False) | {"is_locked": True}, setup
        fields["held_pings"] = [
            each | {"why": each["news"]} for each in json.decode(fields.pop("held", b"[]"))
        ]
        stored = encode(fields)
    tournament: Tournament = _read_tournament(stored)
    return tournament
