"""A small web server for whoever watches the bot: `/health`, and `/metrics` for Prometheus."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from bot.cli.client import Igor
from bot.cli.mistakes import Mistake
from bot.store.base import Shards
from bot.store.store import Store

log = logging.getLogger(__name__)

PRESS_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10)
DATABASE_PATIENCE = 3


class Metrics:
    """Each process counts its own shards' servers only, so figures from several add up."""

    def __init__(self, client: Igor, store: Store) -> None:
        self._client, self._store = client, store
        self._online: set[int] = set()
        client.add_listener(self._came_online, "on_shard_ready")
        client.add_listener(self._came_online, "on_shard_resumed")
        client.add_listener(self._went_offline, "on_shard_disconnect")
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"igor_{name}", meaning, registry=registry)

        self._presses = Counter("igor_presses", "Presses and commands", ["outcome"], registry=registry)
        for outcome in ("ok", "refused", "failed"):
            self._presses.labels(outcome)
        self._press_seconds = Histogram(
            "igor_press_seconds", "From a press to its last reply", buckets=PRESS_SECONDS, registry=registry
        )
        self._open_tables = gauge("open_tables", "Lobbies and games in progress")
        self._outbox_depth = gauge("outbox_depth", "Posts waiting to be sent")
        self._outbox_age = gauge("outbox_age_seconds", "How long the oldest of them has waited")
        self._database_up = gauge("database_up", "Whether the database answers")
        gauge("shards_online", "Shards connected to Discord").set_function(lambda: len(self._online))
        gauge("servers", "Servers that the bot is in").set_function(lambda: len(client.guilds))

    def count_press(self, outcome: str, seconds: float) -> None:
        self._presses.labels(outcome).inc()
        self._press_seconds.observe(seconds)

    @asynccontextmanager
    async def served(self, host: str, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except (OSError, UnicodeError) as error:
                raise Mistake(f"Can't serve metrics: {error}. Check METRICS_HOST and METRICS_PORT.") from None
            log.info("Serving /health and /metrics on %s, port %d", host, port)
            yield
        finally:
            await runner.cleanup()

    async def _health(self, request: web.Request) -> web.Response:
        faults = []
        if away := sorted(set(self._shards().ids) - self._online):
            faults.append(f"not connected to Discord (shards {', '.join(map(str, away))})")
        try:
            async with asyncio.timeout(DATABASE_PATIENCE):
                await self._store.recall("format")
        except Exception:
            faults.append("the database does not answer")
        return web.Response(status=503 if faults else 200, text="\n".join(faults or ["ok"]) + "\n")

    async def _metrics(self, request: web.Request) -> web.Response:
        counts, shards = self._store.counts, self._shards()
        try:
            async with asyncio.timeout(DATABASE_PATIENCE):
                tables, (depth, oldest) = await counts.open_tables(shards), await counts.outbox(shards)
        except Exception:
            self._database_up.set(0)
        else:
            self._database_up.set(1)
            self._open_tables.set(tables)
            self._outbox_depth.set(depth)
            self._outbox_age.set(0 if oldest is None else max(0, time.time() - oldest))
        return web.Response(
            body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    def _shards(self) -> Shards:
        count = self._client.shard_count or 1
        return Shards(count, self._client.shard_ids or range(count))

    async def _came_online(self, shard_id: int) -> None:
        self._online.add(shard_id)

    async def _went_offline(self, shard_id: int) -> None:
        self._online.discard(shard_id)
