"""`/monster` and `/abominations`, the lobby's buttons, and Rematch."""

from functools import partial
from typing import Any, ParamSpec

import discord
from discord import app_commands, ui

from bot.games.protocol import MOST_SEATS, AnyGame, Refusal
from bot.games.registry import GAMES
from bot.host.house_rules import TODAY, pace_called
from bot.host.tables import (
    Action,
    ChannelTaken,
    Found,
    Status,
    Table,
    TableRequest,
    adjust,
    changes_in,
    closing,
    lobby,
    seats,
    sides,
)
from bot.wording import layout, say
from cogs.commands.open_seats import can_see
from cogs.commands.pace_options import HOURS_HELP, PACE_CHOICES, Hours, quiet_hours_warning
from cogs.commands.panels import Panels
from cogs.commands.preset_option import preset_meant, preset_suggestions
from cogs.commands.which_table import bring_back_lobby, go_to_button
from cogs.games.registry import FRONTENDS, game_called
from cogs.interactions.reply import Ack, Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction, Services
from cogs.messages import text
from cogs.messages.controls import play_button
from cogs.messages.notice_words import why_closed
from cogs.messages.options_page import options_page, paces_page, strength_choices
from cogs.messages.pace_words import pace_from
from cogs.messages.sides_pages import head_starts_page, teams_page
from cogs.ui import access
from cogs.ui.ids import Act, component_id, number_in
from cogs.ui.pages import Page
from cogs.ui.phrases import paragraph

P = ParamSpec("P")

_ALSO_INVITE = "Someone else to invite"


