import os

import discord
import pytest

from cogs.ui.access import NEEDED
from tests.cli.loopback_discord import TOKEN, server


def faults(outcome):
    found = [" ".join(line.split()[1:]) for line in outcome.out.splitlines() if line.startswith("FAULT")]
    assert (outcome.status, outcome.err) == (1 if found else 0, "")
    return found


def test_it_finds_missing_commands_changes_nothing_and_its_advice_mends_them(igor, home, discord_api):
    assert faults(igor("doctor", DISCORD_TOKEN=TOKEN)) == [
        "Commands None are registered. Run: igor doctor --register"
    ]
    assert (discord_api.registrations, discord_api.identified, list(home.iterdir())) == (0, [], [])

    assert faults(igor("doctor", "--register", DISCORD_TOKEN=TOKEN)) == []

    next(each for each in discord_api.commands if each["name"] == "monster")["options"].pop()
    discord_api.commands.append({"name": "ping", "description": "From another bot", "type": 1})
    assert faults(igor("doctor", DISCORD_TOKEN=TOKEN)) == [
        "Commands Discord's list differs in /monster, /ping. Run: igor doctor --register"
    ]


def test_it_names_the_missing_permissions_of_each_server_however_many_there_are(igor, discord_api):
    no_files = NEEDED.value & ~discord.Permissions(attach_files=True).value
    discord_api.servers = [
        *map(server, range(1, 300)),
        server(300, permissions=discord.Permissions(administrator=True).value),
        server(301, "Crypt\x1b[2J", no_files),
    ]

    outcome = igor("doctor", "--register", DISCORD_TOKEN=TOKEN)

    (found,) = faults(outcome)
    assert found.startswith("Servers In Crypt [2J the bot lacks Attach Files.")
    assert found.endswith(f"permissions={NEEDED.value}&guild_id=301")
    assert "in 300 of 301" in outcome.out


def test_it_finds_what_keeps_a_bot_out_of_servers_or_deaf(igor, discord_api):
    discord_api.servers = []
    discord_api.application = {"bot_require_code_grant": True, "interactions_endpoint_url": "https://x.test"}

    deaf, uninvitable, lonely = faults(igor("doctor", "--register", DISCORD_TOKEN=TOKEN))

    assert "Clear the Interactions Endpoint URL" in deaf
    assert "Turn off Requires OAuth2 Code Grant" in uninvitable
    assert "oauth2/authorize" in lonely


def test_one_fault_does_not_hide_the_others(igor, home, monkeypatch):
    def no_font(*_):
        raise OSError("cannot open resource")

    (home / "igor.db").write_text("Not a database. " * 99)
    monkeypatch.setattr("render.kit.fonts.font", no_font)

    found = faults(igor("doctor", DATABASE_URL="igor.db", BACKUP_DIR="igor.db", DISCORD_TOKEN="wrong"))

    assert [each.split()[0] for each in found] == ["Database", "Backups", "Fonts", "Token"]


def test_a_bad_setting_a_missing_token_and_an_unreachable_discord_are_told_apart(igor, discord_api):
    discord_api.go_away()

    for settings, start in [
        ({"SHARD_COUNT": "many"}, "Settings SHARD_COUNT (in the environment)"),
        ({}, "Token DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": TOKEN}, "Discord Discord cannot be reached"),
    ]:
        (found,) = faults(igor("doctor", **settings))
        assert found.startswith(start)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_it_minds_a_token_that_everyone_can_read(igor, home):
    (home / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    (home / ".env").chmod(0o644)

    (found,) = faults(igor("doctor", "--register"))

    assert f"chmod 600 {home / '.env'}" in found
