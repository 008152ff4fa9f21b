"""The checks of `igor doctor` that ask Discord. None opens the gateway, so a running bot is not disturbed."""

import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping
from pathlib import Path
from typing import Any

import discord

from bot.cli.client import Igor
from bot.cli.doctor.channel_check import check_channel
from bot.cli.doctor.findings import Finding, fault, fine, note
from bot.cli.login_errors import PORTAL, CommandsRefused, asking
from bot.cli.mistakes import Mistake, Setback
from bot.cli.settings import Settings, origin_of
from bot.store.store import Store
from cogs.ui.access import invite_link, lacking

SERVERS_A_PAGE = 200
MOST_SERVERS_NAMED = 20
# Discord adds fields of its own to a command, and leaves out those that are empty.
_COMPARED = ("name", "description", "type", "required", "autocomplete", "value", "min_value", "max_value")


async def check_discord(
    settings: Settings, *, register: bool, channel: int | None = None
) -> AsyncIterator[Finding]:
    if not settings.discord_token:
        yield fault("Token", "DISCORD_TOKEN is not set. Run `igor` in a terminal: it says where to get one.")
        return
    with tempfile.TemporaryDirectory() as scratch:
        # Only the holder of shard 0 registers commands, and a check should change nothing.
        client = Igor(lambda: Store.open(Path(scratch, "igor.db")), shard_count=2, shard_ids=[1])
        try:
            async with client:
                async with asking():
                    await client.login(settings.discord_token)
                    application = client.application or await client.application_info()
                yield fine("Token", f"Discord knows it as {client.user}.")
                for finding in _application(application):
                    yield finding
                yield await _commands(client, application.id, register=register)
                for finding in _permissions(await _servers(client), invite_link(application.id)):
                    yield finding
                if channel:
                    async for finding in check_channel(client, channel):
                        yield finding
        except Mistake as mistake:
            yield fault("Token", f"{mistake} Put the new one in DISCORD_TOKEN, {origin_of('DISCORD_TOKEN')}.")
        except Setback as setback:
            yield fault("Discord", str(setback))


def _application(application: discord.AppInfo) -> Iterator[Finding]:
    page = f"{PORTAL}/{application.id}"
    if application.interactions_endpoint_url:
        yield fault("Application", f"Presses go elsewhere. Clear the Interactions Endpoint URL at {page}")
    if application.bot_require_code_grant:
        yield fault("Application", f"Invite links fail. Turn off Requires OAuth2 Code Grant at {page}/bot")
    if not application.privacy_policy_url:
        yield note("Application", f"Discord's terms ask for a Privacy Policy URL. Set it at {page}")


async def _commands(client: Igor, application_id: int, *, register: bool) -> Finding:
    try:
        async with asking():
            if register:
                await client.tree.sync()
            registered = await client.http.get_global_commands(application_id)
    except CommandsRefused as refused:
        return fault("Commands", str(refused))
    theirs = {each["name"]: _gist(each) for each in registered}
    ours = {each["name"]: _gist(each) for each in client.command_definitions()}
    if not (differing := sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))):
        return fine("Commands", f"All {len(ours)} are registered.")
    what = f"Discord's list differs in /{', /'.join(differing)}" if theirs else "None are registered"
    return fault("Commands", f"{what}. Run: igor doctor --register")


def _gist(definition: Mapping[str, Any]) -> dict[str, Any]:
    within = {key: [_gist(each) for each in definition.get(key) or ()] for key in ("options", "choices")}
    return {key: definition.get(key) or None for key in _COMPARED} | within


async def _servers(client: Igor) -> list[Any]:
    servers: list[Any] = []
    while True:
        async with asking():
            after = servers[-1]["id"] if servers else None
            page = await client.http.get_guilds(SERVERS_A_PAGE, after=after, with_counts=False)
        servers += page
        if len(page) < SERVERS_A_PAGE:
            return servers


def _permissions(servers: list[Any], invite: str) -> Iterator[Finding]:
    if not servers:
        yield fault("Servers", f"The bot is in none. Add it to yours: {invite}")
        return
    granted = [(server, discord.Permissions(int(server["permissions"]))) for server in servers]
    wanting = [(server, lacking(has)) for server, has in granted if lacking(has) and not has.administrator]
    for server, names in wanting[:MOST_SERVERS_NAMED]:
        yield fault(
            "Servers",
            f"In {server['name']} the bot lacks {', '.join(names)}. "
            f"An admin there can grant that: {invite}&guild_id={server['id']}",
        )
    if unnamed := wanting[MOST_SERVERS_NAMED:]:
        yield fault("Servers", f"It lacks permissions in {len(unnamed)} more.")
    if in_order := len(servers) - len(wanting):
        yield fine("Servers", f"The bot's roles have every permission in {in_order} of {len(servers)}.")
