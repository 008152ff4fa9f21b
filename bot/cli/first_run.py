"""Getting a token from someone who has never run a bot."""

import asyncio
import getpass
import sys

import discord

from bot.cli.client import START_COMMANDS
from bot.cli.configuration import env_file
from bot.cli.login_errors import PORTAL, Rejected, asking
from bot.cli.logs import silence_voice_warnings
from bot.cli.mistakes import Mistake
from bot.cli.settings import clean_token
from cogs.ui.access import invite_link

STEPS = f"""Igor needs a Discord bot token. Getting one takes two minutes:

  1. Open {PORTAL}
  2. Press New Application, and give it a name, such as Igor.
  3. Open Bot, press Reset Token, and copy the token.
"""
DEMO = "To try the games first, with no account, run `igor demo` (in a checkout: `scripts/run demo`)."


def ask_for_token() -> None:
    """Returns once a good token is in `.env`."""
    file = env_file.env_file()
    if not (sys.stdin and sys.stdin.isatty()):
        misnamed = [each for each in (file.with_name(".env.txt"), file.with_name("env")) if each.is_file()]
        hint = f"\n\nIgor does not read {misnamed[0]}: its name must be exactly .env" if misnamed else ""
        raise Mistake(
            f"{STEPS}  4. Put DISCORD_TOKEN=your-token in {file} or in the environment,\n"
            f"     or run `igor` in a terminal, where it asks for the token.\n\n{DEMO}{hint}"
        )
    print(f"{STEPS}\n{DEMO}\n", file=sys.stderr)
    token, application = _good_token()
    env_file.save(file, "DISCORD_TOKEN", token)
    print(
        f"\nThat is {application.name}'s token. It is saved in {file}; keep that file to yourself.\n\n"
        f"Open this link to add the bot to your server:\n\n  {invite_link(application.id)}\n\n"
        f"Then type {START_COMMANDS} in a channel. Ctrl+C stops Igor.\n",
        flush=True,
    )


def _good_token() -> tuple[str, discord.AppInfo]:
    while True:
        try:
            pasted = getpass.getpass("Paste the token (it stays invisible) and press Enter: ")
        except EOFError:
            raise Mistake("No token was given, and nothing was saved.") from None
        if not pasted.strip():
            continue
        try:
            token = clean_token(pasted)
        except ValueError as fault:
            # An old Windows console hands Ctrl+V on as a character.
            print(f"That {fault}. If Ctrl+V does not paste here, try a right click.", file=sys.stderr)
            continue
        try:
            return token, asyncio.run(_application_of(token))
        except Rejected as rejected:
            print(rejected, file=sys.stderr)


async def _application_of(token: str) -> discord.AppInfo:
    silence_voice_warnings()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client, asking():
        await client.login(token)
        return client.application or await client.application_info()
