"""The client, where the simulated Discord cannot show it: on discord.py's own HTTP layer."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.http import HTTPClient, Route

from bot.cli.client import never_interrupt_requests


async def test_giving_up_on_a_request_in_a_global_rate_limit_does_not_stop_all_others(monkeypatch):
    answers = [(200, b"{}"), (429, b'{"retry_after": 0.2, "global": true}')]

    async def answer(request):
        status, body = answers.pop(0) if answers else (200, b'{"id": "2"}')
        return web.Response(
            body=body, status=status, headers={"Content-Type": "application/json", "Via": "x"}
        )

    app = web.Application()
    app.router.add_get("/{path:.*}", answer)
    async with TestServer(app, host="127.0.0.1") as server:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}")
        http = HTTPClient(asyncio.get_running_loop())
        await http.static_login("token")
        never_interrupt_requests(http)
        limited = asyncio.ensure_future(http.get_channel(1))
        while http._global_over.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.001)

        limited.cancel()

        try:
            assert await asyncio.wait_for(http.get_channel(2), 30) == {"id": "2"}
            with pytest.raises(asyncio.CancelledError):
                await limited
        finally:
            await http.close()
