"""A server's rules, open before an admin: one game's preset, or the table rules."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import discord

from bot.games.protocol import AnyGame, Refusal
from bot.games.registry import GAMES
from bot.host.host import Host
from bot.host.house_rules import DEFAULT, TABLE, USUAL_SEATS, Change, ServerRules, changes
from bot.host.people import Actor
from bot.wording import say
from cogs.commands.house_rules.editors import preset_choice, preset_menus, reset_all_button, rule_menu
from cogs.commands.house_rules.ids import EditorAction, Id
from cogs.commands.house_rules.places import place_warnings
from cogs.commands.house_rules.wording import changes_between, done, rule_list, title_of
from cogs.interactions.reply import Reply
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Control, Page, button
from cogs.ui.phrases import paragraph

_MARKS = "-# " + say("✏️ marks what differs from Standard. Games that have started keep their own rules.")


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

    def __init__(self, host: Host, actor: Actor, server: ServerRules) -> None:
        self.host, self.actor, self.server = host, actor, server

    def id_for(self, step: EditorAction, key: str = "") -> str:
        return component_id(Id.EDIT, self.place, step, key)


class TableScope(AdminScope):
    section = place = TABLE

    def __init__(
        self, host: Host, actor: Actor, server: ServerRules, guild: discord.Guild | None = None
    ) -> None:
        super().__init__(host, actor, server)
        self.guild = guild

    @property
    def rules(self) -> Any:
        return self.server.table

    def page(self, note: str = "") -> Page:
        words = paragraph(
            "## " + title_of(TABLE),
            rule_list(self.rules),
            "\n" + _MARKS,
            note,
            place_warnings(self.guild, self.rules),
        )
        return Page(words, [rule_menu(self), [reset_all_button(self), home_button()]])

    async def set(self, values: Mapping[str, Any]) -> Page:
        revision = await self.host.house_rules.revise(self.actor, partial(changes.set_table, values=values))
        note = done(changes_between(revision.before, revision.after))
        return TableScope(self.host, self.actor, revision.after, self.guild).page(note)


class PresetScope(AdminScope):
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

    def at(self, key: str) -> "PresetScope":
        return PresetScope(self.host, self.actor, self.server, self.game, key)

    def page(self, note: str = "") -> Page:
        choices = [
            preset_choice(each, is_default=index == 0, is_selected=each.key == self.preset.key)
            for index, each in enumerate(self.server.presets(self.game))
        ]
        presets = preset_menus(choices, [component_id(Id.VIEW, self.place, number) for number in (0, 1)])
        words = paragraph(
            "## " + title_of(self.section), rule_list(self.rules), "\n" + self._standing(), _MARKS, note
        )
        return Page(words, [rule_menu(self), *presets, *self._buttons()])

    async def set(self, values: Mapping[str, Any]) -> Page:
        return await self.make(partial(changes.set_values, game=self.game, key=self.key, values=values))

    async def make(self, change: Change) -> Page:
        """The page is that of any preset that the change made, or of the default if this one has gone."""
        revision = await self.host.house_rules.revise(self.actor, change)
        before, after = revision.before, revision.after
        known = {DEFAULT, *self.game.presets, *after.of_game(self.game).presets}
        key = next(each for each in (changes.next_key(before), self.key, DEFAULT) if each in known)
        return PresetScope(self.host, self.actor, after, self.game, key).page(
            done(changes_between(before, after))
        )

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
        copying = "-# " + say("{preset} is built in, so your changes go into a copy of it.", preset=name)
        return paragraph(standing, copying if self.preset.is_built_in else None)

    def _buttons(self) -> list[list[Control]]:
        place, is_locked = self.place, self.server.is_locked(self.game)
        if not self.is_default:
            standing = button(say("Make default"), component_id(Id.MAKE_DEFAULT, place), "⭐")
        elif is_locked:
            standing = button(say("Unlock"), component_id(Id.LOCK, place, False), "🔓")
        else:
            standing = button(say("Lock"), component_id(Id.LOCK, place, True), "🔒")
        try_it = button(say("Try it out"), component_id(Id.TRY, place, USUAL_SEATS), "🧪", "main")
        export = button(say("Export"), component_id(Id.EXPORT, place), "📤")
        keeping = [button(say("Save a copy"), component_id(Id.ASK_NAME, place, True), "💾")]
        if not self.preset.is_built_in:
            keeping.append(button(say("Rename"), component_id(Id.ASK_NAME, place, False), "🏷️"))
            keeping.append(button(say("Delete"), component_id(Id.DELETE, place), "🗑️"))
        resetting = [reset_all_button(self)] if self.is_default or not self.preset.is_built_in else []
        return [[try_it, standing, *resetting], [*keeping, export, home_button()]]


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
