"""Who changed what and when, and going back."""

from bot.host.host import Host
from bot.host.house_rules import Overtaken, Revision
from bot.wording import joined, layout, say
from cogs.commands.house_rules.ids import Id
from cogs.commands.house_rules.rule_scopes import admin, home_button
from cogs.commands.house_rules.wording import UNCHANGED, changes_between
from cogs.interactions.names import Names, named
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import CONTENT_LIMIT, Page, button, page_turners
from cogs.ui.phrases import paragraph

_HEADING = "### 🕰️ " + say("History")
A_PAGE = 5
ROOM = CONTENT_LIMIT - 400  # The rest is for the lines round the entries.


class History:
    def __init__(self, host: Host, names: Names | None = None) -> None:
        self.host, self._names = host, names

    @on(Id.HISTORY)
    async def show(self, reply: Reply, page: int) -> None:
        await reply.show(await self._page(reply, page))

    @on(Id.GO_BACK)
    async def go_back(self, reply: Reply, version: int, seen: int) -> None:
        actor = admin(reply)
        try:
            revision = await self.host.house_rules.go_back(actor, version, seen=seen)
        except Overtaken as overtaken:
            note = layout("⚠️ {} {}", str(overtaken), say("Have a look, then press again."))
        else:
            is_same = revision.after == revision.before
            note = (
                UNCHANGED
                if is_same
                else "✅ " + say("The rules are as they were before #{number}.", number=version)
            )
        await reply.show(await self._page(reply, 0, note))

    async def _page(self, reply: Reply, page: int, note: str = "") -> Page:
        guild_id = admin(reply).guild_id
        latest = (await self.host.house_rules.of(guild_id)).version
        pages = -(-latest // A_PAGE)
        page = max(0, min(page, pages - 1))
        shown = await self.host.house_rules.revisions(guild_id, latest - page * A_PAGE, A_PAGE)
        if not shown:
            return Page(
                paragraph(_HEADING, say("Nobody has changed a house rule here yet.")), [[home_button()]]
            )
        names = await self._names.of(guild_id, [each.user for each in shown]) if self._names else {}
        entries = [reply.language(_entry(each, names)) for each in shown]
        how = say("Going back undoes that change and every later one. You can undo going back, too.")
        body, files = "\n\n".join(entries), {}
        if len(body) > ROOM:
            files = {"history.txt": body.replace("**", "").encode()}
            body = joined("\n\n", map(_brief, entries))
        words = paragraph(_HEADING, body, "\n-# " + how, note)
        versions = [each.after.version for each in shown]
        backs = [
            button(say("Before #{number}", number=each), component_id(Id.GO_BACK, each, latest), "↩️")
            for each in versions
        ]
        turners = page_turners(page, pages, lambda each: component_id(Id.HISTORY, each))
        return Page(words, [backs, [*turners, home_button()]], files=files)


def _entry(revision: Revision, names: dict[int, str]) -> str:
    heading = layout(
        "**#{}** · {} · {}", revision.after.version, named(revision.user, names), text.when(revision.at)
    )
    return paragraph(heading, *changes_between(revision.before, revision.after, is_former=revision.is_former))


def _brief(entry: str) -> str:
    lines = entry.splitlines()
    while len("\n".join(lines)) > ROOM // A_PAGE:
        lines.pop()
    return paragraph(
        *lines, None if lines == entry.splitlines() else "-# " + say("The rest is in the file below.")
    )
