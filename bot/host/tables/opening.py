"""Opening a table: who may, where it goes, and rematches."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from bot.games.protocol import MOST_SEATS, AnyGame, Refusal
from bot.host.engine.codec import raw
from bot.host.engine.repository import NoSuchTable, TableRepository
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import HOUR, Pace, TurnTime, pace_in
from bot.host.house_rules.server import ServerRules, rules_of
from bot.host.house_rules.table_rules import TableRules
from bot.host.tables.actions import lobby, paces, play
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Lobby, MakeThread
from bot.host.tables.model.table import Actor, Player, Status, Table, Why
from bot.store.store import Store
from bot.wording import Channel, Code, Role, say

# A role or channel that has been deleted still keeps games from starting, until an admin says otherwise.
_MEND = say("An admin can change that in {command}.", command=Code("/houserules panel"))


class Place(Struct, frozen=True):
    """Where a command was typed. `no_thread` is a sentence on why no thread can be made there."""

    channel_id: int
    parent_id: int | None = None
    no_thread: str | None = None


class Plan(Struct, frozen=True, kw_only=True):
    """What the opener asked for. The two times count only if `has_pace`; otherwise the server's do."""

    game: AnyGame
    preset: str | None = None
    rules: Any = None  # Given only by a rematch, whose preset may have changed or gone.
    has_pace: bool = False
    turn_time: TurnTime = None
    game_time: int | None = None
    computers: Sequence[str] = ()
    invited: Sequence[int] = ()
    wants_thread: bool = False
    previous: Table | None = None


class ChannelTaken(Refusal):
    def __init__(self, table_id: int, reason: str) -> None:
        super().__init__(say("There's already a game here.") + " " + reason)
        self.table_id = table_id


async def settings_of(store: Store, users: Sequence[int]) -> dict[int, bytes]:
    return {user: stored for user in users if (stored := await store.people.settings(user))}


async def has_room(store: Store, guild_id: int, user: int, rules: TableRules) -> bool:
    return (
        await _counted(store, guild_id, await store.tables.played_by(guild_id, user))
        < rules.tables_per_person
    )


async def _counted(store: Store, guild_id: int, tables: Sequence[int]) -> int:
    """A tournament's tables count against no limit."""
    return len(set(tables) - await store.tournaments.awaited_tables(guild_id)) if tables else 0


async def check_room_for(store: Store, actor: Actor, rules: TableRules) -> None:
    if not await has_room(store, actor.guild_id, actor.id, rules):
        raise Refusal(
            say(
                "You're already at as many tables as this server allows ({most}). "
                "Finish one or {leave} it first; {games} lists them.",
                most=rules.tables_per_person,
                leave=Code("/leave"),
                games=Code("/games"),
            )
        )


async def open_table(
    repository: TableRepository, table_id: int, actor: Actor, place: Place, plan: Plan
) -> Table:
    store = repository.store
    # One at a time a server, so that two commands at once cannot both take a channel or the last table.
    async with repository.lock(("opening", actor.guild_id)):
        server = await rules_of(store, actor.guild_id)
        await _check_allowed(store, actor, place, server.table)
        in_thread = await _needs_thread(store, place, plan.wants_thread or server.table.always_thread)
        table = _new_table(table_id, actor, place, plan, server, repository.world.now())
        table.channel_id = None if in_thread else place.channel_id
        pace = Pace(plan.turn_time, plan.game_time) if plan.has_pace else pace_in(server.table.turn_time)
        # A role that is mentioned in a thread is added to it, with all its members.
        role = (
            None if place.parent_id else await _role_to_ping(repository, actor.guild_id, plan, server.table)
        )
        await repository.create(
            table, await settings_of(store, plan.invited), lambda edit: _lay(edit, actor, plan, pace, role)
        )
        return table


async def _role_to_ping(
    repository: TableRepository, guild_id: int, plan: Plan, rules: TableRules
) -> int | None:
    """A rematch, or a game against computers, seeks nobody. The role with the server's id is @everyone."""
    if rules.lobby_role in (None, guild_id) or plan.previous or plan.computers:
        return None
    is_due = await repository.store.servers.claim_role_ping(guild_id, repository.world.now(), HOUR)
    return rules.lobby_role if is_due else None


