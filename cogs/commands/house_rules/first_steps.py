"""The few table rules that a new server's admin may want to set, as `/help` offers them."""

from bot.host.house_rules import STANDARDS, TABLE, declared
from bot.wording import layout, say
from cogs.commands.house_rules.ids import EditorAction, Id
from cogs.messages import text
from cogs.ui.ids import component_id
from cogs.ui.pages import Control, Page, menu
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice

WORTH_SETTING = ("channels", "lobby_role", "daily_channel", "language")


def first_steps_page(back: Control) -> Page:
    rules = [declared(STANDARDS[TABLE])[key] for key in WORTH_SETTING]
    words = paragraph(
        say("I work with no setting up, but these are worth a look."),
        *[paragraph(layout("**{}**", rule.title), text.small(rule.meaning)) for rule in rules],
        say("`/houserules panel` has all the rest."),
    )
    choices = [Choice(rule.title, rule.key) for rule in rules]
    editor = component_id(Id.EDIT, TABLE, EditorAction.OPEN, "")
    return Page(words, [[menu(say("Change a rule…"), editor, choices)], [back]])
