"""**Manage**: what an organizer can do to an event that has been posted."""

import asyncio
from typing import Any

from bot.games.protocol import Refusal
from bot.host.tournaments import Stage, Tournament, planning, results_files, rounds, sign_up
from bot.wording import layout, say
from cogs.interactions.reply import Ack, Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog
from cogs.messages import text
from cogs.messages.tournament import organizer_pages, parts
from cogs.ui.ids import EventAct, number_in
from cogs.ui.pages import Page
from cogs.ui.phrases import paragraph


class EventManaging(BaseCog):
    @on(EventAct.MANAGE)
    async def manage(self, reply: Reply, tournament_id: int) -> None:
        await self._show(reply, await self._as_organizer(reply, tournament_id))
        await self.host.tournaments.show_again(tournament_id, reply.actor)

    @on(EventAct.ASK_DETAILS, Ack.NONE)
    async def ask_details(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self._as_organizer(reply, tournament_id, Stage.SIGN_UP)
        await reply.ask(organizer_pages.details_modal(tournament))

    @on(EventAct.SET_DETAILS)
    async def set_details(self, reply: Reply, tournament_id: int) -> None:
        name, cap, count = (reply.fields.get(each, "").strip() for each in ("name", "cap", "rounds"))
        tournament, _ = await self.host.tournaments.act(
            tournament_id, reply.actor, planning.revise, name, _count(cap), _count(count)
        )
        await self._show(reply, tournament, say("It's changed, and every sign-up is kept."))

    @on(EventAct.ASK_TO_END)
    async def ask_to_end(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self._as_organizer(reply, tournament_id, Stage.RUNNING)
        await reply.show(organizer_pages.end_question(tournament))

    @on(EventAct.END)
    async def end(self, reply: Reply, tournament_id: int, round: int) -> None:
        tournament, _ = await self.host.tournaments.act(tournament_id, reply.actor, rounds.end_after, round)
        await self._show(reply, tournament, say("This round is the last.") if tournament.is_open else "")

    @on(EventAct.ASK_TO_START)
    async def ask_to_start(self, reply: Reply, tournament_id: int) -> None:
        tournament = await self._as_organizer(reply, tournament_id, Stage.SIGN_UP)
        await reply.show(organizer_pages.start_question(tournament))

    @on(EventAct.START)
    async def start_now(self, reply: Reply, tournament_id: int) -> None:
        if need := parts.need(await self._as_organizer(reply, tournament_id, Stage.SIGN_UP)):
            raise Refusal(need)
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
        await self._show(reply, tournament, news)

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
        await self._show(reply, tournament, say("They are out."))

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
        await self._show(reply, tournament, say("This one is the last."))

    @on(EventAct.EXPORT)
    async def export(self, reply: Reply, tournament_id: int) -> None:
        async def page() -> Page:
            files = await asyncio.to_thread(results_files, await self._as_organizer(reply, tournament_id))
            words = layout("📄 {}", say("Here are the results as they stand."))
            which = say("If the first opens in one column, as in German or French, take the second.")
            return Page(paragraph(words, text.small(which)), files=files)

        await reply.show_slow(page)

    async def _show(self, reply: Reply, tournament: Tournament, news: str = "") -> None:
        tables = await self.host.tournaments.tables_in_play(tournament, organizer_pages.MOST_TABLES)
        await reply.show(organizer_pages.manage_page(tournament, news and layout("✅ {}", news), tables))

    async def _as_organizer(self, reply: Reply, tournament_id: int, *stages: Stage) -> Tournament:
        return await self.host.tournaments.read_to_manage(tournament_id, reply.actor, *stages)


def _count(typed: str) -> int:
    """In any script's digits. What is no number is 0, and so refused with the range that is allowed."""
    return int(typed) if typed.isdecimal() else 0


def _picked(reply: Reply) -> tuple[int, str, bool]:
    """The id and the display name of whoever was picked in a menu of people, and whether it is a bot."""
    data: Any = reply.interaction.data
    resolved, id = data.get("resolved", {}), reply.value
    if (user := resolved.get("users", {}).get(id)) is None or (number := number_in(id)) is None:
        raise Refusal(say("Pick someone from the list."))
    nick = resolved.get("members", {}).get(id, {}).get("nick")
    return number, nick or user.get("global_name") or user["username"], bool(user.get("bot"))
