"""The house rules."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from bot.games.house_rules import DECK, SCORING, Group, HouseRules, in_group, rule
from bot.games.monster.cards import BOX, SLOTS, Card, Kind, Part
from bot.games.protocol import MOST_SEATS
from bot.games.sides import Teams
from bot.wording import say

Points = Annotated[int, Meta(ge=0, le=30)]
ByAmount = Annotated[tuple[Points, ...], Meta(min_length=5, max_length=5)]
ByMost = Annotated[tuple[Points, ...], Meta(min_length=2, max_length=2)]
ByPart = Annotated[tuple[Annotated[int, Meta(ge=0, le=12)], ...], Meta(min_length=3, max_length=3)]

DAY_AND_NIGHT = in_group(Group("day", "🌗", say("Day and Night")))

STARTING_LIMBS = 2
_STANDARD_CARDS = tuple(BOX.deck[part] for part in Part)


class Amount(HouseRules, frozen=True):
    frankenstein: Annotated[
        ByAmount, rule("Frankenstein points", "Points for 1 to 5 Frankenstein parts.")
    ] = BOX.amount[Kind.FRANKENSTEIN]
    mummy: Annotated[ByAmount, rule("Mummy points", "Points for 1 to 5 Mummy parts.")] = BOX.amount[
        Kind.MUMMY
    ]
    tentacles: Annotated[ByAmount, rule("Tentacles points", "Points for 1 to 5 Tentacles parts.")] = (
        BOX.amount[Kind.TENTACLES]
    )


class Most(HouseRules, frozen=True):
    robot: Annotated[
        ByMost, rule("Robot points", "Points for the most Robot parts, and the second most.")
    ] = BOX.most[Kind.ROBOT]
    dryad: Annotated[
        ByMost, rule("Dryad points", "Points for the most Dryad parts, and the second most.")
    ] = BOX.most[Kind.DRYAD]


class Deck(HouseRules, frozen=True):
    frankenstein: Annotated[
        ByPart, rule("Frankenstein cards", "Frankenstein heads, arms and legs in the deck.")
    ] = _STANDARD_CARDS
    mummy: Annotated[ByPart, rule("Mummy cards", "Mummy heads, arms and legs in the deck.")] = _STANDARD_CARDS
    tentacles: Annotated[ByPart, rule("Tentacles cards", "Tentacles heads, arms and legs in the deck.")] = (
        _STANDARD_CARDS
    )
    dryad: Annotated[ByPart, rule("Dryad cards", "Dryad heads, arms and legs in the deck.")] = _STANDARD_CARDS
    robot: Annotated[ByPart, rule("Robot cards", "Robot heads, arms and legs in the deck.")] = _STANDARD_CARDS

    def count(self, card: Card) -> int:
        counts: tuple[int, ...] = getattr(self, card.kind)
        return counts[tuple(Part).index(card.part)]


@lru_cache(maxsize=64)
def cards_of(deck: Deck) -> tuple[Card, ...]:
    """Every card, in the order from which a seed shuffles."""
    designs = [Card(kind, part) for kind in Kind for part in Part]
    return tuple(card for card in designs for _ in range(deck.count(card)))


class Rules(HouseRules, frozen=True):
    start: Annotated[
        Literal["flip", "head"],
        rule(
            "Start",
            "What each monster begins with.",
            flip="A head and two limbs",
            head="Only a head, and a hand one card larger",
        ),
    ] = "flip"
    hand_size: Annotated[int, rule("Hand size", "Cards in each hand.", 2, 5), DAY_AND_NIGHT] = 3
    day_turns: Annotated[int, rule("Turns a Day", "Times round the table each Day.", 1, 5), DAY_AND_NIGHT] = 3
    day_order: Annotated[
        Literal["auto", "turns", "any", "sitting"],
        rule(
            "Day order",
            "Whether players wait in line by Day.",
            auto="In turn at the Now pace or alone, otherwise at once",
            turns="One after another",
            any="Each time round, in any order",
            sitting="A whole Day in one visit, in any order",
        ),
        DAY_AND_NIGHT,
    ] = "turns"
    rounds: Annotated[int, rule("Rounds", "Times through Day, Night and Score.", 1, 4)] = 2
    must_fill: Annotated[
        bool,
        rule("Must fill", "An empty slot must be filled before you may play over or discard."),
        DAY_AND_NIGHT,
    ] = True
    lights_out: Annotated[
        bool, rule("Lights out", "Nobody can look back at the Day by Night, so memory counts."), DAY_AND_NIGHT
    ] = False
    whole_monster: Annotated[
        Literal["wins_at_score", "wins_at_once", "points"],
        rule(
            "Whole monster",
            "What five parts of one kind do.",
            wins_at_score="Win, if they survive the Night",
            wins_at_once="Win at once, by Day too",
            points="Score extra points",
        ),
    ] = "wins_at_score"
    whole_points: Annotated[
        int, rule("Whole monster points", "Added at every Score, when a whole monster scores points.", 0, 50)
    ] = 35
    amount: Annotated[
        Amount, rule("Scoring by amount", "These kinds score by how many you have."), SCORING
    ] = Amount()
    most: Annotated[Most, rule("Scoring by most", "These kinds score for whoever has the most."), SCORING] = (
        Most()
    )
    night_swaps: Annotated[
        int, rule("Swaps a Night", "Secret swaps that each player makes.", 1, 3), DAY_AND_NIGHT
    ] = 1
    deck: Annotated[Deck, rule("The deck", "How many heads, arms and legs each kind has."), DECK] = Deck()
    teams: Teams = False

    def __post_init__(self) -> None:
        """Any table may fill up, so the deck must do for the biggest."""
        cards = cards_of(self.deck)
        heads = sum(card.part is Part.HEAD for card in cards)
        if heads < MOST_SEATS:
            raise ValueError(
                say(
                    "The deck needs at least {players} heads, so that each of {players} monsters can "
                    "start with one. This deck has {heads}.",
                    players=MOST_SEATS,
                    heads=heads,
                )
            )
        limbs, limbs_needed = len(cards) - heads, MOST_SEATS * STARTING_LIMBS
        if self.start == "flip" and limbs < limbs_needed:
            raise ValueError(
                say(
                    "The deck needs at least {limbs_needed} arms and legs, so that each of {players} "
                    "monsters can start with two. This deck has {limbs}.",
                    limbs_needed=limbs_needed,
                    players=MOST_SEATS,
                    limbs=limbs,
                )
            )
        if len(cards) < self.cards_needed:
            raise ValueError(
                say(
                    "The deck needs at least {needed} cards, or {players} players with hands of {cards} "
                    "could run out. This deck has {size}.",
                    needed=self.cards_needed,
                    players=MOST_SEATS,
                    cards=self.cards_in_hand,
                    size=len(cards),
                )
            )

    @property
    def cards_needed(self) -> int:
        """Every monster is full, everyone has just drawn, and the top discard stays put."""
        return MOST_SEATS * (len(SLOTS) + self.cards_in_hand + 1) + 1

    @property
    def cards_in_hand(self) -> int:
        return self.hand_size + (self.start == "head")
