"""The first page of `/houserules`."""

from bot.games.registry import GAMES
from bot.host.house_rules import STANDARDS, TABLE, TITLES, ServerRules
from bot.wording import joined, labeled, layout, say, say_as
from cogs.commands.house_rules.fitting import fitted
from cogs.commands.house_rules.ids import Id
from cogs.commands.house_rules.wording import EMOJI, Note, brief_value, in_brief, title_of, unusual
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Page, button
from cogs.ui.phrases import paragraph


def home_page(server: ServerRules, note: Note | None = None) -> Page:
    sheets = [button(TITLES[each], component_id(Id.SHEET, each), EMOJI[each], "main") for each in STANDARDS]
    records = [
        button(say("History"), component_id(Id.HISTORY, 0), "🕰️"),
        button(say("Export"), component_id(Id.EXPORT, ""), "📤"),
    ]
    texts = [
        paragraph(
            "### 📜 " + say("House rules"),
            say("New games in this server start with these. What shall we tinker with?"),
            *[_summary(server, section, most) for section in STANDARDS],
            note.told(min(most, 3))
            if note
            else "-# " + say("To load a file of rules, use `/houserules import`."),
        )
        for most in (5, 3, 2, 1, 0)
    ]
    return Page(fitted(texts, [sheets, records]), [sheets, records])


def _summary(server: ServerRules, section: str, most: int) -> str:
    rules = server.sections[section]
    changes = [labeled(rule.title, brief_value(rule, rule.value_in(rules))) for rule in unusual(rules)]
    if section == TABLE:
        standing = "" if changes else say("Standard")
    else:
        game = GAMES[section]
        standing = text.safe(server.preset(game).title) + (
            " · 🔒 " + say_as("a preset", "locked") if server.is_locked(game) else ""
        )
    details = joined(" · ", in_brief(changes, most)) if most else ""
    return paragraph(layout("**{}**", title_of(section)), standing, text.small(details))
