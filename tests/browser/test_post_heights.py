"""A turn post, the final post and History each fit one phone screen."""

import io
from functools import cache

import pytest
from PIL import Image

from bot.cli.demo import NAMES
from bot.cli.simulated.autopilot import final_post, open_table
from bot.cli.simulated.direct import DirectPilot
from cogs.ui.renderer import Renderer
from render.protocol import Picture
from tests.browser.phone import phone_of

SCREEN, LETTERS_A_LINE, MEASURED = 620, 38, 3


@cache
def tallest_picture():
    Image.new("L", (840, 1050)).save(file := io.BytesIO(), "JPEG")
    return Picture(file.getvalue(), "jpg", "")


class TallRenderer(Renderer):
    """The final post's words take the room that its own picture leaves, so that one is really drawn."""

    async def draw(self, drawing):
        return await super().draw(drawing) if "finale" in drawing.args else tallest_picture()


def lines_in(post):
    return sum(1 + len(line) // LETTERS_A_LINE for line in post.text.splitlines())


async def wordiest_posts(sim, members):
    """Plays the game out, and leaves in the channel only these and the final post, which comes last."""
    pilot = DirectPilot(sim)
    while not final_post(members[0]):
        await sim.pass_time(120)  # So that each post pings.
        await pilot.go_round(members)
    _, *posts, last = sim.messages()
    posts.sort(key=lines_in)
    for post in posts[:-MEASURED]:
        sim.env.backend.delete_message(post.channel_id, post.id)
    await sim.settle()
    return [*posts[-MEASURED:], last]


@pytest.mark.parametrize("game", ["monster", "abominations"])
@pytest.mark.parametrize(("people", "computers"), [(6, 0), (2, 4)])
async def test_the_wordiest_posts_and_the_last_fit_one_screen(simulate, game, people, computers):
    sim = await simulate(renderer=TallRenderer)
    members = [sim.add_member(name) for name in NAMES[:people]]
    await open_table(game, members, computers=computers, preset="Quick")
    posts = await wordiest_posts(sim, members)

    async with phone_of(sim, sim.add_member("Onlooker")) as phone:
        heights = {post.text: await phone.height(post) for post in posts}

    assert {text: height for text, height in heights.items() if height > SCREEN} == {}


async def test_the_wordiest_page_of_history_fits_one_screen(simulate):
    sim = await simulate(renderer=TallRenderer, seed=1)
    members, pilot = [sim.add_member(name) for name in NAMES[:4]], DirectPilot(sim)
    await open_table("abominations", members, preset="Quick")
    while not (last := final_post(reader := members[0])):
        await pilot.go_round(members)
    page, wordiest = await reader.press("History", last), (0, "")
    while onward := next((each for each in page.controls if each.emoji == "▶️"), None):
        await reader.use(onward, page)
        wordiest = max(wordiest, (len(page.text), onward.id))
    await reader.send_id(wordiest[1], on=page)
    assert len(page.text) == wordiest[0]
    sim.env.backend.messages[sim.channel.id] = {page.id: page.stored}

    async with phone_of(sim, reader) as phone:
        assert await phone.height(page) <= SCREEN, page.text
