"""Who changed what and when, and going back."""

from bot.host.host import Host
from bot.host.house_rules import Overtaken, Revision
from bot.wording import joined, layout, say
from cogs.commands.house_rules.fitting import FILE_HEIGHT, fits, fitted
from cogs.commands.house_rules.ids import Id
from cogs.commands.house_rules.rule_scopes import admin, home_button
from cogs.commands.house_rules.wording import REST_IN_FILE, UNCHANGED, changes_between, in_brief
from cogs.interactions.names import Names, named
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Page, button, page_turners
from cogs.ui.phrases import paragraph

_HEADING = "### 🕰️ " + say("History")
A_PAGE = 3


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
        entries = [_entry(each, names) for each in shown]
        versions = [each.after.version for each in shown]
        backs = [
            button(say("Before #{number}", number=each), component_id(Id.GO_BACK, each, latest), "↩️")
            for each in versions
        ]
        turners = page_turners(page, pages, lambda each: component_id(Id.HISTORY, each))
        rows = [backs, [*turners, home_button()]]
        how = say("Going back undoes that change and every later one. You can undo going back, too.")
        whole = [paragraph(heading, *lines) for heading, lines in entries]
        if fits(words := paragraph(_HEADING, *whole, text.small(how), note), rows, reply.language):
            return Page(words, rows)
        texts = [
            paragraph(
                _HEADING, *[_brief(*each, most) for each in entries], REST_IN_FILE, text.small(how), note
            )
            for most in (3, 2, 1, 0)
        ]
        file = reply.language(joined("\n\n", whole)).replace("**", "").encode()
        return Page(fitted(texts, rows, FILE_HEIGHT), rows, files={"history.txt": file})


def _entry(revision: Revision, names: dict[int, str]) -> tuple[str, list[str]]:
    heading = layout(
        "**#{}** · {} · {}", revision.after.version, named(revision.user, names), text.when(revision.at)
    )
    lines = changes_between(revision.before, revision.after, is_former=revision.is_former)
    return heading, lines


def _brief(heading: str, lines: list[str], most: int) -> str:
    return paragraph(heading, *map(text.small, in_brief(lines, most) if most else ()))
