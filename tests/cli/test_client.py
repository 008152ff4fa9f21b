"""The client, where the simulated Discord cannot show it: on discord.py's own HTTP layer."""

import asyncio

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.http import HTTPClient, Route

from bot.cli.client import never_interrupt_requests
from bot.host.safe_logging import in_brief
from tests.cli.loopback_discord import TOKEN, answer, invalid_body


async def test_giving_up_on_a_request_in_a_global_rate_limit_does_not_stop_all_others(monkeypatch):
    answers = [(200, b"{}"), (429, b'{"retry_after": 0.2, "global": true}')]

    async def respond(request):
        status, body = answers.pop(0) if answers else (200, b'{"id": "2"}')
        return web.Response(
            body=body, status=status, headers={"Content-Type": "application/json", "Via": "x"}
        )

    app = web.Application()
    app.router.add_get("/{path:.*}", respond)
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


async def test_the_log_names_a_refused_field_and_its_code_but_not_its_value(discord_api):
    async def refuse(request):
        return invalid_body("components.0.components.2.label", "BASE_TYPE_MAX_LENGTH", '"Mummy arm" is long')

    discord_api.handlers["POST channels/1/messages"] = refuse
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(TOKEN)
        with pytest.raises(discord.HTTPException) as refused:
            await client.get_partial_messageable(1).send("Mummy arm")

    assert in_brief(refused.value) == (
        "HTTPException, status 400, code 50035, components.0.components.2.label: BASE_TYPE_MAX_LENGTH"
    )


def test_refused_commands_are_reported_with_discords_reason(igor, discord_api):
    async def refuse(request):
        return invalid_body("0.description", "BASE_TYPE_BAD_LENGTH", "Must be between 1 and 100 in length.")

    discord_api.handlers["PUT .*"] = refuse

    start, doctor = igor(DISCORD_TOKEN=TOKEN), igor("doctor", "--register", DISCORD_TOKEN=TOKEN)

    assert (start.status, doctor.status) == (2, 1)
    assert "FAULT Commands" in doctor.out
    for words in (start.err, doctor.out):
        assert "Discord refused the slash commands" in words
        assert "description: Must be between 1 and 100" in words
        assert "cannot be reached" not in words
        assert "DISCORD_TOKEN" not in words


def test_any_other_bad_request_is_reported_with_discords_reason(igor, discord_api):
    async def refuse(request):
        return answer({"code": 30034, "message": "Max number of daily command creates reached"}, 400)

    discord_api.handlers["PUT .*"] = refuse

    outcome = igor(DISCORD_TOKEN=TOKEN)

    assert outcome.status == 1
    assert "Discord refused a request: Max number of daily command creates reached" in outcome.err
