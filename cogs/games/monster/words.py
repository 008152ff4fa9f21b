"""What cards and kinds are called, and what a whole monster is good for."""

from bot.games.monster.cards import Card, Kind
from bot.games.monster.rules import Rules
from cogs.ui.phrases import points
from render.monster.deck import whole_kinds
from render.monster.focus import KIND_EMOJI
from render.words import counted


def kind_name(kind: Kind) -> str:
    return f"{KIND_EMOJI[kind]} {kind.title()}"


def card_name(card: Card) -> str:
    return f"{card.kind.title()} {card.part}"


def parts(count: int, kind: Kind) -> str:
    return counted(count, f"{kind.title()} part")


def whole_prize(rules: Rules) -> str:
    """What a monster that is whole by Day will do for its owner."""
    if rules.whole_monster == "wins_at_once":
        return "A whole monster wins at once!"
    if rules.whole_monster == "wins_at_score":
        return "A whole monster wins, unless a rival spoils it in the Night."
    if rules.whole_points:
        return f"A whole monster scores {points(rules.whole_points)} more, if it lasts the Night."
    return "A whole monster scores nothing extra at this table."


def goal(rules: Rules) -> str:
    """A monster that is whole at dusk is nearly always spoiled, so only a win at once is worth aiming for."""
    if not whole_kinds(rules) or rules.whole_monster == "points":
        return "Every dawn is scored, and the most points wins."
    if rules.whole_monster == "wins_at_once":
        return "Five of a kind wins at once. If not, the most points wins."
    return "The most points wins, unless someone wakes with five of a kind."
