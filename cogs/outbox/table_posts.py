"""Turning one of a table's outbox rows into requests to Discord."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Final, Self

import discord
from msgspec.structs import replace

from bot.games.protocol import Announce
from bot.host.engine import OutboxRow, Redaction, Sent
from bot.host.safe_logging import safe_logger
from bot.host.stats import Duel, Lead
from bot.host.tables import (
    CALLS,
    Admit,
    Archive,
    Block,
    Board,
    Call,
    Closure,
    Direct,
    Lobby,
    MakeThread,
    Notice,
    Scene,
    Status,
    TableReader,
    Tidy,
    Topic,
    as_it_stands,
    closing,
)
from bot.wording import declared, say, say_as
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.lobby_post import lobby_page
from cogs.messages.notices import direct_page, notice_page
from cogs.messages.tournament.table_card import fixture_title
from cogs.messages.turn_post import bare_page, board_page, end_page, scene_page, undone_page
from cogs.outbox.messenger import SEND_PATIENCE, Attempt, Messenger, if_possible, latest
from cogs.outbox.tidying import (
    CALL,
    LOBBY,
    LOBBY_CALL,
    PICTURES,
    SCENES,
    is_unwanted_lobby,
    keeps_posts,
    kind_of,
    needless_calls,
    superseded_posts,
)
from cogs.ui import failures
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Page, button, only_pinging
from cogs.ui.phrases import paragraph

log = safe_logger(__name__)

A_WEEK_IN_MINUTES: Final = 10080
LOOK_AHEAD = 20


def is_dispensable(post: OutboxRow, reader: TableReader) -> bool:
    """Whether a game is better off without this post than held up by it."""
    is_edit = isinstance(post, Scene) and post.announce is Announce.EDIT
    return (
        is_edit
        or isinstance(post, Admit | Archive | Direct | Tidy)
        or (isinstance(post, Lobby) and reader.has_begun)
    )


class TablePosts:
    """One try at one of a table's pending posts."""

    def __init__(self, attempt: Attempt, reader: TableReader) -> None:
        self._client, self._host, _, self._pending, self._retry = attempt
        self._reader, self._table, self._number = reader, reader.table, attempt.pending.number
        self._channel_id = reader.posts_in
        self._messenger = Messenger(
            attempt,
            reader.table.key,
            reader.table.guild_id,
            reader.table.terms.language,
            partial(brief_page, reader),
        )
        self.is_dispensable = is_dispensable(attempt.pending.post, reader)

    @classmethod
    async def begin(cls, attempt: Attempt, table_id: int) -> Self | None:
        """None if the table may not post."""
        reader = await attempt.host.tables.read(table_id)
        return None if reader.table.clocks.block else cls(attempt, reader)

    async def on_block(self, cause: Block) -> None:
        await self._host.tables.apply_event(self._table.id, partial(closing.block, cause=cause))

    async def make(self, following: OutboxRow | None) -> Sent | None:
        """Returns the message to keep, if one was made. `following` is the table's next post."""
        sent = await self._make(following)
        if isinstance(self._pending.post, Scene | Lobby):
            try:
                await self._tidy(sent)
            except failures.UNREACHABLE:
                # Tidying holds up no game: what is left over goes with the next post, or else last of all.
                if not self._table.is_open:
                    await self._host.tables.apply_event(self._table.id, closing.tidy_later)
        return sent

    async def _make(self, following: OutboxRow | None) -> Sent | None:
        post = as_it_stands(self._table, self._pending.post, self._pending.made_at)
        if isinstance(post, Lobby) and is_unwanted_lobby(self._reader):
            await self._messenger.delete(await self._messenger.sent())
            return None
        if isinstance(post, Lobby):
            return await self._lobby(post, is_outdated=isinstance(following, Lobby))
        if self._table.closed_for in (Closure.GONE, Closure.NO_THREAD):
            return None
        match post:
            case MakeThread():
                await self._make_thread()
            case Archive():
                await if_possible(self._archive())
            case Tidy() if not isinstance(following, Tidy):
                await self._tidy(latest(await self._messenger.sent(), *SCENES, Announce.END))
            case Admit():
                for user in post.users:
                    await if_possible(self._client.http.add_user_to_thread(self._channel_id, user))
            case Direct(why=why) if why in CALLS and following and await self._is_resumed_later():
                pass
            case Direct():
                return await self._direct(post)
            case Scene() if post.undone_by is not None:
                return await self._retract(post)
            case Scene(announce=Announce.EDIT):
                return None if isinstance(following, Scene) else await self._revise(post)
            case Scene() if post.up and post.pings and following and await self._is_resumed_later():
                return await self._scene(replace(post, pings=()))
            case Scene():
                return await self._scene(post)
            case Board(why=Call.RESUMED) if await self._is_resumed_later():
                pass
            case Board():
                return await self._picture_post(kind_of(post), self._page(post))
            case Notice():
                return await self._send(kind_of(post), self._page(post))
        return None

    async def _is_resumed_later(self) -> bool:
        """Posts pile up at a table that Discord keeps shut. The last resumption calls people for them all."""
        later = (await self._host.outbox.waiting(self._table.key, LOOK_AHEAD))[1:]
        return any(isinstance(each.post, Board) and each.post.why is Call.RESUMED for each in later)

    def _page(self, post: Scene | Board | Notice | Lobby, lead: Duel | Lead | None = None) -> Page:
        table = self._table
        try:
            if isinstance(post, Scene) and post.announce is Announce.END:
                return end_page(table, post, lead)
            if isinstance(post, Scene):
                return scene_page(table, post)
            if isinstance(post, Lobby):
                return lobby_page(table, post.pings, post.role, lead)
            if isinstance(post, Board):
                return board_page(self._reader, post)
            return notice_page(table, post, self._pending.made_at)
        except Exception:
            log.exception("Table %d: post %d could not be worded, and goes in brief", table.id, self._number)
            return self._messenger.brief(post.pings)

    async def _lobby(self, post: Lobby, is_outdated: bool) -> Sent | None:
        table, page = self._table, self._page(post, await self._host.stats.rivals.lead_at(self._table))
        if (old := latest(await self._messenger.sent(), LOBBY)) is None:
            return None if table.closed_for else await self._new_lobby(page)
        if is_outdated:
            return None
        is_inviting = table.status is Status.LOBBY
        try:
            # While it invites, the lobby keeps the picture that it has.
            await self._messenger.edit(
                old, page if is_inviting else replace(page, picture=None), keeps_picture=is_inviting
            )
        except discord.RateLimited:
            if not is_inviting:
                raise
            return await self._new_lobby(page)
        except discord.HTTPException as error:
            if not failures.is_verdict(error) or error.code in failures.PLACE_GONE:
                raise
            if is_inviting or (error.code == failures.MESSAGE_GONE and table.in_thread and table.is_open):
                return await self._new_lobby(page)
        return None

    async def _new_lobby(self, page: Page) -> Sent | None:
        try:
            return await self._send(LOBBY, page, self._table.home_id)
        except discord.HTTPException as error:
            # A game in a thread goes on, whatever the bot may do in the channel above.
            if failures.is_verdict(error) and self._channel_id != self._table.home_id:
                return None
            raise

    async def _make_thread(self) -> None:
        table = self._table
        lobby = latest(await self._messenger.sent(), LOBBY)
        if table.channel_id or not table.is_open:
            return
        if lobby is None:
            await self._host.tables.apply_event(table.id, partial(closing.abandon, why=Closure.NO_THREAD))
            return
        # No person's name: they might leave, and a thread outlives its game.
        name = say(
            "{game} · Lab {number}", game=declared(table.game.title), number=(table.id >> 22) % 900 + 100
        )
        name = self._messenger.language(fixture_title(table.fixture) if table.fixture else name)
        try:
            await self._messenger.message(lobby).create_thread(
                name=name, auto_archive_duration=A_WEEK_IN_MINUTES
            )
        except discord.HTTPException as error:
            is_full = error.code == failures.TOO_MANY_THREADS
            # An event's players cannot try another channel, so their table waits.
            if not (is_full or failures.is_verdict(error)) or (
                table.fixture and (is_full or error.status == 403)
            ):
                raise
            if error.code != failures.THREAD_EXISTS:
                await self._host.tables.apply_event(table.id, partial(closing.abandon, why=Closure.NO_THREAD))
                return
        # A thread that is made from a message has that message's id.
        await self._host.tables.thread_made(table.id, lobby.message_id)

    async def _archive(self) -> None:
        """Whoever made a thread may archive it, with no permission."""
        table, http = self._table, self._client.http
        if await self._host.tables.newest_in(table.guild_id, table.channel_id or 0) != table.id:
            return
        if not table.in_thread:  # A rematch in Igor's thread, or a game in one that someone else made.
            thread: Any = await http.get_channel(table.home_id)
            if not self._client.user or int(thread.get("owner_id", 0)) != self._client.user.id:
                return
        await http.edit_channel(table.channel_id or 0, archived=True)

    async def _tidy(self, newest: Sent | None) -> None:
        table = self._table
        replaces = newest and not keeps_posts(table) and newest.kind in (*SCENES, Announce.END)
        sent = await self._host.outbox.sent_as(table.key, (LOBBY_CALL, *(PICTURES if replaces else [CALL])))
        superseded = superseded_posts(sent, newest) if newest and replaces else []
        await self._messenger.delete([*superseded, *needless_calls(table, sent)])

    async def _direct(self, post: Direct) -> Sent | None:
        table, newest = self._table, max(await self._messenger.sent(), default=None)
        place = (newest.channel_id, newest.message_id) if newest else (self._channel_id,)
        page = direct_page(table, post, text.link(table.guild_id, *place))
        notice = Notice(Topic.HELD, (post.user,), about=post.user, news=post.why)
        return await self._messenger.direct(
            post.user, page, partial(self._page, notice), kind_of(notice), self._channel_id
        )

    async def _scene(self, scene: Scene) -> Sent:
        if scene.announce is Announce.END:
            lead = await self._host.stats.rivals.lead_at(self._table)
            return await self._picture_post(scene.announce, self._page(scene, lead))
        if scene.announce is not Announce.BLACKOUT:
            return await self._picture_post(scene.announce, self._page(scene))
        # Discord takes edits of old messages slowly, so a blackout waits only for the newest of them.
        earlier = await self._boards_before(self._number)
        await self._redact(Redaction.BLANK, earlier[:1])
        sent = await self._picture_post(scene.announce, self._page(scene))
        await self._host.outbox.keep(self._table.key, sent)
        await self._redact(Redaction.BLANK, await self._boards_before(self._number))
        return sent

    async def _boards_before(self, number: int) -> list[Sent]:
        """The posts that show the boards, newest first."""
        sent = await self._messenger.sent()
        return [each for each in reversed(sent) if each.number < number and each.kind in PICTURES]

    async def _picture_post(self, kind: str, page: Page) -> Sent:
        table, outbox = self._table, self._host.outbox
        sent = await self._send(kind, page)
        if not table.terms.keeps_pictures:
            await outbox.keep(table.key, sent)
            earlier = await self._boards_before(sent.number)
            # The last turn's picture stays beside a milestone's, since the next choices are made from it.
            spared = None if kind in (Announce.TURN, Announce.END) else latest(earlier, Announce.TURN)
            await self._redact(Redaction.NO_PICTURE, [each for each in earlier if each != spared])
        return sent

    async def _retract(self, scene: Scene) -> Sent | None:
        """The latest post shows the table as it is again. Others that the undone move made only say so."""
        scenes = [each for each in await self._boards_before(self._number) if each.kind in SCENES]
        for old in scenes[1 : scene.undone_posts]:
            await if_possible(self._messenger.edit(old, undone_page(self._table, scene)))
        return await self._revise(scene)

    async def _revise(self, scene: Scene) -> Sent | None:
        page = self._page(scene)
        if old := latest(await self._messenger.sent(), *SCENES):
            try:
                await self._messenger.edit(old, page)
            except discord.HTTPException as error:
                if error.code not in (failures.MESSAGE_GONE, failures.ARCHIVED):
                    raise
            else:
                if old.kind == Announce.BLACKOUT:  # Any that Discord would not blank at the blackout.
                    await self._redact(Redaction.BLANK, await self._boards_before(old.number))
                return None
        return await self._send(Announce.MILESTONE, page)

    async def _redact(self, redaction: Redaction, messages: Iterable[Sent]) -> None:
        words = self._messenger.language(FRONTENDS[self._table.terms.game_key].blanked_post)
        blank: dict[str, Any] = {"content": words, "embeds": []} if redaction is Redaction.BLANK else {}
        try:
            for sent in [each for each in messages if each.redaction < redaction]:
                async with asyncio.timeout(SEND_PATIENCE):
                    await if_possible(
                        self._messenger.message(sent).edit(attachments=[], **blank, **only_pinging())
                    )
                await self._host.outbox.keep(self._table.key, sent._replace(redaction=int(redaction)))
        except failures.UNREACHABLE as error:
            if not (self._retry.is_stubborn or failures.is_long_wait(error)):
                raise

    async def _send(self, kind: str, page: Page, channel_id: int | None = None) -> Sent:
        return await self._messenger.send(kind, page, channel_id or self._channel_id)


def brief_page(reader: TableReader, pings: Sequence[int]) -> Page:
    table = reader.table
    if reader.has_begun or table.fixture:
        return bare_page(table, pings)
    row = [
        button(say("Join"), component_id(Act.JOIN, table.id)),
        button(say_as("the button that starts a game", "Start"), component_id(Act.START, table.id)),
    ]
    words = paragraph("## " + text.title_of(table), say("Press **Join** to play."), text.mentions(pings))
    return Page(words, [row], pings=pings)
