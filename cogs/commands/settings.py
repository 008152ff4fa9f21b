"""`/settings`: how I am pinged, when I am not, and my data."""

from discord import app_commands

from bot.games.protocol import Refusal
from bot.host.people import (
    Ping,
    Preferences,
    WhichZone,
    code_of,
    label_of,
    local_time,
    place_of,
    places_like,
    timed_label_of,
)
from bot.wording import (
    ENGLISH,
    Language,
    command_name,
    layout,
    option_called,
    option_name,
    say,
    say_as,
    to_type,
)
from bot.wording.languages import NAMES
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages import text
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Page, button, menu
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice

A_CITY = say_as("a city that Igor must be able to find", "London")
_PINGS = {
    Ping.MENTION: ("🔔", say("Mention me in the channel")),
    Ping.DM: ("✉️", say("Send me a direct message")),
    Ping.SILENCE: ("🔕", say("Never ping me")),
}
_AUTOMATIC = "auto"
_NIGHTS = {
    f"{start}-{end}": (start, end) for start, end in [(21, 7), (22, 7), (23, 7), (23, 9), (0, 8), (2, 10)]
}


def _o_clock(hour: int) -> str:
    return f"{hour:02}:00"


def _from_to(start: int, end: int) -> str:
    return say("{start} to {end}", start=_o_clock(start), end=_o_clock(end))


_HOURS = [
    app_commands.Choice(
        name=f"{_o_clock(hour)} ({(hour - 1) % 12 + 1} {'am' if hour < 12 else 'pm'})", value=hour
    )
    for hour in range(24)
]


class Settings(BaseCog):
    @app_commands.command(description="Your pings, your quiet hours, your language and your data.")
    @app_commands.describe(
        pings="How to tell you that it's your turn",
        time_zone="Type a big city near you, your country or your time zone",
        quiet_from="When your quiet hours begin",
        quiet_until="When they end, at most 12 hours later",
    )
    @app_commands.choices(
        pings=[app_commands.Choice(name=label, value=ping.value) for ping, (_, label) in _PINGS.items()]
    )
    @app_commands.choices(quiet_from=_HOURS, quiet_until=_HOURS)
    async def settings(
        self,
        interaction: Interaction,
        pings: str | None = None,
        time_zone: str | None = None,
        quiet_from: int | None = None,
        quiet_until: int | None = None,
    ) -> None:
        async with self.services.answer(interaction) as reply:
            await self._change(reply, Ping(pings) if pings else None, time_zone, quiet_from, quiet_until)

    @settings.autocomplete("time_zone")
    async def zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        now, language = self.host.world.now(), await self.services.language_of(interaction)
        return [
            app_commands.Choice(name=timed_label_of(place, now, language), value=code_of(place))
            for place in places_like(typed, now)
        ]

    @on(Act.PICK_ZONE)
    async def pick_zone(self, reply: Reply, ping: str, start: str, end: str) -> None:
        hours = {str(hour): hour for hour in range(24)}
        await self._change(
            reply, Ping(ping) if ping in _PINGS else None, reply.value, hours.get(start), hours.get(end)
        )

    async def _change(
        self,
        reply: Reply,
        ping: Ping | None = None,
        zone: str | None = None,
        start: int | None = None,
        end: int | None = None,
    ) -> None:
        now = self.host.world.now()
        try:
            changed = await self.host.people.change_preferences(
                reply.actor.id, ping=ping, zone=zone, start=start, end=end
            )
        except WhichZone as question:
            given = ["" if each is None else str(each) for each in (ping, start, end)]
            choices = [
                Choice(timed_label_of(place, now, reply.language), code_of(place))
                for place in question.places
            ]
            zones = menu(say("Pick your time zone"), component_id(Act.PICK_ZONE, *given), choices)
            await reply.show(Page("🌍 " + str(question), [[zones]]))
        else:
            reply.language = await self.services.language_of(reply.interaction)
            await reply.show(settings_page(changed, now, reply.language))

    @on(Act.PINGS)
    async def pings(self, reply: Reply) -> None:
        if reply.value not in _PINGS:
            raise Refusal(say("Pick one from the list."))
        await self._change(reply, ping=Ping(reply.value))

    @on(Act.LANGUAGE)
    async def language(self, reply: Reply) -> None:
        if reply.value not in (_AUTOMATIC, *NAMES):
            raise Refusal(say("Pick one from the list."))
        await self.host.people.choose_language(
            reply.actor.id, Language(reply.value) if reply.value in NAMES else None
        )
        await self._change(reply)

    @on(Act.NO_QUIET_HOURS)
    async def no_quiet_hours(self, reply: Reply) -> None:
        await self._change(reply, start=0, end=0)

    @on(Act.QUIET_HOURS)
    async def quiet_hours(self, reply: Reply) -> None:
        if reply.value not in _NIGHTS:
            raise Refusal(say("Pick one from the list."))
        start, end = _NIGHTS[reply.value]
        await self._change(reply, start=start, end=end)

    @on(Act.SETTINGS)
    async def back(self, reply: Reply) -> None:
        await self._change(reply)

    @on(Act.EXPORT_DATA)
    async def export(self, reply: Reply) -> None:
        words = "📦 " + say(
            "Here is what I keep about you, from every server. Cards and tiles stay with their games."
        )
        back = button(say("Back"), component_id(Act.SETTINGS), "◀️")

        async def page() -> Page:
            data = await self.host.privacy.export_person(reply.actor.id)
            return Page(words, [[back]], files={"my-igor-data.json": data})

        await reply.show_slow(page)

    @on(Act.ASK_TO_DELETE_DATA)
    async def ask_to_delete(self, reply: Reply) -> None:
        words = paragraph(
            "### " + say("Delete your data?"),
            say(
                "In **every server**, I will forget your settings, results and rating, your name and your "
                "guests' names. You leave all your games, and the computer plays on with your cards."
            ),
            say("This can't be undone."),
            text.small(
                say("Messages already posted in Discord stay. Daily backups forget you within a week.")
            ),
        )
        yes = button(say("Delete everything"), component_id(Act.DELETE_DATA, reply.actor.id), style="danger")
        await reply.show(Page(words, [[yes, button(say("Keep my data"), component_id(Act.SETTINGS))]]))

    @on(Act.DELETE_DATA)
    async def delete(self, reply: Reply, user: int) -> None:
        if user != reply.actor.id:
            raise Refusal(say("That button is someone else's. `/settings` has your own."))
        await self.host.privacy.erase_person(user)
        await reply.say("🧹 " + say("Done: I have forgotten you. Do come and meet me again!"))


