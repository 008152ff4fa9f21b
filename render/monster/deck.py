"""What a table's deck allows, so that no picture promises a card or a prize that is not there."""

from bot.games.monster.cards import PART_AT, SLOTS, SLOTS_FOR, Card, Kind, Monster, is_whole
from bot.games.monster.rules import Rules, cards_of
from bot.games.monster.scoring import BY_AMOUNT, BY_MOST, table_for


def cards_in(rules: Rules) -> list[Card]:
    """One of each."""
    return list(dict.fromkeys(cards_of(rules.deck)))


def fullest(kind: Kind, rules: Rules) -> Monster:
    """As much of a monster as the kind's cards can make."""
    return tuple(
        kind if SLOTS_FOR[part].index(slot) < rules.deck.count(Card(kind, part)) else None
        for slot, part in zip(SLOTS, PART_AT, strict=True)
    )


def kinds_in(rules: Rules) -> list[Kind]:
    return [kind for kind in Kind if any(fullest(kind, rules))]


def whole_kinds(rules: Rules) -> list[Kind]:
    return [kind for kind in Kind if is_whole(fullest(kind, rules))]


def charted(rules: Rules) -> list[Kind]:
    """The deck's kinds, in the order in which they are scored."""
    return sorted(kinds_in(rules), key=(BY_AMOUNT + BY_MOST).index)


def prizes(kind: Kind, rules: Rules) -> tuple[int, ...]:
    """The kind's row of the score tables, as far as the deck can reach."""
    row = table_for(kind, rules)
    return row[: fullest(kind, rules).count(kind)] if kind in BY_AMOUNT else row
