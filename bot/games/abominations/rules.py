"""The house rules."""

from enum import StrEnum
from typing import Annotated, Literal

from bot.games.abominations.tiles import BOX
from bot.games.house_rules import HouseRules, rule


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
            raise ValueError("The die needs at least one face that is not steal.")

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
    colors: Annotated[int, rule("Colors", "Colors in the deck, with 32 tiles of each.", 3, 6)] = 6
    steal: Annotated[
        Literal["any", "tips", "off"],
        rule(
            "Stealing",
            "Which tiles can be stolen.",
            any="Any tile without a bolt",
            tips="Only where nothing would be severed",
            off="No stealing",
        ),
    ] = "any"
    bolts_per_steal: Annotated[
        int, rule("Bolts per steal", "Bolts that the victim of a theft gets.", 0, 4)
    ] = 2
    play_on: Annotated[
        Literal["any", "own"],
        rule("Play on", "Whose creature a tile may go on.", any="Anyone's creature", own="Only your own"),
    ] = "any"
    must_play: Annotated[bool, rule("Must play", "No passing while a tile fits.")] = False
    starting_awards: Annotated[int, rule("Starting Awards", "Awards face up at the start.", 0, 7)] = 0
    max_turns: Annotated[int, rule("Turn limit", "Turns each, after which the game ends.", 5, 60)] = 30
    die: Annotated[
        Die, rule("The die", "How many faces show each action. One at least must not be Steal.")
    ] = Die()
    points: Annotated[Points, rule("Scoring", "What each prize is worth.")] = Points()