class Lobbies(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.panels = Panels(services)

    def game_commands(self) -> list[app_commands.Command[Any, ..., None]]:
        return [self._command_for(game) for game in GAMES.values()]

    def _command_for(self, game: AnyGame) -> app_commands.Command[Any, ..., None]:
        async def presets(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
            language = await self.services.language_of(interaction)
            return await preset_suggestions(self.host, interaction.guild_id or 0, game, typed, language)

        @app_commands.command(name=game.key, description=FRONTENDS[game.key].summary)
        @app_commands.describe(
            preset="Which house rules to play by",
            pace="How long a turn, or the whole game, may take",
            hours=HOURS_HELP,
            computers="How many computer players to seat",
            strength="How well the computer players play",
            invite="Someone to invite",
            invite_2=_ALSO_INVITE,
            invite_3=_ALSO_INVITE,
            invite_4=_ALSO_INVITE,
            invite_5=_ALSO_INVITE,
            thread="Play in a thread of its own",
        )
        @app_commands.choices(
            pace=PACE_CHOICES,
            strength=[app_commands.Choice(name=each.label, value=each.code) for each in strength_choices()],
        )
        @app_commands.autocomplete(preset=presets)
        async def command(
            interaction: Interaction,
            preset: str | None = None,
            pace: str | None = None,
            computers: app_commands.Range[int, 0, MOST_SEATS - 1] | None = None,
            strength: str | None = None,
            invite: discord.User | None = None,
            invite_2: discord.User | None = None,
            invite_3: discord.User | None = None,
            invite_4: discord.User | None = None,
            invite_5: discord.User | None = None,
            thread: bool = False,
            hours: Hours | None = None,
        ) -> None:
            async with self.services.answer(interaction) as reply:
                invited = [
                    each.id
                    for each in (invite, invite_2, invite_3, invite_4, invite_5)
                    if each and not each.bot
                ]
                chosen = pace_called(pace or TODAY, hours) if pace or hours else None
                request = TableRequest(
                    game=game,
                    preset=preset
                    and await preset_meant(self.host, reply.actor.guild_id, game, preset, reply.language),
                    pace=chosen,
                    computers=[strength or "normal"]
                    * (int(bool(strength)) if computers is None else computers),
                    invited=invited,
                    wants_thread=thread,
                )
                await self._open(reply, request)

        return command

    @on(Act.OPEN)
    async def open(self, reply: Reply, game_key: str) -> None:
        await self._open(reply, TableRequest(game=game_called(game_key)))

    async def _open(self, reply: Reply, request: TableRequest) -> None:
        try:
            table = await self.host.tables.open(
                reply.interaction.id, reply.actor, access.place_of(reply.interaction), request
            )
        except ChannelTaken as taken:
            await self._point_at(reply, taken)
            return
        await self._opened(reply, table, say("The lab is open! Your lobby is just below."))

    async def _opened(self, reply: Reply, table: Table, words: str) -> None:
        warning = await quiet_hours_warning(self.host, table, reply.actor.id)
        await reply.say(paragraph(layout("🧪 {}", words), warning))
        table = (await self.services.once_posted(table.id)).table
        if table.clocks.block:
            await self.host.tables.apply_event(table.id, closing.abandon)
            await reply.say(
                access.advice_in_private_thread(reply.interaction.channel)
                or say("Discord won't let me post in this channel. An admin can check my permissions here.")
            )
        elif table.closed_for:
            await reply.say(why_closed(table.closed_for))

    async def _point_at(self, reply: Reply, taken: ChannelTaken) -> None:
        way_there = await go_to_button(self.host, reply.actor.guild_id, taken.table_id, reply.channel_id)
        await reply.show(Page(str(taken) + " " + say("Try another channel!"), [[way_there]]))

    @on(Act.FIND_GAME)
    async def find_game(self, reply: Reply) -> None:
        here = partial(access.place_of, reply.interaction)
        try:
            found, table = await self.host.tables.matchmaker.find(
                reply.interaction.id, reply.actor, partial(can_see, reply), here
            )
        except ChannelTaken as taken:
            await self._point_at(reply, taken)
            return
        if found is Found.SEAT:
            await self._seated_from_afar(reply, table)
            return
        closes = text.when(table.clocks.idle.reaches(table.lobby.lasts))
        words = say(
            "Nobody else is looking just now, so your lobby is waiting. The game starts by itself when"
            " someone joins. If nobody does, it closes {when}.",
            when=closes,
        )
        if table.has_teams:
            words = say(
                "Nobody else is looking just now, so your lobby is waiting. The game starts by itself when"
                " there are enough players for teams. If not, it closes {when}.",
                when=closes,
            )
        await (self._opened if found is Found.NEW_LOBBY else self._show_the_way)(reply, table, words)

    @on(Act.TAKE_SEAT)
    async def take_seat(self, reply: Reply, table_id: int) -> None:
        table = (await self.host.tables.read(table_id, reply.actor)).table
        if not can_see(reply, table.home_id):
            raise Refusal(say("That lobby is in a channel that you can't see."))
        await self._seated_from_afar(reply, await self.host.tables.act(table_id, reply.actor, lobby.join))

    async def _seated_from_afar(self, reply: Reply, table: Table) -> None:
        """The lobby may be in another channel, or far up this one."""
        if table.status is Status.LOBBY:
            words = say("You have a seat! The game hasn't started yet.")
        else:
            await self.host.tables.play_computers(table.id)
            words = say("You have a seat, and the game is on!")
        await self._show_the_way(reply, table, words)

    async def _show_the_way(self, reply: Reply, table: Table, words: str) -> None:
        await bring_back_lobby(self.services, table)
        table = (await self.services.once_posted(table.id)).table
        way_there = await go_to_button(self.host, table.guild_id, table.id, table.home_id)
        play = [play_button(table)] if table.status is Status.PLAYING else []
        warning = await quiet_hours_warning(self.host, table, reply.actor.id)
        title = layout("**{}**", text.title_of(table))
        await reply.show(Page(paragraph(title, words, warning), [[*play, way_there]]))

    @on(Act.REMATCH, Ack.QUIET)
    async def rematch(self, reply: Reply, table_id: int) -> None:
        place = access.place_of(reply.interaction)
        try:
            await self._seated(
                reply, await self.host.tables.rematch(table_id, reply.interaction.id, reply.actor, place)
            )
        except ChannelTaken as taken:
            await self._point_at(reply, taken)

    @on(Act.JOIN, Ack.QUIET)
    async def join(self, reply: Reply, table_id: int) -> None:
        await self._seated(reply, await self.host.tables.act(table_id, reply.actor, lobby.join))

    @on(Act.LEAVE_LOBBY, Ack.QUIET)
    async def leave(self, reply: Reply, table_id: int) -> None:
        await self._act(reply, table_id, seats.leave, Status.LOBBY)

    @on(Act.ADD_COMPUTER, Ack.QUIET)
    async def add_computer(self, reply: Reply, table_id: int) -> None:
        await self._act(reply, table_id, lobby.add_computer)

    @on(Act.START, Ack.QUIET)
    async def start(self, reply: Reply, table_id: int) -> None:
        await self._after(reply, await self.host.tables.act(table_id, reply.actor, lobby.start))

    @on(Act.PLAY_NOW, Ack.QUIET)
    async def play_now(self, reply: Reply, table_id: int) -> None:
        await self._act(reply, table_id, lobby.play_igor_now)

    async def _act(
        self, reply: Reply, table_id: int, act: Action[P], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await self._after(reply, await self.host.tables.act(table_id, reply.actor, act, *args, **kwargs))

    async def _seated(self, reply: Reply, table: Table) -> None:
        if warning := await quiet_hours_warning(self.host, table, reply.actor.id):
            await reply.aside(warning)
        await self._after(reply, table)

    async def _after(self, reply: Reply, table: Table) -> None:
        """A press on the lobby shows in the lobby, unless it began the game or the bot may not post."""
        why = ""
        if table.status is Status.LOBBY:
            table = (await self.services.once_posted(table.id)).table
        if table.clocks.block:
            reader, why = await self.panels.read(reply, table.id)
            table = reader.table
        if table.status is Status.PLAYING:
            await self.panels.carry_on(reply, table, holding=None)
        elif why:
            await reply.say(why)

    @on(Act.PACE, Ack.QUIET)
    async def pace(self, reply: Reply, table_id: int) -> None:
        if not reply.values:  # The button in Options, which opens the menu of them all.
            table = (await self.host.tables.read(table_id, reply.actor)).table
            await reply.show(paces_page(_still_a_lobby(table), reply.actor))
            return
        table = await self.host.tables.act(table_id, reply.actor, lobby.set_pace, *pace_from(reply.value))
        if reply.is_on_private_message:
            await reply.show(paces_page(table, reply.actor))
        await self._seated(reply, table)

    @on(Act.RULE_SWITCH, Ack.QUIET)
    async def switch_rule(self, reply: Reply, table_id: int, is_on: bool) -> None:
        table = (await self.host.tables.read(table_id, reply.actor)).table
        if (switch := FRONTENDS[table.terms.game_key].lobby_switch) is None:
            raise Refusal(say("This game has no such rule."))
        await self._act(reply, table_id, adjust, {switch.key: is_on})

    @on(Act.PRESET, Ack.QUIET)
    async def preset(self, reply: Reply, table_id: int, key: str) -> None:
        table = (await self.host.tables.read(table_id, reply.actor)).table
        if key not in table.game.presets:
            raise Refusal(say("This game has no such preset."))
        await self._act(reply, table_id, adjust, changes_in(table, key))

    @on(Act.ASK_GUEST, Ack.NONE)
    async def ask_guest(self, reply: Reply, table_id: int) -> None:
        modal = ui.Modal(title=say("Add a guest"), custom_id=component_id(Act.ADD_GUEST, table_id))
        name = ui.TextInput[ui.Modal](custom_id="name", max_length=lobby.LONGEST_GUEST_NAME)
        about = say("A guest sits beside you and plays on your device. The name is kept for this table only.")
        modal.add_item(ui.Label(text=say("Their name"), description=about, component=name))
        table = (await self.host.tables.read(table_id, reply.actor)).table
        if FRONTENDS[table.terms.game_key].presenter.has_pictures_only:
            box = ui.Checkbox[ui.Modal](custom_id="pictures")
            about = say("For a child who can't read yet: symbols to match, and no numbers or menus.")
            modal.add_item(ui.Label(text=say("Pictures only"), description=about, component=box))
        await reply.ask(modal)

    @on(Act.ADD_GUEST, Ack.QUIET)
    async def add_guest(self, reply: Reply, table_id: int) -> None:
        name, is_pictures_only = reply.fields.get("name", ""), bool(reply.fields.get("pictures"))
        table = await self.host.tables.act(table_id, reply.actor, lobby.add_guest, name, is_pictures_only)
        await self._after(reply, table)
        if reply.is_on_private_message and table.status is Status.LOBBY:
            await self.options(reply, table_id)

    @on(Act.OPTIONS)
    async def options(self, reply: Reply, table_id: int) -> None:
        await self._show_options(reply, (await self.host.tables.read(table_id, reply.actor)).table)

    @on(Act.PICK_COMPUTER)
    async def pick_computer(self, reply: Reply, table_id: int) -> None:
        table = await self.host.tables.act(table_id, reply.actor, lobby.add_computer, reply.value)
        await (self._show_options if table.status is Status.LOBBY else self._after)(reply, table)

    @on(Act.STARTS_WITH)
    async def starts_with(self, reply: Reply, table_id: int) -> None:
        count = number_in(reply.value) or 0
        try:
            await self.host.tables.act(table_id, reply.actor, lobby.set_starts_with, count)
        finally:
            await self.options(reply, table_id)

    @on(Act.REMOVE)
    async def remove(self, reply: Reply, table_id: int, lineup: str) -> None:
        try:
            await self.host.tables.act(table_id, reply.actor, lobby.remove, _place_picked(reply), lineup)
        finally:
            await self.options(reply, table_id)

    @on(Act.INVITE)
    async def invite(self, reply: Reply, table_id: int) -> None:
        data: Any = reply.interaction.data
        picked = data.get("resolved", {}).get("users", {})
        users = [number for id, user in picked.items() if (number := number_in(id)) and not user.get("bot")]
        await self._show_options(
            reply, await self.host.tables.act(table_id, reply.actor, lobby.invite, users)
        )

    @on(Act.INVITE_ONLY)
    async def invite_only(self, reply: Reply, table_id: int, is_on: bool) -> None:
        await self._show_options(
            reply, await self.host.tables.act(table_id, reply.actor, lobby.set_invite_only, is_on)
        )

    @on(Act.JOIN_TEAM, Ack.QUIET)
    async def join_team(self, reply: Reply, table_id: int, team: int) -> None:
        await self._seated(reply, await self.host.tables.act(table_id, reply.actor, sides.join_team, team))

    @on(Act.TEAMS)
    async def teams(self, reply: Reply, table_id: int) -> None:
        table = await self._lobby(reply, table_id)
        await reply.show((teams_page if table.has_teams else options_page)(table, reply.actor))

    @on(Act.PUT_IN_TEAM)
    async def put_in_team(self, reply: Reply, table_id: int, lineup: str, team: int) -> None:
        try:
            table = await self.host.tables.act(
                table_id, reply.actor, sides.put_in_team, _place_picked(reply), lineup, team
            )
        except Refusal:
            await self.teams(reply, table_id)
            raise
        if table.status is Status.LOBBY:
            await reply.show(teams_page(table, reply.actor))
        else:
            await self._after(reply, table)

    @on(Act.HEAD_STARTS)
    async def head_starts(self, reply: Reply, table_id: int) -> None:
        await reply.show(head_starts_page(await self._lobby(reply, table_id)))

    @on(Act.HEAD_START_FOR)
    async def head_start_for(self, reply: Reply, table_id: int, lineup: str) -> None:
        table, place = await self._lobby(reply, table_id), _place_picked(reply)
        try:
            lobby.player_at(table, place, lineup)
        except Refusal:
            await reply.show(head_starts_page(table))
            raise
        await reply.show(head_starts_page(table, place))

    @on(Act.GIVE_HEAD_START)
    async def give_head_start(self, reply: Reply, table_id: int, lineup: str, place: int) -> None:
        points = -1 if (picked := number_in(reply.value)) is None else picked
        try:
            await self.host.tables.act(table_id, reply.actor, sides.give_head_start, place, lineup, points)
        finally:
            await self.head_starts(reply, table_id)

    async def _lobby(self, reply: Reply, table_id: int) -> Table:
        return _still_a_lobby((await self.host.tables.read(table_id, reply.actor)).table)

    async def _show_options(self, reply: Reply, table: Table) -> None:
        await reply.show(options_page(_still_a_lobby(table), reply.actor))


def _place_picked(reply: Reply) -> int:
    return MOST_SEATS if (picked := number_in(reply.value)) is None else picked


def _still_a_lobby(table: Table) -> Table:
    if table.status is not Status.LOBBY:
        raise Refusal(say("This lobby is no longer open. `/table` looks after a running game."))
    return table
