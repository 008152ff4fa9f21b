"""`/settings`: how I am pinged, and when I am not."""

from discord import app_commands

from bot.games.protocol import Refusal
from bot.host.people import change_preferences
from bot.host.preferences import Ping, Preferences, zones_like
from cogs import text
from cogs.ids import Act, component_id
from cogs.lab import Interaction, LabCog
from cogs.lobbies import MOST_SUGGESTIONS
from cogs.pages import Page, button, menu
from cogs.reply import Reply
from cogs.router import on
from cogs.screens import Choice

_PINGS = {
    Ping.MENTION: ("🔔", "Mention me in the channel"),
    Ping.DM: ("✉️", "Send me a direct message"),
    Ping.SILENCE: ("🔕", "Never ping me"),
}


def _o_clock(hour: int) -> str:
    return f"{hour:02}:00"


_HOURS = [
    app_commands.Choice(
        name=f"{_o_clock(hour)} ({(hour - 1) % 12 + 1} {'am' if hour < 12 else 'pm'})", value=hour
    )
    for hour in range(24)
]


async def _zones(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=zone.replace("_", " "), value=zone)
        for zone in zones_like(typed)[:MOST_SUGGESTIONS]
    ]


class Settings(LabCog):
    @app_commands.command(description="Your pings, your quiet hours and your data.")
    @app_commands.describe(
        pings="How to tell you that it's your turn",
        time_zone="Type a big city near you",
        quiet_from="When your quiet hours begin",
        quiet_until="When they end, at most 12 hours later",
    )
    @app_commands.choices(
        pings=[app_commands.Choice(name=label, value=ping.value) for ping, (_, label) in _PINGS.items()]
    )
    @app_commands.choices(quiet_from=_HOURS, quiet_until=_HOURS)
    @app_commands.autocomplete(time_zone=_zones)
    async def settings(
        self,
        interaction: Interaction,
        pings: str | None = None,
        time_zone: str | None = None,
        quiet_from: int | None = None,
        quiet_until: int | None = None,
    ) -> None:
        async with self.lab.answer(interaction) as reply:
            ping = Ping(pings) if pings else None
            changed = change_preferences(
                self.host.ledger, reply.actor.id, ping=ping, zone=time_zone, start=quiet_from, end=quiet_until
            )
            await reply.show(settings_page(await changed))

    @on(Act.PINGS)
    async def pings(self, reply: Reply) -> None:
        if reply.value not in _PINGS:
            raise Refusal("Pick one from the list.")
        await reply.show(
            settings_page(await change_preferences(self.host.ledger, reply.actor.id, ping=Ping(reply.value)))
        )

    @on(Act.NO_QUIET_HOURS)
    async def no_quiet_hours(self, reply: Reply) -> None:
        await reply.show(
            settings_page(await change_preferences(self.host.ledger, reply.actor.id, start=0, end=0))
        )


def settings_page(preferences: Preferences) -> Page:
    quiet = preferences.quiet
    hours = (
        f"{_o_clock(quiet.start)} to {_o_clock(quiet.end)}, {quiet.zone.replace('_', ' ')}"
        if quiet
        else "none"
    )
    words = text.lines(
        "### Your settings",
        f"{_PINGS[preferences.ping][0]} **Pings:** {_PINGS[preferences.ping][1]}",
        f"😴 **Quiet hours:** {hours}",
        text.small(
            "Outside live games I hold your pings until quiet hours end, and from your next turn your clock "
            "stops during them. Set them with `/settings time_zone quiet_from quiet_until`."
        ),
    )
    choices = [
        Choice(label, ping, emoji, selected=ping is preferences.ping)
        for ping, (emoji, label) in _PINGS.items()
    ]
    buttons = [button("No quiet hours", component_id(Act.NO_QUIET_HOURS), "☀️")] if quiet else []
    return Page(words, [[menu("Pings", component_id(Act.PINGS), choices)], buttons])
