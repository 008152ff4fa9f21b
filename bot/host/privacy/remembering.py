"""Making an erasure hold when a backup from before it is restored."""

import hmac
import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from bot.host.engine.engine import Engine
from bot.host.privacy.erasure import erase_person
from bot.store.base import Shards
from bot.store.erasures import Erasure
from bot.store.store import Store

log = logging.getLogger(__name__)

APPLICATION = "application"  # The key under which the database remembers whose it is.


async def note_erasure(engine: Engine, id: int) -> None:
    """Call it once a person or a server has been erased."""
    digest_of = await _digests(engine.store)
    await engine.store.erasures.add(Erasure(digest_of(id), int(engine.world.now())))


async def repeat_erasures(engine: Engine) -> None:
    """Call it before any press, so that all it finds of someone is older than their erasure."""
    store = engine.store
    if owed := await store.erasures.owed():
        digest_of, digests = await _digests(store), {each.digest for each in owed}

        async def repeat(erase: Callable[[int], Awaitable[None]], ids: Iterable[int]) -> None:
            for id in sorted(id for id in ids if digest_of(id) in digests):
                await erase(id)
                log.info("Repeated an erasure that a restore had undone")

        await repeat(store.privacy.forget_server, await store.privacy.servers(Shards(1, [0])))
        await repeat(partial(erase_person, engine), await store.privacy.everyone())
        await store.erasures.add(*owed)


async def _digests(store: Store) -> Callable[[int], str]:
    """Keyed by the bot's own id, which older backups hold too, so that two bots can share a list."""
    key = (await store.recall(APPLICATION) or "").encode()
    return lambda id: hmac.digest(key, b"%d" % id, "sha256")[:16].hex()
