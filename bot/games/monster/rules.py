"""The house rules."""

from typing import Annotated, Literal

from msgspec import Meta

from bot.games.house_rules import HouseRules, rule
from bot.games.monster.cards import BOX, Kind

Points = Annotated[int, Meta(ge=0, le=30)]
ByAmount = Annotated[tuple[Points, ...], Meta(min_length=5, max_length=5)]
ByMost = Annotated[tuple[Points, ...], Meta(min_length=2, max_length=2)]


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
    hand_size: Annotated[int, rule("Hand size", "Cards in each hand.", 2, 5)] = 3
    day_turns: Annotated[int, rule("Turns a Day", "Times round the table each Day.", 1, 5)] = 3
    day_order: Annotated[
        Literal["turns", "any"],
        rule(
            "Day order",
            "Whether players wait in line by Day.",
            turns="One after another",
            any="Each time round, in any order",
        ),
    ] = "turns"
    rounds: Annotated[int, rule("Rounds", "Times through Day, Night and Score.", 1, 4)] = 2
    must_fill: Annotated[
        bool, rule("Must fill", "An empty slot must be filled before you may play over or discard.")
    ] = True
    lights_out: Annotated[
        bool, rule("Lights out", "At nightfall the game's earlier posts are blanked, so memory counts.")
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
    amount: Annotated[Amount, rule("Scoring by amount", "These kinds score by how many you have.")] = Amount()
    most: Annotated[Most, rule("Scoring by most", "These kinds score for whoever has the most.")] = Most()

    @property
    def cards_in_hand(self) -> int:
        return self.hand_size + (self.start == "head")
