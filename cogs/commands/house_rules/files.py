"""Export and import."""

import asyncio
from functools import partial

import discord

from bot.games.protocol import Refusal
from bot.host.host import Host
from bot.host.house_rules import (
    STANDARDS,
    TABLE,
    TITLES,
    BadRules,
    Overtaken,
    Sections,
    changes,
    check_size,
    read,
    write,
)
from bot.wording import say
from cogs.commands.house_rules.home import home_page
from cogs.commands.house_rules.ids import EditorAction, Id
from cogs.commands.house_rules.places import place_warnings, within_server
from cogs.commands.house_rules.rule_scopes import admin, home_button, scope_at
from cogs.commands.house_rules.wording import changes_between, done
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.messages.controls import cancel_button
from cogs.ui.failures import UNREACHABLE
from cogs.ui.ids import component_id
from cogs.ui.pages import Page, button
from cogs.ui.phrases import listed, paragraph

FILE_NAME = "house-rules.toml"


class Files:
    def __init__(self, host: Host) -> None:
        self.host = host

    @on(Id.EXPORT)
    async def export(self, reply: Reply, place: str) -> None:
        if place:
            scope = await scope_at(self.host, reply, place)
            sections, back = (
                {scope.section: scope.rules},
                button(say("Back"), scope.id_for(EditorAction.LIST), "◀️"),
            )
        else:
            sections, back = (await self.host.house_rules.of(admin(reply).guild_id)).sections, home_button()
        words = paragraph(
            "📤 "
            + (
                say("Here are those rules.")
                if place
                else say("Here are the rules that new games start with here.")
            ),
            say(
                "Keep the file, share it, or edit it as plain text. "
                "`/houserules import` loads it in any server."
            ),
        )
        await reply.show(Page(words, [[back]], files=_as_file(sections)))

    async def offer(self, reply: Reply, file: discord.Attachment) -> None:
        admin(reply)
        await self._ask(reply, await _sections_in(file))

    @on(Id.IMPORT)
    async def confirm(self, reply: Reply, seen: int) -> None:
        actor, message = admin(reply), reply.interaction.message
        if not message or not message.attachments:
            raise Refusal(say("I no longer have that file. Use `/houserules import` again."))
        sections = await _sections_in(message.attachments[0])
        try:
            revision = await self.host.house_rules.revise(
                actor, partial(changes.load, sections=sections), seen=seen
            )
        except Overtaken as overtaken:
            await self._ask(reply, sections, "⚠️ " + str(overtaken))
            return
        await reply.show(home_page(revision.after, done(changes_between(revision.before, revision.after))))

    async def _ask(self, reply: Reply, sections: Sections, warning: str = "") -> None:
        """The rules wait in this message's own attachment, so the answer works after a restart too."""
        server = await self.host.house_rules.of(reply.actor.guild_id)
        left_out = ""
        if TABLE in sections:
            table, left_out = within_server(reply.interaction.guild, sections[TABLE], server.table)
            left_out = paragraph(left_out, place_warnings(reply.interaction.guild, table))
            sections = sections | {TABLE: table}
        lines = changes_between(server, changes.load(server, sections))
        if not lines:
            words = "📥 " + say("That file matches this server's rules, so there is nothing to change.")
            await reply.show(Page(paragraph(words, left_out), [[home_button()]]))
            return
        untouched = listed([TITLES[name] for name in STANDARDS if name not in sections])
        words = paragraph(
            "### 📥 " + say("Make these changes?"),
            warning,
            *lines,
            left_out,
            "-# " + say("Not in the file, and left alone: {rules}", rules=untouched) if untouched else None,
        )
        yes = button(say("Import"), component_id(Id.IMPORT, server.version), style="go")
        await reply.show(Page(words, [[yes, cancel_button(say("Cancel"))]], files=_as_file(sections)))


def _as_file(sections: Sections) -> dict[str, bytes]:
    return {FILE_NAME: write(sections).encode()}


async def _sections_in(file: discord.Attachment) -> Sections:
    try:
        check_size(file.size)
        sections = await asyncio.to_thread(read, await file.read())
    except BadRules as error:
        raise Refusal(paragraph(say("I can't use that file, so nothing has changed."), str(error))) from None
    except UNREACHABLE:
        raise Refusal(
            say("Discord wouldn't hand me that file. Please try `/houserules import` again.")
        ) from None
    if not sections:
        raise Refusal(say("That file has no rules in it. `/houserules export` gives you one to start from."))
    return sections
