"""A message before it is sent: words, a picture still to be drawn, and rows of controls."""

import io
from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from typing import Any

import discord
from discord import ui
from msgspec import Struct

from bot.wording import ENGLISH, Language, altered, say_as
from cogs.ui.command_links import with_links, without_links
from cogs.ui.screens import Choice, Style
from cogs.ui.translating import translate_items, translated_embed
from render.protocol import ALT_TEXT_LIMIT, Picture

CONTENT_LIMIT, EMBED_TEXT_LIMIT = 2000, 4096
ALL_EMBEDS_LIMIT, MOST_EMBEDS, MOST_FIELDS = 6000, 10, 25
TITLE_LIMIT, FIELD_LIMIT = 256, 1024
BUTTON_LIMIT, OPTION_LIMIT, PLACEHOLDER_LIMIT = 80, 100, 150
BRAND_COLOR = 0x7A4FD0
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "go": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}

Control = ui.Item[Any]
Drawing = Callable[[], Picture]


class SharedHand(Struct, frozen=True):
    """A seat's secrets on a shared device. `turns` are when each awaited seat's turn there began."""

    seat: int
    turns: dict[int, float]


class Showing(Struct, frozen=True):
    """What a private page shows of a table, which decides when it must be put away."""

    table_id: int
    is_panel: bool = False  # The person's next panel retires it.
    must_be_covered: bool = False  # It must not stay open once Igor can no longer change it.
    is_face_up: bool = False  # It shows boards that nightfall must hide at once.
    hand: SharedHand | None = None  # It must be covered at once when the device is due to change hands.


class Page(Struct, frozen=True):
    """`inset` is a second picture, shown in the last embed. `files` are attached as they are, by name."""

    text: str
    rows: Sequence[Sequence[Control]] = ()
    picture: Drawing | None = None
    embeds: Sequence[discord.Embed] = ()
    inset: Drawing | None = None
    files: dict[str, bytes] = {}
    pings: Sequence[int] = ()
    showing: Showing | None = None
    language: Language = ENGLISH  # Set by whoever sends it.
    pinged_role: int | None = None
    app: Language | None = None  # That of the reader's app, which names the commands, if the sender knows it.

    @property
    def content(self) -> str:
        return with_links(self.text, self.language, self.app)


class Drawn(Struct, frozen=True):
    """A page whose pictures are ready. One that could not be drawn is None, and the words go without it."""

    page: Page
    picture: Picture | None = None
    inset: Picture | None = None

    def words(self) -> dict[str, Any]:
        """What sending and editing have in common. Made afresh for each attempt."""
        page = self.page
        content, embeds, _ = _laid_out(page)
        translate_items((control for row in page.rows for control in row), page.language, page.app)
        if self.inset and embeds:
            embeds[-1].set_image(url=f"attachment://film.{self.inset.suffix}")
        return {
            "content": content,
            "embeds": embeds,
            "view": view_of(page.rows),
            **only_pinging(page.pings, page.pinged_role),
        }

    @property
    def picture_name(self) -> str:
        """The same for the same picture and alt text, so that a message which has it can keep it."""
        if self.picture is None:
            return ""
        return f"igor-{sha256(self.picture.data + self.picture.alt.encode()).hexdigest()[:16]}"

    def uploads(self) -> list[discord.File]:
        pictures = {self.picture_name: self.picture, "film": self.inset}
        files = [
            discord.File(
                io.BytesIO(each.data), f"{name}.{each.suffix}", description=each.alt[:ALT_TEXT_LIMIT]
            )
            for name, each in pictures.items()
            if each
        ]
        rest = _laid_out(self.page)[2]
        attached = self.page.files | ({"more.txt": rest.encode()} if rest else {})
        return files + [discord.File(io.BytesIO(data), name) for name, data in attached.items()]


def only_pinging(users: Iterable[int] = (), role: int | None = None) -> dict[str, Any]:
    """Complete, because an edit that lists only users switches @everyone and roles on."""
    objects = [discord.Object(user) for user in users]
    roles = [discord.Object(role)] if role else False
    allowed = discord.AllowedMentions(everyone=False, roles=roles, replied_user=False, users=objects or False)
    return {"allowed_mentions": allowed}


def _laid_out(page: Page) -> tuple[str, list[discord.Embed], str]:
    """Nothing is cut: long text carries on in an embed, and what embeds cannot hold, in a file."""
    content, overflow = _split(page.content)
    wanted = [discord.Embed(description=overflow, color=BRAND_COLOR)] if overflow else []
    embeds: list[discord.Embed] = []
    rest: list[str] = []
    wanted += [translated_embed(each, page.language, page.app) for each in page.embeds]
    for embed in wanted:
        if _fits(embed, embeds):
            embeds.append(embed)
        else:
            fields = [f"{field.name}\n{field.value}" for field in embed.fields]
            rest += filter(None, [embed.title, embed.description, *fields])
    return content, embeds, without_links("\n\n".join(rest))


def _fits(embed: discord.Embed, beside: Sequence[discord.Embed]) -> bool:
    parts = [(embed.title, TITLE_LIMIT), (embed.description, EMBED_TEXT_LIMIT)]
    for field in embed.fields:
        parts += [(field.name, TITLE_LIMIT), (field.value, FIELD_LIMIT)]
    return (
        len(beside) < MOST_EMBEDS
        and len(embed.fields) <= MOST_FIELDS
        and len(embed) + sum(map(len, beside)) <= ALL_EMBEDS_LIMIT
        and all(len(words or "") <= limit for words, limit in parts)
    )


def _clipped(words: str | None, limit: int) -> str:
    return altered(words or "", _cut, limit)


def _cut(words: str, limit: int) -> str:
    return words if len(words) <= limit else words[: limit - 1] + "…"


def _split(text: str) -> tuple[str, str]:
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
        label=_clipped(label, BUTTON_LIMIT) or None,
        custom_id=component_id,
        emoji=emoji,
        style=_STYLES[style],
        disabled=disabled,
    )


def link_button(label: str, url: str) -> Control:
    return ui.Button(label=label, url=url)


def menu(
    placeholder: str, component_id: str, choices: Sequence[Choice], fewest: int = 1, most: int = 1
) -> Control:
    options = [
        discord.SelectOption(
            label=_clipped(each.label, OPTION_LIMIT),
            value=each.code,
            description=_clipped(each.about, OPTION_LIMIT) or None,
            emoji=each.emoji,
            default=each.selected,
        )
        for each in choices
    ]
    return ui.Select(
        custom_id=component_id,
        placeholder=_clipped(placeholder, PLACEHOLDER_LIMIT),
        options=options,
        min_values=fewest,
        max_values=most,
        required=fewest > 0,  # Discord forbids a required menu that may be left empty.
    )


def page_turners(page: int, pages: int, id_for: Callable[[int], str]) -> list[Control]:
    """Previous and Next, where there is such a page."""
    turners = [button(say_as("a page", "Previous"), id_for(page - 1), "◀️")] if page > 0 else []
    return (
        [*turners, button(say_as("a page", "Next"), id_for(page + 1), "▶️", "main")]
        if page + 1 < pages
        else turners
    )
