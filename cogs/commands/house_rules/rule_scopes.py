"""A server's rules, open before an admin: one game's preset, or the table rules."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import discord

from bot.games.protocol import AnyGame, Refusal
from bot.games.registry import GAMES
from bot.host.host import Host
from bot.host.house_rules import (
    DEFAULT,
    TABLE,
    TITLES,
    USUAL_SEATS,
    Change,
    ServerRules,
    changes,
    differences,
)
from bot.host.people import Actor
from bot.wording import layout, say
from cogs.commands.house_rules.ids import EditorAction, Id
from cogs.commands.house_rules.pages import first_page, preset_choice, preset_menus, reset_all_button
from cogs.commands.house_rules.places import place_warnings
from cogs.commands.house_rules.wording import Note, arrow, changes_between, done, title_of
from cogs.interactions.reply import Reply
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Control, Page, button


def admin(reply: Reply) -> Actor:
    """Discord hides the command from others, but a server can override that, and it never guards a button."""
    actor = reply.actor
    if not reply.interaction.permissions.manage_guild:
        raise Refusal(
            say("It takes the **Manage Server** permission to change house rules. `/rules` shows them.")
        )
    return actor


def home_button() -> Control:
    return button(say("All house rules"), component_id(Id.HOME), "◀️")


class AdminScope:
    """`place` says which rules these are, in a component id: `table`, or such as `monster.quick`."""

    place: str
    note = Note()

    def __init__(self, host: Host, actor: Actor, server: ServerRules) -> None:
        self.host, self.actor, self.server = host, actor, server

    def id_for(self, step: EditorAction, key: str = "") -> str:
        return component_id(Id.EDIT, self.place, step, key)


class TableScope(AdminScope):
    section = place = TABLE
    title = TITLES[TABLE]

    def __init__(
        self, host: Host, actor: Actor, server: ServerRules, guild: discord.Guild | None = None
    ) -> None:
        super().__init__(host, actor, server)
        self.guild = guild

    @property
    def rules(self) -> Any:
        return self.server.table

    @property
    def warnings(self) -> str:
        return place_warnings(self.guild, self.rules)

    def page(self) -> Page:
        lead = say("Games that have started keep their own rules.")
        return first_page(self, title_of(TABLE), "", [], [[reset_all_button(self), home_button()]], lead)

    async def set(self, values: Mapping[str, Any]) -> "TableScope":
        revision = await self.host.house_rules.revise(self.actor, partial(changes.set_table, values=values))
        scope = TableScope(self.host, self.actor, revision.after, self.guild)
        scope.note = done([arrow(each) for each in differences(revision.before.table, scope.rules)])
        return scope


class PresetScope(AdminScope):
    warnings = ""

    def __init__(self, host: Host, actor: Actor, server: ServerRules, game: AnyGame, key: str) -> None:
        super().__init__(host, actor, server)
        self.game, self.section, self.preset = game, game.key, server.preset(game, key)
        self.is_default = self.preset.key == server.of_game(game).default
        # The first change to a built-in default puts a copy in its place, where a second admin's must go too.
        self.key = DEFAULT if self.is_default and self.preset.is_built_in else self.preset.key
        self.place = f"{game.key}.{self.key}"

    @property
    def rules(self) -> Any:
        return self.preset.rules

    @property
    def title(self) -> str:
        return layout("{} · {}", text.safe(self.preset.title), TITLES[self.section])

    def at(self, key: str) -> "PresetScope":
        return PresetScope(self.host, self.actor, self.server, self.game, key)

    def page(self) -> Page:
        choices = [
            preset_choice(each, is_default=index == 0, is_selected=each.key == self.preset.key)
            for index, each in enumerate(self.server.presets(self.game))
        ]
        presets = preset_menus(choices, [component_id(Id.VIEW, self.place, number) for number in (0, 1)])
        if self.preset.is_built_in:
            aside = say(
                "{preset} is built in, so your changes go into a copy of it.", preset=self.preset.title
            )
        else:
            aside = say("Games that have started keep their own rules.")
        return first_page(self, title_of(self.section), self._standing(), presets, self._buttons(), aside)

    async def set(self, values: Mapping[str, Any]) -> "PresetScope":
        change = partial(changes.set_values, game=self.game, key=self.key, values=values)
        before, scope = await self._revise(change)
        was = before.preset(self.game, self.key)
        lines = [arrow(each) for each in differences(was.rules, scope.rules)]
        scope.note = done(lines, scope.saved(is_new=scope.preset.key != was.key))
        return scope

    async def make(self, change: Change) -> Page:
        before, scope = await self._revise(change)
        scope.note = done(changes_between(before, scope.server))
        return scope.page()

    async def _revise(self, change: Change) -> tuple[ServerRules, "PresetScope"]:
        """The old rules, and any preset that the change made, or the default if this one has gone."""
        revision = await self.host.house_rules.revise(self.actor, change)
        before, after = revision.before, revision.after
        known = {DEFAULT, *self.game.presets, *after.of_game(self.game).presets}
        key = next(each for each in (changes.next_key(before), self.key, DEFAULT) if each in known)
        return before, PresetScope(self.host, self.actor, after, self.game, key)

    def saved(self, is_new: bool) -> str:
        name = text.safe(self.preset.title)
        if not is_new:
            return say("Saved in **{preset}**.", preset=name)
        if self.is_default:
            return say("Saved as **{preset}**, now the default.", preset=name)
        return say("Saved as a new preset, **{preset}**.", preset=name)

    def _standing(self) -> str:
        name, is_locked = text.safe(self.preset.title), self.server.is_locked(self.game)
        if self.is_default and is_locked:
            standing = "🔒 " + say(
                "**{preset}** is the default, and locked: every new game uses it.", preset=name
            )
        elif self.is_default:
            standing = "⭐ " + say(
                "**{preset}** is the default. A lobby may pick another preset, or adjust it.", preset=name
            )
        elif is_locked:
            standing = "📜 " + say("**{preset}** can't be picked while the default is locked.", preset=name)
        else:
            standing = "📜 " + say("**{preset}** is a preset that a lobby may pick.", preset=name)
        return standing

    def _buttons(self) -> list[list[Control]]:
        place, is_locked = self.place, self.server.is_locked(self.game)
        if not self.is_default:
            standing = button(say("Make default"), component_id(Id.MAKE_DEFAULT, place), "⭐")
        elif is_locked:
            standing = button(say("Unlock"), component_id(Id.LOCK, place, False), "🔓")
        else:
            standing = button(say("Lock"), component_id(Id.LOCK, place, True), "🔒")
        try_it = button(say("Try it out"), component_id(Id.TRY, place, USUAL_SEATS), "🧪", "main")
        export = button(say("Export"), component_id(Id.EXPORT, place))
        keeping = [button(say("Save a copy"), component_id(Id.ASK_NAME, place, True))]
        if not self.preset.is_built_in:
            keeping.append(button(say("Rename"), component_id(Id.ASK_NAME, place, False)))
            keeping.append(button(say("Delete"), component_id(Id.DELETE, place)))
        resetting = [reset_all_button(self)] if self.is_default or not self.preset.is_built_in else []
        back = button(say("Back"), component_id(Id.HOME), "◀️")
        return [[try_it, standing, *resetting], [*keeping, export, back]]


async def scope_at(host: Host, reply: Reply, place: str) -> TableScope | PresetScope:
    if place != TABLE:
        return await preset_scope_at(host, reply, place)
    actor = admin(reply)
    return TableScope(host, actor, await host.house_rules.of(actor.guild_id), reply.interaction.guild)


async def preset_scope_at(host: Host, reply: Reply, place: str) -> PresetScope:
    actor = admin(reply)
    game_key, _, key = place.partition(".")
    if game_key not in GAMES:
        raise Refusal(say("I don't know that game."))
    return PresetScope(
        host, actor, await host.house_rules.of(actor.guild_id), GAMES[game_key], key or DEFAULT
    )
