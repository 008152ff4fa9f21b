"""With teams and head starts, the lobby, its Options and the last post each fit one phone screen."""

import pytest

from bot.cli.demo import NAMES as USUAL_NAMES
from bot.cli.simulated.autopilot import final_post, open_table
from bot.cli.simulated.direct import DirectPilot
from bot.games.registry import GAMES
from bot.host.tables.actions import time_limits
from cogs.ui.renderer import Renderer
from tests.browser.phone import phone_of
from tests.browser.test_lobby_heights import NAMES
from tests.browser.test_post_heights import SCREEN
from tests.e2e.admins import add_admin, lobby_in, set_rule
from tests.e2e.test_teams import give_head_start

pytestmark = pytest.mark.standard


@pytest.mark.parametrize("game", GAMES)
async def test_a_crowded_lobby_of_teams_fits_one_screen(simulate, game):
    sim = await simulate(renderer=Renderer)
    opener, *_ = members = [sim.add_member(name) for name in NAMES]
    await set_rule(add_admin(sim), f"{game}.teams", "true")
    await opener.command(game)
    for member in members[:5]:
        await member.press("Team Bat" if member in members[:3] else "Team Bone", lobby_in(sim))
    await give_head_start(sim, opener, "Bartholomew", "12 points")
    pages = [lobby_in(sim), await opener.press("Options", lobby_in(sim))]

    async with phone_of(sim, opener) as phone:
        assert max([await phone.height(each) for each in pages]) <= SCREEN


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("names", "teams"), [(USUAL_NAMES[:6], "true"), (NAMES, "true"), (NAMES, "false")])
async def test_the_last_post_of_six_fits_one_screen(simulate, game, names, teams):
    sim = await simulate(renderer=Renderer)
    opener, *_ = members = [sim.add_member(name) for name in names]
    await set_rule(add_admin(sim), f"{game}.teams", teams)
    await open_table(game, members)
    await DirectPilot(sim).go_round(members)
    await sim.pass_time(120)  # So that it pings.
    await sim.host.tables.apply_event(await sim.host.tables.id_in(opener.channel.id), time_limits.score_now)
    await sim.pass_time(30)

    async with phone_of(sim, opener) as phone:
        assert await phone.height(final_post(opener)) <= SCREEN
