"""The album: looking, renaming, and showing everyone."""

import re

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.cli.simulated.autopilot import final_post, open_table
from bot.cli.simulated.daily_showcase import play_daily
from bot.cli.simulated.direct import DirectPilot
from bot.cli.simulated.wire import refusal
from bot.host.durations import DAY
from bot.host.engine.pestering import MOST_NOTICES, REMEMBERED_FOR
from bot.players import workers
from cogs.ui.renderer import Renderer
from tests.e2e.admins import add_admin, set_rule
from tests.e2e.mishaps import POST, Fault
from tests.e2e.slow import deny
from tests.host.stats.test_album import fill


async def album_of(member):
    return await member.press("Album", await member.command("stats"))


async def stocked(sim, member, count=1):
    await fill(sim.host.store, range(1, count + 1), member.id, guild_id=sim.guild.id)
    return await album_of(member)


async def played(sim, members, game="monster"):
    await open_table(game, members, preset="Quick")
    await DirectPilot(sim).play_out(members)
    return final_post(members[0])


def name_on(page):
    return page.text.split("**")[1]


async def step(member, page, emoji):
    return await member.use(next(each for each in page.controls if each.emoji == emoji), page)


async def test_an_empty_album_says_how_to_fill_it(ann):
    page = await album_of(ann)

    assert "Finish a game" in page.text
    assert "You: 0 games" in (await ann.press("Back", page)).text


@pytest.mark.parametrize("game", ["monster", "abominations"])
@pytest.mark.brief
async def test_a_creature_is_renamed_for_good_and_shown_long_after_its_table_has_gone(simulate, game):
    sim = await simulate(heartbeat=10 * DAY)
    ann, ben = sim.add_member("Ann"), sim.add_member("Ben")
    await played(sim, [ann, ben], game)
    sim.renderer = Renderer
    await sim.restart()
    bens, page = name_on(await album_of(ben)), await album_of(ann)
    born_as = name_on(page)
    assert re.search(r"(Winner|Place 2 of 2) · -?\d+ points? · <t:\d+:D>", page.text)
    assert "Film" in page.labels

    offer = await ann.press("Rename", page)
    assert born_as not in offer.labels
    page = await ann.press(name := offer.labels[3], offer)
    assert name_on(page) == name
    await sim.restart()
    await sim.pass_time(100 * DAY)

    stats = await ann.command("stats")
    assert f"Your best creature: **{name}**" in stats.text
    page = await ann.press("Look closer", stats)
    assert (name_on(page), "Film" in page.labels) == (name, False)
    assert name in page.uploads[0].alt
    await ann.press("Show everyone", page)
    post = sim.messages()[-1]
    assert f"Ann presents **{name}**!" in post.text
    assert name in post.uploads[0].alt
    assert post.is_silent
    assert name_on(await album_of(ben)) == bens
    assert name_on(await ann.press(born_as, await ann.press("Rename", page))) == born_as


async def test_the_arrows_and_the_menu_lead_through_the_album(sim, ann):
    def open_at(page):
        return page.control("Rename").id

    page = await stocked(sim, ann, 60)
    assert open_at(page) == "askname:60"
    assert "◀️" not in [each.emoji for each in page.controls]

    assert open_at(await step(ann, page, "▶️")) == "askname:59"
    assert open_at(await ann.select("Album", ["1"], page)) == "askname:1"
    assert open_at(await step(ann, page, "◀️")) == "askname:2"


@pytest.mark.parametrize("pick", ["25", "-1", "Rude Word", ""])
async def test_only_a_listed_name_can_be_given(sim, ann, pick):
    name = name_on(await stocked(sim, ann))

    assert "Pick a name from the list" in (await ann.send_id("rename:1", [pick])).text
    assert name_on(await album_of(ann)) == name


