"""`igor`: running the bot until it is told to stop."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version

from bot.cli.client import Igor
from bot.cli.event_loop import run_async
from bot.cli.first_run import ask_for_token
from bot.cli.housekeeping import keep_house
from bot.cli.login_errors import Rejected, asking, translate_errors
from bot.cli.logs import start_logging
from bot.cli.mistakes import Mistake, Setback
from bot.cli.settings import Settings, origin_of
from bot.store.driver import Unusable
from bot.store.store import Store
from cogs.ui.access import invite_link
from render.prewarm import drawings_ahead

log = logging.getLogger(__name__)

WIND_DOWN_SECONDS, STOP_SECONDS = 2.5, 4
SPARE_LOGINS = 20
_HANDLER_NAMES = ("discord.py: on_", "CommandTree-invoker")  # Of discord.py's tasks for events and commands.


def run() -> None:
    if not (settings := Settings.load()).discord_token:
        ask_for_token()
        settings = Settings.load()
    start_logging(settings.secrets)
    try:
        run_async(_until_told_to_stop(settings))
    except Rejected as rejected:
        raise Mistake(f"{rejected} Put the new one in DISCORD_TOKEN, {origin_of('DISCORD_TOKEN')}.") from None
    except (Mistake, Setback, Unusable):
        raise
    except Exception:
        log.exception("Igor has met a fault that it cannot get past")  # Python's own report hides no secret.
        sys.exit(1)


async def _until_told_to_stop(settings: Settings) -> None:
    serving = asyncio.create_task(serve(settings))
    # Every confirmed move is on disk already, so leaving abruptly loses nothing.
    deadline = threading.Timer(STOP_SECONDS, _leave_at_once)
    deadline.daemon = True

    def stop() -> None:
        if not deadline.is_alive():
            log.info("Stopping")
            deadline.start()
            serving.cancel()

    _on_signals(stop)
    with suppress(asyncio.CancelledError):
        await serving
    log.info("Stopped. Every game is saved")


def _on_signals(stop: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if number := getattr(signal, name, None):
            try:
                loop.add_signal_handler(number, stop)
            except NotImplementedError:  # Windows
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))


def _leave_at_once() -> None:
    log.warning("Stopped without waiting any longer. Every game is saved")
    os._exit(0)


async def serve(settings: Settings) -> None:
    """Whatever can be refused on this machine is tried before Discord hears of us."""
    for warning in settings.warnings:
        log.warning("%s", warning)
    async with AsyncExitStack() as stack:
        store = await Store.open(settings.database_url, settings.spare_folder, settings.erasure_lists)
        stack.push_async_callback(store.close)

        async def open_store() -> Store:
            return store

        client = Igor(open_store, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
        await stack.enter_async_context(client)
        metrics = None
        if settings.metrics_port:
            from bot.cli.metrics import Metrics

            metrics = Metrics(client, store)
            await stack.enter_async_context(metrics.served(settings.metrics_host, settings.metrics_port))
        async with asking():
            await client.login(settings.discord_token or "")
            await _check_logins_left(client)
        log.info("Igor %s keeps its games in %s", version("igor-bot"), settings.backend)
        if metrics:
            client.services.on_press = metrics.count_press
        stack.push_async_callback(_cancel, asyncio.create_task(keep_house(settings)))
        client.services.renderer.prewarm(drawings_ahead())
        _announce_when_ready(client)
        stack.push_async_callback(_wind_down, client)
        with translate_errors():
            await client.connect()
        raise Setback("Discord closed the connection.")


async def _check_logins_left(client: Igor) -> None:
    """Whatever restarts Igor, and however often, the day's last login is never used."""
    advised_shards, _, logins = await client.http.get_bot_gateway()
    needed = len(client.shard_ids or range(client.shard_count or advised_shards))
    if logins["remaining"] < needed + SPARE_LOGINS:
        raise Setback(
            f"This token has only {logins['remaining']} of its {logins['total']} daily logins left, and "
            "Discord resets a token that runs out. Find out what keeps restarting Igor, and start it again "
            f"in {logins['reset_after'] // 60_000 + 1} minutes."
        )


def _announce_when_ready(client: Igor) -> None:
    @client.listen()
    async def on_ready() -> None:
        log.info("Ready as %s. Servers: %d", client.user, len(client.guilds))
        log.info("To add Igor to a server, open %s", invite_link(client.application_id or 0))


async def _wind_down(client: Igor) -> None:
    """Take no more presses, and answer those in hand before the database closes."""

    def in_hand() -> list[asyncio.Task[object]]:
        return [task for task in asyncio.all_tasks() if task.get_name().startswith(_HANDLER_NAMES)]

    with suppress(TimeoutError):
        async with asyncio.timeout(WIND_DOWN_SECONDS):
            if not client.is_closed():
                await asyncio.gather(*(shard.disconnect() for shard in client.shards.values()))
            while tasks := in_hand():
                await asyncio.wait(tasks)
    for task in in_hand():
        task.cancel()


async def _cancel(task: asyncio.Task[object]) -> None:
    task.cancel()
    await asyncio.wait([task])
