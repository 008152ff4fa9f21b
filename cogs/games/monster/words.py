"""Words that several screens share: what wins, and what a whole monster is good for."""

from collections.abc import Sequence

from more_itertools import constrained_batches

from bot.games.monster.cards import Kind
from bot.games.monster.rules import Rules
from bot.wording import joined, layout, say, say_count
from cogs.ui.phrases import LINE_LIMIT
from render.monster.deck import whole_kinds
from render.monster.focus import KIND_EMOJI
from render.monster.nouns import kind_name


def badged(kind: Kind) -> str:
    return layout("{} {}", KIND_EMOJI[kind], kind_name(kind))


def in_lines(sentences: Sequence[str]) -> list[str]:
    """As few lines as will hold them."""
    batches = constrained_batches(sentences, LINE_LIMIT, get_len=lambda each: len(each) + 1, strict=False)
    return [joined(" ", batch) for batch in batches]


def whole_prize(rules: Rules) -> str:
    """What a monster that is whole by Day will do for its owner."""
    if rules.whole_monster == "wins_at_once":
        return say("A whole monster wins at once!")
    if rules.whole_monster == "wins_at_score":
        return say("A whole monster wins, unless a rival spoils it in the Night.")
    if rules.whole_points:
        return say_count(
            "A whole monster scores {count} point more, if it lasts the Night.",
            "A whole monster scores {count} points more, if it lasts the Night.",
            rules.whole_points,
        )
    return say("A whole monster scores nothing extra at this table.")


def goal(rules: Rules) -> str:
    """A monster that is whole at dusk is nearly always spoiled, so only a win at once is worth aiming for."""
    if not whole_kinds(rules) or rules.whole_monster == "points":
        return say("Every dawn is scored, and the most points wins.")
    if rules.whole_monster == "wins_at_once":
        return say("Five of a kind wins at once. If not, the most points wins.")
    return say("The most points wins, unless someone wakes with five of a kind.")
