"""A copy of what is kept about one person. It holds no cards or tiles, and nothing about anyone else."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

import msgspec
from msgspec import Struct

from bot.host.engine.repository import NoSuchTable, TableRepository
from bot.host.people.preferences import Preferences
from bot.host.people.service import preferences_of
from bot.host.tables.model.table import Status, Table
from bot.store.results import ResultRow

# Ids are text, because many readers of JSON round numbers of that size.


class MySeat(Struct):
    number: int
    name: str
    is_guest: bool
    is_away: bool
    deadlines_missed_in_a_row: int
    last_pressed: datetime | None
    voted_to_end: datetime | None = None
    warned_of_losing_it: datetime | None = None


class MyTable(Struct):
    table: str
    server: str
    game: str
    status: Status
    runs_it: bool
    seats: list[MySeat]
    is_invited: bool
    has_left: bool
    may_not_take_a_seat: bool
    asked_for_a_seat_as: str | None


class MyResult(Struct):
    table: str
    server: str
    game: str
    ended: datetime
    players: int
    place: int
    points: int | None
    is_rated: bool


class MyRuleChange(Struct):
    server: str
    version: int
    made: datetime


class MyTitle(Struct):
    server: str
    game: str
    season: int
    ended: datetime
    rating: int


class Export(Struct):
    user: str
    made: datetime
    settings: Preferences
    tables: list[MyTable]
    results: list[MyResult]
    house_rule_changes: list[MyRuleChange]
    events: Sequence[Struct] = ()
    seasons_won: Sequence[MyTitle] = ()
    hidden_from_leaderboards_of: Sequence[str] = ()


async def export_person(repository: TableRepository, user: int, events: Sequence[Struct] = ()) -> bytes:
    """JSON, from every server."""
    privacy, seasons, tables = repository.store.privacy, repository.store.seasons, []
    for table_id in await privacy.tables_naming(user):
        with suppress(NoSuchTable):
            tables.append(_table((await repository.load(table_id)).table, user))
    export = Export(
        user=str(user),
        made=_date(repository.world.now()),
        settings=await preferences_of(repository, user),
        tables=tables,
        events=events,
        results=[_result(row) for row in await privacy.results_of(user)],
        house_rule_changes=[
            MyRuleChange(str(server), version, _date(made_at))
            for server, version, made_at in await privacy.rule_changes_by(user)
        ],
        seasons_won=[
            MyTitle(str(each.guild_id), each.game, each.season, _date(each.ended_at), each.rating)
            for each in await seasons.titles_of(user)
        ],
        hidden_from_leaderboards_of=[str(server) for server in await seasons.servers_hiding(user)],
    )
    return msgspec.json.format(msgspec.json.encode(export)) + b"\n"


def _table(table: Table, user: int) -> MyTable:
    seats = [
        MySeat(
            number=seat + 1,
            name=each.name,
            is_guest=each.is_guest,
            is_away=each.is_away,
            deadlines_missed_in_a_row=each.missed,
            last_pressed=_date(each.pressed_at) if each.pressed_at else None,
            voted_to_end=_date(each.voted_to_end_at) if each.voted_to_end_at else None,
            warned_of_losing_it=_date(each.warning.since) if each.warning else None,
        )
        for seat, each in enumerate(table.players)
        if each.member == user
    ]
    return MyTable(
        table=str(table.id),
        server=str(table.guild_id),
        game=table.game_key,
        status=table.status,
        runs_it=table.opener == user,
        seats=seats,
        is_invited=user in table.invited,
        has_left=user in table.leavers,
        may_not_take_a_seat=user in table.barred,
        asked_for_a_seat_as=table.requests[user].name if user in table.requests else None,
    )


def _result(row: ResultRow) -> MyResult:
    return MyResult(
        table=str(row.table_id),
        server=str(row.guild_id),
        game=row.game,
        ended=_date(row.ended_at),
        players=row.seats,
        place=row.place + 1,
        points=row.total,
        is_rated=bool(row.is_rated),
    )


def _date(moment: float) -> datetime:
    return datetime.fromtimestamp(int(moment), UTC)
