"""A lobby fits one phone screen, in every language and however crowded."""

import pytest

from bot.games.registry import GAMES
from bot.wording.languages import NAMES as LANGUAGES
from cogs.ui.ids import Act
from cogs.ui.renderer import Renderer
from tests.browser.phone import phone_of
from tests.browser.test_post_heights import SCREEN
from tests.e2e.admins import add_admin

pytestmark = pytest.mark.standard

NAMES = [f"Bartholomew Wolfeschlegel the {number}" for number in range(10, 15)] + [
    "寿限無寿限無五劫の擦り切れ海砂利水魚"
]
# How many sit down, and the command's options.
LOBBIES = [(1, {}), (2, {}), (4, {"pace": "live"}), (6, {}), (6, {"preset": "Quick", "hours": 2})]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_lobby_fits_one_screen(simulate, language):
    sim = await simulate(renderer=Renderer)
    admin, lobbies = add_admin(sim), []
    await admin.command("houserules set", rule="language", value=language.replace("_", "-"))
    await admin.command("houserules set", rule="tables_per_person", value="25")
    opener, *others = [sim.add_member(name) for name in NAMES]
    invited = dict(zip(["invite", "invite_2", "invite_3", "invite_4", "invite_5"], others, strict=True))
    for game in GAMES:
        for seated, options in [*LOBBIES, (1, invited)]:
            await sim.pass_time(600)
            await opener.command(game, **options)
            lobbies.append(lobby := [each for each in sim.messages() if each.uploads][-1])
            join = next(each for each in lobby.controls if each.id.startswith(Act.JOIN))
            for member in others[: seated - 1]:
                await member.use(join, lobby)

    async with phone_of(sim, sim.add_member("Onlooker")) as phone:
        heights = await phone.heights(lobbies)

    assert len({each.id for each in lobbies}) == len(GAMES) * (len(LOBBIES) + 1)
    assert {each.text: px for each, px in zip(lobbies, heights, strict=True) if px > SCREEN} == {}


@pytest.mark.parametrize("own", [0, 1, 3])
async def test_ones_games_and_the_open_seats_fit_one_screen(simulate, own):
    sim = await simulate(renderer=Renderer)
    reader, opener, *_ = [sim.add_member(name) for name in NAMES]
    for member in [opener] * 4 + [reader] * own:
        member.channel = sim.guild.create_text_channel("monster-laboratory")
        await member.command("abominations", hours=12)
    reader.channel = sim.channel
    page = await reader.command("games")
    assert "Join A" in page.labels

    async with phone_of(sim, reader) as phone:
        assert await phone.height(page) <= SCREEN
