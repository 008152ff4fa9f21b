"""Answering one press or command: in time, in private, and whatever goes wrong."""

import secrets
from collections.abc import Awaitable, Callable, Iterator
from enum import Enum, auto
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

import discord
from discord import ui
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.engine import Receipt
from bot.host.people import Actor
from bot.host.safe_logging import in_brief, safe_logger
from bot.wording import say
from cogs.interactions.live_panels import LivePanels, Shown
from cogs.outbox.policy import Form, Outgoing, RetryState, send_what_goes
from cogs.ui import failures
from cogs.ui.failures import code_of
from cogs.ui.pages import Drawn, Page
from cogs.ui.phrases import paragraph
from cogs.ui.renderer import Renderer
from cogs.ui.translating import app_language, translate_items

log = safe_logger(__name__)

T = TypeVar("T")

ACK_PATIENCE, REPLY_PATIENCE = 5, 40  # discord.py would wait five minutes.
NO_UPLOADS = "-# " + say("Discord has limited uploads in this server, so I can't send pictures or files.")


class Ack(Enum):
    PRIVATE = auto()  # The answer is a private message, or replaces the private message that was pressed.
    QUIET = auto()  # A public button whose effect everyone will see; only a refusal is a message.
    NONE = auto()  # The handler may open a modal, which has to be the first response.


class Reply:
    """The private answer to one press or command."""

    def __init__(self, interaction: discord.Interaction[Any], renderer: Renderer, live: LivePanels) -> None:
        self.interaction, self._renderer, self._live = interaction, renderer, live
        self.is_expired = False
        self.language = app_language(interaction)
        self._is_acknowledged = self._is_thinking = False
        self._owns_original = False  # Never true of a public message, so a hand cannot be edited into one.
        self._followup: discord.WebhookMessage | None = None
        pressed = interaction.message if self.is_on_private_message else None
        self._attached = pressed.attachments if pressed else []
        self._arrived_at = live.now()
        # What the pressed message showed, for as long as this reply has not replaced it.
        self._pressed = live.take(interaction.user.id, pressed.id) if pressed else None

    @property
    def actor(self) -> Actor:
        interaction, user = self.interaction, self.interaction.user
        if self.is_expired:  # Discord has told them that it failed, so it must not count.
            raise Refusal(say("That took too long to reach me, so nothing changed."))
        if interaction.guild_id is None:
            raise Refusal(say("Games are played in a server, not in direct messages."))
        roles = tuple(role.id for role in user.roles) if isinstance(user, discord.Member) else ()
        may = interaction.permissions
        is_organizer = may.manage_events or may.manage_guild
        return Actor(
            user.id,
            interaction.guild_id,
            user.display_name,
            may.manage_messages,
            roles,
            is_organizer,
            language=self.language.code,
            creates_events=may.create_events,
        )

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def values(self) -> list[str]:
        """What was picked in a select."""
        data: Any = self.interaction.data
        return list(data.get("values", ()))

    @property
    def value(self) -> str:
        """What was picked in a select of one choice."""
        return next(iter(self.values), "")

    @property
    def fields(self) -> dict[str, str]:
        """What was typed into a modal, by each input's id."""
        return {each["custom_id"]: each["value"] for each in _inputs(self.interaction.data)}

    @property
    def is_on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    async def acknowledge(self, ack: Ack = Ack.PRIVATE) -> None:
        """Only the first call counts, even if it seemed to fail: Discord may have taken it all the same."""
        response = self.interaction.response
        if ack is Ack.NONE or self._is_acknowledged or response.is_done():
            return
        in_place = self.is_on_private_message or (ack is Ack.QUIET and self.interaction.message is not None)
        self._owns_original, self._is_thinking = self.is_on_private_message or not in_place, not in_place
        # On a button, a defer without `thinking` ignores `ephemeral` and points at the pressed message.
        await self._respond(partial(response.defer, ephemeral=True, thinking=not in_place))

    async def say(self, text: str) -> None:
        await self.show(Page(text))

    async def show(self, page: Page) -> None:
        """Make this the private answer, in place of any so far."""
        await self.acknowledge()
        await self._present(await self._draw(page), self._owns_original)

    async def show_slow(self, make: Callable[[], Awaitable[Page]]) -> None:
        """`show` for a film or a long file: one is made at a time. `make` keeps long work off the loop."""
        await self.acknowledge()
        if not self.is_expired:
            drawn = await self._renderer.make_for(self.interaction.user.id, make, self.language)
            await self._present(drawn, self._owns_original)

    async def show_below(self, page: Page) -> None:
        """Move the private answer to the bottom of the channel, under whatever has been posted since."""
        await self.acknowledge()
        drawn, self._followup = await self._draw(page), None
        if not self._is_thinking:  # Or the follow-up would fill the placeholder, and be deleted with it.
            await self._present(drawn, in_original=False)
        if self._owns_original and self._followup:
            self._owns_original = False
            if not await _attempt(self.interaction.delete_original_response):
                self._pressed = None
        elif self._owns_original:
            await self._present(drawn, in_original=True)

    async def aside(self, text: str) -> None:
        """A private line that leaves a pressed private message as it is."""
        await self.acknowledge()
        await self._present(
            Drawn(Page(text, language=self.language)), self._owns_original and not self.is_on_private_message
        )

    def finish(self) -> None:
        """A pressed message that this reply has left as it was must still be put away in time."""
        if self._pressed:
            self._live.put_back(self._pressed)

    async def ask(self, modal: ui.Modal) -> None:
        translate_items([modal], self.language, app_language(self.interaction))
        modal.stop()  # Its submit reaches the router by its id, even after a restart.
        await self._respond(partial(self.interaction.response.send_modal, modal))

    async def _respond(self, request: Callable[[], Awaitable[object]]) -> None:
        self._is_acknowledged = True
        error = await _attempt(request, ACK_PATIENCE)
        self.is_expired = code_of(error) == failures.INTERACTION_GONE
        if error and code_of(error) == failures.INVALID_BODY:
            self._is_acknowledged = False
            raise error

    async def _draw(self, page: Page) -> Drawn:
        page = replace(page, language=self.language)
        return (
            Drawn(page)
            if self.is_expired
            else await self._renderer.finish_for(self.interaction.user.id, page)
        )

    async def _present(self, drawn: Drawn, in_original: bool) -> None:
        if self.is_expired:
            return
        drawn = replace(drawn, page=replace(drawn.page, app=app_language(self.interaction)))
        forms = {
            Form.WHOLE: drawn,
            Form.NO_PICTURE: replace(drawn, picture=None, inset=None),
            Form.NO_UPLOADS: Drawn(
                replace(drawn.page, text=paragraph(NO_UPLOADS, drawn.page.text), files={})
            ),
        }

        async def put(form: Form) -> Form:
            await self._put(forms[form], in_original)
            return form

        lesser = (Form.NO_PICTURE, Form.NO_UPLOADS) if drawn.picture else (Form.NO_UPLOADS,)
        outcome = await _attempt_in_forms(put, lesser)
        if outcome is Form.NO_PICTURE:
            # Discord has been known to refuse a new picture in an edit, yet take it in a follow-up.
            await _attempt(lambda: self.interaction.followup.send(files=drawn.uploads(), ephemeral=True))
        elif isinstance(outcome, Exception) and code_of(outcome) == failures.INVALID_BODY:
            raise outcome  # The fault is ours, so it gets an apology and not silence.

    async def _put(self, drawn: Drawn, in_original: bool) -> None:
        interaction = self.interaction
        if in_original:
            edit: Callable[..., Awaitable[object]] = interaction.edit_original_response
            message = await self._edit_original(drawn)
            self._pressed = None
        else:
            if self._followup:
                await self._followup.edit(**drawn.words(), attachments=drawn.uploads())
            else:
                send = interaction.followup.send
                self._followup = await send(**drawn.words(), files=drawn.uploads(), ephemeral=True, wait=True)
            message, edit = self._followup, self._followup.edit
        self._is_thinking = False
        self._live.take(interaction.user.id, message.id)
        if showing := drawn.page.showing:
            self._live.add(
                Shown(message.id, interaction.user.id, self._arrived_at, showing, edit, self.language)
            )

    async def _edit_original(self, drawn: Drawn) -> discord.Message:
        """A picture that the message has already is not uploaded again."""
        edit = self.interaction.edit_original_response
        attached, self._attached = self._attached, []
        kept = [each for each in attached if drawn.picture and each.filename.startswith(drawn.picture_name)]
        if kept and len(drawn.uploads()) == 1:
            try:
                if (message := await edit(**drawn.words(), attachments=kept)).attachments:
                    return message
            except discord.HTTPException as error:
                # An answer to an earlier press may have replaced the picture since this one was made.
                if error.status != HTTPStatus.BAD_REQUEST:
                    raise
        return await edit(**drawn.words(), attachments=drawn.uploads())


