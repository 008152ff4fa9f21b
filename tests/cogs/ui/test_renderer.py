import asyncio
import threading
from functools import partial

import pytest

from bot.games.protocol import Refusal
from bot.wording import ENGLISH
from cogs.ui import renderer
from cogs.ui.pages import Page
from cogs.ui.renderer import Renderer
from render.protocol import Picture


async def test_a_burst_of_one_persons_pictures_keeps_nobody_else_waiting():
    drawn = []

    def page(name):
        return Page(name, picture=lambda: drawn.append(name) or Picture(b"", "webp", name))

    class OneThread(Renderer):
        async def draw(self, drawing):
            await asyncio.sleep(0)
            return drawing()

    drawer = OneThread()
    await asyncio.gather(
        *[drawer.finish_for(1, page("Ann")) for _ in range(10)], drawer.finish_for(2, page("Ben"))
    )

    assert drawn.index("Ben") == 1


async def test_a_picture_that_never_comes_is_left_out(monkeypatch):
    class Stuck(Renderer):
        async def draw(self, drawing):
            await asyncio.Event().wait()

    monkeypatch.setattr(renderer, "DRAWING_PATIENCE", 0)

    drawn = await Stuck().finish(Page("Your turn", picture=print))

    assert drawn.picture is None
    assert drawn.page.text.startswith("Your turn")


async def test_drawing_ahead_waits_until_nobody_waits_for_a_picture(monkeypatch):
    monkeypatch.setattr(renderer, "LULL_SECONDS", 0.01)
    drawer, may_finish, drawn = Renderer(), threading.Event(), []
    wanted = asyncio.create_task(drawer.draw(lambda: may_finish.wait() and drawn.append("wanted")))
    await asyncio.sleep(0)

    prewarming = drawer.prewarm([lambda: drawn.append("ahead")] * 2)
    await asyncio.sleep(0.1)
    may_finish.set()
    await wanted
    await asyncio.to_thread(prewarming.join)

    assert drawn == ["wanted", "ahead", "ahead"]


async def test_free_memory_is_given_back_once_nobody_waits_for_a_picture(monkeypatch):
    monkeypatch.setattr(renderer, "LULL_SECONDS", 0.01)
    drawer, done, swept = Renderer(), [], threading.Event()
    monkeypatch.setattr(renderer.heap, "trim", lambda slack: done.append(slack) or swept.set())

    await drawer.draw(lambda: done.append("drawn"))

    assert await asyncio.to_thread(swept.wait, 60)
    assert done[:2] == ["drawn", 0]


def test_drawing_ahead_ends_when_the_bot_stops(monkeypatch):
    monkeypatch.setattr(renderer, "LULL_SECONDS", 0)
    drawer, drawn = Renderer(), []

    drawer.prewarm([lambda: drawn.append(1), drawer.close, lambda: drawn.append(2)]).join()

    assert drawn == [1]


class Held(Renderer):
    """Each drawing lasts until it is let go."""

    def __init__(self, monkeypatch, cores):
        monkeypatch.setattr("os.cpu_count", lambda: cores)
        super().__init__()
        self.begun, self.ends, self.tasks = [], {}, {}

    async def draw(self, drawing):
        self.begun.append(drawing())
        await self.ends.setdefault(drawing(), asyncio.Event()).wait()
        return Picture(b"", "webp", "")

    async def ask(self, *names):
        """Such as "A post 1": the server, the kind, and anything to tell them apart."""
        for name in names:
            self.tasks[name] = asyncio.create_task(self._ask(name))
        await self.settle()

    async def let_go(self, name):
        self.ends[name].set()
        await self.settle()

    async def run_out(self):
        for name in self.begun:
            await self.let_go(name)
        return self.begun

    async def settle(self):
        for _ in range(5):
            await asyncio.sleep(0)

    async def _ask(self, name):
        renderer.draw_for_server(ord(name[0]))
        page = Page("", **{"inset" if "film" in name else "picture": lambda: name})
        return await (self.finish(page) if "post" in name else self.finish_for(hash(name), page))


async def test_panels_go_before_posts_and_servers_take_turns(monkeypatch):
    held = Held(monkeypatch, cores=1)

    await held.ask("A post 1", "A post 2", "A post 3", "B post", "A panel 1", "A panel 2", "B panel")

    assert await held.run_out() == [
        *("A post 1", "A panel 1", "B panel", "A panel 2"),
        *("B post", "A post 2", "A post 3"),
    ]


@pytest.mark.parametrize("kind", ["film", "post", "panel"])
async def test_another_servers_panel_is_begun_at_once_whatever_one_server_asks_for(monkeypatch, kind):
    held = Held(monkeypatch, cores=2)
    await held.ask(*(f"A {kind} {number}" for number in range(20)))

    await held.ask("B panel")

    assert held.begun == [f"A {kind} 0", "B panel"]
    assert len(await held.run_out()) == 21


async def test_a_film_holds_up_no_panel_even_on_one_core(monkeypatch):
    held = Held(monkeypatch, cores=1)

    await held.ask("A film", "B film", "A panel")

    assert held.begun == ["A film", "A panel"]
    await held.run_out()


async def test_whoever_gives_up_leaves_the_line_and_frees_the_thread(monkeypatch):
    held = Held(monkeypatch, cores=1)
    await held.ask("A panel", "B panel", "C panel")

    held.tasks["B panel"].cancel()
    held.tasks["A panel"].cancel()
    await held.settle()

    assert await held.run_out() == ["A panel", "C panel"]


async def test_slow_pages_are_read_only_when_their_turn_comes_and_people_take_turns(monkeypatch):
    held, read = Held(monkeypatch, cores=2), []

    async def make(name):
        read.append(name)
        return Page("", inset=lambda: name)

    asked = [(1, f"Ann {number}") for number in range(12)] + [(2, "Ben")]
    films = asyncio.gather(*(held.make_for(user, partial(make, name), ENGLISH) for user, name in asked))
    await held.ask("A panel")

    assert (read, sorted(held.begun)) == (["Ann 0"], ["A panel", "Ann 0"])
    await held.run_out()
    assert read[:3] == ["Ann 0", "Ben", "Ann 1"]
    assert all(each.inset for each in await films)


async def test_a_slow_page_that_waits_too_long_is_refused_and_frees_its_place(monkeypatch):
    held = Held(monkeypatch, cores=1)
    monkeypatch.setattr(renderer, "SLOW_WORK_PATIENCE", 0)

    async def make():
        return Page("Here is your file")

    await held.ask("A film")
    with pytest.raises(Refusal, match="very busy"):
        await held.make_for(1, make, ENGLISH)
    await held.run_out()

    assert (await held.make_for(1, make, ENGLISH)).page.text == "Here is your file"
