"""The requests that any post needs: send, edit, delete and direct message."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.host.engine import Key, PendingPost, Sent
from bot.host.host import Host
from bot.host.people import Ping
from bot.wording import Language
from cogs.messages.notices import with_closed_dms
from cogs.outbox.lost_post import NONCE_LIFE, find_lost_post
from cogs.outbox.policy import Form, Outgoing, RetryState, send_what_goes
from cogs.outbox.tidying import NOTICE
from cogs.ui import failures
from cogs.ui.pages import Drawn, Page
from cogs.ui.renderer import Renderer, draw_for_server

SEND_PATIENCE = 45


class Attempt(NamedTuple):
    """One try at one pending post."""

    client: discord.Client
    host: Host
    renderer: Renderer
    pending: PendingPost
    retry: RetryState


def latest(sent: Iterable[Sent], *kinds: str) -> Sent | None:
    return max((each for each in sent if each.kind in kinds), default=None)


async def if_possible(request: Awaitable[object]) -> None:
    try:
        await request
    except discord.HTTPException as error:
        if not failures.is_verdict(error):
            raise


class Messenger:
    """Each message goes once, and with as much of it as Discord will take.

    `brief` makes the page for when Discord refuses a post: no picture, and no word that anyone typed.
    """

    def __init__(
        self, attempt: Attempt, key: Key, guild_id: int, language: str, brief: Callable[[Sequence[int]], Page]
    ) -> None:
        self._client, self._host, self._renderer, self._pending, self._retry = attempt
        self._key, self._guild_id, self._brief = key, guild_id, brief
        self.language = Language(language)
        # The same on every try, so that Discord answers a repeat with the first message.
        self._nonce = f"{key.id:x}-{self._pending.number}"
        draw_for_server(guild_id)

    def translated(self, page: Page) -> Page:
        return replace(page, language=self.language)

    def brief(self, pings: Sequence[int]) -> Page:
        return self.translated(self._brief(pings))

    def message(self, sent: Sent) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(sent.channel_id, guild_id=self._guild_id)
        return channel.get_partial_message(sent.message_id)

    async def sent(self) -> list[Sent]:
        return await self._host.outbox.sent(self._key)

    async def send(self, kind: str, page: Page, channel_id: int) -> Sent:
        channel, page = self._client.get_partial_messageable(channel_id), self.translated(page)
        message_id = await self._sent_before(channel, page) or await self._send_what_goes(channel, page)
        return Sent(self._pending.number, str(kind), channel_id, message_id)

    async def edit(self, old: Sent, page: Page, *, keeps_picture: bool = False) -> None:
        page = self.translated(page)
        whole = Drawn(page) if keeps_picture else await self._renderer.finish(page)

        async def edit(form: Form) -> None:
            drawn = self._in_form(whole, form)
            pictures = discord.utils.MISSING if keeps_picture else drawn.uploads()
            await self.message(old).edit(**drawn.words(), attachments=pictures)

        lesser = (Form.NO_PICTURE, Form.BRIEF) if whole.picture else (Form.BRIEF,)
        await send_what_goes(edit, Outgoing(lesser_forms=lesser), self._retry, SEND_PATIENCE)

    async def delete(self, messages: Iterable[Sent]) -> None:
        for sent in messages:
            async with asyncio.timeout(SEND_PATIENCE):
                await if_possible(self.message(sent).delete())
            await self._host.outbox.forget(self._key, sent)

    async def direct(
        self, user: int, page: Page, mention: Callable[[], Page], kind: str, channel_id: int
    ) -> Sent | None:
        """If it is refused, the `mention` is posted. Whoever has closed direct messages is told so once."""
        people = self._host.people
        language = await people.language_of_direct_message(user, self.language)
        try:
            channel = await self._client.create_dm(discord.Object(user))
            await channel.send(**Drawn(replace(page, language=language)).words(), nonce=self._nonce)
        except discord.HTTPException as error:
            if not failures.is_verdict(error):
                raise
            is_news = (
                error.code in failures.DMS_CLOSED and (await people.preferences_of(user)).ping is Ping.DM
            )
        else:
            return None
        if not is_news:
            return await self.send(kind, mention(), channel_id)
        sent = await self.send(NOTICE, with_closed_dms(mention(), user), channel_id)
        await people.change_preferences(user, ping=Ping.MENTION)
        return sent

    def _in_form(self, whole: Drawn, form: Form) -> Drawn:
        if form is Form.WHOLE:
            return whole
        return Drawn(whole.page if form is Form.NO_PICTURE else self.brief(whole.page.pings))

    async def _sent_before(self, channel: discord.PartialMessageable, page: Page) -> int | None:
        """Stands in for the nonce, once Discord may have forgotten that."""
        key, made_at = self._key, self._pending.made_at
        if not self._retry.may_be_sent or self._host.world.now() - made_at < NONCE_LIFE:
            return None
        known = await self.sent()
        if known and known[-1].number == self._pending.number:
            return known[-1].message_id
        search = partial(
            find_lost_post,
            channel,
            self._client.user,
            key.id,
            known,
            page.content,
            made_at,
        )
        if not self._retry.is_stubborn:
            return await search()
        await self._client.http.get_channel(channel.id)  # An outage fails here.
        try:
            return await search()
        except failures.UNREACHABLE as error:
            if not failures.is_breakdown(error):
                raise
            if not self._retry.is_last_search:
                raise failures.HistoryDown from error
        return None  # A repeated post beats a stalled game.

    async def _send_what_goes(self, channel: discord.PartialMessageable, page: Page) -> int:
        """The whole post, or else its words, or else a line with no word that anyone typed."""

        whole = await self._renderer.finish(page)

        async def send(form: Form) -> int:
            drawn = self._in_form(whole, form)
            words = {**drawn.words(), "silent": not (page.pings or drawn.page.pinged_role)}
            return (await channel.send(**words, files=drawn.uploads(), nonce=self._nonce)).id

        message = Outgoing(lesser_forms=(Form.NO_PICTURE, Form.BRIEF))
        return await send_what_goes(send, message, self._retry, SEND_PATIENCE)
