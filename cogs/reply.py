"""Answering one press or command: in time, in private, and whatever goes wrong."""

import logging
import secrets
from collections.abc import Awaitable, Iterator
from enum import Enum, auto
from typing import Any

import discord
from discord import ui
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.table import Actor
from cogs.failures import UNREACHABLE
from cogs.pages import Drawn, Page
from cogs.studio import Studio

log = logging.getLogger(__name__)

ALREADY_ACKNOWLEDGED = 40060


class Ack(Enum):
    PRIVATE = auto()  # The answer is a private message, or replaces the private message that was pressed.
    QUIET = auto()  # A public button whose effect everyone will see; only a refusal is a message.
    NONE = auto()  # The handler may open a modal, which has to be the first response.


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], studio: Studio) -> None:
        self.interaction, self._studio = interaction, studio
        self._owns_original = False  # Never true of a public message, so a hand cannot be edited into one.
        self._followup: discord.WebhookMessage | None = None

    @property
    def actor(self) -> Actor:
        interaction, user = self.interaction, self.interaction.user
        if interaction.guild_id is None:
            raise Refusal("Games are played in a server, not in direct messages.")
        roles = tuple(role.id for role in user.roles) if isinstance(user, discord.Member) else ()
        return Actor(
            user.id, interaction.guild_id, user.display_name, interaction.permissions.manage_messages, roles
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
        response = self.interaction.response
        if ack is Ack.NONE or response.is_done():
            return
        in_place = self.is_on_private_message or (ack is Ack.QUIET and self.interaction.message is not None)
        self._owns_original = self.is_on_private_message or not in_place
        # On a button, a defer without `thinking` ignores `ephemeral` and points at the pressed message.
        await self._attempt(response.defer(ephemeral=True, thinking=not in_place))

    async def say(self, text: str) -> None:
        await self.show(Page(text))

    async def show(self, page: Page) -> None:
        """Make this the private answer, in place of any so far."""
        await self.acknowledge()
        await self._present(await self._studio.finish(page), self._owns_original)

    async def show_below(self, page: Page) -> None:
        """Move the private answer to the bottom of the channel, under whatever has been posted since."""
        self._followup = None
        await self._present(await self._studio.finish(page), in_original=False)
        if self._followup and self._owns_original:
            self._owns_original = False
            await self._attempt(self.interaction.delete_original_response())

    async def aside(self, text: str) -> None:
        """A private line that leaves a pressed private message as it is."""
        await self.acknowledge()
        await self._present(Drawn(Page(text)), self._owns_original and not self.is_on_private_message)

    async def ask(self, modal: ui.Modal) -> None:
        modal.stop()  # Its submit reaches the router by its id, even after a restart.
        await self._attempt(self.interaction.response.send_modal(modal))

    async def _present(self, drawn: Drawn, in_original: bool) -> None:
        try:
            await self._put(drawn, in_original)
        except UNREACHABLE as error:
            _note(error)
            if isinstance(error, discord.HTTPException) and error.status in (400, 413) and drawn.picture:
                # Discord has been known to refuse a new picture in an edit, yet take it in a follow-up.
                await self._attempt(self._put(replace(drawn, picture=None, inset=None), in_original))
                await self._attempt(self.interaction.followup.send(files=drawn.uploads(), ephemeral=True))

    async def _put(self, drawn: Drawn, in_original: bool) -> None:
        if in_original:
            await self.interaction.edit_original_response(**drawn.words(), attachments=drawn.uploads())
        elif self._followup:
            await self._followup.edit(**drawn.words(), attachments=drawn.uploads())
        else:
            send = self.interaction.followup.send
            self._followup = await send(**drawn.words(), files=drawn.uploads(), ephemeral=True, wait=True)

    async def _attempt(self, request: Awaitable[object]) -> None:
        """A reply that is lost loses nothing else: the move is saved, and Play opens the panel again."""
        try:
            await request
        except UNREACHABLE as error:
            _note(error)


def _note(error: Exception) -> None:
    # The error's own text may hold the request's address, and with it the interaction's token.
    status, code = getattr(error, "status", None), getattr(error, "code", None)
    if code != ALREADY_ACKNOWLEDGED:
        log.warning(
            "A reply did not reach Discord (%s, status %s, code %s)", type(error).__name__, status, code
        )


def _inputs(data: Any) -> Iterator[dict[str, Any]]:
    if "value" in data:
        yield data
    for child in [*data.get("components", ()), *([data["component"]] if "component" in data else ())]:
        yield from _inputs(child)


def apology(doing: str) -> str:
    """Log the exception being handled, and word it for the player with a reference to that line."""
    reference = secrets.token_hex(4)
    log.exception("Reference %s: %s failed", reference, doing)
    return (
        "I'm sorry, something went wrong in the lab. Your game is safe, and nothing was left half done. "
        f"Please try again in a moment. Reference: `{reference}`"
    )
