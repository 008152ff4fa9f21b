"""Making an erasure hold when a backup from before it is restored."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from bot.host.engine.engine import Engine
from bot.host.privacy.erasure import erase_person
from bot.store.base import Shards
from bot.store.erasures import Erasure

log = logging.getLogger(__name__)


async def note_erasure(engine: Engine, id: int) -> None:
    """Call it once a person or a server has been erased."""
    erasures = engine.store.erasures
    await erasures.add(Erasure(erasures.digest_of(id), int(engine.world.now())))


async def repeat_erasures(engine: Engine) -> None:
    """Call it before the first heartbeat. A database that ran on after an erasure may hold newer data."""
    store = engine.store
    if owed := await store.erasures.owed():
        last_ran_at = int(await store.timers.last_beat_of_any() or 0)
        digests = {each.digest for each in owed if each.at >= last_ran_at}

        async def repeat(erase: Callable[[int], Awaitable[None]], ids: Iterable[int]) -> None:
            for id in sorted(id for id in ids if store.erasures.digest_of(id) in digests):
                await erase(id)
                log.info("Repeated an erasure that a restore had undone")

        await repeat(store.privacy.forget_server, await store.privacy.servers(Shards(1, [0])))
        await repeat(partial(erase_person, engine), await store.privacy.everyone())
        await store.erasures.add(*owed)
