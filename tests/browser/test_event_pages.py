"""An event's pages fit one phone screen, with long names, ties and mishaps."""

import pytest

from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.host.durations import DAY
from cogs.ui.ids import EventAct, component_id
from cogs.ui.renderer import Renderer
from tests.browser.phone import phone_of
from tests.browser.test_post_heights import SCREEN
from tests.e2e.test_event_managing import score_all

NAME = "The Saturday Night Monster Mash, part 12"


@pytest.mark.parametrize("language", ["en-US", "de"])
async def test_an_events_pages_fit_one_screen(simulate, language):
    sim = await simulate(renderer=Renderer)
    sim.locale = language
    olga = sim.add_member("Olga", manage_events=True)
    members = [sim.add_member(f"Bartholomew the {number}th") for number in range(10, 26)]
    await olga.command("settings", time_zone="Berlin")
    event_id = await post_event(olga, "monster", name=NAME, cap=12, table_size=2, repeat="weekly")
    await EventCrowd(sim, members).sign_up(event_id)
    (post,), heights = sim.messages(), {}

    async def measure(**messages):
        async with phone_of(sim, olga) as phone:
            heights.update(zip(messages, await phone.heights([*messages.values()]), strict=True))

    async def press(act, *arguments):
        return await olga.send_id(component_id(act, event_id, *arguments), on=post)

    before = await press(EventAct.MANAGE)
    await sim.restart(down_for=DAY)
    word = next(each for each in sim.messages() if f"<@{olga.id}>" in each.text)
    await measure(before=before, word=word, missed=post, waiting=await press(EventAct.MANAGE))
    await press(EventAct.START)
    await sim.pass_time(20)
    running = await press(EventAct.MANAGE)
    await members[1].send_id(component_id(EventAct.WITHDRAW, event_id), on=post)
    await press(EventAct.END, 1)
    await score_all(sim, event_id)
    _, standings, podium = (each for each in sim.messages() if "🏆" in each.text and each.text[0] == "#")
    everyone = await press(EventAct.EVERYONE, 1)
    await post_event(olga, "monster", name=NAME)
    await post_event(olga, "monster", name=NAME)
    games = await olga.command("games")
    await measure(running=running, standings=standings, podium=podium, everyone=everyone, games=games)

    assert {name: height for name, height in heights.items() if height > SCREEN} == {}