async def _check_allowed(store: Store, actor: Actor, place: Place, rules: TableRules) -> None:
    if rules.starter_role and rules.starter_role not in actor.roles:
        role = Role(rules.starter_role)
        raise Refusal(
            say("In this server it takes the {role} role to start a game.", role=role) + " " + _MEND
        )
    if rules.channels and not {place.channel_id, place.parent_id} & set(rules.channels):
        channels = ", ".join(str(Channel(id)) for id in rules.channels)
        raise Refusal(say("In this server, games start in {channels}.", channels=channels) + " " + _MEND)
    await check_room_for(store, actor, rules)
    tables = await store.tables.open_in_guild(actor.guild_id)
    if await _counted(store, actor.guild_id, tables) >= rules.tables_per_server:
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
    table_id: int, actor: Actor, place: Place, plan: Plan, server: ServerRules, now: float
) -> Table:
    is_locked, rules = server.is_locked(plan.game), server.table
    if plan.rules is not None and plan.preset and not is_locked:
        preset, game_rules = plan.preset, plan.rules
    else:
        offer = server.offer(plan.game, None if plan.previous else plan.preset)
        preset, game_rules = offer.name, offer.rules
    return Table(
        id=table_id,
        guild_id=actor.guild_id,
        home_id=place.channel_id,
        channel_id=place.channel_id,
        parent_id=place.parent_id,
        game_key=plan.game.key,
        status=Status.LOBBY,
        opener=actor.id,
        players=[Player(actor.name, actor.id, pressed_at=now)],
        idle=Stopwatch(now),
        preset=preset,
        rules=raw(game_rules),
        turn_time=None,
        is_locked=is_locked,
        stands_in=rules.missed_deadline == "stand_in",
        allows_computers=rules.computers,
        allows_hints=rules.hints,
        allows_undo=rules.undo,
        language=rules.language_for(actor.language),
        keeps_pictures=rules.pictures == "all",
        keeps_posts=rules.posts == "all",
    )


def _lay(edit: Edit, actor: Actor, plan: Plan, pace: Pace, role: int | None) -> None:
    table, edit.by = edit.table, actor.id
    paces.apply_pace(edit, pace)
    for strength in plan.computers:
        lobby.add_computer(edit, actor, strength)
    table.invited = [user for user in dict.fromkeys(plan.invited) if user != actor.id]
    if table.invited and len(table.players) == MOST_SEATS:
        raise Refusal(say("Those computer players would take every seat. Ask for fewer, or invite nobody."))
    edit.posts = [
        Lobby(edit.ping(table.invited, Why.INVITED), role),
        *([MakeThread()] if table.in_thread else []),
    ]
    if previous := plan.previous:
        table.expected = [] if previous.is_solo else previous.members
        table.open_hands, table.invite_only = previous.open_hands, previous.invite_only
        _bring_guests(edit, actor, previous)
        if previous.is_solo and len(table.players) > 1:
            play.deal(edit)


def _bring_guests(edit: Edit, actor: Actor, previous: Table) -> None:
    for player in previous.players:
        if player.is_guest and player.member == actor.id and len(edit.table.players) < MOST_SEATS:
            edit.table.players.append(Player(player.name, actor.id, is_guest=True))


async def rematch(
    repository: TableRepository, previous_id: int, table_id: int, actor: Actor, place: Place
) -> Table:
    """The first press opens a lobby under the same rules, each later one joins it, and the last starts it."""
    async with repository.lock(("rematch", previous_id)):
        previous = (await repository.load(previous_id)).table
        if previous.guild_id != actor.guild_id or previous.is_open:
            raise NoSuchTable
        if actor.id not in previous.members:
            raise Refusal(
                say(
                    "A rematch is for those who played. Start your own game with {command}!",
                    command=Code(f"/{previous.game_key}"),
                )
            )
        server = await rules_of(repository.store, actor.guild_id)
        with suppress(NoSuchTable):
            if previous.rematch_id and (table := (await repository.load(previous.rematch_id)).table).is_open:
                if actor.id not in table.members:
                    await check_room_for(repository.store, actor, server.table)
                return (await repository.change(table.id, lambda edit: _rejoin(edit, actor, previous)))[0]
        computers = [each.computer for each in previous.players if each.computer and not each.is_vacated]
        plan = Plan(
            game=previous.game,
            preset=previous.preset,
            rules=paces.without_today(previous, previous.codec.rules(previous.rules)),
            has_pace=True,
            turn_time=previous.turn_time,
            game_time=previous.game_time,
            computers=computers if server.table.computers else (),
            invited=previous.members,
            previous=previous,
        )
        table = await open_table(repository, table_id, actor, place, plan)
        await repository.change(previous_id, lambda edit: setattr(edit.table, "rematch_id", table.id))
        return table


def _rejoin(edit: Edit, actor: Actor, previous: Table) -> None:
    edit.by = actor.id
    if actor.id not in edit.table.members:
        _bring_guests(edit, actor, previous)
    lobby.join(edit, actor)
