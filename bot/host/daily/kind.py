"""Daily deals, as a kind of record on the engine."""

from datetime import date

from msgspec import Struct

from bot.host.daily import actions
from bot.host.daily.model import KEPT_FOR, DailyDeal, DailyEdit, DailyPost
from bot.host.durations import DAY, date_of
from bot.host.engine.codec import decoder
from bot.host.engine.edit import RecordEdit, Surroundings
from bot.host.engine.kind import Finished, Kind
from bot.host.engine.record import OutboxRow
from bot.store.records import Snapshot
from bot.wording import Code, say

_read_deal, _read_post = decoder(DailyDeal), decoder(DailyPost)


class MyDailyDeal(Struct):
    server: str
    day: date
    game: str
    table: str
    played_as: str
    lead: int | None
    days_in_a_row: int


class DailyKind(Kind[DailyEdit]):
    name, export_key = DailyDeal.kind, "daily_deals"
    not_found = say("I can't find that daily deal. {command} has today's.", command=Code("/daily"))

    def damaged(self, id: int) -> str:
        return say(
            "I'm sorry: this game's record is damaged, so I have set it aside. Reference: {id}.",
            id=Code(str(id)),
        )

    def read(self, snapshot: Snapshot, surroundings: Surroundings) -> DailyEdit:
        return RecordEdit(_read_deal(snapshot.data), surroundings)

    def read_post(self, stored: bytes) -> OutboxRow:
        post: OutboxRow = _read_post(stored)
        return post

    def finish(self, edit: DailyEdit) -> Finished:
        return Finished(actions.next_due(edit.record, edit.now))

    def is_due_for_deletion(self, edit: DailyEdit) -> bool:
        return edit.record.ends_at + KEPT_FOR <= edit.now

    def export(self, edit: DailyEdit, user: int) -> Struct:
        deal = edit.record
        (go,) = (each for each in deal.goes if each.user == user)
        day = date_of(deal.day * DAY).date()
        return MyDailyDeal(
            str(deal.guild_id), day, deal.terms.game_key, str(go.table_id), go.name, go.lead, go.streak
        )

    def erase(self, edit: DailyEdit, user: int) -> None:
        actions.erase(edit, user)
