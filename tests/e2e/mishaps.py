"""Ways to make things go wrong, and to see what came of it."""

import re
from contextlib import closing
from sqlite3 import connect

from bot.cli.simulated.autopilot import press
from bot.host.people.actor import Actor
from bot.host.tables.actions import play
from cogs.games.monster.panel import AT_ONCE
from cogs.ui.ids import Act
from cogs.ui.promises import unsealed
from cogs.ui.steps import CONFIRMED
from tests.host.moving import plannable, seat_of


class Fault:
    """Fails the requests that match `METHOD /path`: before Discord acts on them, or `after`."""

    def __init__(self, sim, pattern, error, *, times=None, after=False, only=lambda request: True):
        self.times, self.tried_at, inner = times, [], sim.wire.meddle

        def meddle(request, carry_out):
            is_match = re.fullmatch(pattern, f"{request.method} {request.path}") and only(request)
            if not is_match or self.times == 0:
                return inner(request, carry_out)
            self.times = self.times and self.times - 1
            self.tried_at.append(sim.seconds)
            if after:
                inner(request, carry_out)
            raise error

        sim.wire.meddle = meddle

    def end(self):
        self.times = 0


POST = r"POST /channels/\d+/messages"
EDIT = r"PATCH /channels/\d+/messages/\d+"
HISTORY = r"GET /channels/\d+/messages"
ACK = r"POST /interactions/.*"
PANEL = r"PATCH /webhooks/.*"


async def table_of(sim, member):
    return (await sim.host.tables.read(await sim.host.tables.id_in(member.channel.id))).table


async def up_to_last_press(member):
    """Play a monster turn as far as its last press. Returns the panel."""
    panel = await member.press("Play")
    while not unsealed(choices(panel)[0].id).endswith((AT_ONCE, CONFIRMED)):
        panel = await member.use(choices(panel)[0], panel)
    return panel


def last_press(member, panel):
    return member.use(choices(panel)[0], panel)


async def take_turn(member):
    panel = await last_press(member, await up_to_last_press(member))
    return await last_press(member, panel) if panel and panel.control("Confirm") else panel


def actor_of(sim, member):
    return Actor(member.id, sim.guild.id, member.name)


async def plan_for(sim, member):
    actor, table_id = actor_of(sim, member), await sim.host.tables.id_in(member.channel.id)
    table, seat, decision, known = await seat_of(sim.host, table_id, actor)
    await sim.host.tables.act(
        table_id, actor, play.plan, seat, decision, move := plannable(table.game, known.view)[0]
    )
    return move


async def behind_more(member, label, panel=None):
    """Press one of the panel's rarer buttons."""
    return await member.press(label, await press(member, Act.MORE, panel or await member.command("hand")))


def choices(panel):
    return [each for each in panel.controls if each.id.startswith(f"{Act.CHOOSE}:") and each.label != "Back"]


def turn_posts(sim, channel=None):
    return [each for each in sim.messages(channel) if each.control("Look closer")]


def sql(path, statement, *values):
    with closing(connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def everything_in(path):
    return [sql(path, f"SELECT * FROM {name}") for name in ("tables", "members", "log", "outbox", "timers")]
