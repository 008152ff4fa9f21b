"""What can be held about wording by reading the source."""

import ast
import re
from functools import cache
from string import Formatter

from bot.games.registry import GAMES
from bot.host.house_rules.kinds import Names, Options
from bot.host.house_rules.reading import RULES
from bot.wording import Text
from bot.wording.text import Message
from scripts import catalogs

MAKERS = {"say", "say_as", "say_count", "noun", "layout", "joined"}
MARKUP = re.compile(r"\*|`|<[@#t]|^-?#+ ", re.MULTILINE)


@cache
def said():
    """Raises unless the English of every message is a literal."""
    return list(catalogs.said())


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def is_message(node):
    match node:
        case ast.Call(ast.Name(name), [ast.Constant(str()), *_]):
            return name in MAKERS
    return False


def test_each_message_is_given_just_the_arguments_that_it_names():
    wrong = []
    for file, message, call in said():
        given = {each.arg for each in call.keywords}
        named = fields(message.english) | fields(message.plural or "")
        named |= fields(message.context or "")  # Given only for its gender.
        if None not in given and given != named - ({"count"} if message.plural else set()):
            wrong.append(f"{file}:{call.lineno}")
    assert len(said()) > 1000
    assert wrong == []


def test_the_same_english_has_the_same_plural_everywhere():
    plurals = {}
    for _, message, _ in said():
        plurals.setdefault((message.context, message.english), set()).add(message.plural)
    assert {english: each for (_, english), each in plurals.items() if len(each) > 1} == {}


def test_a_layout_has_no_words():
    wordy = [
        f"{file}:{call.lineno}"
        for file, call in catalogs.calls()
        if call.func.id in ("layout", "joined") and isinstance(template := call.args[0], ast.Constant)
        if re.search("[A-Za-z]{2}", re.sub(r"\{[^}]*\}", "", template.value))
    ]
    assert wordy == []


def test_the_host_and_the_rules_write_no_markup():
    assert [
        f"{file}:{call.lineno}"
        for file, message, call in said()
        if file.startswith(("bot/host/", "bot/games/")) and MARKUP.search(message.english)
    ] == []


def test_no_message_is_dropped_to_english_as_soon_as_it_is_made():
    def dropped(node):
        match node:
            case ast.FormattedValue(value) | ast.Subscript(value) | ast.Attribute(value):
                return is_message(value)
            case ast.Call(ast.Attribute(ast.Constant(), "join" | "format"), arguments):
                parts = [getattr(each, "elts", [getattr(each, "elt", each)]) for each in arguments]
                return any(is_message(each) for part in parts for each in part)
        return False

    found = [f"{file}:{node.lineno}" for file, node in catalogs.nodes() if dropped(node)]
    assert [each for each in found if not each.startswith("bot/cli/")] == []  # The terminal stays English.


def test_the_catalogs_list_every_title_meaning_and_option():
    listed = {text.make for _, text in catalogs.declarations() if isinstance(text, Text)}
    shown = [words for rule in RULES.values() for words in (rule.title, rule.meaning)]
    for key, rule in RULES.items():
        if isinstance(rule.kind, Options) and key != "table.language":
            shown += map(rule.kind.words, rule.kind.every_value)
        shown += rule.kind.names.values() if isinstance(rule.kind, Names) else ()

    assert {each.make for each in shown} <= listed
    assert {Message(each.about) for game in GAMES.values() for each in game.presets.values()} <= listed
