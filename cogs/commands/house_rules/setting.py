"""`/houserules set`: finding a rule by what was typed, and suggesting rules and values."""

from contextlib import suppress

from discord import app_commands

from bot.games.protocol import Refusal
from bot.host.house_rules import (
    RULES,
    TITLES,
    BadRules,
    Channels,
    OneChannel,
    Role,
    Time,
    known_key,
    nearest_key,
    quoted,
    squashed,
    tidied,
)
from bot.wording import ENGLISH, Code, Language, layout, say
from cogs.commands.house_rules.editors import USUAL_TIMES
from cogs.commands.house_rules.wording import LONGEST_OPTION, MOST_OPTIONS
from cogs.interactions.services import Interaction

Suggestions = list[app_commands.Choice[str]]


def find_rule(typed: str, language: Language = ENGLISH) -> str:
    """Gives its whole key. A title or a short key will do, or a suggestion's label, which phones send."""
    word = squashed(tidied(typed))
    if (key := known_key(word)) in RULES:
        return str(key)
    for key, rule in RULES.items():
        names = (rule.key, rule.title, _label(key), language(rule.title), language(_label(key)))
        if word in (squashed(tidied(name)) for name in names):
            return key
    if nearest := nearest_key(typed):
        raise Refusal(
            say(
                "There is no rule {typed}. Did you mean {nearest}?",
                typed=quoted(typed),
                nearest=Code(nearest),
            )
        )
    raise Refusal(
        say(
            "There is no rule {typed}, nor one like it. `/houserules panel` lists them all.",
            typed=quoted(typed),
        )
    )


async def suggest_rules(_: Interaction, typed: str, language: Language = ENGLISH) -> Suggestions:
    words = [squashed(word) for word in tidied(typed).split()]
    labels = {key: language(_label(key)) for key in RULES}
    names = {key: squashed(tidied(f"{label} {_label(key)} {key}")) for key, label in labels.items()}
    keys = [key for key in RULES if all(word in names[key] for word in words)]
    if not keys and (nearest := nearest_key(typed)):
        keys = [nearest]
    return [app_commands.Choice(name=labels[key][:LONGEST_OPTION], value=key) for key in keys[:MOST_OPTIONS]]


async def suggest_values(interaction: Interaction, typed: str, language: Language = ENGLISH) -> Suggestions:
    try:
        rule = RULES[find_rule(interaction.namespace.rule or "", language)]
    except Refusal:
        return []
    kind, wanted = rule.kind, squashed(tidied(typed))
    usual = USUAL_TIMES if isinstance(kind, Time) else kind.every_value or [rule.standard]
    values = [each for each in usual if wanted in squashed(tidied(f"{each} {language(kind.words(each))}"))]
    with suppress(BadRules):
        values.insert(0, rule.read(typed, language=language))
    if isinstance(
        kind, Channels | OneChannel | Role
    ):  # A suggestion can't show a channel's or a role's name.
        values = [each for each in values if not each]
    labels = dict.fromkeys(language(kind.words(each)) for each in values)
    # The words are their own value, so it is all one whether a phone sends the label or the value.
    return [app_commands.Choice(name=each, value=each) for each in labels if len(each) <= LONGEST_OPTION][
        :MOST_OPTIONS
    ]


def _label(key: str) -> str:
    return layout("{} · {}", RULES[key].title, TITLES[key.partition(".")[0]])
