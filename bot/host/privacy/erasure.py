"""Deleting all that is kept about one person, in every server. Their games go on without them."""

from functools import partial

import msgspec
from msgspec.structs import replace

from bot.host.engine.codec import encode
from bot.host.engine.repository import NoSuchTable, TableRepository
from bot.host.tables.actions import lobby, seats
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Admit, Board, Direct, Lobby, Notice, Post, Scene, Word
from bot.host.tables.model.table import Player, Status, Table, Why
from bot.store.base import Shards
from bot.store.store import Store

NOBODY = 0
FORMER_PLAYER = "Someone"
POSTS_AT_ONCE = 200


async def erase_person(repository: TableRepository, user: int, own_shards: Shards) -> None:
    """Each step can be repeated, so if this is cut short, asking again finishes it."""
    store = repository.store
    # This repository wakes no outbox worker: another process must send its own posts, to keep their order.
    unheard = TableRepository(store, repository.world)
    for table_id in await store.privacy.tables_naming(user):
        try:
            is_own = own_shards.holds((await repository.load(table_id)).table.guild_id)
            await (repository if is_own else unheard).change(table_id, partial(_leave_no_trace, user=user))
        except NoSuchTable:  # It is damaged, so the name cannot be picked out of it.
            await store.tables.delete(table_id)
        else:
            if not is_own:  # Its process finds the timer due at its next heartbeat, and sends the posts.
                await store.timers.postpone(table_id, repository.world.now())
    await _erase_from_unsent_posts(store, user)
    # Last, because a game that ended meanwhile has added a result.
    await store.privacy.forget_person(user)


def _leave_no_trace(edit: Edit, user: int) -> None:
    table = edit.table
    if table.status is Status.LOBBY and not table.fixture:
        lobby.leave(edit, user)
    elif table.is_open and user in table.members:
        seats.vacate(edit, user, Why.LEFT)
    _strike_out(table, user)
    edit.posts = [kept for post in edit.posts if (kept := _without(post, user))]


def _strike_out(table: Table, user: int) -> None:
    table.players = [Player(FORMER_PLAYER) if each.member == user else each for each in table.players]
    table.opener = NOBODY if table.opener == user else table.opener
    table.held_pings = [held for held in table.held_pings if held.user != user]
    for users in (table.invited, table.expected, table.open_hands, table.barred):
        users[:] = [each for each in users if each != user]
    table.leavers.pop(user, None)
    table.requests.pop(user, None)


async def _erase_from_unsent_posts(store: Store, user: int) -> None:
    """All are searched, since a post may name someone whom its table does not, such as a moderator."""
    after = (-(2**63), 0)  # A tournament's posts have negative keys.
    while posts := await store.privacy.unsent_posts(after, POSTS_AT_ONCE):
        for key, stored in posts.items():
            if str(user).encode() in stored:
                try:
                    kept = _without(msgspec.json.decode(stored, type=Post), user)
                except msgspec.DecodeError:
                    kept = None
                await store.privacy.revise_post(key, None if kept is None else encode(kept))
        after = max(posts)


def _without(post: Post, user: int) -> Post | None:
    """None for a post that has no point without them."""

    def others(users: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(each for each in users if each != user)

    def unnamed(someone: int | None) -> int | None:
        return None if someone == user else someone

    match post:
        case Direct() if post.user == user:
            return None
        case Word():
            return replace(post, users=others(post.users)) if others(post.users) else None
        case Admit():
            return Admit(others(post.users))
        case Lobby() | Scene():
            return replace(post, pings=others(post.pings))
        case Board():
            return replace(post, pings=others(post.pings), by=unnamed(post.by))
        case Notice() if post.why not in (Why.LEFT, Why.REPLACED) and post.about == user:
            return None
        case Notice():
            return replace(post, pings=others(post.pings), by=unnamed(post.by), about=unnamed(post.about))
    return post