async def test_the_film_is_shown_to_everyone_by_those_who_are_in_it(sim, ann, ben, cat):
    end = await played(sim, [ann, ben])
    assert "Show everyone" not in (await cat.press("Film", end)).labels

    for member, film in (
        (ann, await ann.press("Film", end)),
        (ben, await ben.press("Film", await album_of(ben))),
    ):
        await member.press("Show everyone", film)
        post = sim.messages()[-1]
        assert f"{member.name} presents a film" in post.text
        assert [each.name.partition(".")[0] for each in post.uploads] == ["film"]
    assert "Rename" in (await ben.press("Back", film)).labels


@pytest.mark.parametrize("act", ["album", "albumfilm", "askname", "showcreature", "showfilm"])
async def test_nothing_is_shown_of_a_game_in_the_dark_or_of_someone_elses_album(sim, ann, ben, act):
    await stocked(sim, ben)
    await open_table("monster", [ann, ben], preset="Memory")
    running = await sim.host.tables.id_in(sim.channel.id)

    for id in (running, 1):
        answer = await ann.send_id(f"{act}:{id}")

        assert "isn't in your album" in answer.text
        assert not answer.uploads
        assert not any("presents" in each.text for each in sim.messages())


async def test_showing_shares_the_one_limit_on_pestering(sim, ann, ben):
    page = await stocked(sim, ann)
    await ann.command("monster")
    for _ in range(MOST_NOTICES - 1):
        await sim.pass_time(5)
        assert "everyone here can see it" in (await ann.press("Show everyone", page)).text

    assert "Steady on! You have set off" in (await ann.press("Show everyone", page)).text
    assert "Steady on! You have set off" in (await ann.command("abominations")).text
    assert sum("presents" in each.text for each in sim.messages()) == MOST_NOTICES - 1
    await sim.pass_time(REMEMBERED_FOR)
    assert "everyone here can see it" in (await ann.press("Show everyone", page)).text


async def test_a_post_that_discord_refuses_is_explained_and_not_held_against_them(sim, ann):
    page, fault = await stocked(sim, ann), Fault(sim, POST, refusal(400, 200000))
    for _ in range(MOST_NOTICES):
        await sim.pass_time(5)
        assert "wouldn't take my post" in (await ann.press("Show everyone", page)).text
    fault.end()

    await ann.press("Show everyone", page)

    assert len(sim.messages()) == 1


@pytest.mark.parametrize(
    ("bar", "why"), [("igor", "**Attach Files**"), ("member", "You can't write"), ("rule", "only in <#")]
)
async def test_nothing_is_posted_where_it_may_not_be(sim, ann, bar, why):
    page = await stocked(sim, ann)
    if bar == "igor":
        await deny(sim, attach_files=True)
    elif bar == "member":
        muted = Overwrite(ann.id, OverwriteType.MEMBER, deny=discord.Permissions(send_messages=True).value)
        sim.env.backend.set_overwrite(sim.channel.id, muted)
    else:
        await set_rule(add_admin(sim), "table.channels", sim.guild.create_text_channel("games").mention)

    assert why in (await ann.press("Show everyone", page)).text
    assert sim.messages() == []


async def test_a_daily_deals_creature_and_film_stay_secret_for_a_day(sim, pilot, ann, monkeypatch):
    monkeypatch.setattr(workers, "JOBS_A_THINKER", 0)  # Doctor Brain goes by the real clock.
    await play_daily(pilot, ann)
    page = await album_of(ann)
    show = page.control("Show everyone").id

    for id in (show, show.replace("showcreature", "showfilm")):
        assert "still be playing this daily deal" in (await ann.send_id(id, on=page)).text
    assert not any("presents" in each.text for each in sim.messages())
    await sim.restart(down_for=DAY)
    await ann.press("Show everyone", await album_of(ann))
    assert "Ann presents" in sim.messages()[-1].text


async def test_the_post_is_in_the_servers_language_and_names_stay_text(sim):
    member = sim.add_member("@everyone **")
    await set_rule(add_admin(sim), "table.language", "de")

    await member.press("Show everyone", await stocked(sim, member))

    assert "@\u200beveryone \\*\\* präsentiert" in sim.messages()[-1].text
