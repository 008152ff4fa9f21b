"""A copy of what is kept about one person. It holds no cards or tiles, and nothing about anyone else."""

from datetime import datetime

import msgspec
from msgspec import Struct

from bot.host.durations import date_of
from bot.host.engine.engine import Engine
from bot.host.people.preferences import Preferences, read_preferences
from bot.store.results import ResultRow
from bot.store.rivalries import Rivalry

# Ids are text, because many readers of JSON round numbers of that size.


class MyResult(Struct):
    table: str
    server: str
    game: str
    ended: datetime
    players: int
    place: int
    points: int | None
    is_rated: bool
    creature_name_number: int  # Which of its made-up names they chose; 0 for its own.


class MyRivalry(Struct):
    """It does not say which member."""

    server: str
    game: str
    against: str
    wins: int
    losses: int
    draws: int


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
    wins: int | None  # If the season went by wins.


class Export(Struct):
    user: str
    made: datetime
    settings: Preferences
    results: list[MyResult]
    house_rule_changes: list[MyRuleChange]
    seasons_won: list[MyTitle]
    hidden_from_leaderboards_of: list[str]
    rivalries: list[MyRivalry]


async def export_person(engine: Engine, user: int) -> bytes:
    """JSON, from every server."""
    privacy, seasons = engine.store.privacy, engine.store.seasons
    records = {
        each.kind.export_key: [
            each.kind.export(one, user) for one in await each.load_all(await each.naming(user))
        ]
        for each in engine.repositories.values()
    }
    export = Export(
        user=str(user),
        made=date_of(engine.world.now()),
        settings=read_preferences(await engine.store.people.settings(user)),
        results=[_result(row) for row in await privacy.results_of(user)],
        house_rule_changes=[
            MyRuleChange(str(server), version, date_of(made_at))
            for server, version, made_at in await privacy.rule_changes_by(user)
        ],
        seasons_won=[
            MyTitle(
                str(each.guild_id), each.game, each.season, date_of(each.ended_at), each.rating, each.wins
            )
            for each in await seasons.titles_of(user)
        ],
        hidden_from_leaderboards_of=[str(server) for server in await seasons.servers_hiding(user)],
        rivalries=[_rivalry(each) for each in await engine.store.rivalries.of_person(user)],
    )
    return msgspec.json.format(msgspec.json.encode(msgspec.structs.asdict(export) | records)) + b"\n"


def _result(row: ResultRow) -> MyResult:
    return MyResult(
        table=str(row.table_id),
        server=str(row.guild_id),
        game=row.game,
        ended=date_of(row.ended_at),
        players=row.seats,
        place=row.place + 1,
        points=row.total,
        is_rated=bool(row.is_rated),
        creature_name_number=row.name_number,
    )


def _rivalry(row: Rivalry) -> MyRivalry:
    against = f"computer, {row.computer}" if row.computer else "a member"
    return MyRivalry(str(row.guild_id), row.game, against, row.wins, row.losses, row.draws)
