import asyncio
from types import SimpleNamespace

from cogs.interactions import names
from cogs.interactions.names import Names

USERS = range(1, 31)


class SlowDiscord:
    """It names ten people at once, and the rest when it is let."""

    def __init__(self):
        self.asked, self.lets = [], asyncio.Event()
        self.names = Names(SimpleNamespace(http=self), lambda: 0)

    async def get_member(self, guild_id, user):
        self.asked.append(user)
        if len(self.asked) > 10:
            await self.lets.wait()
        return {"nick": f"Player {user}"}


async def test_a_name_that_comes_late_is_asked_for_once_and_known_the_next_time(monkeypatch):
    monkeypatch.setattr(names, "PATIENCE", 0.01)
    discord = SlowDiscord()

    assert [len(await discord.names.of(1, USERS)) for _ in range(3)] == [10] * 3
    discord.lets.set()
    await asyncio.sleep(0)

    assert await discord.names.of(1, USERS) == {user: f"Player {user}" for user in USERS}
    assert sorted(discord.asked) == [*USERS]


async def test_a_look_up_that_failed_is_tried_again():
    discord = SlowDiscord()
    get_member = discord.get_member

    async def unreachable(guild_id, user):
        raise ConnectionResetError

    discord.get_member = unreachable
    assert await discord.names.of(1, [7]) == {}
    discord.get_member = get_member

    assert await discord.names.of(1, [7]) == {7: "Player 7"}
