"""The `pace` and `hours` options, which several commands share."""

from discord import app_commands

from bot.host.host import Host
from bot.host.house_rules import FEWEST_HOURS, MOST_HOURS, PACE_NAMES, USUAL_HOURS, pace_called
from bot.host.tables import Table
from bot.wording import layout, say
from cogs.messages.pace_words import name_of

PACE_CHOICES = [app_commands.Choice(name=name_of(pace_called(name)), value=name) for name in PACE_NAMES]
HOURS_HELP = f"For the Today pace: hours for the whole game, if not {USUAL_HOURS}"
Hours = app_commands.Range[int, FEWEST_HOURS, MOST_HOURS]


async def quiet_hours_warning(host: Host, table: Table, user: int) -> str:
    """For someone whose clock might run on through their quiet hours, if the game went on from now."""
    if not (table.terms.game_time and table.is_open) or (table.is_solo and table.log.moves):
        return ""
    now, quiet = host.world.now(), (await host.people.preferences_of(user)).quiet
    ends_at = table.clocks.limit.ends_at if table.clocks.limit else now + table.terms.game_time
    if not (quiet and quiet.fall_between(now, ends_at)):
        return ""
    start, end = (f"{hour:02}:00" for hour in (quiet.start, quiet.end))
    return layout(
        "😴 {}",
        say(
            "Your quiet hours ({start} to {end}) fall inside this game. I'll wait for you if it can"
            " still end in time. If it can't, you may miss turns.",
            start=start,
            end=end,
        ),
    )