def settings_page(preferences: Preferences, now: float, language: Language = ENGLISH) -> Page:
    quiet, zone = preferences.quiet, preferences.zone
    emoji, how = _PINGS[preferences.ping]
    hours = _from_to(quiet.start, quiet.end) if quiet else say_as("no quiet hours", "none")
    words = paragraph(
        "### " + say("Your settings"),
        layout("{} {}", emoji, say("**Pings:** {how}", how=how)),
        "😴 " + say("**Quiet hours:** {hours}", hours=hours),
        "🌍 "
        + say(
            "**Time zone:** {place}, where it is {time}",
            place=label_of(preferences.place or place_of(zone), language),
            time=f"{local_time(zone, now):%H:%M}",
        )
        if zone
        else None,
        layout(
            "-# {} {}",
            say("In quiet hours I hold your pings. Your clock stops too, except at the Now and Today paces."),
            say(
                "For other hours, give `/settings` a {start} and a {end}.",
                start=option_called("quiet_from"),
                end=option_called("quiet_until"),
            )
            if zone
            else say(
                "To set them, first send your city, as in {example}.",
                example=to_type(
                    layout("/{} {}: {}", command_name("settings"), option_name("time_zone"), A_CITY)
                ),
            ),
        ),
        text.small(say("I keep your id, name, settings, games and results. I can't read your messages.")),
    )
    languages = [
        Choice(say("My Discord's language"), _AUTOMATIC, "🗣️", selected=preferences.language is None),
        *(Choice(name, code, "🗣️", selected=code == preferences.language) for code, name in NAMES.items()),
    ]
    pings = [
        Choice(label, ping, emoji, selected=ping is preferences.ping)
        for ping, (emoji, label) in _PINGS.items()
    ]
    nights = [
        Choice(_from_to(*hours), code, "😴", selected=bool(quiet and (quiet.start, quiet.end) == hours))
        for code, hours in _NIGHTS.items()
    ]
    rows = [
        [menu(say("Pings"), component_id(Act.PINGS), pings)],
        [menu(say("Language"), component_id(Act.LANGUAGE), languages)],
        [menu(say("Pick your quiet hours"), component_id(Act.QUIET_HOURS), nights)] if zone else [],
        [button(say("No quiet hours"), component_id(Act.NO_QUIET_HOURS), "☀️")] if quiet else [],
        [
            button(say("Export my data"), component_id(Act.EXPORT_DATA), "📦"),
            button(say("Delete my data"), component_id(Act.ASK_TO_DELETE_DATA), "🧹"),
        ],
    ]
    return Page(words, rows)
