"""Picking an event's start, for a draft or for an event that is taking sign-ups."""

from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.host import Host
from bot.host.people import WhichZone, code_of, find_place
from bot.host.tournaments import Stage, Tournament, in_figures, planning, without_zone, zone_named
from bot.wording import layout, say
from cogs.interactions.reply import Ack, Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog
from cogs.messages.tournament import organizer_pages
from cogs.messages.tournament.start_pages import NO_DAY, NO_TIME, Pick, StartPages, time_modal, zone_modal
from cogs.ui.ids import EventAct, number_in

_UNKNOWN_ZONE = say("I don't know that time zone. Try the name of a big city near you.")
_NOT_LISTED = say("Pick one from the list.")


async def start_pages(host: Host, reply: Reply, tournament: Tournament, news: str = "") -> StartPages:
    preferences = await host.people.preferences_of(reply.actor.id)
    return StartPages(tournament, preferences, host.world.now(), reply.language, news)


class EventStart(BaseCog):
    @on(EventAct.ASK_TIME)
    async def ask_time(self, reply: Reply, tournament_id: int) -> None:
        pages = await self._pages(reply, tournament_id)
        await reply.show(pages.menus(pages.pick_of(pages.tournament.starts_at)))

    @on(EventAct.PICK_START)
    async def pick(
        self, reply: Reply, tournament_id: int, page: int, day: int, minute: int, part: str
    ) -> None:
        pages, pick = await self._pages(reply, tournament_id), Pick(page, day, min(minute, NO_TIME))
        if part != "show":
            if (number := number_in(reply.value.removeprefix("page"))) is None:
                raise Refusal(_NOT_LISTED)
            if reply.value.startswith("page"):
                pick = replace(pick, page=number, day=NO_DAY)
            else:
                pick = (
                    replace(pick, day=number) if part == "day" else replace(pick, minute=min(number, NO_TIME))
                )
        await reply.show(pages.menus(pick))

    @on(EventAct.USE_PICK)
    async def use_pick(self, reply: Reply, tournament_id: int, day: int, minute: int) -> None:
        if not (start := Pick(day=day, minute=minute).start):
            raise Refusal(_NOT_LISTED)
        named = zone_named((await self._read(reply, tournament_id)).typed_start)
        await self._propose(reply, tournament_id, in_figures(start, named))

    @on(EventAct.TYPE_TIME, Ack.NONE)
    async def type_time(self, reply: Reply, tournament_id: int) -> None:
        await reply.ask(time_modal(await self._read(reply, tournament_id)))

    @on(EventAct.SET_TIME)
    async def set_time(self, reply: Reply, tournament_id: int) -> None:
        await self._propose(reply, tournament_id, reply.fields.get("start", ""))

    @on(EventAct.TYPE_ZONE, Ack.NONE)
    async def type_zone(self, reply: Reply, tournament_id: int) -> None:
        await reply.ask(zone_modal(await self._read(reply, tournament_id)))

    @on(EventAct.SET_ZONE)
    @on(EventAct.PICK_ZONE)
    async def set_zone(self, reply: Reply, tournament_id: int) -> None:
        pages = await self._pages(reply, tournament_id)
        try:
            place = find_place(reply.value or reply.fields.get("zone", ""), pages.now)
        except WhichZone as doubt:
            await reply.show(pages.which_zone(doubt))
        except Refusal:
            await reply.show(pages.zone_question(_UNKNOWN_ZONE))
        else:
            changed = await self.host.people.change_preferences(reply.actor.id, zone=code_of(place))
            news = (
                say("I'll remember that time zone.")
                if changed.quiet == pages.preferences.quiet
                else say("I'll remember that time zone, and your quiet hours now go by it.")
            )
            typed = pages.tournament.typed_start
            typed = without_zone(typed) if zone_named(typed) else typed
            await self._propose(reply, tournament_id, typed, layout("✅ {}", news))

    @on(EventAct.MOVE)
    async def move(self, reply: Reply, tournament_id: int, starts_at: int) -> None:
        tournament, _ = await self.host.tournaments.act(
            tournament_id, reply.actor, planning.move_start, starts_at
        )
        await reply.show(
            organizer_pages.manage_page(tournament, layout("✅ {}", say("The start is changed.")))
        )

    async def _propose(self, reply: Reply, tournament_id: int, typed: str, news: str = "") -> None:
        zone = (await self.host.people.preferences_of(reply.actor.id)).zone
        tournament, start = await self.host.tournaments.act(
            tournament_id, reply.actor, planning.propose_start, typed, zone
        )
        await reply.show((await start_pages(self.host, reply, tournament, news)).after(start))

    async def _pages(self, reply: Reply, tournament_id: int) -> StartPages:
        return await start_pages(self.host, reply, await self._read(reply, tournament_id))

    async def _read(self, reply: Reply, tournament_id: int) -> Tournament:
        return await self.host.tournaments.read_to_manage(
            tournament_id, reply.actor, Stage.DRAFT, Stage.SIGN_UP
        )
