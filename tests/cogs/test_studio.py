import asyncio

from cogs import studio
from cogs.pages import Page
from cogs.studio import Studio
from render.protocol import Picture


async def test_a_burst_of_one_persons_pictures_keeps_nobody_else_waiting():
    drawn = []

    def page(name):
        return Page(name, picture=lambda: drawn.append(name) or Picture(b"", "webp", name))

    class OneThread(Studio):
        async def draw(self, drawing):
            await asyncio.sleep(0)
            return drawing()

    easel = OneThread()
    await asyncio.gather(
        *[easel.finish_for(1, page("Ann")) for _ in range(10)], easel.finish_for(2, page("Ben"))
    )

    assert drawn.index("Ben") == 1


async def test_a_picture_that_never_comes_is_left_out(monkeypatch):
    class Stuck(Studio):
        async def draw(self, drawing):
            await asyncio.Event().wait()

    monkeypatch.setattr(studio, "DRAWING_PATIENCE", 0)

    drawn = await Stuck().finish(Page("Your turn", picture=print))

    assert drawn.picture is None
    assert drawn.page.text.startswith("Your turn")