async def _attempt(
    request: Callable[[], Awaitable[object]], patience: float = REPLY_PATIENCE
) -> Exception | None:
    """Returns what went wrong."""
    outcome = await _attempt_in_forms(lambda _: request(), (), patience)
    return outcome if isinstance(outcome, Exception) else None


async def _attempt_in_forms(
    request: Callable[[Form], Awaitable[T]], lesser_forms: tuple[Form, ...], patience: float = REPLY_PATIENCE
) -> T | Exception:
    """A lost reply loses nothing else, since Play opens the panel again; so its error is only returned."""
    try:
        return await send_what_goes(
            request, Outgoing(is_reply=True, lesser_forms=lesser_forms), RetryState(), patience
        )
    except failures.UNREACHABLE as error:
        if code_of(error) != failures.ALREADY_ACKNOWLEDGED:
            log.warning("A reply did not reach Discord (%s)", in_brief(error))
        return error


def _inputs(data: Any) -> Iterator[dict[str, Any]]:
    if "value" in data:
        yield data
    for child in [*data.get("components", ()), *([data["component"]] if "component" in data else ())]:
        yield from _inputs(child)


def apology(doing: str, receipt: Receipt) -> str:
    """Log the exception being handled, and word it for the player with a reference to that line."""
    reference = secrets.token_hex(4)
    when = " after it was saved" if receipt.is_saved else ""
    log.exception("Reference %s: %s failed%s", reference, doing, when)
    if receipt.is_in_doubt:
        return say(
            "I'm sorry, something went wrong in the lab, and I can't tell whether that went through. "
            "Please check in a moment, before you try again. Reference: `{reference}`",
            reference=reference,
        )
    if receipt.is_saved:
        return say(
            "I'm sorry, something went wrong in the lab. That went through and nothing was lost, but I "
            "can't show you what's next. `/games` lists your games and events. Reference: `{reference}`",
            reference=reference,
        )
    return say(
        "I'm sorry, something went wrong in the lab. No game was changed, and nothing was lost. "
        "Please try again in a moment. Reference: `{reference}`",
        reference=reference,
    )
