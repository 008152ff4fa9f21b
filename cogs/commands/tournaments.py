"""`/event`, and what a player can press on an event's posts."""

from functools import partial

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.games.protocol import FEWEST_SEATS, MOST_SEATS, Refusal
from bot.games.registry import GAMES
from bot.host.engine import CODECS
from bot.host.house_rules import TODAY, is_live, pace_called
from bot.host.tournaments import (
    LONGEST_TEXT,
    MOST_PLAYERS,
    MOST_ROUNDS,
    Repeat,
    Tournament,
    planning,
    sign_up,
    suggestions,
)
from bot.wording import layout, say
from cogs.commands.event_start import start_pages
from cogs.commands.pace_options import HOURS_HELP, PACE_CHOICES, Hours
from cogs.commands.preset_option import preset_meant, preset_suggestions
from cogs.games.registry import game_called
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages.lesson_page import lesson_page
from cogs.messages.tournament import player_pages
from cogs.ui import access
from cogs.ui.ids import EventAct, component_id


class Events(BaseCog):
    # It has no default permission, since Discord can ask for two at once but not for either of two.
    @app_commands.command(description="Plan a game night: sign-up, rounds and standings, all run by Igor.")
    @app_commands.describe(
        game="Which game to play",
        start="When it starts, such as Saturday 19:00 or in 3 days",
        name="What to call it",
        rounds="How many games each player gets (3 unless you say)",
        table_size="How many sit at a table (4 unless you say)",
        pace="How long each turn may take (5 minutes unless you say)",
        hours=HOURS_HELP,
        preset="Which house rules to play by",
        cap="The most players; any more go on a waiting list",
        repeat="Hold it again and again",
        hints="Allow hints",
        undo="Allow Undo",
    )
    @app_commands.choices(
        game=[Choice(name=game.title, value=key) for key, game in GAMES.items()],
        pace=PACE_CHOICES,
        repeat=[
            Choice(name="Weekly", value=Repeat.WEEKLY.value),
            Choice(name="Monthly", value=Repeat.MONTHLY.value),
        ],
    )
    async def event(
        self,
        interaction: Interaction,
        game: str,
        start: Range[str, 1, LONGEST_TEXT] = "",
        name: Range[str, 1, planning.LONGEST_NAME] = "",
        rounds: Range[int, 1, MOST_ROUNDS] = planning.USUAL_ROUNDS,
        table_size: Range[int, FEWEST_SEATS, MOST_SEATS] = planning.USUAL_TABLE_SIZE,
        pace: str | None = None,
        hours: Hours | None = None,
        preset: str | None = None,
        cap: Range[int, FEWEST_SEATS, MOST_PLAYERS] = MOST_PLAYERS,
        repeat: str | None = None,
        hints: bool = False,
        undo: bool = False,
    ) -> None:
        async with self.services.answer(interaction) as reply:
            actor, chosen = reply.actor, game_called(game)
            sign_up.require_organizer(actor)
            wishes = planning.Wishes(
                game=chosen,
                start=start,
                preset=preset
                and await preset_meant(self.host, actor.guild_id, chosen, preset, reply.language),
                pace=pace_called(pace or (TODAY if hours else "live"), hours),
                rounds=rounds,
                table_size=table_size,
                cap=cap,
                repeat=Repeat(repeat) if repeat else None,
                allows_hints=hints,
                allows_undo=undo,
                name=name,
            )
            draft, starts_at = await self.host.tournaments.draft(
                interaction.id, actor, access.place_of(interaction), wishes
            )
            await reply.show((await start_pages(self.host, reply, draft)).after(starts_at))

    @event.autocomplete("start")
    async def starts(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        zone = (await self.host.people.preferences_of(interaction.user.id)).zone
        language = await self.services.language_of(interaction)
        found = suggestions(typed, zone, self.host.world.now(), language)
        return [Choice(name=words, value=figures) for words, figures in found.items()]

    @event.autocomplete("preset")
    async def presets(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        if not (game := GAMES.get(interaction.namespace.game or "")):
            return []
        language = await self.services.language_of(interaction)
        return await preset_suggestions(self.host, interaction.guild_id or 0, game, typed, language)

    @on(EventAct.POST)
    async def post(self, reply: Reply, tournament_id: int, starts_at: int) -> None:
        if no_thread := access.place_of(reply.interaction).no_thread:
            raise Refusal(no_thread)
        await self.host.tournaments.publish(tournament_id, reply.actor, starts_at)
        await reply.say(
            layout(
                "🏟️ {}",
                say("The sign-up is just below! I'll run it from here. **Manage** is there if you need it."),
            )
        )

    @on(EventAct.JOIN)
    async def join(self, reply: Reply, tournament_id: int) -> None:
        tournament, _ = await self.host.tournaments.act(tournament_id, reply.actor, sign_up.join)
        await reply.show(player_pages.my_page(tournament, reply.actor.id))

    @on(EventAct.WITHDRAW)
    async def withdraw(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self.host.tournaments.read(tournament_id, reply.actor)
        if tournament.waiting and tournament.has_entered(reply.actor.id):
            await reply.show(player_pages.withdrawal_question(tournament))
        else:
            await self.confirm_withdrawal(reply, tournament_id)

    @on(EventAct.GIVE_UP_PLACE)
    async def confirm_withdrawal(self, reply: Reply, tournament_id: int) -> None:
        tournament, _ = await self.host.tournaments.act(tournament_id, reply.actor, sign_up.withdraw)
        await reply.show(player_pages.my_page(tournament, reply.actor.id))

    @on(EventAct.MINE)
    async def mine(self, reply: Reply, tournament_id: int) -> None:
        await reply.show(player_pages.my_page(await self._read(reply, tournament_id), reply.actor.id))

    @on(EventAct.LIST)
    async def my_events(self, reply: Reply, page: int) -> None:
        tournaments = await self.host.tournaments.of_member(reply.actor)
        await reply.show(player_pages.my_events_page(tournaments, reply.actor.id, page))

    @on(EventAct.OF_TABLE)
    async def of_table(self, reply: Reply, table_id: int) -> None:
        if not (fixture := (await self.host.tables.read(table_id, reply.actor)).table.fixture):
            raise Refusal(say("That table isn't part of an event."))
        await self.mine(reply, fixture.tournament_id)

    @on(EventAct.EVERYONE)
    async def everyone(self, reply: Reply, tournament_id: int, page: int) -> None:
        await reply.show(
            player_pages.everyone_page(await self._read(reply, tournament_id), reply.actor.id, page)
        )

    @on(EventAct.RULES)
    async def rules(self, reply: Reply, tournament_id: int) -> None:
        await reply.show(player_pages.rules_page(await self._read(reply, tournament_id)))

    @on(EventAct.LESSON)
    async def lesson(self, reply: Reply, tournament_id: int, page: int) -> None:
        terms = (await self._read(reply, tournament_id)).terms
        id_for = partial(component_id, EventAct.LESSON, tournament_id)
        rules = CODECS[terms.game_key].rules(terms.rules)
        settled = terms.game.settled(rules, is_live(terms.turn_time))
        await reply.show(lesson_page(terms.game, rules, settled, page, id_for, []))

    async def _read(self, reply: Reply, tournament_id: int) -> Tournament:
        return await self.host.tournaments.read(tournament_id, reply.actor)
