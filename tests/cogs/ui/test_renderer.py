import asyncio
import threading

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


def test_drawing_ahead_ends_when_the_bot_stops(monkeypatch):
    monkeypatch.setattr(renderer, "LULL_SECONDS", 0)
    drawer, drawn = Renderer(), []

    drawer.prewarm([lambda: drawn.append(1), drawer.close, lambda: drawn.append(2)]).join()

    assert drawn == [1]
