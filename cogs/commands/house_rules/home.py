"""The first page of `/houserules`."""

from bot.games.registry import GAMES
from bot.host.house_rules import STANDARDS, TABLE, TITLES, ServerRules, differences
from bot.wording import joined, labeled, layout, say, say_as
from cogs.commands.house_rules.ids import Id
from cogs.commands.house_rules.wording import EMOJI, in_brief, title_of
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Page, button
from cogs.ui.phrases import paragraph


def home_page(server: ServerRules, note: str = "") -> Page:
    words = paragraph(
        "## 📜 " + say("House rules"),
        say("New games in this server start with these. What shall we tinker with?"),
        *[_summary(server, section) for section in STANDARDS],
        "\n-# " + say("To load a file of rules, use `/houserules import`."),
        note,
    )
    sheets = [button(TITLES[each], component_id(Id.SHEET, each), EMOJI[each], "main") for each in STANDARDS]
    records = [
        button(say("History"), component_id(Id.HISTORY, 0), "🕰️"),
        button(say("Export"), component_id(Id.EXPORT, ""), "📤"),
    ]
    return Page(words, [sheets, records])


def _summary(server: ServerRules, section: str) -> str:
    changes = differences(STANDARDS[section], server.sections[section])
    if section == TABLE:
        standing = "" if changes else say("Standard")
    else:
        game = GAMES[section]
        standing = text.safe(server.preset(game).title) + (
            " · 🔒 " + say_as("a preset", "locked") if server.is_locked(game) else ""
        )
    details = joined(" · ", in_brief([labeled(each.title, each.after) for each in changes], 5))
    return paragraph(layout("\n**{}**", title_of(section)), standing, text.small(details))
