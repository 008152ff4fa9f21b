"""Opening a table: who may, where it goes, and rematches."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct

from bot.games.protocol import MOST_SEATS, AnyGame, Refusal
from bot.host.durations import DAY
from bot.host.engine.codec import raw
from bot.host.engine.edit import Surroundings
from bot.host.engine.engine import Engine
from bot.host.engine.repository import NoSuchRecord, Repository
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import Pace, pace_in
from bot.host.house_rules.server import ServerRules, rules_of
from bot.host.house_rules.table_rules import TableRules, is_channel_allowed
from bot.host.house_rules.terms import Terms
from bot.host.people.actor import Actor
from bot.host.tables.actions import lineup, lobby, paces, play
from bot.host.tables.limits import tables_in_server
from bot.host.tables.model.edit import Edit, RolePingClaimed
from bot.host.tables.model.parts import Clocks, Gathering
from bot.host.tables.model.posts import Lobby, MakeThread
from bot.host.tables.model.reasons import Topic
from bot.host.tables.model.table import Player, Status, Table
from bot.store.store import Store
from bot.wording import Channel, Code, Role, say

# A role or channel that has been deleted still keeps games from starting, until an admin says otherwise.
_MEND = say("An admin can change that in {command}.", command=Code("/houserules panel"))


class Place(Struct, frozen=True):
    """Where a command was typed. `no_thread` is a sentence on why no thread can be made there."""

    channel_id: int
    parent_id: int | None = None
    no_thread: str | None = None


class TableRequest(Struct, frozen=True, kw_only=True):
    """What the opener asked for. What they left out is as the server has it."""

    game: AnyGame
    preset: str | None = None
    rules: Any = None  # Given only by a rematch, whose preset may have changed or gone.
    pace: Pace | None = None
    computers: Sequence[str] = ()
    invited: Sequence[int] = ()
    wants_thread: bool = False
    previous: Table | None = None
    starts_with: int = 0
    lasts: int = DAY


class ChannelTaken(Refusal):
    def __init__(self, table_id: int, reason: str) -> None:
        super().__init__(say("There's already a game here.") + " " + reason)
        self.table_id = table_id


async def open_table(
    engine: Engine, tables: Repository[Edit], table_id: int, actor: Actor, place: Place, request: TableRequest
) -> Table:
    store = engine.store
    # One at a time a server, so that two commands at once cannot both take a channel or the last table.
    async with engine.lock(("opening", actor.guild_id)):
        server = await rules_of(store, actor.guild_id)
        await _check_allowed(store, actor, place, server.table)
        in_thread = await _needs_thread(store, place, request.wants_thread or server.table.always_thread)
        pace = request.pace or pace_in(server.table.turn_time)

        def new(surroundings: Surroundings) -> Edit:
            table = _new_table(table_id, actor, place, request, server, surroundings.world.now())
            table.channel_id = None if in_thread else place.channel_id
            return Edit(table, surroundings)

        return (await tables.create(new, lambda edit: _lay(edit, actor, request, pace)))[0].table


def _role_to_ping(edit: Edit, request: TableRequest) -> int | None:
    """A rematch, or a game against computers, seeks nobody. The role with the server's id is @everyone.

    A role that is mentioned in a thread is added to it, with all its members.
    """
    table, role = edit.table, edit.table.terms.table_rules.lobby_role
    if role in (None, table.guild_id) or request.previous or request.computers or table.parent_id:
        return None
    return role if edit.know(RolePingClaimed()) else None


async def _check_allowed(store: Store, actor: Actor, place: Place, rules: TableRules) -> None:
    if rules.starter_role and rules.starter_role not in actor.roles:
        role = Role(rules.starter_role)
        raise Refusal(
            say("In this server it takes the {role} role to start a game.", role=role) + " " + _MEND
        )
    if not is_channel_allowed(rules.channels, place.channel_id, place.parent_id):
        channels = ", ".join(str(Channel(id)) for id in rules.channels)
        raise Refusal(say("In this server, games start in {channels}.", channels=channels) + " " + _MEND)
    if await tables_in_server(store, actor.guild_id) >= rules.tables_per_server:
        raise Refusal(
            say("This server has as many open tables as it allows ({most}).", most=rules.tables_per_server)
        )


async def _needs_thread(store: Store, place: Place, is_wanted: bool) -> bool:
    running = await store.tables.open_in_channel(place.channel_id)
    if place.no_thread is None:
        return is_wanted or running is not None
    if running is not None:
        raise ChannelTaken(running, place.no_thread)
    if is_wanted and place.parent_id is None:
        raise Refusal(say("This game needs a thread of its own.") + " " + place.no_thread)
    return False


def _new_table(
    table_id: int, actor: Actor, place: Place, request: TableRequest, server: ServerRules, now: float
) -> Table:
    is_locked, rules = server.is_locked(request.game), server.table
    if request.rules is not None and request.preset and not is_locked:
        preset, game_rules = request.preset, request.rules
    else:
        offer = server.offer(request.game, None if request.previous else request.preset)
        preset, game_rules = offer.name, offer.rules
    return Table(
        id=table_id,
        guild_id=actor.guild_id,
        home_id=place.channel_id,
        channel_id=place.channel_id,
        parent_id=place.parent_id,
        status=Status.LOBBY,
        opener=actor.id,
        players=[Player(actor.name, actor.id, pressed_at=now)],
        clocks=Clocks(Stopwatch(now)),
        lobby=Gathering(starts_with=request.starts_with, lasts=request.lasts),
        terms=Terms(
            game_key=request.game.key,
            preset=preset,
            rules=raw(game_rules),
            table_rules=rules,
            turn_time=None,
            is_locked=is_locked,
            language=rules.language_for(actor.language),
        ),
    )


def _lay(edit: Edit, actor: Actor, request: TableRequest, pace: Pace) -> None:
    table, edit.by = edit.table, actor.id
    edit.require_room(actor.id)
    paces.apply_pace(edit, pace)
    for strength in request.computers:
        lobby.add_computer(edit, actor, strength)
    table.lobby.invited = [user for user in dict.fromkeys(request.invited) if user != actor.id]
    if table.lobby.invited and len(table.players) == MOST_SEATS:
        raise Refusal(say("Those computer players would take every seat. Ask for fewer, or invite nobody."))
    edit.posts = [
        Lobby(edit.ping(table.lobby.invited, Topic.INVITED), _role_to_ping(edit, request)),
        *([MakeThread()] if table.in_thread else []),
    ]
    if previous := request.previous:
        table.lobby.expected = [] if previous.is_solo else previous.members
        table.seating.open_hands, table.lobby.invite_only = (
            previous.seating.open_hands,
            previous.lobby.invite_only,
        )
        _keep_sides(table, previous)
        _bring_guests(edit, actor, previous)
        if previous.is_solo and lineup.is_ready(table):
            play.deal(edit)


def _keep_sides(table: Table, previous: Table) -> None:
    """So far the opener and the computers are seated. The other members get theirs as they join."""
    table.lobby.kept = {
        each.member: _kept(table, each)
        for each in previous.players
        if each.member and not each.is_guest and _kept(table, each) != (None, 0)
    }
    before = [previous.own_player(table.opener), *_computers_of(previous)]
    for player, was in zip(table.players, filter(None, before), strict=False):
        player.team, player.head_start = _kept(table, was)


def _kept(table: Table, player: Player) -> tuple[int | None, int]:
    """Their team and head start. One who took over a seat was not the one given its head start."""
    keeps_head_start = table.terms.table_rules.head_starts and not player.joined_late
    return player.team, player.head_start if keeps_head_start else 0


def _computers_of(table: Table) -> list[Player]:
    return [each for each in table.players if each.computer and not each.is_vacated]


def _bring_guests(edit: Edit, actor: Actor, previous: Table) -> None:
    for player in previous.players:
        if player.is_guest and player.member == actor.id and len(edit.table.players) < MOST_SEATS:
            guest = Player(player.name, actor.id, is_guest=True, is_pictures_only=player.is_pictures_only)
            guest.team, guest.head_start = _kept(edit.table, player)
            edit.table.players.append(guest)


async def rematch(
    engine: Engine, tables: Repository[Edit], previous_id: int, table_id: int, actor: Actor, place: Place
) -> Table:
    """The first press opens a lobby under the same rules, each later one joins it, and the last starts it."""
    async with engine.lock(("rematch", previous_id)):
        previous = (await tables.load(previous_id, actor)).table
        if previous.is_open:
            raise NoSuchRecord(tables.kind.not_found)
        if actor.id not in previous.members:
            raise Refusal(
                say(
                    "A rematch is for those who played. Start your own game with {command}!",
                    command=Code(f"/{previous.terms.game_key}"),
                )
            )
        server = await rules_of(engine.store, actor.guild_id)
        with suppress(NoSuchRecord):
            if previous.rematch_id and (table := (await tables.load(previous.rematch_id)).table).is_open:
                rejoin = partial(_rejoin, actor=actor, previous=previous)
                return (await tables.change(table.id, rejoin, by=actor))[0].table
        computers = [str(each.computer) for each in _computers_of(previous)]
        request = TableRequest(
            game=previous.game,
            preset=previous.terms.preset,
            rules=paces.without_today(previous, previous.codec.rules(previous.terms.rules)),
            pace=previous.pace,
            computers=computers if server.table.computers else (),
            invited=previous.members,
            previous=previous,
        )
        table = await open_table(engine, tables, table_id, actor, place, request)
        await tables.change(previous_id, lambda edit: setattr(edit.table, "rematch_id", table.id))
        return table


def _rejoin(edit: Edit, actor: Actor, previous: Table) -> None:
    if actor.id not in edit.table.members:
        _bring_guests(edit, actor, previous)
    lobby.join(edit, actor)
