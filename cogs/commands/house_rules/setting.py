"""`/houserules set`: finding a rule by what was typed, and suggesting rules and values."""

from contextlib import suppress

from discord import app_commands

from bot.games.protocol import Refusal
from bot.host.services.house_rules.declaration import TITLES, Rule
from bot.host.services.house_rules.kinds import Time
from bot.host.services.house_rules.reading import RULES, known_key, nearest_key
from bot.host.services.house_rules.tidying import BadRules, quoted, squashed, tidied
from cogs.commands.house_rules.editors import LONGEST_OPTION, MOST_OPTIONS, USUAL_TIMES
from cogs.interactions.services import Interaction

Suggestions = list[app_commands.Choice[str]]


def find_rule(typed: str) -> str:
    """Gives its whole key. A title or a short key will do, or a suggestion's label, which phones send."""
    word = squashed(tidied(typed))
    if (key := known_key(word)) in RULES:
        return str(key)
    for key, rule in RULES.items():
        if word in (squashed(rule.key), squashed(rule.title), squashed(_label(key))):
            return key
    if nearest := nearest_key(typed):
        raise Refusal(f"There is no rule {quoted(typed)}. Did you mean `{nearest}`?")
    raise Refusal(f"There is no rule {quoted(typed)}, nor one like it. `/houserules panel` lists them all.")


async def suggest_rules(_: Interaction, typed: str) -> Suggestions:
    words = [squashed(word) for word in tidied(typed).split()]
    keys = [key for key in RULES if all(word in squashed(f"{_label(key)} {key}") for word in words)]
    if not keys and (nearest := nearest_key(typed)):
        keys = [nearest]
    return [app_commands.Choice(name=_label(key), value=key) for key in keys[:MOST_OPTIONS]]


async def suggest_values(interaction: Interaction, typed: str) -> Suggestions:
    try:
        rule = RULES[find_rule(interaction.namespace.rule or "")]
    except Refusal:
        return []
    usual = USUAL_TIMES if isinstance(rule.kind, Time) else rule.kind.every_value or [rule.standard]
    values = [each for each in usual if squashed(typed) in squashed(f"{each} {rule.kind.words(each)}")]
    with suppress(BadRules):
        values.insert(0, rule.read(typed))
    return [_suggestion(rule, each) for each in dict.fromkeys(values) if _is_plain(rule, each)][:MOST_OPTIONS]


def _label(key: str) -> str:
    return f"{RULES[key].title} · {TITLES[key.partition('.')[0]]}"


def _is_plain(rule: Rule, value: object) -> bool:
    """A suggestion can't show a channel's or a role's name."""
    words = rule.kind.words(value)
    return "<" not in words and len(words) <= LONGEST_OPTION


def _suggestion(rule: Rule, value: object) -> app_commands.Choice[str]:
    # The words are their own value, so it is all one whether a phone sends the label or the value.
    return app_commands.Choice(name=rule.kind.words(value), value=rule.kind.words(value))
