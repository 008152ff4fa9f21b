"""The house rules."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Literal

from bot.games.abominations.deck import Copies, check_awards, check_deck, tiles_of
from bot.games.abominations.objectives import Objective, check_objectives, possible_with
from bot.games.abominations.tiles import BOX, Feature, Tile
from bot.games.house_rules import DECK, SCORING, Group, HouseRules, in_group, rule, some_of
from bot.games.sides import Teams
from bot.wording import say

STEALING = in_group(Group("stealing", "🔩", say("Stealing and bolts")))
ENDING = in_group(Group("ending", "🏁", say("The end of the game")))
DIE = in_group(Group("die", "🎲", say("The die")))

_AWARDS = {award.value: award.replace("_", " ").title() for award in Feature}

if TYPE_CHECKING:
    DesignName = str
    AwardName = str
else:
    DesignName, AwardName = Literal[tuple(BOX.designs)], Literal[tuple(_AWARDS)]


class Face(StrEnum):
    DRAW = "draw"
    DIG = "dig"
    AWARD = "award"
    STEAL = "steal"
    GO_MAD = "go_mad"


class Die(HouseRules, frozen=True):
    draw: Annotated[int, rule("Draw faces", "Faces of the die that show Draw.", 0, 3)] = 1
    dig: Annotated[int, rule("Dig faces", "Faces of the die that show Dig.", 0, 3)] = 1
    award: Annotated[int, rule("Award faces", "Faces of the die that show Award.", 0, 3)] = 1
    steal: Annotated[int, rule("Steal faces", "Faces of the die that show Steal.", 0, 3)] = 1
    go_mad: Annotated[int, rule("Go Mad faces", "Faces of the die that show Go Mad.", 0, 3)] = 1

    def __post_init__(self) -> None:
        if not (self.draw or self.dig or self.award or self.go_mad):
            raise ValueError(say("The die needs at least one face that is not steal."))

    def faces(self) -> tuple[Face, ...]:
        return tuple([face for face in Face for _ in range(getattr(self, face))])


class Points(HouseRules, frozen=True):
    consistency: Annotated[
        int, rule("Consistency points", "For each body tile of your commonest color.", 0, 20)
    ] = BOX.points["consistency"]
    completed: Annotated[int, rule("Completed points", "For a complete creature.", 0, 20)] = BOX.points[
        "completed"
    ]
    most_colors: Annotated[int, rule("Most Colors points", "For the most different colors.", 0, 20)] = (
        BOX.points["most_colors"]
    )
    fewest_tiles: Annotated[int, rule("Fewest Tiles points", "For the fewest body tiles.", 0, 20)] = (
        BOX.points["fewest_tiles"]
    )
    award: Annotated[int, rule("Award points", "For leading in a face-up Award.", 0, 20)] = BOX.points[
        "award"
    ]
    tie: Annotated[int, rule("Tie points", "For each player tied for a prize.", 0, 20)] = BOX.points["tie"]


class Rules(HouseRules, frozen=True):
    hand_limit: Annotated[int, rule("Hand limit", "Tiles dealt, and kept at the end of a turn.", 2, 6)] = 3
    colors: Annotated[int, rule("Colors", "Colors in the deck. Every design comes in each.", 3, 6), DECK] = 6
    steal: Annotated[
        Literal["any", "tips", "off"],
        rule(
            "Stealing",
            "Which tiles can be stolen.",
            any="Any tile without a bolt",
            tips="Only where nothing would be severed",
            off="No stealing",
        ),
        STEALING,
    ] = "any"
    bolts_per_steal: Annotated[
        int, rule("Bolts per steal", "Bolts that the victim of a theft gets.", 0, 4), STEALING
    ] = 2
    play_on: Annotated[
        Literal["any", "own"],
        rule("Play on", "Whose creature a tile may go on.", any="Anyone's creature", own="Only your own"),
    ] = "any"
    must_play: Annotated[bool, rule("Must play", "No passing while a tile fits.")] = False
    starting_awards: Annotated[int, rule("Starting Awards", "Awards face up at the start.", 0, 7), ENDING] = 0
    max_turns: Annotated[int, rule("Turn limit", "Turns each, after which the game ends.", 5, 60), ENDING] = (
        30
    )
    die: Annotated[
        Die, rule("The die", "How many faces show each action. One at least must not be Steal."), DIE
    ] = Die()
    points: Annotated[Points, rule("Scoring", "What each prize is worth."), SCORING] = Points()
    turn_order: Annotated[
        Literal["auto", "turns", "any"],
        rule(
            "Turn order",
            "Whether players wait in line.",
            auto="In turn at the Now pace or alone, otherwise at once",
            turns="One after another",
            any="Each round, in any order",
        ),
    ] = "turns"
    bolting: Annotated[
        Literal["next_turn", "guard"],
        rule(
            "Bolting",
            "When a bolt starts to protect.",
            next_turn="Once it is placed, next turn",
            guard="A waiting bolt guards every tile",
        ),
        STEALING,
    ] = "next_turn"
    ends_on: Annotated[
        Literal["any_complete", "completing"],
        rule(
            "Ending",
            "What ends the game once enough Awards are face up.",
            any_complete="Any complete creature",
            completing="Only a tile that completes one",
        ),
        ENDING,
    ] = "any_complete"
    ends_when_stuck: Annotated[
        bool, rule("End when stuck", "The game ends once no tile can ever be played or stolen again."), ENDING
    ] = False
    extra_awards: Annotated[
        int,
        rule("Extra Awards", "Awards needed for the end, beyond one more than the players.", 0, 5),
        ENDING,
    ] = 0
    least_tiles: Annotated[
        int, rule("Least tiles", "Body tiles that a creature needs to count as complete.", 0, 20), ENDING
    ] = 0
    copies: Annotated[
        Copies, rule("The deck", "How many copies of each shape, in every design and color."), DECK
    ] = Copies()
    designs_left_out: Annotated[
        tuple[DesignName, ...],
        some_of(
            "Designs left out", "Tile designs that stay in the box.", {name: name for name in BOX.designs}
        ),
        DECK,
    ] = ()
    awards_left_out: Annotated[
        tuple[AwardName, ...], some_of("Awards left out", "Awards that stay in the box.", _AWARDS), DECK
    ] = ()
    teams: Teams = False
    objectives: Annotated[
        bool, rule("Secret objectives", "Each player has features to grow in secret, for extra points.")
    ] = False

    @property
    def is_in_any_order(self) -> bool:
        return self.turn_order == "any"

    def __post_init__(self) -> None:
        check_awards(len(awards_of(self)), self.extra_awards)
        check_deck(deck_of(self), self.hand_limit, self.least_tiles)
        if self.objectives:
            check_objectives(objectives_of(self))


def deck_of(rules: Rules) -> tuple[Tile, ...]:
    return tiles_of(rules.colors, rules.copies, rules.designs_left_out)


def objectives_of(rules: Rules) -> tuple[Objective, ...]:
    return possible_with(rules.colors, rules.copies, rules.designs_left_out) if rules.objectives else ()


def awards_of(rules: Rules) -> tuple[Feature, ...]:
    return tuple([award for award in Feature if award not in rules.awards_left_out])
