"""`/event`, and the buttons of an event's posts."""

import asyncio
from functools import partial
from typing import Any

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
    Stage,
    Tournament,
    planning,
    results_csv,
    rounds,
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
from cogs.messages import text
from cogs.messages.lesson_page import lesson_page
from cogs.messages.tournament import organizer_pages, player_pages
from cogs.ui import access
from cogs.ui.ids import EventAct, component_id, number_in
from cogs.ui.pages import Page


class Events(BaseCog):
    # It has no default permission, since Discord can ask for two at once but not for either of two.
    @app_commands.command(description="Plan a game night: sign-up, rounds and standings, all run by Igor.")
    @app_commands.describe(
        game="Which game to play",
        start="When it starts, such as Saturday 19:00 or in 3 days",
        name="What to call it",
        rounds="How many games each player gets (3 unless you say)",
        table_size="How many sit at a table (4 unless you say)",
        pace="How long each turn may take (Live unless you say)",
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
        access.place_of(reply.interaction)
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

    @on(EventAct.MANAGE)
    async def manage(self, reply: Reply, tournament_id: int) -> None:
        await reply.show(organizer_pages.manage_page(await self._as_organizer(reply, tournament_id)))
        await self.host.tournaments.show_again(tournament_id, reply.actor)

    @on(EventAct.ASK_TO_START)
    async def ask_to_start(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self._as_organizer(reply, tournament_id, Stage.SIGN_UP)
        await reply.show(organizer_pages.start_question(tournament))

    @on(EventAct.START)
    async def start_now(self, reply: Reply, tournament_id: int) -> None:
        await self.host.tournaments.act(tournament_id, reply.actor, rounds.start_early)
        await reply.say(layout("🏟️ {}", say("Off we go! I'm seating everyone.")))

    @on(EventAct.ADD)
    async def add(self, reply: Reply, tournament_id: int) -> None:
        user, name, is_bot = _picked(reply)
        if is_bot:
            raise Refusal(say("That's a bot, and events are for people."))
        tournament, _ = await self.host.tournaments.act(tournament_id, reply.actor, sign_up.add, user, name)
        name = text.safe(name)
        news = (
            say("{name} plays from the next round.", name=name)
            if tournament.rounds
            else say("{name} is in.", name=name)
        )
        await reply.show(organizer_pages.manage_page(tournament, layout("✅ {}", news)))

    @on(EventAct.ASK_TO_REMOVE)
    async def ask_to_remove(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self._as_organizer(reply, tournament_id, Stage.SIGN_UP, Stage.RUNNING)
        user, name, _ = _picked(reply)
        if user in tournament.barred or not (tournament.place_in_line(user) or tournament.has_entered(user)):
            raise Refusal(say("They aren't in this event."))
        await reply.show(organizer_pages.removal_question(tournament, user, name))

    @on(EventAct.REMOVE)
    async def remove(self, reply: Reply, tournament_id: int, user: int) -> None:
        tournament, _ = await self.host.tournaments.act(tournament_id, reply.actor, sign_up.remove, user)
        await reply.show(organizer_pages.manage_page(tournament, layout("✅ {}", say("They are out."))))

    @on(EventAct.ASK_TO_CANCEL)
    async def ask_to_cancel(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self._as_organizer(reply, tournament_id, Stage.SIGN_UP, Stage.RUNNING)
        await reply.show(organizer_pages.cancel_question(tournament))

    @on(EventAct.CANCEL)
    async def cancel(self, reply: Reply, tournament_id: int, keeps_repeating: bool) -> None:
        await self.host.tournaments.act(tournament_id, reply.actor, rounds.cancel, keeps_repeating)
        await reply.say(say("The event is cancelled."))

    @on(EventAct.STOP_REPEATING)
    async def stop_repeating(self, reply: Reply, tournament_id: int) -> None:
        tournament, _ = await self.host.tournaments.act(tournament_id, reply.actor, planning.stop_repeating)
        await reply.show(
            organizer_pages.manage_page(tournament, layout("✅ {}", say("This one is the last.")))
        )

    @on(EventAct.EXPORT)
    async def export(self, reply: Reply, tournament_id: int) -> None:
        async def page() -> Page:
            file = await asyncio.to_thread(results_csv, await self._as_organizer(reply, tournament_id))
            words = layout("📄 {}", say("Here are the results as they stand."))
            return Page(words, files={"results.csv": file})

        await reply.show_slow(page)

    async def _read(self, reply: Reply, tournament_id: int) -> Tournament:
        return await self.host.tournaments.read(tournament_id, reply.actor)

    async def _as_organizer(self, reply: Reply, tournament_id: int, *stages: Stage) -> Tournament:
        return await self.host.tournaments.read_to_manage(tournament_id, reply.actor, *stages)


def _picked(reply: Reply) -> tuple[int, str, bool]:
    """The id and the display name of whoever was picked in a menu of people, and whether it is a bot."""
    data: Any = reply.interaction.data
    resolved, id = data.get("resolved", {}), reply.value
    if (user := resolved.get("users", {}).get(id)) is None or (number := number_in(id)) is None:
        raise Refusal(say("Pick someone from the list."))
    nick = resolved.get("members", {}).get(id, {}).get("nick")
    return number, nick or user.get("global_name") or user["username"], bool(user.get("bot"))
