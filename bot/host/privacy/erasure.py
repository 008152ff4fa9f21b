"""Deleting all that is kept about one person, in every server. Their games go on without them."""

from functools import partial
from typing import Any

from bot.host.engine.codec import UNREADABLE, encode
from bot.host.engine.edit import RecordEdit
from bot.host.engine.engine import Engine
from bot.host.engine.kind import Kind
from bot.host.engine.repository import NoSuchRecord, Repository

POSTS_AT_ONCE = 200


async def erase_person(engine: Engine, user: int) -> None:
    """Each step can be repeated, so if this is cut short, asking again finishes it."""
    # A kind goes before those that it is built on, or it might seat them at a new table meanwhile.
    for repository in reversed(engine.repositories.values()):
        for id in await repository.naming(user):
            await _erase_from(engine, repository, id, user)
    await _erase_from_unsent_posts(engine, user)
    # Last, because a game that ended meanwhile has added a result.
    await engine.store.privacy.forget_person(user)


async def _erase_from(engine: Engine, repository: Repository[Any], id: int, user: int) -> None:
    try:
        loaded = await repository.load(id)
        if repository.kind.is_only_about(loaded, user):
            await repository.delete(id)
            return
        is_own = engine.timekeeper.shards.holds(loaded.record.guild_id)
        await repository.change(id, partial(_leave_no_trace, repository.kind, user), is_silent=not is_own)
    except NoSuchRecord:  # It is damaged, so the name cannot be picked out of it.
        await repository.delete(id)
    else:
        if not is_own:  # Its process finds the timer due at its next heartbeat, and sends the posts.
            await engine.store.timers.set_due(repository.key(id), engine.world.now())


def _leave_no_trace(kind: Kind[Any], user: int, edit: RecordEdit[Any, Any]) -> None:
    kind.erase(edit, user)
    edit.drop_held_pings(user)
    edit.posts = [kept for post in edit.posts if (kept := post.without(user))]


async def _erase_from_unsent_posts(engine: Engine, user: int) -> None:
    """All are searched, since a post may name someone whom its record does not, such as a moderator."""
    privacy, after = engine.store.privacy, None
    while posts := await privacy.unsent_posts(after, POSTS_AT_ONCE):
        for (key, number), stored in posts.items():
            if str(user).encode() in stored:
                try:
                    kept = engine.repositories[key.kind].kind.read_post(stored).without(user)
                except UNREADABLE:
                    kept = None
                await privacy.revise_post(key, number, None if kept is None else encode(kept))
            after = key, number
