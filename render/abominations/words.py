"""The words that pictures and their descriptions share."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from bot.games.abominations.deck import TILES_A_TURN
from bot.games.abominations.ending import ends_the_game
from bot.games.abominations.foresight import ends_at_once
from bot.games.abominations.moves import Pass
from bot.games.abominations.rules import Face, Rules
from bot.games.abominations.scoring import GrandPrize, Prize
from bot.games.abominations.state import Phase
from bot.games.abominations.tiles import Color, Feature, Tile
from bot.games.abominations.views import View
from bot.wording import noun, say, say_as, say_count

# By the names under which they are stored.
_DESIGNS = {
    "Torso": noun("Torso"),
    "Cyclops": noun("Cyclops"),
    "Bunny": noun("Bunny"),
    "Bull": noun("Bull"),
    "Twins": noun("Twins"),
    "Eye Stalks": noun("Eye Stalks"),
    "Honker": noun("Honker"),
    "Chomper": noun("Chomper"),
    "Hand": noun("Hand"),
    "Claw": noun("Claw"),
    "Boot": noun("Boot"),
    "Chicken Legs": noun("Chicken Legs"),
    "Bat Wing": noun("Bat Wing"),
    "Moth Wings": noun("Moth Wings"),
    "Curly Tail": noun("Curly Tail"),
    "Spiked Tail": noun("Spiked Tail"),
    "Squiggles": noun("Squiggles"),
    "Peeping Neck": noun("Peeping Neck"),
    "Centipede": noun("Centipede"),
    "Flapper": noun("Flapper"),
    "Grinning Gut": noun("Grinning Gut"),
    "Eavesdropper": noun("Eavesdropper"),
    "Elbow": noun("Elbow"),
    "Knee": noun("Knee"),
    "Nosy Corner": noun("Nosy Corner"),
    "Noodle": noun("Noodle"),
    "Wagger": noun("Wagger"),
    "Shoulders": noun("Shoulders"),
    "Hips": noun("Hips"),
    "Big Ear": noun("Big Ear"),
    "Tickler": noun("Tickler"),
    "Squid Fork": noun("Squid Fork"),
    "Watchtower": noun("Watchtower"),
}
_COUNTED: dict[Color, Callable[[int], str]] = {
    Color.RED: lambda tiles: say_count("{count} red", "{count} red", tiles),
    Color.YELLOW: lambda tiles: say_count("{count} yellow", "{count} yellow", tiles),
    Color.GREEN: lambda tiles: say_count("{count} green", "{count} green", tiles),
    Color.BLUE: lambda tiles: say_count("{count} blue", "{count} blue", tiles),
    Color.PURPLE: lambda tiles: say_count("{count} purple", "{count} purple", tiles),
    Color.PINK: lambda tiles: say_count("{count} pink", "{count} pink", tiles),
}
_COLORED: dict[Color, Callable[[str], str]] = {
    Color.RED: lambda design: noun("red {design}", design=design),
    Color.YELLOW: lambda design: noun("yellow {design}", design=design),
    Color.GREEN: lambda design: noun("green {design}", design=design),
    Color.BLUE: lambda design: noun("blue {design}", design=design),
    Color.PURPLE: lambda design: noun("purple {design}", design=design),
    Color.PINK: lambda design: noun("pink {design}", design=design),
}
_FEATURES: dict[Feature, Callable[[int], str]] = {
    Feature.HEADS: lambda count: say_count("{count} head", "{count} heads", count),
    Feature.EYES: lambda count: say_count("{count} eye", "{count} eyes", count),
    Feature.EARS: lambda count: say_count("{count} ear", "{count} ears", count),
    Feature.NOSES: lambda count: say_count("{count} nose", "{count} noses", count),
    Feature.TEETH: lambda count: say_count("{count} tooth", "{count} teeth", count),
    Feature.HORNS: lambda count: say_count("{count} horn", "{count} horns", count),
    Feature.WINGS: lambda count: say_count("{count} wing", "{count} wings", count),
    Feature.TAILS: lambda count: say_count("{count} tail", "{count} tails", count),
    Feature.LEGS: lambda count: say_count("{count} leg", "{count} legs", count),
    Feature.FINGERS: lambda count: say_count("{count} finger", "{count} fingers", count),
    Feature.TENTACLES: lambda count: say_count("{count} tentacle", "{count} tentacles", count),
    Feature.BENDY_BITS: lambda count: say_count("{count} bendy bit", "{count} bendy bits", count),
}
# In full, and in a word.
_PRIZES: dict[Prize, tuple[str, str]] = {
    GrandPrize.COMPLETED: (say_as("a prize", "Completed"), say_as("a prize, in a word", "Complete")),
    GrandPrize.MOST_COLORS: (say("Most Colors"), say_as("a prize, in a word", "Colors")),
    GrandPrize.FEWEST_TILES: (say("Fewest Tiles"), say_as("a prize, in a word", "Fewest")),
    Feature.HEADS: (say("Most Heads"), say_as("a prize, in a word", "Heads")),
    Feature.EYES: (say("Most Eyes"), say_as("a prize, in a word", "Eyes")),
    Feature.EARS: (say("Most Ears"), say_as("a prize, in a word", "Ears")),
    Feature.NOSES: (say("Most Noses"), say_as("a prize, in a word", "Noses")),
    Feature.TEETH: (say("Most Teeth"), say_as("a prize, in a word", "Teeth")),
    Feature.HORNS: (say("Most Horns"), say_as("a prize, in a word", "Horns")),
    Feature.WINGS: (say("Most Wings"), say_as("a prize, in a word", "Wings")),
    Feature.TAILS: (say("Most Tails"), say_as("a prize, in a word", "Tails")),
    Feature.LEGS: (say("Most Legs"), say_as("a prize, in a word", "Legs")),
    Feature.FINGERS: (say("Most Fingers"), say_as("a prize, in a word", "Fingers")),
    Feature.TENTACLES: (say("Most Tentacles"), say_as("a prize, in a word", "Tentacles")),
    Feature.BENDY_BITS: (say("Most Bendy Bits"), say_as("a prize, in a word", "Bendy")),
}
_FACES = {
    Face.DRAW: say_as("a face of the die", "Draw"),
    Face.DIG: say_as("a face of the die", "Dig"),
    Face.AWARD: say_as("a face of the die", "Award"),
    Face.STEAL: say_as("a face of the die", "Steal"),
    Face.GO_MAD: say_as("a face of the die", "Go Mad"),
}
_ENDINGS = {
    "complete": say("A creature is complete!"),
    "deck": say("The deck ran out!"),
    "turns": say("That was the last turn!"),
    "stuck": say("No tile can move!"),
    "time": say("Time is up!"),
}
_FEW_ROUNDS = 2
CONSISTENCY = say_as("the points for one's commonest color", "Consistency")


class Outlook(NamedTuple):
    words: str
    is_near: bool


def face_name(face: Face) -> str:
    return _FACES[face]


def task_name(view: View) -> str:
    """What the turn is for. A first turn has no roll, and is a Draw."""
    return (
        say_as("the step of placing them", "Bolts")
        if view.phase is Phase.BOLT
        else face_name(view.roll or Face.DRAW)
    )


def prize_name(prize: Prize) -> str:
    return _PRIZES[prize][0]


def short_prize_name(prize: Prize) -> str:
    return _PRIZES[prize][1]


def feature_count(feature: Feature, count: int) -> str:
    return _FEATURES[feature](count)


def color_count(color: Color, count: int) -> str:
    return _COUNTED[color](count)


def tile_count(count: int) -> str:
    return say_count("{count} tile", "{count} tiles", count)


def end_count(tile: Tile) -> str:
    return say_count("{count} end", "{count} ends", len(tile.ends))


def design_name(tile: Tile) -> str:
    """A game keeps its deck, so it may hold a design that has since left the box."""
    return _DESIGNS.get(tile.design, tile.design)


@lru_cache(maxsize=256)
def tile_name(tile: Tile) -> str:
    return _COLORED[tile.color](design_name(tile)) if tile.color else design_name(tile)


def can_turn_awards(rules: Rules) -> bool:
    return bool(rules.die.award or rules.die.go_mad)


def awards_to_come(view: View) -> int:
    """The Awards that the end is still waiting for, if the die can bring them."""
    return view.awards_needed if can_turn_awards(view.rules) and not view.result else 0


def is_turn_limit_near(view: View) -> bool:
    """Most games end long before it, so until then it would only mislead."""
    return view.rules.max_turns - view.round < _FEW_ROUNDS


def outlook(view: View) -> Outlook:
    """The nearest of the endings, in a few words."""
    if view.result:
        return Outlook(_ENDINGS[view.result.ending], True)
    if ends_at_once(view, Pass()):
        return Outlook(say("The game can end this turn!"), True)
    if is_turn_limit_near(view):
        is_last = view.round == view.rules.max_turns
        return Outlook(say("This is the last round!") if is_last else say("One more round after this!"), True)
    if view.deck_size <= _FEW_ROUNDS * TILES_A_TURN * len(view.creatures):
        return Outlook(say("The deck is nearly out: {count} left!", count=view.deck_size), True)
    if not view.awards_needed:
        return Outlook(say("The next creature completed ends the game!"), True)
    if not awards_to_come(view):
        return Outlook(say("To end: the last turn, or an empty deck"), False)
    awards = say_count("{count} more Award", "{count} more Awards", view.awards_needed)
    if is_only_short_of_awards(view):
        return Outlook(say("To end: {awards}", awards=awards), view.awards_needed == 1)
    if view.rules.ends_on == "completing":
        return Outlook(say("To end: {awards}, then complete a creature", awards=awards), False)
    return Outlook(say("To end: {awards} and a complete creature", awards=awards), False)


def is_only_short_of_awards(view: View) -> bool:
    """Whether the creatures, as they stand, would end the game if enough Awards were face up."""
    return ends_the_game(view.creatures, tuple(Feature), view.rules)
