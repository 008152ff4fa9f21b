"""A message before it is sent: words, a picture still to be drawn, and rows of controls."""

import io
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import discord
from discord import ui
from msgspec import Struct

from cogs.screens import Choice, Style
from render.protocol import ALT_TEXT_LIMIT, Picture

CONTENT_LIMIT, EMBED_TEXT_LIMIT = 2000, 4096
ROW_WIDTH = 5
BRAND_COLOR = 0x7A4FD0
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "go": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}

Control = ui.Item[Any]
Drawing = Callable[[], Picture]


class Page(Struct, frozen=True):
    """`inset` is a second picture, shown in the last embed. `files` are attached as they are, by name."""

    text: str
    rows: Sequence[Sequence[Control]] = ()
    picture: Drawing | None = None
    embeds: Sequence[discord.Embed] = ()
    inset: Drawing | None = None
    files: dict[str, bytes] = {}
    pings: Sequence[int] = ()


class Drawn(Struct, frozen=True):
    """A page whose pictures are ready. One that could not be drawn is None, and the words go without it."""

    page: Page
    picture: Picture | None = None
    inset: Picture | None = None

    def words(self) -> dict[str, Any]:
        """What sending and editing have in common. Made afresh for each attempt."""
        page = self.page
        content, overflow = _split(page.text)
        embeds = [embed.copy() for embed in page.embeds]
        if overflow:
            embeds.insert(0, discord.Embed(description=overflow[:EMBED_TEXT_LIMIT], color=BRAND_COLOR))
        if self.inset and embeds:
            embeds[-1].set_image(url=f"attachment://film.{self.inset.suffix}")
        return {"content": content, "embeds": embeds, "view": view_of(page.rows), **only_pinging(page.pings)}

    def uploads(self) -> list[discord.File]:
        pictures = {"igor": self.picture, "film": self.inset}
        files = [
            discord.File(
                io.BytesIO(each.data), f"{name}.{each.suffix}", description=each.alt[:ALT_TEXT_LIMIT]
            )
            for name, each in pictures.items()
            if each
        ]
        return files + [discord.File(io.BytesIO(data), name) for name, data in self.page.files.items()]


def only_pinging(users: Iterable[int] = ()) -> dict[str, Any]:
    """Complete, because an edit that lists only users switches @everyone and roles on."""
    objects = [discord.Object(user) for user in users]
    allowed = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=objects or False)
    return {"allowed_mentions": allowed}


def _split(text: str) -> tuple[str, str]:
    """Text that is too long for a message carries on in an embed, so that nothing is cut."""
    if len(text) <= CONTENT_LIMIT:
        return text, ""
    end = text.rfind("\n", 1, CONTENT_LIMIT + 1)
    return (text[:end], text[end + 1 :]) if end > 0 else (text[:CONTENT_LIMIT], text[CONTENT_LIMIT:])


def view_of(rows: Sequence[Sequence[Control]]) -> ui.View:
    view = ui.View(timeout=None)
    for index, row in enumerate(row for row in rows if row):
        for control in row:
            control.row = index
            view.add_item(control)
    # A stopped view is sent whole and never kept in memory; presses reach the router by their ids.
    view.stop()
    return view


def button(
    label: str, component_id: str, emoji: str | None = None, style: Style = "plain", *, disabled: bool = False
) -> Control:
    return ui.Button(
        label=label or None, custom_id=component_id, emoji=emoji, style=_STYLES[style], disabled=disabled
    )


def link_button(label: str, url: str) -> Control:
    return ui.Button(label=label, url=url)


def menu(
    placeholder: str, component_id: str, choices: Sequence[Choice], fewest: int = 1, most: int = 1
) -> Control:
    options = [
        discord.SelectOption(
            label=each.label, value=each.code, description=each.about, emoji=each.emoji, default=each.selected
        )
        for each in choices
    ]
    return ui.Select(
        custom_id=component_id, placeholder=placeholder, options=options, min_values=fewest, max_values=most
    )


def in_rows(controls: Sequence[Control], width: int = ROW_WIDTH) -> list[Sequence[Control]]:
    return [controls[start : start + width] for start in range(0, len(controls), width)]


def page_turners(page: int, pages: int, id_for: Callable[[int], str]) -> list[Control]:
    """Previous and Next, where there is such a page."""
    turners = [button("Previous", id_for(page - 1), "◀️")] if page > 0 else []
    return [*turners, button("Next", id_for(page + 1), "▶️", "main")] if page + 1 < pages else turners
